// Which classes share a table.
import type { Family } from '../game/model';

export interface FamilyMember {
  /** Its name among the game's classes. */
  id: string;
  /** It and its bases among the game's scripts, nearest first. */
  lineage: readonly { name: string; isForeign: boolean }[];
  /** The paths of its records. */
  records: readonly string[];
}

/**
 * A family is named after its topmost base. A plug-in's base does not count for the game's own classes, which have
 * nothing else in common. It is foreign if all of its records are, or if its script is and the game has only one
 * record of it, which is how a plug-in keeps its settings.
 */
export function familiesOf(classes: readonly FamilyMember[], isForeignFile: (path: string) => boolean): Family[] {
  const byBase = new Map<string, FamilyMember[]>();
  for (const member of classes) {
    const { id, lineage } = member;
    const end = lineage.findIndex(({ isForeign }) => isForeign !== lineage[0]?.isForeign);
    const name = lineage.at(end < 0 ? -1 : end - 1)?.name ?? id;
    if (!byBase.get(name)?.push(member)) byBase.set(name, [member]);
  }
  return [...byBase].map(([name, members]) => {
    const records = members.flatMap((member) => member.records);
    const own = records.filter((path) => !isForeignFile(path)).length;
    const isForeign = members.every(({ lineage }) => lineage[0]?.isForeign) ? own < 2 : own === 0 && records.length > 0;
    return { name, classes: members.map(({ id }) => id), isForeign };
  });
}
