// The first approver, later ones, and the way out of a lost key.
import { Failure } from '../../base/failure';
import { isLogFile, isSkillFile } from '../../base/paths';
import { entriesOf, type Workspace } from '../../workspace/workspace';
import { historyRows, type Stamps } from '../document/derive';
import { keyFingerprint } from '../hash';
import { isOpen } from '../items';
import { lockedValuesOfEntry } from '../locked';
import { everyLineage, logOf, sittingApprovers, type Log } from '../log';
import { refusalText } from '../refusals';
import { headValues, present } from '../versions';
import { startLog } from './baseline';
import { assertSound, commitMessage, lockOf, refuse, Workings, type Occasion, type Plan, type Signer } from './plan';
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

const planOf = (workings: Workings, verb: string, { name, key }: Person, restsOn: string[] = []): Plan => ({
  changes: workings.changes,
  message: commitMessage(verb, name, keyFingerprint(key), `Key: ${keyFingerprint(key)}`),
  restsOn,
});

function addRoot(
  workings: Workings,
  typedName: string,
  lock: string,
  { date }: Occasion,
  signer: Signer,
  verb: string,
): Plan {
  const person = { name: cleanName(typedName), key: signer.key };
  const baseline = logOf(workings.workspace).baseline?.hash ?? refuse(refusalText.noBaseline);
  workings.addEntry({ type: 'root', date, lock, ...person, baseline }, signer);
  return planOf(
    workings,
    verb,
    person,
    workings.workspace.lockFiles.map(({ path }) => path),
  );
}

/** Signs the baseline. `lock` is 16 random bytes, in hex. */
export function enrolFirst(workspace: Workspace, name: string, lock: string, occasion: Occasion, signer: Signer): Plan {
  const log = logOf(workspace);
  if (log.trust.root) refuse(refusalText.alreadyRooted(sittingApprovers(log).map((approver) => approver.name)));
  assertSound(log, []);
  return addRoot(new Workings(workspace), name, lock, occasion, signer, 'Enrol the first approver,');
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
  occasion: Occasion,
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

  const workings = new Workings(workspace);
  const open = new Set(log.items.filter((item) => log.usable && isOpen(item)).map(({ proposal }) => proposal.path));
  const closed = workspace.lockFiles.filter(({ path }) => isLogFile(path) && !open.has(path));
  workings.apply(closed.map(({ path, text }) => ({ path, from: text, to: null })));
  startLog(workings, skills, historyRows(log, stamps));
  const plan = addRoot(workings, name, lock, occasion, signer, 'Start the lock again under');
  return log.usable
    ? plan
    : { ...plan, restsOn: [...plan.restsOn, ...[...workspace.files.keys()].filter(isSkillFile)] };
}

function assertNewcomer(log: Log, key: string): void {
  const known = log.trust.approvers.find((approver) => approver.key === key);
  if (known) refuse(known.removed ? refusalText.removedKey(known.name) : refusalText.alreadyApprover(known.name));
}

function dropRequests(workings: Workings, key: string): void {
  for (const request of logOf(workings.workspace).requests) if (request.key === key) workings.write(request.path, null);
}

/** Leaves a name and a public key for an approver to admit. */
export function askToJoin(workspace: Workspace, { name, key }: Person, { date }: Occasion): Plan {
  const log = logOf(workspace);
  if (!log.trust.root) refuse(refusalText.nobodyEnrolled);
  assertNewcomer(log, key);
  const [workings, person] = [new Workings(workspace), { name: cleanName(name), key }];
  dropRequests(workings, key);
  workings.addEntry({ type: 'request', date, ...person });
  return planOf(workings, 'Ask to be an approver:', person);
}

export function declineRequest(workspace: Workspace, key: string): Plan {
  const request =
    logOf(workspace).requests.find((found) => found.key === key) ?? refuse(refusalText.noSuchKey(keyFingerprint(key)));
  const workings = new Workings(workspace);
  dropRequests(workings, key);
  return planOf(workings, 'Decline the request of', request);
}

export function admit(workspace: Workspace, { name, key }: Person, { date }: Occasion, signer: Signer): Plan {
  const log = logOf(workspace);
  assertSound(log, []);
  const lock = lockOf(log, signer);
  assertNewcomer(log, key);
  const [workings, person] = [new Workings(workspace), { name: cleanName(name), key }];
  dropRequests(workings, key);
  workings.addEntry({ type: 'admission', date, lock, parents: log.trust.heads, ...person }, signer);
  return planOf(workings, 'Admit the approver', person);
}

/** All that the key has signed so far stays valid. */
export function revoke(workspace: Workspace, key: string, { date }: Occasion, signer: Signer): Plan {
  const log = logOf(workspace);
  assertSound(log, []);
  const lock = lockOf(log, signer);
  const sitting = sittingApprovers(log);
  const { name } =
    sitting.find((approver) => approver.key === key) ?? refuse(refusalText.noSuchKey(keyFingerprint(key)));
  if (sitting.length === 1) refuse(refusalText.lastApprover(name));
  const keeps = [...log.trust.chain, ...log.decisions].filter((entry) => entry.signer === key).map(({ hash }) => hash);
  const workings = new Workings(workspace);
  workings.addEntry({ type: 'removal', date, lock, parents: log.trust.heads, name, key, keeps }, signer);
  return planOf(workings, 'Remove the approver', { name, key });
}
