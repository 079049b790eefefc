// Takes in a SOT document: as the baseline where there are no skills yet, and otherwise as a proposal.
import { printJson } from '../../base/json/print';
import { isSkillFile, sotProseFile } from '../../base/paths';
import { setFields } from '../../workspace/commands/set-fields';
import { findEntry, type Workspace } from '../../workspace/workspace';
import type { ReadDocument } from '../document/read';
import { tidyNotes, type SotDocument } from '../document/shape';
import type { SkillEdit } from '../entries';
import { gameCode } from '../game-code';
import { proposedStep } from '../items';
import { editsBetween } from '../locked';
import { logOf } from '../log';
import { stepText } from '../messages';
import { writeSkill } from '../skill-files';
import { latestValues, stepOf, type SkillStep } from '../versions';
import { startLog } from './baseline';
import { assertSound, commitMessage, PlanSoFar, type Authorship, type Plan } from './plan';
import { pendingTwin, propose, proposedSkills, startingValues } from './propose';

export interface Import {
  /** `pending`: the same differences are already proposed. */
  outcome: 'baseline' | 'proposal' | 'pending' | 'unchanged';
  steps: SkillStep[];
  /** Skills whose notes the document replaces. Notes are not locked, so `noteChanges` is an ordinary save. */
  notes: string[];
  noteChanges: Plan['changes'];
  /** The commit to make, for a baseline or a new proposal. */
  plan?: Plan;
  id?: string;
}

/** Whether it has neither skills nor a log, so that an import is its baseline. */
export function hasNoSkillsOrLog(workspace: Workspace): boolean {
  const { baseline, faults } = logOf(workspace);
  return !baseline && faults.length === 0 && ![...workspace.files.keys()].some(isSkillFile);
}

export function asBaseline(workspace: Workspace, { prose, skills, history }: SotDocument, source: string): Import {
  const planSoFar = new PlanSoFar(workspace);
  for (const { skill, values, notes } of skills) planSoFar.apply(writeSkill(workspace, skill, values, notes));
  planSoFar.write(sotProseFile, printJson(prose));
  startLog(
    planSoFar,
    skills.map(({ skill, values }) => ({ skill, values })),
    history,
  );
  const message = commitMessage('Lock the skills of', source, 'an import');
  const steps = skills
    .filter(({ skill }) => skill !== gameCode)
    .map(({ skill, values }) => stepOf(skill, [null], values));
  return {
    outcome: 'baseline',
    steps,
    notes: [],
    noteChanges: [],
    plan: { changes: planSoFar.changes, message, restsOn: [] },
  };
}

function editsOf(workspace: Workspace, { skills }: ReadDocument): SkillEdit[] {
  const log = logOf(workspace);
  const listed = new Set(skills.map(({ skill }) => skill));
  const retired = [...log.lineages.values()].filter((lineage) => !listed.has(lineage.skill) && latestValues(lineage));
  const edited = skills.flatMap(({ skill, values, notes, listsCode }) => {
    // The team's own document has no place for most of what the game holds in code, so its silence unsets nothing.
    const changes = editsBetween(startingValues(workspace, log.lineage(skill)), values).filter(
      (edit) => listsCode || !edit.field.startsWith('code.') || edit.new !== undefined,
    );
    return changes.length > 0 ? [{ skill, changes, notes }] : [];
  });
  return [...edited, ...retired.map(({ skill }): SkillEdit => ({ skill, retire: true, changes: [] }))];
}

/** `source` is the document's file name. */
export function importDocument(
  workspace: Workspace,
  document: ReadDocument,
  source: string,
  authorship: Authorship,
): Import {
  const log = logOf(workspace);
  if (hasNoSkillsOrLog(workspace)) return asBaseline(workspace, document, source);
  assertSound(log, []);

  const renoted = document.skills.filter(({ skill, notes }) => {
    const entry = findEntry(workspace, 'skills', skill);
    return entry && notes !== '' && notes !== tidyNotes(entry.value.notes);
  });
  const noteChanges = renoted.flatMap(({ skill, notes }) =>
    setFields([{ kind: 'skills', key: skill }], { notes })(workspace),
  );
  const edits = editsOf(workspace, document);
  const skills = proposedSkills(workspace, edits);
  const steps = skills.map((wanted) => proposedStep(log.lineage(wanted.skill), wanted));
  const found = { steps, notes: renoted.map(({ skill }) => skill), noteChanges };
  if (skills.length === 0) return { ...found, outcome: 'unchanged' };
  const twin = pendingTwin(workspace, skills);
  if (twin) return { ...found, outcome: 'pending', id: twin.id };
  const plan = propose(workspace, { edits, reason: stepText.importedFrom(source).en }, authorship);
  return { ...found, outcome: 'proposal', plan, id: plan.id };
}
