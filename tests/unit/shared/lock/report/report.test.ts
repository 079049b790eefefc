import { expect, test } from 'vitest';
import type { Language } from '#shared/base/text';
import { withdraw } from '#shared/lock/actions/propose';
import type { Stamps } from '#shared/lock/document/derive';
import type { LockedValues } from '#shared/lock/locked';
import { logOf } from '#shared/lock/log';
import { proposalReport } from '#shared/lock/report/report';
import { after, decided, designer, edit, enrolled, proposed, type Proposed } from '../../lock-support';
import { having, refusal, replacing } from '../../support';

const request = proposed([edit('A02', { BaseDamage: 30, HitboxSize: [2, 1], Trajectory: 1 })]);

const wordsOf = ({ workspace, id }: Proposed, language: Language = 'en', stamps: Stamps = {}): string =>
  proposalReport(workspace, id, stamps, language)
    .replace(/[^]*<body>/, '')
    .replace(/(?:<[^>]*>|\s)+/g, ' ');

test('a waiting proposal has its reason, values, boxes, damage and assumptions', () => {
  const words = wordsOf(request);
  for (const part of [
    'A02 파이어볼 Waiting Reason Too weak Proposed by 김민지 minji@example.com · 2026-06-01 09:30 UTC+09:00 Git stamp Not committed',
    'Field Before Proposed Damage BaseDamage 12 HP 30 HP Box size HitboxSize (1.5, 1) units (2, 1) units Trajectory Trajectory Line Homing Hit boxes',
    'Box 1.5 × 1, centre (0.5, 0) Range 8 Effect at (0.5, 0), 0°, scale 1 Hit art at scale 0.5',
    'Box 2 × 1, centre (0.5, 0)',
    'Hits 1 1 Ticks 6 6 Total damage 30 75 +150% Damage per second 20 50 +150%',
    'Before frames 33, 63, 93, 123, 153, 183, 213',
    'share of the damage: 25%',
  ])
    expect(words).toContain(part);
  expect(words).not.toContain('laser');
});

test('an approval with other values shows all three, and the stamp of the decision', () => {
  const amended = decided(request, { comment: '25로', overrides: [edit('A02', { BaseDamage: 25, MaxRange: 9 })] });
  const stamps = {
    [`sot/proposals/${request.id}.json`]: '1111111',
    [logOf(amended.workspace).decisions[0]?.path ?? '']: '2222222',
  };
  const words = wordsOf(amended, 'ko', stamps);
  expect(words).toMatch(/수정 승인됨 .* 승인자 박 PD \S+ · 2026-06-02 14:05 UTC\+09:00 의견 25로 git 스탬프 2222222/);
  for (const row of ['BaseDamage 12 HP 30 HP 25 HP', 'MaxRange 8유닛 8유닛 9유닛', '총 피해 30 75 62.5'])
    expect(words).toContain(row);
});

test.for<[string, Proposed]>([
  ['Field Before Approved Damage BaseDamage 12 HP 30 HP', decided(request)],
  ['Rejected by 박 PD', decided(request, { verdict: 'rejected', comment: 'No' })],
  [
    'Withdrawn by 김민지',
    { ...request, workspace: after(request.workspace, withdraw(request.workspace, request.id, designer)) },
  ],
  [
    'cannot be approved as it is',
    { ...decided(proposed([edit('A02', { BaseDamage: 1 })], 'Other', request.workspace)), id: request.id },
  ],
  [
    'cannot be trusted',
    {
      ...request,
      workspace: replacing(`sot/proposals/${request.id}.json`, 'weak', 'strong', decided(request).workspace),
    },
  ],
  ['Total damage 2 3 +50% When', proposed([edit('A10', { 'code.CloneDamageShare': 0.75 })])],
  ['Only the first 120 seconds count', proposed([edit('A13', { ProjectileSpeed: 0 })])],
  [
    'fails verification',
    { ...request, workspace: replacing('sot/baseline.json', '파이어볼', '불', request.workspace) },
  ],
  ['Hits 8 — Total damage 64 —', proposed([{ skill: 'A13', retire: true, changes: [] }])],
  [
    'new skill Field Before Proposed Name — Nova Kind — Setting Hit boxes, facing right Proposed',
    proposed([edit('A99', { name: 'Nova', kind: 'setting' })]),
  ],
])('a report says "%s"', ([part, proposal]) => {
  expect(wordsOf(proposal)).toContain(part);
});

test("users' text stays text, and the page runs and fetches nothing", () => {
  const markup = '</title><img src="x" onerror=\'a\'>&amp;';
  const authorship = { ...designer, author: { name: markup, email: markup } };
  const edits = [edit('A02', { name: markup, CastFxPrefab: markup, [markup]: { [markup]: 1 } })];
  const { workspace, id } = decided(proposed(edits, markup, enrolled, authorship), { comment: markup });
  const page = proposalReport(workspace, id, { [logOf(workspace).decisions[0]?.path ?? '']: markup }, 'en');
  expect(page).toContain('<dd>&#60;/title&#62;&#60;img src=&#34;x&#34; onerror=&#39;a&#39;&#62;&#38;amp;</dd>');
  expect(page).not.toMatch(/<(?:img|script|link|a)\b|url\(|@import|&amp;/);
  expect(page).toContain(`"Content-Security-Policy" content="default-src 'none';`);
});

test('an unknown proposal is refused', () => {
  expect(refusal(() => proposalReport(enrolled, 'nothing', {}, 'en'))).toContain('nothing');
});

test("the numbers follow the workspace's preview settings", () => {
  const files = { 'stage/skills/A02.json': { preview: { tickShare: 0.5 } }, 'stage/settings.json': { frameRate: 30 } };
  const words = wordsOf({ ...request, workspace: having(files, request.workspace) });
  for (const part of ['Total damage 48 120', 'Frames a second: 30', 'damage: 50%']) expect(words).toContain(part);
});

function pageOf(skill: string, values: LockedValues): string {
  const { workspace, id } = proposed([edit(skill, values)]);
  return proposalReport(workspace, id, {}, 'en');
}

test('the pictures have the boxes to one scale with y up, and the old one over the new', () => {
  const [old = [], next = [], ghost] = [
    ...pageOf('A06', { HitboxSize: [6, 0.75], OffsetDistance: [1.5, 0.375] }).matchAll(
      /<rect class="(?:box|ghost)" x="(.*?)" y="(.*?)" width="(.*?)" height="(.*?)"/g,
    ),
  ].map((found) => found.slice(1).map(Number));
  const [left = 0, top = 0, width = 0, height = 0] = old;
  expect(width / height).toBeCloseTo(2);
  for (const [at, pixels] of [left, top, width * 2, height / 2].entries()) expect(next[at]).toBeCloseTo(pixels, 0);
  expect(ghost).toEqual(old);
});

test.for<[string, LockedValues]>([
  ['A05', { HitboxSize: [1e6, 0], OffsetXY: [-1e6, 1e6] }],
  ['A15', { ProjectileSpeed: 1e6, MaxRange: 0 }],
  ['A13', { ProjectileSpeed: 0.001, MaxRange: 1e6, DotInterval: 0.001 }],
  ['A02', { HitboxSize: [0, 0], BaseCooldown: 0 }],
  ['A04', { kind: 'clone' }],
])('%s with %j still gives a small page of real numbers', ([skill, values]) => {
  const page = pageOf(skill, values);
  expect(page).not.toMatch(/NaN|Infinity|undefined/);
  expect(page.length).toBeLessThan(100_000);
});
