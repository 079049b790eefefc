// The columns, and the table, that a sheet's headers and cells call for.
import { foldId, idFault } from '../../../base/ids';
import { limits } from '../../../base/limits';
import { verbatim } from '../../../base/text';
import { isNumeric, isText, type Column, type Shape } from '../../../schema/column';
import { inferShape } from '../../../schema/infer';
import type { Kind } from '../../../schema/kind';
import { plainTable, shownTables } from '../../../schema/schema';
import { storedColumnsOf, type Table } from '../../../schema/table';
import { isDash } from '../../../schema/types/items';
import { newKeyFault, tableIdFor } from '../../../workspace/commands/add-to-schema';
import { wordsOf } from '../../../workspace/field-text';
import { findEntry, type Workspace } from '../../../workspace/workspace';
import { endsInId, loosely, saysId } from '../layout';

/** One column of a sheet. */
export interface SheetColumn {
  header: string;
  cells: readonly string[];
}

/** A name that can stand in a command and a path as it is, is the id. */
export const idForTable = (workspace: Workspace, name: string): string =>
  /\s/.test(name) || idFault(name) || workspace.schema.tables.some(({ id }) => foldId(id) === foldId(name))
    ? tableIdFor(workspace, name)
    : name;

const areIds = (cells: readonly string[]): boolean =>
  cells.every((cell) => !idFault(cell)) && new Set(cells.map(foldId)).size === cells.length;

const saysName = (header: string): boolean => /^(?:name|title|이름|명칭|제목)$/.test(loosely(header));
const endsInName = (header: string): boolean => /(?:name|title|이름|(?<![설생수운치])명)$/.test(loosely(header));

/** Which of a new table's columns names its rows: one that says so, or else the first whose cells all differ. */
export function titleAmong(columns: readonly SheetColumn[]): number {
  const differ = ({ cells }: SheetColumn): boolean => !cells.includes('') && new Set(cells).size === cells.length;
  const isShort = ({ cells }: SheetColumn): boolean => cells.every((cell) => cell.length <= 40 && /\p{L}/u.test(cell));
  const tests: ((column: SheetColumn) => boolean)[] = [
    ({ header }) => saysName(header),
    (column) => endsInName(column.header) && differ(column),
    ({ header }) => saysId(header),
    (column) => differ(column) && isShort(column),
  ];
  return tests.map((test) => columns.findIndex(test)).find((at) => at >= 0) ?? 0;
}

/** The header itself, numbered where it is taken or cannot be a key. */
function keyFor(table: Table, header: string, taken: ReadonlySet<string>): string {
  const stem = header.slice(0, limits.idLength - 5).trim();
  for (let number = 1; ; number++) {
    const key = number === 1 ? header : `${stem} ${number}`;
    if (!newKeyFault(table, key) && !taken.has(key)) return key;
  }
}

/** What a column is like, besides its cells. */
export interface ColumnWish {
  isTitle?: boolean;
  /** From a row of types, or from a person. */
  type?: string;
  table?: Kind;
  /** Its header would be read as a column that the table has, so it needs a name of its own too. */
  isNamesake?: boolean;
}

export interface SheetSurroundings {
  /** With the records that the import adds. */
  workspace: Workspace;
  /** The tables that the import fills. */
  siblings: readonly Kind[];
  /** The table whose rows the column itself names. */
  except?: Kind;
}

const itemsIn = (cell: string): string[] => cell.split(/[,;|\n]/).flatMap((item) => item.trim() || []);

/** The one table whose ids these are, all but a few. Numbers are ids of anything, so their header has to say whose. */
function tablePointedAt(
  { header, cells }: SheetColumn,
  { workspace, siblings, except }: SheetSurroundings,
): Table | undefined {
  const ids = [...new Set(cells.flatMap(itemsIn))].filter((id) => !isDash(id));
  const tables = shownTables(workspace.schema).filter(
    ({ id, role }) => id !== except && (!role || siblings.includes(id)),
  );
  const isNamed = ({ id, name }: Table): boolean =>
    [id, name.en, name.ko].some((word) =>
      loosely(header).includes(loosely(word).replace(/(?<=..)(?:ies|s|data|table|목록|테이블)$/, '')),
    );
  const holders = tables.filter((table) => {
    const held = ids.filter((id) => findEntry(workspace, table.id, id)).length;
    const areTelling = ids.every((id) => /\p{L}|\d{4}/u.test(id));
    const saysSo = isNamed(table) && (areTelling || endsInId(header) || loosely(header).length <= table.id.length);
    const isLikely =
      siblings.includes(table.id) &&
      (ids.every((id) => /\p{L}/u.test(id)) ||
        (areTelling && (endsInId(header) || (held === ids.length && ids.some((id) => !id.endsWith('0'))))));
    return held > 0 && held >= ids.length * (saysSo ? 0.6 : 0.8) && (saysSo || isLikely);
  });
  const [table, other] = holders.some(isNamed) ? holders.filter(isNamed) : holders;
  return other ? undefined : table;
}

