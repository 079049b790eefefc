import { Failure } from '../../base/failure';
import { foldId } from '../../base/ids';
import { own, sameJson } from '../../base/json/value';
import { findEntry, type Workspace } from '../../workspace/workspace';
import { driftCause, driftOf, skillFileOf } from '../drift';
import type { SkillEdit } from '../entries';
import { gameCode } from '../game-code';
import type { Item } from '../items';
import { fieldsThatDiffer, withEdits, type LockedValues } from '../locked';
import { logOf, signerName } from '../log';
import { gameCodeText } from '../messages';
import { refusalText } from '../refusals';
import { writeSkill } from '../skill-files';
import { summaryOf, titleOf } from '../summary';
import { assertValidValues } from '../values';
import { headHashes, headValues, present, stepOf, type SkillStep } from '../versions';
import { assertSound, lockOf, refuse, PlanSoFar, type Authorship, type Plan, type Signer } from './plan';
import {
  addProposal,
  assertFreeId,
  requireItem,
  requireOpenItem,
  startingValues,
  stepsMessage,
  type ProposalRequest,
} from './propose';

export interface DecisionRequest {
  id: string;
  /** The proposal's hash as the PD read it. */
  hash?: string;
  verdict: 'approved' | 'rejected';
  comment: string;
  /** Other values than those proposed. */
  overrides?: readonly SkillEdit[];
  /** The PD has seen it against today's values, so it may be stale. */
  bringsUpToDate?: boolean;
}

type Outcome = Map<string, LockedValues | null>;

/** What the proposal asks for, on the skills as they are now. */
function stepsNow(workspace: Workspace, { status, proposed, proposal }: Item): SkillStep[] {
  if (status === 'pending') return proposed;
  return proposal.skills.map(({ skill, retire, changes }) => {
    const lineage = logOf(workspace).lineage(skill);
    return stepOf(skill, headValues(lineage), retire ? null : withEdits(startingValues(workspace, lineage), changes));
  });
}

function finalValues(workspace: Workspace, item: Item, overrides: readonly SkillEdit[]): Outcome {
  const proposed = stepsNow(workspace, item);
  const outcome: Outcome = new Map(proposed.map(({ skill, after }) => [skill, after]));
  for (const { skill, changes } of overrides) {
    const values = outcome.get(skill);
    if (!values) throw new Failure('invalid', refusalText.notInProposal(skill));
    outcome.set(skill, withEdits(values, changes));
  }
  // A proposal is only a file, which anyone may have written by hand.
  for (const { skill, before } of proposed) {
    const [values, [old]] = [outcome.get(skill), present(before)];
    if (!values && skill === gameCode) throw new Failure('invalid', gameCodeText.badCode);
    if (values && !old) assertFreeId(workspace, skill);
    if (values)
      assertValidValues(skill, values, [...(old ? [] : ['name', 'kind']), ...fieldsThatDiffer(old ?? {}, values)]);
  }
  return outcome;
}

/** An approval rewrites its skills' files, which must not wipe out what someone changed there by hand. */
function assertNothingLost(workspace: Workspace, outcome: Outcome): void {
  const files = new Set([...outcome.keys()].map((skill) => foldId(skillFileOf(skill))));
  for (const drift of driftOf(workspace).filter(({ skill, file }) => outcome.has(skill) || files.has(foldId(file)))) {
    const values = outcome.get(drift.skill);
    const becomesTrue =
      drift.type === 'changed'
        ? values && sameJson(own(values, drift.field), drift.found)
        : drift.type === 'removed'
          ? values === null && !workspace.files.has(drift.file)
          : values && drift.entry.key === drift.skill && writeSkill(workspace, drift.skill, values).length === 0;
    if (!becomesTrue) refuse(refusalText.drifted(titleOf(drift), driftCause(drift, workspace)));
  }
  const broken = [...workspace.files.values()].find(({ path, fault }) => fault && files.has(foldId(path)));
  if (broken) refuse(refusalText.brokenSkill(broken.path));
}

function addDecision(planSoFar: PlanSoFar, decision: DecisionRequest, { date }: Authorship, signer: Signer): Plan {
  const { workspace } = planSoFar;
  const { id, verdict, overrides = [] } = decision;
  const log = logOf(workspace);
  const found = requireItem(workspace, id);
  if (decision.hash !== undefined && decision.hash !== found.proposal.hash)
    refuse(refusalText.altered(summaryOf(found.proposed)));
  const item = requireOpenItem(workspace, id);
  const { proposal } = item;
  assertSound(log, verdict === 'approved' ? proposal.skills.map(({ skill }) => skill) : []);
  const lock = lockOf(log, signer);
  const comment = decision.comment.trim();
  if (verdict === 'rejected' && comment === '') throw new Failure('invalid', refusalText.noReason);
  if (verdict === 'approved' && item.status === 'stale' && !decision.bringsUpToDate)
    refuse(refusalText.stale(summaryOf(item.proposed)));

  const outcome: Outcome = verdict === 'approved' ? finalValues(workspace, item, overrides) : new Map<string, null>();
  assertNothingLost(workspace, outcome);
  const wanted = proposal.skills.filter(({ skill }) => outcome.has(skill));
  const skills = wanted.map(({ skill }) => ({
    skill,
    parents: headHashes(log.lineage(skill)),
    values: outcome.get(skill) ?? null,
  }));
  planSoFar.addEntry({ type: 'decision', date, lock, verdict, proposal: proposal.hash, comment, skills }, signer);

  const decided = requireItem(planSoFar.workspace, id);
  for (const { skill, after } of verdict === 'approved' ? decided.outcome : []) {
    planSoFar.apply(
      writeSkill(planSoFar.workspace, skill, after, wanted.find((other) => other.skill === skill)?.notes),
    );
  }
  if (verdict === 'approved') planSoFar.updateDocument();
  const trailers = `Proposal: ${id}\nApprover: ${signerName(log, { signer: signer.key })}`;
  const verb = verdict === 'approved' ? 'Approve' : 'Reject';
  const message = stepsMessage(verb, decided.outcome, proposal.reason, comment, trailers);
  const skillFiles = wanted
    .filter(({ skill }) => skill !== gameCode)
    .map(({ skill }) => findEntry(workspace, 'skills', skill)?.file ?? skillFileOf(skill));
  return { changes: planSoFar.changes, message, restsOn: [proposal.path, ...skillFiles], id, closes: true };
}

export const decide = (workspace: Workspace, decision: DecisionRequest, authorship: Authorship, signer: Signer): Plan =>
  addDecision(new PlanSoFar(workspace), decision, authorship, signer);

/**
 * The PD's own change: a proposal and its approval in one commit. It is also how a fork is settled. One that `replaces` a
 * proposal is that proposal's approval, so that it stays its author's.
 */
export function changeDirectly(
  workspace: Workspace,
  request: ProposalRequest,
  authorship: Authorship,
  signer: Signer,
): Plan {
  const planSoFar = new PlanSoFar(workspace);
  if (request.replaces !== undefined) {
    const { id, proposal } = requireItem(workspace, request.replaces);
    const comment = request.reason.trim() === proposal.reason ? '' : request.reason;
    const overrides = request.edits.filter(({ retire }) => !retire);
    return addDecision(
      planSoFar,
      { id, verdict: 'approved', comment, overrides, bringsUpToDate: true },
      authorship,
      signer,
    );
  }
  const { id } = addProposal(planSoFar, request, authorship);
  return { ...addDecision(planSoFar, { id, verdict: 'approved', comment: '' }, authorship, signer), closes: false };
}
