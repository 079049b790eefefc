// No two records may share a value in a unique column. A name counts in any case, and in either language.
import { Failure } from '../../base/failure';
import { foldId } from '../../base/ids';
import { printInline } from '../../base/json/print';
import { own, type JsonObject } from '../../base/json/value';
import type { Text } from '../../base/text';
import { isEmpty, type Column } from '../../schema/column';
import type { Kind } from '../../schema/kind';
import type { Table } from '../../schema/table';
import type { Entry } from '../entry';
import { commandMessages as messages } from '../messages';
import type { Rows } from '../rows';
import { rowsOf, tableOf, type Workspace } from '../workspace';

export interface UniqueValue {
  column: Column;
  shown: string;
  /** The same for two values that may not stand together. */
  mark: string;
}

export const claimsOf = ({ columns }: Table, raw: JsonObject): UniqueValue[] =>
  columns.flatMap((column) => {
    const value = column.unique ? own(raw, column.key) : undefined;
    if (value === undefined) return [];
    const shown = typeof value === 'string' ? value.trim() : printInline(value);
    const group = column.key === 'nameKo' ? 'name' : column.key;
    return isEmpty(value) || shown === '' ? [] : { column, shown, mark: `${group}\n${foldId(shown)}` };
  });

const indexes = new WeakMap<Rows, Map<string, Entry[]>>();

export function holdersOf(workspace: Workspace, kind: Kind, { mark }: UniqueValue): readonly Entry[] {
  const rows = rowsOf(workspace, kind);
  let index = indexes.get(rows);
  if (!index) {
    indexes.set(rows, (index = new Map<string, Entry[]>()));
    for (const entry of rows.entries)
      for (const claim of claimsOf(entry.table, entry.raw))
        if (!index.get(claim.mark)?.push(entry)) index.set(claim.mark, [entry]);
  }
  return index.get(mark) ?? [];
}

/** Only what an edit gives is judged, so records that came to share a value in a merge can still be edited. */
function newClaims(table: Table, before: JsonObject, after: JsonObject): UniqueValue[] {
  const held = claimsOf(table, before).map(({ mark }) => mark);
  return claimsOf(table, after).filter(({ mark }) => !held.includes(mark));
}

export const takenText = (table: Table, { column, shown }: UniqueValue): Text =>
  column.key === table.title || column.key === 'nameKo'
    ? messages.nameTaken(table, shown)
    : messages.valueTaken(table, column.name, shown);

/** Why a new record, or `before`, cannot have these values, if it cannot. */
export function takenFault(
  workspace: Workspace,
  kind: Kind,
  values: JsonObject,
  before?: { id: string; raw: JsonObject },
): Text | undefined {
  const table = tableOf(workspace, kind);
  const taken = newClaims(table, before?.raw ?? {}, values).find((claim) =>
    holdersOf(workspace, kind, claim).some(({ id }) => id !== before?.id),
  );
  return taken && takenText(table, taken);
}

interface Edit {
  kind: Kind;
  before?: Entry;
  after?: { raw: JsonObject };
}

export function assertValuesFree(workspace: Workspace, edits: readonly Edit[]): void {
  for (const kind of new Set(edits.map((edit) => edit.kind))) {
    const table = tableOf(workspace, kind);
    if (!table.columns.some(({ unique }) => unique)) continue;
    const alongside = edits.filter((edit) => edit.kind === kind);
    const edited = new Set(alongside.map(({ before }) => before?.key));
    const counts = new Map<string, number>();
    for (const { after } of alongside)
      for (const mark of new Set(claimsOf(table, after?.raw ?? {}).map((claim) => claim.mark)))
        counts.set(mark, (counts.get(mark) ?? 0) + 1);
    const isTaken = (claim: UniqueValue): boolean =>
      counts.get(claim.mark) !== 1 || holdersOf(workspace, kind, claim).some(({ key }) => !edited.has(key));
    for (const { before, after } of alongside) {
      const taken = newClaims(table, before?.raw ?? {}, after?.raw ?? {}).find(isTaken);
      if (taken) throw new Failure('invalid', takenText(table, taken));
    }
  }
}
