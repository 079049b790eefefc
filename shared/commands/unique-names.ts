// Some records are chosen from a list by their name alone, so no two of them may share one.
import { Failure } from '../failure';
import { commandMessages as messages } from '../i18n/problems';
import type { Text } from '../i18n/text';
import type { JsonObject } from '../json/value';
import { fieldsOf } from '../model/fields';
import { foldId } from '../model/ids';
import type { Kind } from '../model/kinds';
import type { Entry } from '../workspace/entry';
import { entriesOf, type Workspace } from '../workspace/workspace';

const folded = (name: string): string => foldId(name.trim());

export const uniqueNamesIn = (kind: Kind, raw: JsonObject): { key: string; name: string }[] =>
  fieldsOf(kind).flatMap(({ key, unique }) => {
    const name = raw[key];
    return unique && typeof name === 'string' && name.trim() !== '' ? { key, name } : [];
  });

/** In any case, and in either language. */
export const hasName = (kind: Kind, raw: JsonObject, wanted: string): boolean =>
  uniqueNamesIn(kind, raw).some(({ name }) => folded(name) === folded(wanted));

/** Why a new record, or the one with the id `renamed`, cannot have this name, if it cannot. */
export function newNameFault(workspace: Workspace, kind: Kind, name: string, renamed?: string): Text | undefined {
  if (!fieldsOf(kind).some(({ unique }) => unique)) return undefined;
  const isTaken = entriesOf(workspace, kind).some(({ id, raw }) => id !== renamed && hasName(kind, raw, name));
  return isTaken ? messages.nameTaken(kind, name.trim()) : undefined;
}

interface Naming {
  kind: Kind;
  before?: Entry;
  after?: { raw: JsonObject };
}

/** Only a name that an edit gives is judged, so records that came to share one in a merge can still be edited. */
export function assertNamesFree(workspace: Workspace, edits: readonly Naming[]): void {
  for (const edit of edits) {
    const { kind, before, after } = edit;
    for (const { name } of uniqueNamesIn(kind, after?.raw ?? {})) {
      if (before && hasName(kind, before.raw, name)) continue;
      const alongside = edits.filter((other) => other.kind === kind);
      const others = [
        ...entriesOf(workspace, kind).filter(({ key }) => !alongside.some((other) => other.before?.key === key)),
        ...alongside.flatMap((other) => (other === edit ? [] : (other.after ?? []))),
      ];
      if (others.some(({ raw }) => hasName(kind, raw, name)))
        throw new Failure('invalid', messages.nameTaken(kind, name.trim()));
    }
  }
}
