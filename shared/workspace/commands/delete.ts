import { asObject, withValueAt } from '../../base/json/value';
import { baseColumnOf } from '../../schema/inheritance';
import type { Kind } from '../../schema/kind';
import { usesOf, type Use } from '../references';
import { entriesOf, tableOf, type Workspace } from '../workspace';
import { inSequence, type Command } from './command';
import { assertOpen } from './new-ids';
import { editUsers } from './rename';
import { requireEntry } from './set-fields';
import { outliveBases } from './variants';
import { writeRecords } from './write-records';

/** The references that deleting these records would leave pointing at nothing. */
export function usesBrokenBy(workspace: Workspace, kind: Kind, keys: readonly string[]): Use[] {
  const doomed = new Set(keys);
  const ids = new Set(keys.map((key) => requireEntry(workspace, { kind, key }).id));
  for (const survivor of entriesOf(workspace, kind)) if (!doomed.has(survivor.key)) ids.delete(survivor.id);
  const baseKey = baseColumnOf(tableOf(workspace, kind))?.key;
  return usesOf(workspace, kind, ids).filter(
    ({ by, path }) => by.kind !== kind || !(doomed.has(by.key) || path[0] === baseKey),
  );
}

const removeRecords =
  (kind: Kind, keys: readonly string[], removeUses: boolean): Command =>
  (workspace) => {
    assertOpen(tableOf(workspace, kind), keys);
    const uses = removeUses ? usesBrokenBy(workspace, kind, keys) : [];
    return writeRecords(workspace, [
      ...editUsers(uses, (raw, { removable }) => (removable ? asObject(withValueAt(raw, removable, undefined)) : raw)),
      ...keys.map((key) => ({ kind, before: requireEntry(workspace, { kind, key }) })),
    ]);
  };

/** Their variants keep their values. With `removeUses`, the references that can be taken out go too. The rest become Problems. */
export const deleteRecords = (kind: Kind, keys: readonly string[], removeUses: boolean): Command =>
  inSequence(outliveBases(kind, keys), removeRecords(kind, keys, removeUses));
