// A signed log for the benchmarks. It is written entry by entry, since a whole action would replay all before it.
import { enrolFirst } from '#shared/lock/actions/enrol';
import { PlanSoFar, type Signer } from '#shared/lock/actions/plan';
import { stepsMessage } from '#shared/lock/actions/propose';
import { regenerateDocument } from '#shared/lock/document/derive';
import { shortHash } from '#shared/lock/hash';
import { withEdits } from '#shared/lock/locked';
import { logOf } from '#shared/lock/log';
import { writeSkill } from '#shared/lock/skill-files';
import { latestValues, stepOf } from '#shared/lock/versions';
import type { FileChange } from '#shared/storage/files';
import { openWorkspace, withFiles, type Workspace } from '#shared/workspace/workspace';
import { designer, director, type Person } from '../support/sandbox';
import { seededDice } from './generated-cards';

export interface Commit {
  author: Person;
  date: string;
  message: string;
  changes: { path: string; to: string | Buffer | null }[];
}

export const hoursIn = (hours: number): string => new Date(Date.UTC(2025, 0, 1, hours)).toISOString();

const reasons = ['플레이테스트 결과 반영', '새 아트에 맞춤', 'Too weak against the second boss', 'Feels slow to cast'];

/** The PD's enrolment, then a proposal's commit and an approval's for each entry. Only the last rewrites SOT.md. */
export function generatedLog(sample: Workspace, approvals: number, signer: Signer): Commit[] {
  const { below, pick } = seededDice(2);
  const commits: Commit[] = [];
  const now = () => hoursIn(commits.length + 1);
  const written: FileChange[] = [];
  const commit = (author: Person, message: string, changes: FileChange[]) => {
    commits.push({ author, date: now(), message, changes });
    written.push(...changes);
  };

  const lock = '0123456789abcdef'.repeat(2);
  const enrolment = enrolFirst(sample, director.name, lock, { date: now(), author: director }, signer);
  commit(director, enrolment.message, enrolment.changes);

  const skills = [...logOf(sample).lineages.values()].map((lineage) => ({
    skill: lineage.skill,
    parents: lineage.heads.map(({ hash }) => hash),
    values: latestValues(lineage)!,
  }));
  for (let count = 0; count < approvals; count++) {
    const head = pick(skills);
    const { skill, parents } = head;
    const [field, reason] = [pick(['BaseDamage', 'BaseCooldown']), pick(reasons)];
    const old = head.values[field];
    const changes = [{ field, old, new: ((Math.floor(Number(old ?? 0)) + below(18)) % 20) + 1 }];
    const values = withEdits(head.values, changes);
    const steps = [stepOf(skill, [head.values], values)];

    const [proposing, approving] = [new PlanSoFar(openWorkspace([])), new PlanSoFar(openWorkspace([]))];
    const authored = { date: now(), author: designer.name, email: designer.email, reason };
    const proposal = proposing.addEntry({ type: 'proposal', ...authored, skills: [{ skill, parents, changes }] }).hash;
    const trailer = `Proposal: ${shortHash(proposal)}`;
    commit(designer, stepsMessage('Propose', steps, reason, trailer), proposing.changes);

    const decision = { date: now(), lock, verdict: 'approved', proposal, comment: '' } as const;
    const { hash } = approving.addEntry(
      { type: 'decision', ...decision, skills: [{ skill, parents, values }] },
      signer,
    );
    const message = stepsMessage('Approve', steps, reason, `${trailer}\nApprover: ${director.name}`);
    commit(director, message, [...approving.changes, ...writeSkill(sample, skill, values)]);
    Object.assign(head, { parents: [hash], values });
  }

  const states = written.map(({ path, to }) => ({ path, text: to, authentic: true as const }));
  commits.at(-1)!.changes.push(...regenerateDocument(withFiles(sample, states)));
  return commits;
}
