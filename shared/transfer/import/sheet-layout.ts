// How a team's own sheet had a table: its columns, their headers, and the order of its rows. An export gives them back.
import { z } from 'zod';
import { sameJson, valueAt } from '../../base/json/value';
import { manifestFile } from '../../base/paths';
import { schemaFormat } from '../../schema/schema';
import { storedColumnsOf, type Table } from '../../schema/table';
import { formatOf } from '../../workspace/commands/migrations';
import type { Entry } from '../../workspace/entry';
import { entriesOf, findEntry, findTable, type Workspace } from '../../workspace/workspace';
import type { SourcePlace, Reading } from './reading';
import { laidOutColumnSchema, type LaidOutColumn } from './sheet-reading';

const layoutSchema = z.object({
  columns: z.array(laidOutColumnSchema).default([]),
  rows: z.array(z.string()).default([]),
  /** By a column's key: the sheet's words for its choices and references. */
  spellings: z.record(z.string(), z.array(z.string())).default({}),
  /** By a record's id, and then by header: its rules as the sheet worded them. */
  texts: z.record(z.string(), z.record(z.string(), z.string())).default({}),
});
export type SheetLayout = z.infer<typeof layoutSchema>;

const layoutPath = (table: string): string[] => ['mappings', 'layouts', table];

/** A column that has been renamed or removed since is followed, or left out. */
export function layoutIn({ files }: Workspace, table: Table): SheetLayout {
  const manifest = files.get(manifestFile)?.document;
  const stored = [table.id, ...(table.was ?? [])].map((id) => valueAt(manifest, layoutPath(id))).find(Boolean);
  const layout = layoutSchema.safeParse(stored).data ?? layoutSchema.parse({});
  const current = ({ header, destination }: LaidOutColumn): LaidOutColumn[] => {
    if (destination.to !== 'column') return [{ header, destination }];
    const all = storedColumnsOf(table);
    const column =
      all.find(({ key }) => key === destination.key) ?? all.find(({ was }) => was?.includes(destination.key));
    return column ? [{ header, destination: { ...destination, key: column.key } }] : [];
  };
  return { ...layout, columns: layout.columns.flatMap(current) };
}

const byNumbers = new Intl.Collator('en', { numeric: true });

/** Those that `rows` names come first, in its order. */
export function inSheetOrder<Item extends { id: string }>(
  table: Table,
  all: readonly Item[],
  rows: readonly string[],
): Item[] {
  const places = new Map(rows.map((id, at) => [id, at]));
  const placeOf = ({ id }: Item): number => places.get(id) ?? rows.length;
  return all.toSorted((a, b) => placeOf(a) - placeOf(b) || (table.role ? 0 : byNumbers.compare(a.id, b.id)));
}

/** The sheet's own, if it has all that were known. Otherwise it is about a part of them, and only adds. */
function columnsAfter(
  known: readonly LaidOutColumn[],
  sheet: readonly LaidOutColumn[],
  isGained: (column: LaidOutColumn) => boolean,
): LaidOutColumn[] {
  const isIn = (all: readonly LaidOutColumn[]) => (column: LaidOutColumn) =>
    all.some(({ header }) => header === column.header);
  const read = sheet.filter(({ destination }) => destination.to !== 'ignore');
  if (known.length === 0) return read;
  if (!known.every(isIn(sheet))) return [...known, ...read.filter(isGained)];
  // An export adds columns of ours to hers, and may come back with them.
  const takesOver = ({ destination }: LaidOutColumn): boolean =>
    known.some((column) => sameJson(column.destination, destination));
  return read.filter((column) => isIn(known)(column) || isGained(column) || takesOver(column));
}

function rowsAfter(known: readonly string[], sheet: readonly string[]): string[] {
  const seen = new Set(sheet);
  return known.every((id) => seen.has(id)) ? [...sheet] : [...new Set([...known, ...sheet])];
}

interface Planned {
  before?: Entry;
  after: Entry;
  place: SourcePlace;
}

/** A table of ours takes a sheet's layout only from one that fills it or gives it columns, and not from a list of changes. */
function shapeAfter(
  before: Workspace,
  table: Table,
  known: SheetLayout,
  sheet: Reading['layouts'][number],
  planned: readonly Planned[],
): Partial<SheetLayout> {
  const old = findTable(before, table.id);
  const held = old ? entriesOf(before, table.id) : [];
  const keys = sheet.columns.flatMap(({ destination }) => (destination.to === 'column' ? destination.key : []));
  const gained = keys.filter((key) => !old || !storedColumnsOf(old).some((column) => column.key === key));
  if (table.role && known.columns.length === 0) {
    const isHers =
      gained.length > 0
        ? planned.some(({ after }) => !findEntry(before, table.id, after.id))
        : held.length === 0 && formatOf(before) >= schemaFormat;
    if (!isHers || table.columns.every(({ key }) => keys.includes(key))) return {};
  }

  const isGained = ({ destination }: LaidOutColumn): boolean =>
    destination.to === 'column' && gained.includes(destination.key);
  const columns = table.role ? columnsAfter(known.columns, sheet.columns, isGained) : [];

  const ids = [...new Set(planned.map(({ after }) => after.id))];
  const idsOf = (entries: readonly { id: string }[]): string[] => entries.map(({ id }) => id);
  const listed = new Set(known.rows);
  const order = idsOf(inSheetOrder(table, table.role ? held.filter(({ id }) => listed.has(id)) : held, known.rows));
  const rows = rowsAfter(order, ids);
  const isImplied =
    !table.role &&
    sameJson(
      idsOf(
        inSheetOrder(
          table,
          rows.map((id) => ({ id })),
          known.rows,
        ),
      ),
      rows,
    );
  const spellings = { ...known.spellings };
  for (const [key, words] of Object.entries(columns.length > 0 ? sheet.spellings : {}))
    spellings[key] = [...new Set([...(spellings[key] ?? []), ...words])];
  return { columns, rows: isImplied ? known.rows : rows, spellings };
}

/** A row that changes nothing, and whose wording was not the team's before, is only an export's. */
function textsAfter(
  known: SheetLayout['texts'],
  { records }: Reading,
  planned: readonly Planned[],
): SheetLayout['texts'] {
  const written = new Map(records.map(({ place, texts }) => [place, texts]));
  const worded = planned.flatMap(({ before, after, place }) => {
    const texts = written.get(place);
    return texts && (before !== after || Object.hasOwn(known, after.id)) ? [[after.id, texts] as const] : [];
  });
  return { ...known, ...Object.fromEntries(worded) };
}

/** What is to be remembered of the sheets that an import reads. `before` is the workspace as it was. */
export function layoutSettings(
  before: Workspace,
  table: Table,
  reading: Reading,
  planned: readonly Planned[],
): Reading['settings'] {
  if (planned.length === 0) return [];
  const [known, sheet] = [layoutIn(before, table), reading.layouts.find(({ kind }) => kind === table.id)];
  const shaped = { ...known, ...(sheet && shapeAfter(before, table, known, sheet, planned)) };
  const layout = shaped.columns.length > 0 ? { ...shaped, texts: textsAfter(known.texts, reading, planned) } : shaped;
  const filled = Object.entries(layout).filter(([, part]) => Object.keys(part).length > 0);
  return sameJson(layout, known) ? [] : [{ path: layoutPath(table.id), value: Object.fromEntries(filled) }];
}
