// Where the skills' files differ from what the log approves.
import { own, sameJson, type Json } from '../base/json/value';
import type { Text } from '../base/text';
import type { Entry } from '../workspace/entry';
import { entriesOf, findEntry, type Workspace } from '../workspace/workspace';
import { faultText } from './fault-messages';
import { fieldsIn, lockedValuesOfEntry, nameIn, type LockedValues } from './locked';
import { logOf } from './log';
import { lockedValueText } from './summary';
import { headValues, latestValues, present } from './versions';

interface Place {
  skill: string;
  name: string;
  file: string;
}

export type Drift =
  | (Place & {
      type: 'changed';
      entry: Entry<'skills'>;
      field: string;
      found: Json | undefined;
      approved: Json | undefined;
    })
  | (Place & { type: 'added'; entry: Entry<'skills'> })
  /** The file is gone, or cannot be read. */
  | (Place & { type: 'removed'; approved: LockedValues });

export const skillFileOf = (skill: string): string => `skills/${skill}.json`;

/** In a fork, git may have merged the two sides field by field, so a field may hold either side's value. */
export const strayFields = (found: LockedValues, approved: readonly LockedValues[]): string[] =>
  fieldsIn(found, ...approved).filter(
    (field) => !approved.some((values) => sameJson(own(values, field), own(found, field))),
  );

/** Empty while the log is unusable, since then nothing is known to be approved. */
export function driftOf(workspace: Workspace): Drift[] {
  const log = logOf(workspace);
  if (!log.usable) return [];
  const inFiles = entriesOf(workspace, 'skills').flatMap((entry): Drift[] => {
    const place = { skill: entry.id, name: entry.value.name, file: entry.file, entry };
    const approved = entry.key === entry.id ? present(headValues(log.lineage(entry.id))) : [];
    const [found, latest] = [lockedValuesOfEntry(entry), approved.at(-1)];
    if (!latest) return [{ ...place, type: 'added' }];
    return strayFields(found, approved).map((field) => ({
      ...place,
      name: nameIn(latest),
      type: 'changed',
      field,
      found: own(found, field),
      approved: own(latest, field),
    }));
  });
  const gone = [...log.lineages.values()].flatMap((lineage): Drift[] => {
    const [{ skill }, approved] = [lineage, latestValues(lineage)];
    if (!approved || headValues(lineage).includes(null) || findEntry(workspace, 'skills', skill)) return [];
    return [{ type: 'removed', skill, name: nameIn(approved), file: skillFileOf(skill), approved }];
  });
  return [...inFiles, ...gone];
}

export function driftCause(drift: Drift, { files }: Workspace): Text {
  if (drift.type === 'changed')
    return faultText.driftedValue(drift.field, lockedValueText(drift.found), lockedValueText(drift.approved));
  if (drift.type === 'added') return faultText.unapprovedSkill;
  return files.get(drift.file)?.fault ? faultText.unreadableSkill : faultText.missingSkill;
}
