import { expect, test } from 'vitest';
import { verbatim } from '#shared/base/text';
import { withFiles, type Workspace } from '#shared/workspace/workspace';
import { having, newProblems, replacing, run, sample, strikeFile } from '../support';

const report = (workspace: Workspace) =>
  newProblems(workspace).map(
    ({ severity, rule, file, line, message }) => `${severity} ${rule} ${file}:${line} ${message.en}`,
  );
const touch = 'cards/summon/fire_touch.json';

test.for<[string, string, string, string, string]>([
  [
    strikeFile,
    '"cost": 1',
    '"cost": "1"',
    'error invalid-value',
    '7 Strike: Cost: "1" is text. Write the number without quotes.',
  ],
  [strikeFile, '"1d6+2"', '"6"', 'error invalid-value', '12 Strike: effects.0.amount: "6" is text.'],
  [
    strikeFile,
    '"cost": 1',
    '"cost": 1e30',
    'error invalid-value',
    '7 Strike: Cost: It is over the limit of 1,000,000.',
  ],
  [strikeFile, '"strike"', '101', 'error invalid-value', '2 Strike: Id: It must be text'],
  [strikeFile, '"strike"', '"a:b"', 'error invalid-value', '2 Strike: Id: An id is also a file name'],
  [strikeFile, '"1d6+2"', '"1d"', 'error invalid-value', '12 Strike: effects.0.amount: "1d" is neither'],
  [strikeFile, '[1, 1]', '[3, 1]', 'error backward-range', '8 Strike: its range starts at 3 but ends at 1'],
  [strikeFile, '"shared"', '"nowhere"', 'error dangling-reference', '5 Strike: Pool: there is no pool "nowhere"'],
  [
    strikeFile,
    '"shared"',
    '"mage"',
    'warning misplaced-file',
    '2 Strike: by its id and pool, its file should be cards/mage/strike.json.',
  ],
  [
    strikeFile,
    '"tags": []',
    '"art": "art/a.png"',
    'warning missing-art',
    '10 Strike: its art art/a.png does not exist.',
  ],
  [strikeFile, '"tags": []', '"cost": 2', 'warning repeated-key', '10 "cost" is set twice'],
  [
    strikeFile,
    '"DAMAGE", "amount": "1d6+2"',
    '"NEEDS_CODE", "text": "swap"',
    'note needs-code',
    '12 Strike: an effect needs code: swap',
  ],
  [
    strikeFile,
    '"DAMAGE", "amount": "1d6+2"',
    '"BUFF", "status": "BURN"',
    'error dangling-reference',
    '12 Strike: Effects: there is no status "BURN"',
  ],
  ['relics.json', '"hook": "turnStart", ', '', 'error invalid-value', '4 에너지 코어: Hook: A value is required.'],
  ['relics.json', '"goldIdol"]', '"gone"]', 'error dangling-reference', '9 The relic pool: there is no relic "gone"'],
  [
    'relics.json',
    ': "ironHeart"',
    ': "gone"',
    'error dangling-reference',
    '8 Starting relic: there is no relic "gone"',
  ],
  [
    'relics.json',
    '"relics": {',
    '"relics": { "vampire": {},',
    'error duplicate-id',
    '5 The id "vampire" is in this file twice',
  ],
  [
    'rules.json',
    '"boardWidth": 10',
    '"boardWidth": 65',
    'error invalid-value',
    '311 Board width: Value: It is over the limit of 64.',
  ],
  // One line each: what a broken file may hold is not reported as missing.
  ['rules.json', '"classes": {', '"classes" {', 'error broken-json', '10 Broken JSON: a colon is missing.'],
  ['rules.json', '"tags": {', '"tags": [], "x": {', 'error wrong-shape', '27 tags: It must be an object'],
  [touch, '  "cost"', '<<<<<<< HEAD\n  "cost"', 'error conflict-markers', '7 A git merge'],
])('%s with %s as %s', ([file, from, to, rule, rest]) => {
  const workspace = replacing(file, from, to);
  expect(report(workspace)).toEqual([expect.stringContaining(`${rule} ${file}:${rest}`)]);
  expect(newProblems(workspace)[0]?.message.ko).toMatch(/[가-힣]/);
});

test('a missing or unreadable file is one problem', () => {
  expect(report(having({ 'rules.json': null }))).toEqual(['error missing-file rules.json:1 rules.json is missing.']);
  expect(report(withFiles(sample, [{ path: touch, text: '', fault: verbatim('Binary.') }]))).toEqual([
    `error unreadable-file ${touch}:1 Binary.`,
  ]);
});

test('ids that differ in case alone name each other', () => {
  expect(
    report(having({ 'cards/mage/Strike.json': { id: 'Strike', name: 'Twin', pool: 'mage', state: 'draft' } })),
  ).toEqual([
    `error duplicate-id cards/mage/Strike.json:2 Twin: the id "Strike" is also used in ${strikeFile}.`,
    `error duplicate-id ${strikeFile}:2 Strike: the id "strike" is also used in cards/mage/Strike.json.`,
  ]);
});

test('a deck with a draft is one warning, after the errors', () => {
  const workspace = having({ 'units/z.json': '[]' }, replacing(touch, '"cost"', '"state": "draft", "cost"'));
  expect(report(workspace)).toEqual([
    expect.stringContaining('error wrong-shape units/z.json:1'),
    expect.stringContaining(
      'warning unready-card summons/fire_elemental.json:9 Fire Elemental: its deck has Fire Touch, which is marked Draft',
    ),
  ]);
});

test('a file named in decomposed Hangul is in its place', () => {
  expect(report(having({ [`cards/shared/${'강타'.normalize('NFD')}.json`]: { state: 'draft' } }))).toEqual([]);
});

test('a ready card with no name or nothing to do is a warning, and a draft is not', () => {
  expect(report(having({ 'cards/shared/a.json': {}, 'cards/shared/b.json': { state: 'draft' } }))).toEqual([
    'warning unfinished-card cards/shared/a.json:1 a: it is marked Ready, but has no name.',
    'warning unfinished-card cards/shared/a.json:1 a: it is marked Ready, but does nothing.',
  ]);
});

test.for([
  ['"tags": []', '"tags": ["new"]'],
  ['"shared"', '"mage"'],
] as const)('the fix for %s as %s mends it', ([from, to]) => {
  const workspace = replacing(strikeFile, from, to);
  expect(report(run(newProblems(workspace)[0]?.fix?.command ?? (() => []), workspace))).toEqual([]);
});

test('each of thousands of problems in one file has its line', () => {
  const tags = Object.fromEntries(Array.from({ length: 3000 }, (_, index) => [`t${index}`, { name: index }]));
  const problems = newProblems(having({ 'rules.json': { tags } })).filter(({ kind }) => kind === 'tags');
  expect(problems.map(({ line }) => line)).toEqual(Object.keys(tags).map((_, index) => index + 3));
});
