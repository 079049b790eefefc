// The reference game with more records, whose rules are written as notation.
import { asObject, type Json, type JsonObject } from '#shared/base/json/value';
import { holdsRules } from '#shared/schema/column';
import type { BuiltInKind } from '#shared/schema/kind';
import { parseFieldText } from '#shared/workspace/field-text';
import { openWorkspace, tableOf, type Workspace } from '#shared/workspace/workspace';
import { filesIn, having } from '../support';
import { fight } from './support';

export const reference = openWorkspace(filesIn('tests/fixtures/reference'));

type Records = Partial<Record<BuiltInKind, Record<string, JsonObject>>>;

function withRecords(records: Records, read: (kind: BuiltInKind, record: JsonObject) => JsonObject): Workspace {
  const files: Record<string, JsonObject> = {};
  for (const [kind, byId] of Object.entries(records) as [BuiltInKind, Record<string, JsonObject>][]) {
    const { storage } = tableOf(reference, kind);
    for (const [id, written] of Object.entries(byId)) {
      const record = read(kind, written);
      if (storage.in === 'files')
        files[`${storage.folder}/${kind === 'cards' ? 'shared/' : ''}${id}.json`] = { id, ...record };
      else if ('section' in storage) {
        const document = files[storage.file] ?? reference.files.get(storage.file)?.document ?? {};
        const section = asObject(document[storage.section]);
        files[storage.file] = {
          ...document,
          [storage.section]: { ...section, [id]: { ...asObject(section[id]), ...record } },
        };
      }
    }
  }
  const uses = { grid: true, runs: true, classes: true };
  const manifest = reference.files.get('cardwright.json')?.document ?? {};
  return having(
    { ...files, 'cardwright.json': { ...manifest, uses: { ...asObject(manifest.uses), ...uses } } },
    reference,
  );
}

const usual: Partial<Record<BuiltInKind, JsonObject>> = {
  cards: { cost: 0, target: 'self', cardType: 'skill' },
  statuses: { helpful: true, countdown: 'never', decay: 'all' },
  units: { side: 'enemy', hp: 100 },
};

export function game(records: Records): Workspace {
  const all: Records = { ...records, units: { dummy: {}, ...records.units } };
  // Notation can name only what exists, so the records come first without their rules.
  const named = withRecords(all, () => ({}));
  return withRecords(all, (kind, record) => {
    const rules = tableOf(named, kind).columns.filter(
      (column) => holdsRules(column) && typeof record[column.key] === 'string',
    );
    return Object.assign(
      {},
      usual[kind],
      record,
      ...rules.map((column) => parseFieldText(named, column, record[column.key] as string)),
    ) as JsonObject;
  });
}

export const fighter = (deck: string, more: JsonObject = {}) => ({
  id: 'h',
  unit: 'fighter',
  deck: deck.split(' ').filter(Boolean),
  ...more,
});
export const enemy = (unit = 'dummy', id = 'a', more: JsonObject = {}) => ({ id, unit, ...more });

/** Plays a lane scenario with the deck in order, and requires it to pass. */
export const inLane = (workspace: Workspace, units: Json[], steps: Json[]) =>
  fight(units, steps, { mode: 'lane' }, workspace);
