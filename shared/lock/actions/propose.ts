import { Failure } from '../../base/failure';
import { foldId, idFault } from '../../base/ids';
import { own, sameJson } from '../../base/json/value';
import { isSkillFile } from '../../base/paths';
import { commandMessages } from '../../workspace/messages';
import { findEntry, type Workspace } from '../../workspace/workspace';
import { driftOf, strayFields } from '../drift';
import type { ProposedSkill, SkillEdit } from '../entries';
import { gameCode } from '../game-code';
import { shortHash } from '../hash';
import { isOpen, type Item } from '../items';
import { fieldsThatDiffer, lockedValuesOfEntry, withEdits, type LockedValues } from '../locked';
import { logOf } from '../log';
import { gameCodeText } from '../messages';
import { refusalText } from '../refusals';
import { canBeProposed, restoreDrift } from '../restore';
import { summaryOf, titleOf } from '../summary';
import { assertValidValues } from '../values';
import { headHashes, headValues, present, type SkillHistory, type SkillStep } from '../versions';
import { startLog } from './baseline';
import { assertSound, commitMessage, refuse, PlanSoFar, type Authorship, type Plan } from './plan';

export interface ProposalRequest {
  edits: readonly SkillEdit[];
  reason: string;
  /** An open proposal that this one takes the place of. */
  replaces?: string;
  /** What it asks for was edited by hand, and is taken out of the skills' files until the PD decides. */
  restoresDrift?: boolean;
}

export function requireItem(workspace: Workspace, id: string): Item {
  const item = logOf(workspace).items.find((candidate) => candidate.id === id);
  if (!item) throw new Failure('invalid', refusalText.noSuchProposal(id));
  return item;
}

export function requireOpenItem(workspace: Workspace, id: string): Item {
  const item = requireItem(workspace, id);
  if (item.status === 'altered') refuse(refusalText.altered(summaryOf(item.proposed)));
  if (!isOpen(item)) refuse(refusalText.closed(summaryOf(item.proposed), item.status));
  return item;
}

export const stepsMessage = (verb: string, steps: readonly SkillStep[], ...paragraphs: string[]): string =>
  commitMessage(
    verb,
    summaryOf(steps).en,
    `changes to ${steps.map(({ skill }) => titleOf({ skill, name: '' })).join(', ')}`,
    ...paragraphs,
  );

/** What edits apply to. In a fork that is the file as git merged it, where it holds one of the approved values. */
export function startingValues(workspace: Workspace, lineage: SkillHistory): LockedValues {
  const approved = present(headValues(lineage));
  const [entry, latest = {}] = [findEntry(workspace, 'skills', lineage.skill), approved.at(-1)];
  if (approved.length < 2 || !entry) return latest;
  const found = lockedValuesOfEntry(entry);
  return withEdits(
    found,
    strayFields(found, approved).map((field) => ({ field, new: own(latest, field) })),
  );
}

/** A new skill's file must not clash with another's on Windows. */
export function assertFreeId(workspace: Workspace, skill: string): void {
  const twin = [...logOf(workspace).lineages.values()].find(
    (other) => other.skill !== skill && foldId(other.skill) === foldId(skill) && present(headValues(other)).length > 0,
  );
  const fault = twin ? commandMessages.idUnavailable(skill) : idFault(skill);
  if (fault) throw new Failure('invalid', fault);
}

/** The edits as a proposal holds them, without those that change nothing. */
export function proposedSkills(workspace: Workspace, edits: readonly SkillEdit[]): ProposedSkill[] {
  const log = logOf(workspace);
  if (new Set(edits.map(({ skill }) => foldId(skill))).size < edits.length)
    throw new Failure('invalid', refusalText.skillTwice);
  return edits.flatMap(({ skill, retire, changes, notes }): ProposedSkill[] => {
    const lineage = log.lineage(skill);
    const parents = headHashes(lineage);
    const [first, ...others] = present(headValues(lineage));
    if (retire && skill === gameCode) throw new Failure('invalid', gameCodeText.badCode);
    if (retire) return first || parents.length > 1 ? [{ skill, parents, retire, changes: [] }] : [];
    if (!first) assertFreeId(workspace, skill);
    const wanted = withEdits(startingValues(workspace, lineage), changes);
    const fields = fieldsThatDiffer(first ?? {}, wanted, ...others);
    assertValidValues(skill, wanted, first ? fields : ['name', 'kind', ...fields]);
    if (fields.length === 0 && parents.length === 1) return [];
    const listed = fields.map((field) => ({ field, old: own(first ?? {}, field), new: own(wanted, field) }));
    return [{ skill, parents, changes: listed, notes: first ? undefined : notes || undefined }];
  });
}

