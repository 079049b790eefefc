import { existsSync, readdirSync, readFileSync } from 'node:fs';
import { join } from 'node:path';
import { fileURLToPath } from 'node:url';
import { expect, test } from 'vitest';
import type { Json } from '#shared/base/json/value';
import { runScenario } from '#shared/battle/run-scenario';
import { readScenario, scenarioSchema } from '#shared/battle/scenario';
import { enterSandbox } from '../../../support/host';
import { data, end, foe, hero } from './support';

const units = [hero('warrior', ['strike']), foe()];
const strike = { play: 'strike', target: 'a' };
const failuresOf = (json: unknown) => {
  const { faults, failures } = runScenario(data, scenarioSchema.parse(json));
  return [...faults, ...failures].map(({ message }) => message.en);
};

const cases = fileURLToPath(new URL('../../../../../shared/scenarios', import.meta.url));

test.skipIf(!existsSync(cases))('the cases that come with the rules pass', () => {
  const files = readdirSync(cases);
  expect(files.length).toBeGreaterThan(20);
  for (const file of files)
    expect([file, ...failuresOf(JSON.parse(readFileSync(join(cases, file), 'utf8')))]).toEqual([file]);
});

test("the manual's example passes", () => {
  const manual = readFileSync(new URL('../../../../docs/battle-rules.md', import.meta.url), 'utf8');
  expect(failuresOf(JSON.parse(/```json([^`]+)```/.exec(manual)?.[1] ?? ''))).toEqual([]);
});

test.for([
  [
    [strike, { expect: { 'a.hp': 1, 'h.hp': 60 } }, { expect: { active: 'a' } }],
    ['step 2: a.hp: expected 1, actual 32', 'step 3: active: expected "a", actual "h"'],
  ],
  [
    [{ ...strike, refused: true }, { expect: { gold: 1 } }],
    ['step 1: {"play":"strike","target":"a"}: expected refused, actual legal'],
  ],
  [
    [end, strike],
    ['step 2: {"play":"strike","target":"a"}: expected legal, actual refused. Strike is not in the hand.'],
  ],
  [
    [{ expect: { 'z.hp': 0, 'a.status.POISN': 0 } }],
    [
      'step 1: z.hp: expected 0, actual none. There is no unit "z".',
      'step 1: a.status.POISN: expected 0, actual none. There is no status "POISN".',
    ],
  ],
])('a failure names the step, the expected and the actual value (%#)', ([steps, messages]) => {
  expect(failuresOf({ dice: 'max', units, steps })).toEqual(messages);
});

test.for<[Json, string, string]>([
  [{ units, steps: [{ paly: 'strike' }] }, 'steps.0', 'exactly one of'],
  [{ units, steps: [{ ...strike, ...end }] }, 'steps.0', 'exactly one of'],
  [{ units, steps: [{ play: 'strike', target: 3 }] }, 'steps.0.target', 'id of a unit'],
  [{ units, steps: [{ move: [1] }] }, 'steps.0.move', 'two whole numbers'],
  [{ units, steps: [{ expect: { 'a.hpp': 1 } }] }, 'steps.0.expect.a.hpp', 'cannot be expected'],
  [{ units, width: 65 }, 'width', '64'],
  [{ name: 'a card' }, 'units', 'needs units'],
  [[], '', ''],
])('%j is not a scenario', ([json, path, words]) => {
  expect(readScenario(json).faults?.map((fault) => [fault.path.join('.'), fault.message.en])).toEqual([
    [path, expect.stringContaining(words)],
  ]);
});

test('the command exits 0, 1 or 2, and plays every file that it can', () => {
  const scenario = (hp: number) =>
    JSON.stringify({ name: '타격', dice: 'max', units, steps: [{ ...strike, expect: { 'a.hp': hp } }] });
  const { cli } = enterSandbox({
    'good/a.json': `\uFEFF// saved by Notepad\r\n${scenario(32)}`,
    'bad.json': scenario(31),
    'typo.json': scenario(32).replace('slime', 'slim'),
  });
  cli('init', 'game');
  const run = (...args: string[]) => cli('-C', 'game', 'scenario', ...args);
  expect(run('../good')).toEqual({
    status: 0,
    stdout: 'pass  타격 (As designed)\n1 of 1 scenario passed.\n',
    stderr: '',
  });
  expect(run('../bad.json')).toMatchObject({
    status: 1,
    stdout: expect.stringMatching(/bad\.json:1:\d+: step 1: a\.hp: expected 31, actual 32\n/),
  });
  const { status, stdout, stderr } = run('../typo.json', '../none.json', '../bad.json', '--json');
  expect([status, stderr]).toEqual([
    2,
    expect.stringMatching(/typo\.json:1:\d+: units\.1\.unit: There is no unit "slim"/),
  ]);
  expect(JSON.parse(stdout)).toMatchObject([
    { error: { code: 'invalid' } },
    { error: { code: 'invalid' } },
    { passed: false, failures: [{ step: 1, key: 'a.hp', expected: 31, actual: 32 }] },
  ]);
});
