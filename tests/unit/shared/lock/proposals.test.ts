// What becomes of a proposal when others are decided around it.
import { expect, test } from 'vitest';
import { verifyLock } from '#shared/checks/verify-lock';
import { changeDirectly } from '#shared/lock/actions/decide';
import { propose, requireItem, withdraw } from '#shared/lock/actions/propose';
import { asDrafts, editsOfDrafts } from '#shared/lock/drafts';
import type { SkillEdit } from '#shared/lock/entries';
import { statusText } from '#shared/lock/items';
import { logOf } from '#shared/lock/log';
import { proposalReport } from '#shared/lock/report/report';
import { verdictsFor } from '#shared/lock/verdicts';
import { withFiles, type Workspace } from '#shared/workspace/workspace';
import { after, approvedValues, decided, designer, director, edit, proposed, signer } from '../lock-support';

const damage = (BaseDamage: number) => [edit('A02', { BaseDamage })];

/** The designer's proposal, after the approval of a later one for BaseDamage 20. */
function overtaken(edits = damage(30)) {
  const { workspace, id } = proposed(edits);
  return { id, workspace: decided(proposed(damage(20), 'First', workspace, director)).workspace };
}

const newsFor = (workspace: Workspace, email: string, keys: string[] = []) =>
  verdictsFor(logOf(workspace).items, email, keys).map(({ news }) => news);

test('proposals on different fields of one skill are both approved, and neither undoes the other', () => {
  const { workspace } = decided(overtaken([edit('A02', { MaxRange: 9 })]));
  expect(approvedValues('A02', workspace)).toMatchObject({ BaseDamage: 20, MaxRange: 9 });
  expect(logOf(workspace).items.map(({ outcome }) => outcome[0]?.fields.length)).toEqual([1, 1]);
  expect(verifyLock(workspace).problems).toEqual([]);
});

test.for<[string, SkillEdit[]]>([
  ['the same field', [edit('A02', { BaseDamage: 30, MaxRange: 9 })]],
  ["the skill's end", [{ skill: 'A02', retire: true, changes: [] }]],
])('a proposal of %s goes stale', ([, edits]) => {
  const { workspace, id } = overtaken(edits);
  expect(requireItem(workspace, id).status).toBe('stale');
});

test('against a damaged log a proposal is not called out of date', () => {
  const { workspace, id } = overtaken();
  const said = [true, false].map((isLogSound) => statusText(requireItem(workspace, id), [], isLogSound).en);
  expect(said).toEqual(['Out of date', 'Cannot be checked']);
});

test("a proposal that the PD brings up to date and signs is its author's, approved", () => {
  const { workspace, id } = overtaken();
  const request = { edits: damage(30), reason: 'Too weak', replaces: id };
  const signed = after(workspace, changeDirectly(workspace, request, director, signer));
  expect(requireItem(signed, id)).toMatchObject({
    status: 'approved',
    proposal: { author: designer.author.name },
    outcome: [{ fields: [{ field: 'BaseDamage', olds: [20], new: 30 }] }],
  });
  expect([newsFor(signed, designer.author.email), verifyLock(signed).problems]).toEqual([['approved'], []]);
});

test("one that he only brings up to date stays its author's, and is not called withdrawn", () => {
  const { workspace, id } = overtaken();
  const plan = propose(workspace, { edits: damage(30), reason: 'Too weak', replaces: id }, director);
  const [old, fresh] = [id, plan.id ?? ''].map((which) => requireItem(after(workspace, plan), which));
  expect(old && statusText(old).en).toBe('Brought up to date');
  expect(fresh).toMatchObject({ status: 'pending', proposal: { email: designer.author.email } });
});

test('a rejection and a withdrawal that cross an approval stay on record, and both sides hear of it', () => {
  const open = proposed(damage(20));
  const rejected = decided(open, { verdict: 'rejected', comment: 'Too strong' }).workspace;
  const withdrawn = after(rejected, withdraw(open.workspace, open.id, designer));
  const theirs = withdrawn.lockFiles.filter(({ path }) => !open.workspace.files.has(path));
  const merged = withFiles(
    decided(open).workspace,
    theirs.map(({ path, text }) => ({ path, text, authentic: true })),
  );
  expect(requireItem(merged, open.id)).toMatchObject({
    status: 'approved',
    crossed: [{ type: 'withdrawal' }, { comment: 'Too strong' }],
  });
  expect(proposalReport(merged, open.id, {}, 'en')).toContain('Too strong');
  expect(newsFor(merged, designer.author.email)).toEqual(['approved', 'crossed']);
  expect(newsFor(merged, director.author.email, [signer.key])).toEqual(['overruled']);
});

test('a rejected proposal is reopened as drafts, a new skill with its notes', () => {
  const added = { ...edit('A16', { name: '돌진', kind: 'melee' }), notes: '메모' };
  const { workspace, id } = decided(proposed([...damage(30), added]), { verdict: 'rejected', comment: 'No' });
  const drafted = after(workspace, { changes: asDrafts(requireItem(workspace, id))(workspace) });
  expect(editsOfDrafts(workspace, drafted)).toMatchObject([...damage(30), added]);
});
