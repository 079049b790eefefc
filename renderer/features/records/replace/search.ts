// What she is looking for, and which matches she has left out. It is still there when she comes back from a record.
import { z } from 'zod';
import { hasPart, type Column } from '#shared/schema/column';
import { shownTables } from '#shared/schema/schema';
import { findColumn, type Table } from '#shared/schema/table';
import type { Choice } from '#shared/schema/types/choice';
import { canHold, type TextMatch, type SearchScope, type Sought } from '#shared/workspace/commands/find-matches';
import { referredKinds } from '#shared/workspace/references';
import { findEntry, findTable, type Workspace } from '#shared/workspace/workspace';
import { createKept } from '../../../session/kept';

const querySchema = z.object({
  what: z.enum(['text', 'record', 'choice']),
  /** Text, a record's id or a choice's value. */
  find: z.string(),
  replacement: z.string(),
  matchCase: z.boolean(),
  wholeWord: z.boolean(),
  /** The table of the record that is sought. */
  kind: z.string(),
  /** Empty for all of them. */
  table: z.string(),
  column: z.string(),
});
export type FindQuery = z.infer<typeof querySchema>;

const ticksSchema = z.object({
  /** Whether a match is ticked until she says otherwise. */
  byDefault: z.boolean(),
  /** By place: where the matches start that she has turned the other way, and the string as she saw it. */
  turned: z.record(z.string(), z.object({ text: z.string(), starts: z.array(z.int()) })),
});
export type MatchTicks = z.infer<typeof ticksSchema>;

export const allTicked: MatchTicks = { byDefault: true, turned: {} };

export const useSearch = createKept<{ query: FindQuery; ticks: MatchTicks }>(
  'replace',
  {
    query: {
      what: 'text',
      find: '',
      replacement: '',
      matchCase: false,
      wholeWord: false,
      kind: '',
      table: '',
      column: '',
    },
    ticks: allTicked,
  },
  { query: querySchema, ticks: ticksSchema },
);

/** Ticks belong to what was sought. A narrower scope, or another replacement, keeps them. */
export const updateQuery = (patch: Partial<FindQuery>): void =>
  useSearch.setState(({ query, ticks }) => ({
    query: { ...query, ...patch },
    ticks: 'find' in patch ? allTicked : ticks,
  }));

export function isTicked({ byDefault, turned }: MatchTicks, { place, text, start }: TextMatch): boolean {
  const seen = turned[place];
  // Once the string has changed, nobody knows which of its matches she meant.
  return seen ? seen.text === text && seen.starts.includes(start) !== byDefault : byDefault;
}

/** `neighbours` are the matches in the same string, this one among them. */
export function withTick(
  ticks: MatchTicks,
  match: TextMatch,
  neighbours: readonly TextMatch[],
  isOn: boolean,
): MatchTicks {
  const starts = neighbours
    .filter((other) => (other === match ? isOn : isTicked(ticks, other)) !== ticks.byDefault)
    .map(({ start }) => start);
  return { ...ticks, turned: { ...ticks.turned, [match.place]: { text: match.text, starts } } };
}

/** Those of the column, and of whatever stands inside it. */
export function choicesWithin(column: Column | undefined): Choice[] {
  const all = new Map<string, Choice>();
  if (column)
    hasPart(column, (shape) => {
      if ('choices' in shape) for (const choice of shape.choices) all.set(choice.value, choice);
    });
  return [...all.values()];
}

/** Those whose records something can refer to. */
export function namedTables({ schema }: Workspace): Table[] {
  const named = new Set(shownTables(schema).flatMap(referredKinds));
  return shownTables(schema).filter(({ id }) => named.has(id));
}

/** The query as this workspace can answer it: a table or a column that has gone no longer narrows it. */
export function readQuery(workspace: Workspace, query: FindQuery) {
  const { what, find, matchCase, wholeWord } = query;
  const table = findTable(workspace, query.table);
  const named = table && findColumn(table, query.column);
  const column = named && canHold(named, what) ? named : undefined;
  const scope: SearchScope = { table: table?.id, column: column?.key };
  const kind = findTable(workspace, query.kind)?.id;
  const sought = ((): Sought | undefined => {
    if (find === '') return undefined;
    if (what === 'text') return { what, text: find, matchCase, wholeWord };
    return what === 'record' ? kind && { what, kind, id: find } : column && { what, value: find };
  })();
  const hasReplacement =
    what === 'text' ||
    (what === 'record'
      ? kind !== undefined && findEntry(workspace, kind, query.replacement) !== undefined
      : choicesWithin(column).some(({ value }) => value === query.replacement));
  return { table, column, kind, scope, sought, replacement: hasReplacement ? query.replacement : undefined };
}
