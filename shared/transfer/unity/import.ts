// Takes in what a Unity project holds: as the baseline where there are no skills yet, and otherwise as a proposal.
import { sameJson } from '../../base/json/value';
import { asBaseline, hasNoSkillsOrLog, type Import } from '../../lock/actions/import';
import { assertSound, type Authorship } from '../../lock/actions/plan';
import { propose, proposedSkills } from '../../lock/actions/propose';
import { proseOf } from '../../lock/document/shape';
import type { ProposedSkill, SkillEdit } from '../../lock/entries';
import { proposedStep } from '../../lock/items';
import { withEdits } from '../../lock/locked';
import { logOf } from '../../lock/log';
import { stepText } from '../../lock/messages';
import type { Workspace } from '../../workspace/workspace';

/** A skill that the game lacks is not retired: the import may be of a few files. */
export function importEdits(
  workspace: Workspace,
  edits: readonly SkillEdit[],
  source: string,
  authorship: Authorship,
): Import {
  if (hasNoSkillsOrLog(workspace) && edits.length > 0) {
    const skills = edits.map(({ skill, changes }) => ({ skill, values: withEdits({}, changes), notes: '' }));
    return asBaseline(workspace, { prose: proseOf(), skills, history: [] }, source);
  }
  const [log, nothingElse] = [logOf(workspace), { notes: [], noteChanges: [] }];
  if (edits.length === 0) return { ...nothingElse, steps: [], outcome: 'unchanged' };
  assertSound(log, []);
  // Two proposals for one skill would make each other stale, so what is already asked for is not asked again.
  const twinOf = (wanted: ProposedSkill) =>
    log.items.find(
      ({ status, proposal }) => status === 'pending' && proposal.skills.some((other) => sameJson(other, wanted)),
    );
  const wanted = proposedSkills(workspace, edits);
  const fresh = wanted.filter((skill) => !twinOf(skill));
  const steps = (fresh.length > 0 ? fresh : wanted).map((skill) => proposedStep(log.lineage(skill.skill), skill));
  if (!wanted[0]) return { ...nothingElse, steps, outcome: 'unchanged' };
  if (fresh.length === 0) return { ...nothingElse, steps, outcome: 'pending', id: twinOf(wanted[0])?.id };
  const asked = edits.filter(({ skill }) => fresh.some((other) => other.skill === skill));
  const plan = propose(workspace, { edits: asked, reason: stepText.importedFrom(source).en }, authorship);
  return { ...nothingElse, steps, outcome: 'proposal', plan, id: plan.id };
}
