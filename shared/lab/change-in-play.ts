// One record's change, as a battle on today's data can play it.
import { asObject, sameJson } from '../base/json/value';
import { newIdsIn, renamedAt, renamesAmong } from '../battle/sandbox/renames';
import { baseIdOf, heritageOf, wholeOf } from '../schema/inheritance';
import { reread, variantsUnder } from '../workspace/bases';
import { differingFields, type RecordChange } from '../workspace/changes/compare';
import { fieldContent, type Entry } from '../workspace/entry';
import { referencesOf } from '../workspace/references';
import { playedAlike } from '../workspace/roles/played';
import { findEntry, playedAs, rowsOf, storedTables, type Workspace } from '../workspace/workspace';

export interface ChangeInPlay extends RecordChange {
  /** What `before` needs that has been deleted since. */
  gone: readonly Entry[];
  /** Today's variants of the record, with what they would inherit from `before`. */
  variants: readonly Entry[];
}

/** A change to a row of a table with a role, as one to the record that it plays as. */
function asPlayed(workspace: Workspace, change: RecordChange): RecordChange {
  const after = change.after && playedAs(workspace, change.after);
  if (!after) return change;
  const before = change.before && playedAlike(storedTables(workspace), after, change.before);
  return { kind: after.kind, before, after, fields: before ? differingFields(before, after) : [] };
}

/** `all` are the uncommitted changes. A record that only follows another's new id has not changed. */
export function changeInPlay(workspace: Workspace, made: RecordChange, all: readonly RecordChange[]): ChangeInPlay {
  const change = asPlayed(workspace, made);
  const newId = newIdsIn(workspace, renamesAmong(all));
  const underNewIds = (entry: Entry): Entry => {
    const whole = wholeOf(entry.table, entry);
    const raw = asObject(renamedAt(whole, referencesOf(entry), newId));
    return raw === whole ? entry : reread(entry, raw, {});
  };
  const { after } = change;
  if (!change.before || !after) return { ...change, gone: [], variants: [] };
  // What it inherits is as it is today, since a change to its base is that record's own.
  const baseId = baseIdOf(change.before);
  const base = baseId === undefined ? undefined : findEntry(workspace, change.kind, newId(change.kind, baseId));
  const before = underNewIds(
    base ? reread(change.before, change.before.raw, heritageOf(base.table, base)) : change.before,
  );
  const needed = new Set([before]);
  // A set's loop also visits what is added on the way: a deleted summon's deleted cards.
  for (const entry of needed) {
    for (const { to, id } of referencesOf(entry)) {
      const isIt = (other: Entry | undefined): boolean => other?.kind === to && other.id === id;
      if (findEntry(workspace, to, id) || [...needed].some(isIt)) continue;
      const deleted = all.find((other) => isIt(other.before))?.before;
      if (deleted) needed.add(underNewIds(deleted));
    }
  }
  const fields = change.fields.filter((key) => !sameJson(fieldContent(before, key), fieldContent(after, key)));
  const variants = variantsUnder(rowsOf(workspace, change.kind), after.id, before);
  return { ...change, before, fields, variants, gone: [...needed].slice(1) };
}
