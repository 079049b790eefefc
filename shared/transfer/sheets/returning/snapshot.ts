// What a table's cells were when it left as a sheet. It holds digests, so a row that is deleted from a workbook is gone.
import { z } from 'zod';
import { languages, type Language } from '../../../base/text';
import { kindSchema } from '../../../schema/kind';
import type { Table } from '../../../schema/table';
import { folderColumnOf } from '../../../storage/records';
import type { Cell } from '../../../storage/sheet/delimited';
import type { WrittenTable } from '../write-table';

export const snapshotSchema = z.object({
  kind: kindSchema,
  language: z.enum(languages),
  /** CSV and TSV have no types, so a spreadsheet program may respell their cells. */
  isText: z.boolean(),
  headers: z.array(z.string()),
  keys: z.array(z.string()),
  /** The key of the column that names the rows. */
  title: z.string(),
  /** The column within which names differ, as a card's pool. */
  folderAt: z.int().optional(),
  /** Digests, between spaces: of the record's id, and then of each cell. */
  rows: z.array(z.string()),
  /** By the digest of an id: the cells, by key, that importing this version replaced. A record that it added has none. */
  replaced: z.record(z.string(), z.record(z.string(), z.string())).optional(),
});
export type SheetSnapshot = z.infer<typeof snapshotSchema>;

/** Without what a spreadsheet program changes unasked in any cell. */
function essenceOf(cell: Cell): string {
  const text = String(cell).trim();
  return /^(?:true|false)$/i.test(text) ? text.toLowerCase() : text.replace(/\r\n?/g, '\n').normalize('NFC');
}

/** 48 bits, and quick: a large table has millions of cells. That of an empty cell is empty. */
export function cellDigest(cell: Cell = ''): string {
  const text = cell === '' ? '' : essenceOf(cell);
  if (text === '') return '';
  let [low, high] = [0x811c9dc5, text.length];
  for (let at = 0; at < text.length; at++) {
    low = Math.imul(low ^ text.charCodeAt(at), 0x01000193);
    high = Math.imul(high ^ (high >>> 15) ^ low, 0x5bd1e995);
  }
  return ((high >>> 16) * 2 ** 32 + (low >>> 0)).toString(36);
}

export interface SnapshotRow {
  id: string;
  cells: readonly string[];
}

export const packRow = ({ id, cells }: SnapshotRow): string => [id, ...cells].join(' ');

export const rowsOfSnapshot = ({ rows }: SheetSnapshot): SnapshotRow[] =>
  rows.map((row) => {
    const [id = '', ...cells] = row.split(' ');
    return { id, cells };
  });

/** In her own layout, several columns may hold one field. */
export const distinctKeys = (fields: WrittenTable['fields']): string[] =>
  fields.map(({ key }, at) => {
    const earlier = fields.slice(0, at).filter((other) => other.key === key).length;
    return earlier === 0 ? key : `(${key} ${earlier + 1})`;
  });

export function snapshotOf(table: Table, written: WrittenTable, language: Language, isText: boolean): SheetSnapshot {
  const [headers = [], ...body] = written.rows;
  return {
    kind: table.id,
    language,
    isText,
    headers: headers.map(String),
    keys: distinctKeys(written.fields),
    title: table.title,
    folderAt: written.fields.findIndex(({ key }) => key === folderColumnOf(table)?.key),
    rows: body.map((cells, at) => packRow({ id: cellDigest(written.entries[at]?.id), cells: cells.map(cellDigest) })),
  };
}

/** What a workbook carries with it. `marks` stand for the workspace that exported it. */
export const passportSchema = z.object({ marks: z.array(z.string()), snapshots: z.array(snapshotSchema) });
export type Passport = z.infer<typeof passportSchema>;
