import { expect, test } from 'vitest';
import { verifyLock } from '#shared/checks/verify-lock';
import { importDocument } from '#shared/lock/actions/import';
import { exportedDocument } from '#shared/lock/document/derive';
import { logOf } from '#shared/lock/log';
import { summaryOf } from '#shared/lock/summary';
import { openWorkspace, textOf, type Workspace } from '#shared/workspace/workspace';
import { after, decided, designer, edit, enrolled, proposed } from '../lock-support';
import { entry, having, refusal } from '../support';
import { edited, handKept, read } from './document/support';

const importing = (workspace: Workspace, content: string) =>
  importDocument(workspace, read(content), 'doc.md', designer);
const empty = openWorkspace([]);
const locked = after(empty, importing(empty, handKept).plan);

test('with no skills yet, the document becomes a baseline that verifies and exports the same', () => {
  expect([importing(empty, handKept).outcome, verifyLock(locked).ok]).toEqual(['baseline', true]);
  expect(locked.files.get('skills/B04.json')?.document).toEqual({
    id: 'B04',
    name: '도깨비불',
    kind: 'spirit',
    fields: { Category: 3, BaseDamage: 2, HitboxSize: [2, 2] },
    code: { FadeDuration: 2, FadeAlpha: 0.1 },
  });
  const again = after(empty, importing(empty, exportedDocument(locked, {})).plan);
  for (const path of locked.files.keys()) expect(textOf(again, path)).toBe(textOf(locked, path));
});

test('the same document, the export and the committed document change nothing', () => {
  for (const content of [handKept, exportedDocument(locked, {}), textOf(locked, 'sot/SOT.md') ?? ''])
    expect(importing(locked, content)).toEqual({ outcome: 'unchanged', steps: [], notes: [], noteChanges: [] });
});

test.for<[string | RegExp, string, string]>([
  ['BaseDamage=7', 'BaseDamage=8', 'B01 돌팔매: BaseDamage 7 → 8'],
  ['BaseDamage=7', '', 'B01 돌팔매: BaseDamage 7 → unset'],
  ['·LaserSpawner', '', 'B02 빛줄기: kind laser → melee'],
  ['소멸 2초', '소멸 3초', 'B04 도깨비불: code.FadeDuration 2 → 3'],
  ['(2, 2)', '(2, 2)\n코드: FadeDuration=2', 'B04 도깨비불: code.FadeAlpha 0.1 → unset'],
  ['### B01', '### B05', 'B05 돌팔매: new skill; B01 돌팔매: retired'],
])('%s as %j is one proposal, and touches no skill', ([from, to, summary]) => {
  const content = edited(from, to);
  const { outcome, steps, plan, id } = importing(locked, content);
  expect([outcome, summaryOf(steps).en]).toEqual(['proposal', summary]);
  expect(plan?.changes.map(({ path }) => path)).toEqual([`sot/proposals/${id}.json`]);
  const again = importing(after(locked, plan), content);
  expect([again.outcome, again.id, again.plan]).toEqual(['pending', id, undefined]);
});

test('prose that no longer gives a value held in code does not unset it', () => {
  expect(importing(locked, edited('소멸 2초 전부터', '')).outcome).toBe('unchanged');
});

test('other notes are an ordinary save', () => {
  const { outcome, notes, noteChanges } = importing(locked, edited('느린 독', '빠른 독'));
  expect([outcome, notes]).toEqual(['unchanged', ['B01']]);
  expect(entry(after(locked, { changes: noteChanges }), 'skills', 'B01').value.notes).toBe('DotInterval: 빠른 독');
});

test('skills without a log are not overwritten', () => {
  const unlocked = having({ 'skills/B01.json': { name: 'Mine' } }, empty);
  expect(refusal(() => importing(unlocked, handKept))).toMatch(/baseline|log/);
});

test('an exported approval is earlier history in a new workspace, with its stamp', () => {
  const { workspace } = decided(proposed([edit('A02', { BaseDamage: 15 })], 'Weak | *very*\nweak'));
  const content = exportedDocument(workspace, { [logOf(workspace).decisions[0]?.path ?? '']: '9f8e7d6' });
  const imported = after(empty, importing(empty, content).plan);
  expect(logOf(imported).baseline?.history.slice(4)).toEqual([
    {
      date: '2026-06-02',
      change: 'A02 파이어볼: BaseDamage 12 → 15 — 제안 김민지: Weak | *very* weak — 승인 박 PD',
      commit: '9f8e7d6',
      stamp: '9f8e7d6',
    },
  ]);
  expect(summaryOf(importing(enrolled, content).steps).en).toBe('A02 파이어볼: BaseDamage 12 → 15');
});
