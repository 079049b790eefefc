// A comparison in words, as the Sync screen shows it, and which of its rows may move without a question.
import { z } from 'zod';
import { textSchema } from '../../base/text';
import { kindSchema } from '../../schema/kind';
import { linkSchema } from '../../storage/links';
import { syncSides, wholeRecord, type Direction } from './three-way';

export const rowSchema = z.object({
  /** A field, a leaf of one, or `wholeRecord`. */
  key: z.string(),
  field: z.string(),
  label: textSchema,
  side: z.enum(syncSides),
  /** Null on the side that lacks the record. */
  here: textSchema.nullable(),
  game: textSchema.nullable(),
  /** At the last sync. */
  base: textSchema.optional(),
  /** Why it cannot go that way. */
  noPull: textSchema.optional(),
  noPush: textSchema.optional(),
  /** A push deletes or renames a file: the question, then the lines that mention the file. */
  removal: z.array(textSchema).optional(),
  /** The field that this one describes. It is pushed with that field, and waits while that is contested. */
  follows: z.string().optional(),
  warning: textSchema.optional(),
});
export type SyncRow = z.infer<typeof rowSchema>;

const recordViewSchema = z.object({
  key: z.string(),
  kind: kindSchema,
  /** The workspace's, if it has the record. */
  id: z.string(),
  name: textSchema,
  file: z.string().nullable(),
  rows: z.array(rowSchema),
});
export type RecordView = z.infer<typeof recordViewSchema>;

/** The id of a record that stands for a list, such as the relic pool. No real record can have it. */
export const listId = '*';

export const noteGroups = ['newWords', 'unlisted', 'inCode', 'inexpressible', 'unreadable'] as const;
const noteSchema = z.object({
  group: z.enum(noteGroups),
  text: textSchema,
  code: z.string().optional(),
  /** The records that bring it into the game, each by `keyOf` with our id. */
  about: z.array(z.string()).optional(),
});
/** Something that will not reach players. `code` is to be copied into a script. */
export type Note = z.infer<typeof noteSchema>;

export const linkViewSchema = z.object({
  link: linkSchema,
  /** Why a project that is within reach could not be compared. */
  failure: textSchema.optional(),
  /** Stands for all that is shown. A pull or a push is refused once it no longer holds. */
  version: z.string(),
  /** How many records both sides have. */
  shared: z.int(),
  records: z.array(recordViewSchema),
  notes: z.array(noteSchema),
  /** The latest push from this PC that has not been undone. */
  lastPush: z.object({ id: z.string(), time: z.number(), files: z.int() }).optional(),
});
export type LinkView = z.infer<typeof linkViewSchema>;

export const pickSchema = z.strictObject({ record: z.string(), field: z.string() });
export type RowPick = z.infer<typeof pickSchema>;
export type { Direction };
export type RowTest = (row: SyncRow, direction: Direction, record: RecordView) => boolean;

export const isContested = ({ side }: SyncRow): boolean => side === 'both' || side === 'unknown';
export const obstacleOf = (row: SyncRow, direction: Direction) => (direction === 'pull' ? row.noPull : row.noPush);

/** It would delete a record on the side that it goes to, or rename a file of the game. */
export const isRemoval = (row: SyncRow, direction: Direction): boolean =>
  direction === 'pull'
    ? row.game === null
    : row.removal !== undefined || (row.key === wholeRecord && row.here === null);

/** Only the side that it comes from has changed, and nothing is deleted or renamed. */
export const isSafe: RowTest = (row, direction, { rows }) =>
  row.side === (direction === 'pull' ? 'game' : 'here') &&
  !obstacleOf(row, direction) &&
  !isRemoval(row, direction) &&
  (direction === 'pull' ||
    !rows.some((other) => other.field === row.follows && (other.side !== 'here' || other.noPush)));

/** What one answer to a first sync settles. */
export const isUndecided: RowTest = (row, direction) =>
  row.side === 'unknown' && !obstacleOf(row, direction) && !isRemoval(row, direction);

export const picksOf = (records: readonly RecordView[], direction: Direction, test: RowTest): RowPick[] =>
  records.flatMap((record) =>
    record.rows.filter((row) => test(row, direction, record)).map(({ key }) => ({ record: record.key, field: key })),
  );

/** The records with only the picked rows. A push of a field brings along the text that describes it. */
export function pickedIn(
  records: readonly RecordView[],
  picks: readonly RowPick[],
  direction: Direction,
): RecordView[] {
  const picked = new Set(picks.map(({ record, field }) => `${record}\n${field}`));
  return records.flatMap((record) => {
    const has = (key: string): boolean => picked.has(`${record.key}\n${key}`);
    const goesWhole = (field: string | undefined): boolean => {
      const parts = record.rows.filter((row) => row.field === field);
      return parts.length > 0 && parts.every(({ key }) => has(key));
    };
    const comesAlong = (row: SyncRow) =>
      direction === 'push' && goesWhole(row.follows) && row.side === 'here' && !row.noPush;
    const rows = record.rows.filter((row) => has(row.key) || comesAlong(row));
    return rows.length > 0 ? [{ ...record, rows }] : [];
  });
}

/** The rows of a push that the user must have been asked about. */
export const needsAsking = (row: SyncRow): boolean => row.side !== 'here' || isRemoval(row, 'push');