function shapeFor(column: SheetColumn, key: string, { type, table }: ColumnWish, around: SheetSurroundings): Shape {
  const { workspace } = around;
  const cells = column.cells.map((cell) => cell.trim()).filter(Boolean);
  const isFree = !type || type === 'reference' || type === 'list';
  const to = table ?? (isFree || /id$/i.test(column.header) ? tablePointedAt(column, around)?.id : undefined);
  if (to) {
    const reference = { type: 'reference', to } as const;
    return type === 'list' || cells.some((cell) => itemsIn(cell).length > 1)
      ? { type: 'list', of: reference }
      : reference;
  }
  if (type === 'choice' || type === 'choices') return { type, choices: [] };
  const asked = plainTypes.find((each) => each === type);
  const evidence = { key, areCells: true, tables: shownTables(workspace.schema), words: wordsOf(workspace, 'en') };
  return asked ? { type: asked } : (inferShape(column.cells, evidence) ?? { type: 'text' });
}

const plainTypes = [
  'text',
  'longText',
  'whole',
  'decimal',
  'boolean',
  'dice',
  'range',
  'vector',
  'color',
  'image',
] as const;

/** The types that a new column can be given. A reference, or a list of them, also needs its table. */
export const newColumnTypes = [...plainTypes, 'choice', 'choices', 'reference', 'list'] as const;

/** Gives each a key that the table and the others lack. What names a row is never a choice or a reference. */
export function columnMaker(table: Table, around: SheetSurroundings) {
  const taken = new Set(storedColumnsOf(table).map(({ key }) => key));
  return (inSheet: SheetColumn, wish: ColumnWish = {}): Column => {
    const { header } = inSheet;
    const key = keyFor(table, header, wish.isNamesake ? new Set([...taken, header]) : taken);
    taken.add(key);
    const name = verbatim(wish.isNamesake ? key : header);
    const namesRows = wish.isTitle === true || saysId(header);
    const shape = shapeFor(inSheet, key, wish, namesRows ? { ...around, except: table.id } : around);
    // A table of drops is known by the monster in each of its rows.
    const isOfOthers = shape.type === 'reference' && shape.to !== table.id && !saysId(header) && !endsInName(header);
    if (!namesRows || isOfOthers || isText(shape) || isNumeric(shape)) return { key, name, ...shape };
    const inferred = inferShape(inSheet.cells, {
      key,
      areCells: true,
      tables: [],
      words: wordsOf(around.workspace, 'en'),
    });
    return { key, name, type: inferred?.type === 'whole' ? 'whole' : 'text' };
  };
}

/** A table that is not there yet, with the column of each of the sheet's. */
export function tableForSheet(
  name: string,
  id: Kind,
  columns: readonly ((SheetColumn & ColumnWish) | undefined)[],
  around: SheetSurroundings,
) {
  const plain = plainTable(id);
  const present = columns.filter((column) => column !== undefined);
  const ids = present.find(({ header }) => header === 'id');
  const titled = present[titleAmong(present)];
  // "Item ID" in front tells the rows apart, as an id does.
  const keyed = present.some(({ header }) => saysId(header))
    ? undefined
    : present.slice(0, 1).find(({ header, cells }) => endsInId(header) && areIds(cells));
  const make = columnMaker(plain, around);
  const bound = columns.map((column) => {
    if (!column || (column === ids && areIds(ids.cells))) return column && plain.columns[0];
    const made = make(column, { ...column, isTitle: column === titled || column === keyed });
    return column === keyed ? { ...made, unique: true } : made;
  });
  const title = bound[columns.indexOf(titled)]?.key ?? 'id';
  const own = bound.filter((column) => column !== undefined);
  const table: Table = {
    ...plain,
    name: verbatim(name),
    title,
    columns: own.some(({ key }) => key === 'id') ? own : [...own, ...plain.columns],
  };
  return { table, bound };
}
