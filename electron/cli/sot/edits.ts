// Skills and values as they are typed on the command line.
import { closestWord } from '#shared/base/closest-word';
import { foldId } from '#shared/base/ids';
import { assertUsableLog } from '#shared/lock/actions/plan';
import { startingValues } from '#shared/lock/actions/propose';
import type { SkillEdit } from '#shared/lock/entries';
import type { Item } from '#shared/lock/items';
import { logOf } from '#shared/lock/log';
import { readAssignment } from '#shared/lock/values';
import { latestValues } from '#shared/lock/versions';
import { builtIn } from '#shared/schema/built-in';
import { commandMessages } from '#shared/workspace/messages';
import type { Workspace } from '#shared/workspace/workspace';
import { misuse } from '../arguments';
import type { Invocation } from '../command';
import { sotUsageText } from './messages';

const findSkill = (word: string, known: readonly string[]): string | undefined =>
  known.find((skill) => foldId(skill) === foldId(word));

export function skillNamed(word: string, known: readonly string[]): string {
  const skill = findSkill(word, known);
  if (skill === undefined) throw misuse(commandMessages.noSuchRecord(builtIn.skills, word, closestWord(word, known)));
  return skill;
}

/** Those that are approved, or forked. */
export const lockedSkills = (workspace: Workspace): string[] =>
  [...logOf(workspace).lineages.values()]
    .filter((lineage) => latestValues(lineage) !== null || lineage.heads.length > 1)
    .map(({ skill }) => skill);

/** `SKILL FIELD=VALUE… [--add | --retire]` */
export function editOf(
  workspace: Workspace,
  { operands: [word = '', ...assignments], options }: Invocation,
): SkillEdit {
  const [log, known] = [logOf(workspace), lockedSkills(workspace)];
  const adds = options.has('add');
  if (adds && findSkill(word, known) !== undefined) throw misuse(commandMessages.idUnavailable(word));
  if (!adds) assertUsableLog(log);
  const skill = adds ? word.normalize('NFC') : skillNamed(word, known);
  if (options.has('retire')) {
    if (assignments.length > 0) throw misuse(sotUsageText.retireWithValues);
    return { skill, retire: true, changes: [] };
  }
  const lineage = log.lineage(skill);
  if (assignments.length === 0 && lineage.heads.length === 1) throw misuse(sotUsageText.noAssignments);
  const current = startingValues(workspace, lineage);
  return { skill, changes: assignments.map((assignment) => readAssignment(skill, current, assignment)) };
}

/** `[SKILL.]FIELD=VALUE…`, where the skill may be left out if the proposal has only one. */
export function parseOverrides({ proposed }: Item, assignments: readonly string[]): SkillEdit[] {
  const longestFirst = proposed.toSorted((a, b) => b.skill.length - a.skill.length);
  return assignments.map((written) => {
    const assignment = written.normalize('NFC');
    const named = longestFirst.find(({ skill }) => foldId(assignment).startsWith(foldId(`${skill}.`)));
    const step = named ?? (proposed.length === 1 ? proposed[0] : undefined);
    if (!step) throw misuse(sotUsageText.whichSkill(written, proposed.map(({ skill }) => skill).join(', ')));
    const bare = named ? assignment.slice(named.skill.length + 1) : assignment;
    return { skill: step.skill, changes: [readAssignment(step.skill, step.after ?? {}, bare)] };
  });
}
