import { existsSync, readFileSync } from 'node:fs';
import { expect, test } from 'vitest';
import { failure } from '../../../support/host';
import { entry } from '../../shared/support';
import { imported, row, workbook } from './support';

const name = 'a.xlsx';
const number = (value: number, style = 0) => `<c s="${style}"><v>${value}</v></c>`;

test('every visible sheet is read, by its headers and its name', async () => {
  const { workspace, cards, notes, faults } = await imported(
    workbook({
      소환수: row(1, '이름', 'HP', '덱') + row(2, 'Imp', number(7), 'Zap ×2'),
      Mage: row(1, 'Season 2') + row(3, 'Name', 'Cost') + row(4, 'Zap', '<c><f>1+1</f><v>2.0000000000000004</v></c>'),
      Others: `${row(1, 'Pool', 'Name')}${row(2, 'Rogue', 'Jab')}${row(3, '<c/>', 'Stab')}<mergeCell ref="A2:A3"/>`,
      Secret: row(1, 'Name') + row(2, 'Hidden'),
      Sums: row(1, 'Total', number(3)),
    }),
    { name },
  );
  expect(cards.map(({ id, cost }) => `${id} ${cost}`)).toEqual(['mage_zap 2', 'rogue_jab 1', 'rogue_stab 1']);
  expect(entry(workspace, 'summons', 'imp').value).toMatchObject({ hp: 7, deck: ['mage_zap', 'mage_zap'] });
  expect([faults, notes.map((note) => /\[(.*?)]/.exec(note)?.[1])]).toEqual([[], ['Secret', 'Mage', 'Sums']]);
});

test('date cells give their ranges back, and cells without a value are named by sheet and row', async () => {
  const rows = [number(46_025, 1), number(2, 1), number(11_689, 2), '<c t="e"><v>#REF!</v></c>', '<c><f>B2</f></c>'];
  const sheet = row(1, 'Name', 'Range') + rows.map((cell, index) => row(index + 10, `C${index}`, cell)).join('');
  const { cards, faults } = await imported(workbook({ S: sheet }), { name });
  expect(cards.map(({ range }) => range.join())).toEqual(['1,3', '2,2']);
  expect(faults).toEqual(
    [/\[S]:12: .*1932-01/, /:13: .*#REF!/, /:14: .*=B2/].map((cause): unknown => expect.stringMatching(cause)),
  );
  const mac = workbook({ S: row(1, 'Name', 'Range') + row(2, 'A', number(44_563, 1)) }, '<workbookPr date1904="1"/>');
  expect((await imported(mac, { name })).cards[0]?.range).toEqual([1, 3]);
});

test('a workbook past a limit, or lying about its size, is refused', async () => {
  const declaring = (size: number) => {
    // Packed, it is large enough to hold what it declares.
    const bytes = workbook({ S: row(1, Array.from({ length: 50_000 }, (_, at) => Math.sin(at)).join()) });
    bytes.writeUInt32LE(size, bytes.lastIndexOf('PK\x01\x02') + 24);
    return bytes;
  };
  const wide = Array.from({ length: 700 }, (_, line) => row(line + 1, `<c r="XFD${line + 1}"><v>1</v></c>`));
  const refusals: [Buffer, string][] = [
    [declaring(300 * 2 ** 20), '256 MB'],
    [declaring(100), 'damaged'],
    [workbook({ S: '<row><c><v>1</v></c></row>'.repeat(100_002) }), '100,000'],
    [workbook({ S: '<a>'.repeat(70) }), '64'],
    [workbook({ S: wide.join('') }), '10,000,000'],
    [Buffer.from('d0cf11e0a1b11ae1', 'hex'), '.xls'],
  ];
  for (const [bytes, words] of refusals) {
    await expect(imported(bytes, { name })).rejects.toMatchObject(failure('invalid', words));
  }
});

const corpus = new URL('../../../../../shared/corpus/tables/', import.meta.url);

test.skipIf(!existsSync(corpus)).each([
  ['andymeneely+squib/data.xlsx', 4],
  ['andymeneely+squib/sample.xlsx', 9],
  ['bready112+CardtoCard/CardData.csv', 144],
  ['statico+godot-roguelike-example/items.csv', 33],
])('%s gives %i records, and every cell is taken in', async (file, count) => {
  const { plan, reading, faults } = await imported(readFileSync(new URL(file, corpus)), { name: file });
  expect([plan.added.length, faults, reading.guesses.flatMap(({ reasons }) => reasons)]).toEqual([count, [], []]);
});
