import { expect, test } from 'vitest';
import { readSchema } from '#shared/schema/schema';
import { fileOnDemand } from '#shared/storage/parse-file';
import { emptyWorkspace, withParsedFiles } from '#shared/workspace/workspace';
import { firstFiles } from '../../../../electron/services/workspace/first-files';

const tables = ['items', 'perks'].map((id) => ({ id, name: id, columns: [{ key: 'id' }] }));
const item = (at: number) => `records/items/${String(at).padStart(4, '0')}.json`;

function ask(table: string, topRows: string[] = [], { items = 4000, broken = '' } = {}) {
  const read: string[] = [];
  const load = (path: string) => {
    read.push(path);
    const manifest = JSON.stringify({ format: 2, uses: { cards: false, battles: false }, tables });
    return { text: path === 'cardwright.json' ? manifest : path === broken ? '{' : '{}' };
  };
  const paths = ['cardwright.json', 'records/perks/a.json', ...Array.from({ length: items }, (_, at) => item(at))];
  const files = paths.map((path) => fileOnDemand(path, load));
  const first = firstFiles(withParsedFiles(emptyWorkspace(readSchema(undefined)), files, []), table, topRows);
  return { table: first?.table, sent: first?.files.map(({ path }) => path), read };
}

test('a small table comes whole, and of a large one a screenful, with no other file read', () => {
  const perks = ['cardwright.json', 'records/perks/a.json'];
  expect(ask('perks')).toEqual({ table: 'perks', sent: perks, read: perks });
  const top = ['cardwright.json', ...Array.from({ length: 60 }, (_, at) => item(at))];
  expect(ask('items')).toEqual({ table: 'items', sent: top, read: top });
});

test('the remembered rows are sent as far as they are still that table’s', () => {
  const { sent } = ask('items', [item(3999), item(5000), 'records/perks/a.json', '../other.json']);
  expect(sent).toEqual(['cardwright.json', item(3999)]);
});

test('a table that is gone or switched off gives way to the game’s first own one', () => {
  expect([ask('cards').table, ask('gone').table]).toEqual(['items', 'items']);
});

test('nothing is sent of a small workspace, or where a file is broken', () => {
  expect(ask('items', [], { items: 100 }).sent).toBeUndefined();
  expect(ask('items', [], { broken: item(3) }).sent).toBeUndefined();
});
