import { expect, test } from 'vitest';
import { verbatim } from '#shared/base/text';
import { writeFile } from '#shared/workspace/commands/write-file';
import { textOf, withFiles } from '#shared/workspace/workspace';
import { changedLines, entry, having, newProblems, refusal, run, sample, strikeFile } from '../../support';

const typing = (path: string, from: string, to: string) =>
  writeFile(path, textOf(sample, path)?.replace(from, to) ?? '');

test('the text is saved as typed, even with a bad value', () => {
  expect(changedLines(sample, run(typing(strikeFile, '"cost": 1,', '"cost":-1, // why')))).toEqual([
    '-"cost": 1,',
    '+"cost":-1, // why',
  ]);
});

test.for([
  ['cards/summon/fire_touch.json', 'cards', '"fire_touch"', 'cards/summon/other.json'],
  ['relics.json', 'relics', '"ironHeart"', 'relics.json'],
  ['rules.json', 'pools', '"warrior"', 'rules.json'],
  ['rules.json', 'tags', '"poison"', 'rules.json'],
] as const)('an id changed in %s is a rename of one of the %s', ([path, kind, id, file]) => {
  const after = run(typing(path, id, '"other"'));
  expect(entry(after, kind, 'other').file).toBe(file);
  expect(newProblems(after)).toEqual([]);
});

test('a card moves only to a pool that exists', () => {
  const fileWith = (pool: string) => entry(run(typing(strikeFile, 'shared', pool)), 'cards', 'strike').file;
  expect(['mage', 'mag'].map(fileWith)).toEqual(['cards/mage/strike.json', strikeFile]);
});

test('broken text and a taken id are refused', () => {
  expect(refusal(() => typing(strikeFile, '"Strike",', '"Strike"')(sample))).toMatch(/^Line 4: .*comma/);
  expect(refusal(() => typing(strikeFile, '"strike"', '"defend"')(sample))).toContain('taken');
});

test('broken JSON can be mended, but unreadable bytes are never overwritten', () => {
  const mend = typing(strikeFile, '', '');
  expect(changedLines(sample, run(mend, having({ [strikeFile]: '{' })))).toEqual([]);
  expect(
    refusal(() => mend(withFiles(sample, [{ path: strikeFile, text: '', fault: verbatim('Binary.') }]))),
  ).toContain('Binary.');
});
