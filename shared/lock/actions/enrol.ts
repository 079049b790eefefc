// The first approver, later ones, and the way out of a lost key.
import { Failure } from '../../base/failure';
import { isLogFile, isSkillFile } from '../../base/paths';
import { entriesOf, type Workspace } from '../../workspace/workspace';
import { historyRows, type Stamps } from '../document/derive';
import { keyFingerprint } from '../hash';
import { isOpen } from '../items';
import { lockedValuesOfEntry } from '../locked';
import { everyLineage, logOf, currentApprovers, type Log } from '../log';
import { refusalText } from '../refusals';
import { headValues, present } from '../versions';
import { startLog } from './baseline';
import { assertSound, commitMessage, lockOf, refuse, PlanSoFar, type Authorship, type Plan, type Signer } from './plan';
import { startingValues } from './propose';

export interface Person {
  name: string;
  key: string;
}

function cleanName(name: string): string {
  const clean = name.normalize('NFC').replace(/\s+/g, ' ').trim();
  if (clean === '') throw new Failure('invalid', refusalText.noName);
  return clean;
}

const planOf = (planSoFar: PlanSoFar, verb: string, { name, key }: Person, restsOn: string[] = []): Plan => ({
  changes: planSoFar.changes,
  message: commitMessage(verb, name, keyFingerprint(key), `Key: ${keyFingerprint(key)}`),
  restsOn,
});

function addRoot(
  planSoFar: PlanSoFar,
  typedName: string,
  lock: string,
  { date }: Authorship,
  signer: Signer,
  verb: string,
): Plan {
  const person = { name: cleanName(typedName), key: signer.key };
  const baseline = logOf(planSoFar.workspace).baseline?.hash ?? refuse(refusalText.noBaseline);
  planSoFar.addEntry({ type: 'root', date, lock, ...person, baseline }, signer);
  return planOf(
    planSoFar,
    verb,
    person,
    planSoFar.workspace.lockFiles.map(({ path }) => path),
  );
}

/** Signs the baseline. `lock` is 16 random bytes, in hex. */
export function enrolFirst(
  workspace: Workspace,
  name: string,
  lock: string,
  authorship: Authorship,
  signer: Signer,
): Plan {
  const log = logOf(workspace);
  if (log.trust.root) refuse(refusalText.alreadyRooted(currentApprovers(log).map((approver) => approver.name)));
  assertSound(log, []);
  return addRoot(new PlanSoFar(workspace), name, lock, authorship, signer, 'Enrol the first approver,');
}

/**
 * Starts the log again under a new root. What is approved now becomes the baseline, and the approvals so far become
 * earlier history. Where the log is unusable, the skills' files are all that there is to go by.
 */
export function enrolAfresh(
  workspace: Workspace,
  name: string,
  lock: string,
  stamps: Stamps,
  authorship: Authorship,
  signer: Signer,
): Plan {
  const log = logOf(workspace);
  const broken = [...workspace.files.values()].find(({ path, fault }) => fault && isSkillFile(path));
  if (!log.usable && broken) refuse(refusalText.brokenSkill(broken.path));
  const skills = log.usable
    ? everyLineage(log)
        .filter((lineage) => present(headValues(lineage)).length > 0)
        .map((lineage) => ({ skill: lineage.skill, values: startingValues(workspace, lineage) }))
    : entriesOf(workspace, 'skills')
        .filter(({ id, key }) => id === key)
        .map((entry) => ({ skill: entry.id, values: lockedValuesOfEntry(entry) }));

  const planSoFar = new PlanSoFar(workspace);
  const open = new Set(log.items.filter((item) => log.usable && isOpen(item)).map(({ proposal }) => proposal.path));
  const closed = workspace.lockFiles.filter(({ path }) => isLogFile(path) && !open.has(path));
  planSoFar.apply(closed.map(({ path, text }) => ({ path, from: text, to: null })));
  startLog(planSoFar, skills, historyRows(log, stamps));
  const plan = addRoot(planSoFar, name, lock, authorship, signer, 'Start the lock again under');
  return log.usable
    ? plan
    : { ...plan, restsOn: [...plan.restsOn, ...[...workspace.files.keys()].filter(isSkillFile)] };
}

function assertNewcomer(log: Log, key: string): void {
  const known = log.trust.approvers.find((approver) => approver.key === key);
  if (known) refuse(known.removed ? refusalText.removedKey(known.name) : refusalText.alreadyApprover(known.name));
}

function dropRequests(planSoFar: PlanSoFar, key: string): void {
  for (const request of logOf(planSoFar.workspace).requests)
    if (request.key === key) planSoFar.write(request.path, null);
}

/** Leaves a name and a public key for an approver to admit. */
export function askToJoin(workspace: Workspace, { name, key }: Person, { date }: Authorship): Plan {
  const log = logOf(workspace);
  if (!log.trust.root) refuse(refusalText.nobodyEnrolled);
  assertNewcomer(log, key);
  const [planSoFar, person] = [new PlanSoFar(workspace), { name: cleanName(name), key }];
  dropRequests(planSoFar, key);
  planSoFar.addEntry({ type: 'request', date, ...person });
  return planOf(planSoFar, 'Ask to be an approver:', person);
}

export function declineRequest(workspace: Workspace, key: string): Plan {
  const request =
    logOf(workspace).requests.find((found) => found.key === key) ?? refuse(refusalText.noSuchKey(keyFingerprint(key)));
  const planSoFar = new PlanSoFar(workspace);
  dropRequests(planSoFar, key);
  return planOf(planSoFar, 'Decline the request of', request);
}

export function admit(workspace: Workspace, { name, key }: Person, { date }: Authorship, signer: Signer): Plan {
  const log = logOf(workspace);
  assertSound(log, []);
  const lock = lockOf(log, signer);
  assertNewcomer(log, key);
  const [planSoFar, person] = [new PlanSoFar(workspace), { name: cleanName(name), key }];
  dropRequests(planSoFar, key);
  planSoFar.addEntry({ type: 'admission', date, lock, parents: log.trust.heads, ...person }, signer);
  return planOf(planSoFar, 'Admit the approver', person);
}

/** All that the key has signed so far stays valid. */
export function revoke(workspace: Workspace, key: string, { date }: Authorship, signer: Signer): Plan {
  const log = logOf(workspace);
  assertSound(log, []);
  const lock = lockOf(log, signer);
  const current = currentApprovers(log);
  const { name } =
    current.find((approver) => approver.key === key) ?? refuse(refusalText.noSuchKey(keyFingerprint(key)));
  if (current.length === 1) refuse(refusalText.lastApprover(name));
  const keeps = [...log.trust.chain, ...log.decisions].filter((entry) => entry.signer === key).map(({ hash }) => hash);
  const planSoFar = new PlanSoFar(workspace);
  planSoFar.addEntry({ type: 'removal', date, lock, parents: log.trust.heads, name, key, keeps }, signer);
  return planOf(planSoFar, 'Remove the approver', { name, key });
}
