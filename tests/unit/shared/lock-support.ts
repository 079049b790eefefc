// A lock in memory. Whether a signature is real is the host's to check, so here each is taken as authentic.
import { decide, type DecisionRequest } from '#shared/lock/actions/decide';
import { enrolFirst } from '#shared/lock/actions/enrol';
import type { Authorship, Plan, Signer } from '#shared/lock/actions/plan';
import { propose } from '#shared/lock/actions/propose';
import type { SkillEdit } from '#shared/lock/entries';
import { editsBetween, type LockedValues } from '#shared/lock/locked';
import { logOf } from '#shared/lock/log';
import { latestValues } from '#shared/lock/versions';
import { withFiles, type Workspace } from '#shared/workspace/workspace';
import { sample } from './support';

export const designer: Authorship = {
  date: '2026-06-01T09:30:00+09:00',
  author: { name: '김민지', email: 'minji@example.com' },
};
export const director: Authorship = {
  date: '2026-06-02T14:05:00+09:00',
  author: { name: 'Park', email: 'pd@example.com' },
};
export const signer: Signer = { key: 'a'.repeat(64), sign: () => 'b'.repeat(128) };

export const after = (workspace: Workspace, plan: Pick<Plan, 'changes'> | undefined): Workspace =>
  withFiles(workspace, plan?.changes.map(({ path, to }) => ({ path, text: to, authentic: true })) ?? []);

export const enrolled = after(sample, enrolFirst(sample, '박 PD', 'c'.repeat(32), director, signer));

export const approvedValues = (skill: string, workspace = sample): LockedValues =>
  latestValues(logOf(workspace).lineage(skill)) ?? {};

export const edit = (skill: string, values: LockedValues): SkillEdit => ({ skill, changes: editsBetween({}, values) });

export interface Proposed {
  workspace: Workspace;
  id: string;
}

export function proposed(
  edits: SkillEdit[],
  reason = 'Too weak',
  workspace = enrolled,
  authorship = designer,
): Proposed {
  const plan = propose(workspace, { edits, reason }, authorship);
  return { workspace: after(workspace, plan), id: plan.id ?? '' };
}

export function decided({ workspace, id }: Proposed, decision: Partial<DecisionRequest> = {}): Proposed {
  const plan = decide(workspace, { id, verdict: 'approved', comment: '', ...decision }, director, signer);
  return { workspace: after(workspace, plan), id };
}