const withoutParents = (skills: readonly ProposedSkill[]) => skills.map((wanted) => ({ ...wanted, parents: [] }));

/** The pending proposal that already asks for exactly this. */
export const pendingTwin = (workspace: Workspace, skills: readonly ProposedSkill[]): Item | undefined =>
  logOf(workspace).items.find(
    ({ status, proposal }) => status === 'pending' && sameJson(withoutParents(proposal.skills), withoutParents(skills)),
  );

function addWithdrawal(planSoFar: PlanSoFar, id: string, { date, author }: Authorship): Item {
  const item = requireOpenItem(planSoFar.workspace, id);
  planSoFar.addEntry({
    type: 'withdrawal',
    date,
    author: author.name,
    email: author.email,
    proposal: item.proposal.hash,
  });
  return item;
}

export function addProposal(
  planSoFar: PlanSoFar,
  { edits, reason, replaces }: ProposalRequest,
  authorship: Authorship,
): Item {
  if (reason.trim() === '') throw new Failure('invalid', refusalText.noReason);
  const { lockFiles, files } = planSoFar.workspace;
  if (lockFiles.length === 0 && ![...files.keys()].some(isSkillFile)) startLog(planSoFar, [], []);
  assertSound(
    logOf(planSoFar.workspace),
    edits.map(({ skill }) => skill),
  );
  const skills = proposedSkills(planSoFar.workspace, edits);
  if (skills.length === 0) refuse(refusalText.nothingToPropose);
  const replaced = replaces === undefined ? undefined : addWithdrawal(planSoFar, replaces, authorship).proposal;
  const { date, author } = authorship;
  const { hash } = planSoFar.addEntry({
    type: 'proposal',
    date,
    // It stays its author's, whoever brings it up to date. The withdrawal says who did.
    author: replaced?.author ?? author.name,
    email: replaced?.email ?? author.email,
    reason: reason.trim(),
    skills,
    replaces: replaced?.hash,
  });
  return requireItem(planSoFar.workspace, shortHash(hash));
}

/**
 * The files of those of `skills` that are as approved here, and not in `head`. A hand edit that was committed is undone
 * in the proposal's commit, because to undo it in a later one would also undo its approval.
 */
function filesPutBack(workspace: Workspace, head: Workspace, skills: readonly string[]): string[] {
  const drifted = new Set(driftOf(workspace).map(({ skill }) => skill));
  return skills.flatMap((skill) => {
    const [here, committed] = [workspace, head].map((where) => findEntry(where, 'skills', skill));
    const isSame = sameJson(here && lockedValuesOfEntry(here), committed && lockedValuesOfEntry(committed));
    return drifted.has(skill) || isSame ? [] : ((here ?? committed)?.file ?? []);
  });
}

/** `head` is the last commit, which has the notes of a skill whose file is gone. */
export function propose(
  workspace: Workspace,
  request: ProposalRequest,
  authorship: Authorship,
  head = workspace,
): Plan {
  const planSoFar = new PlanSoFar(workspace);
  const { id, proposed, proposal } = addProposal(planSoFar, request, authorship);
  const skills = proposed.map(({ skill }) => skill);
  if (request.restoresDrift) {
    const drifts = driftOf(workspace).filter(
      (drift) => skills.includes(drift.skill) && canBeProposed(drift, workspace.files),
    );
    planSoFar.apply(restoreDrift(drifts, head.files)(planSoFar.workspace));
  }
  const restsOn = filesPutBack(planSoFar.workspace, head, skills);
  const message = stepsMessage('Propose', proposed, proposal.reason, `Proposal: ${id}`);
  return { changes: planSoFar.changes, message, restsOn, id };
}

export function withdraw(workspace: Workspace, id: string, authorship: Authorship): Plan {
  const planSoFar = new PlanSoFar(workspace);
  const { proposed, proposal } = addWithdrawal(planSoFar, id, authorship);
  return {
    changes: planSoFar.changes,
    message: stepsMessage('Withdraw', proposed, `Proposal: ${id}`),
    restsOn: [proposal.path],
    id,
    closes: true,
  };
}
