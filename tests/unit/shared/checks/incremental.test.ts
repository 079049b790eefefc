import fc from 'fast-check';
import { expect, test, vi } from 'vitest';
import { Failure } from '#shared/base/failure';
import type { JsonObject } from '#shared/base/json/value';
import { allAtOnce } from '#shared/base/steps';
import { reviewInSteps, reviewWorkspace, type Review } from '#shared/checks/check';
import { dismiss } from '#shared/checks/dismissal';
import { logOf } from '#shared/lock/log';
import type { Kind } from '#shared/schema/kind';
import type { Command } from '#shared/workspace/commands/command';
import { deleteRecords } from '#shared/workspace/commands/delete';
import { renameRecord } from '#shared/workspace/commands/rename';
import { setFields } from '#shared/workspace/commands/set-fields';
import { entriesOf, openWorkspace, textOf, withChanges, withFiles, type Workspace } from '#shared/workspace/workspace';
import { generatedCardId, generatedCards } from '../../../bench/generated-cards';
import { card, sample, seeded } from '../support';
import { draw, hit, status } from './support';

const grown = (count: number) => withFiles(sample, generatedCards(sample, count));

const anew = ({ files, art }: Workspace) =>
  openWorkspace(
    [...files.values()].map(({ path, text }) => ({ path, text })),
    art,
  );

const linesOf = ({ open, dismissed }: Review) =>
  [open, dismissed].map((problems) =>
    problems.map(({ severity, rule, file, message, fix }) => [severity, rule, file, message.en, fix?.label.en].join()),
  );

type Edit = (workspace: Workspace, pick: number) => ReturnType<Command>;

const one = (workspace: Workspace, kind: Kind, pick: number) =>
  entriesOf(workspace, kind)[pick % entriesOf(workspace, kind).length]!;
const setting =
  (kind: Kind, values: JsonObject): Edit =>
  (workspace, pick) =>
    setFields([one(workspace, kind, pick)], values)(workspace);
/** Every card that has the word. */
const settingAll =
  (word: string, values: JsonObject): Edit =>
  (workspace) =>
    setFields(
      entriesOf(workspace, 'cards').filter(({ file }) => textOf(workspace, file)!.includes(word)),
      values,
    )(workspace);
const rewriting =
  (kind: Kind, rewrite: (text: string) => string, pathOf = (file: string) => file): Edit =>
  (workspace, pick) => {
    const { file } = one(workspace, kind, pick);
    return [{ path: pathOf(file), from: null, to: rewrite(textOf(workspace, file)!) }];
  };
const deleting =
  (kind: Kind): Edit =>
  (workspace, pick) =>
    deleteRecords(kind, [one(workspace, kind, pick).key], false)(workspace);
const renaming =
  (kind: Kind): Edit =>
  (workspace, pick) =>
    renameRecord(one(workspace, kind, pick), `renamed_${pick}`)(workspace);

const cardValues: JsonObject[] = [
  { name: 'Other' },
  { cost: 0, effects: [hit(90), draw] },
  { cost: 9, rarity: 'rare' },
  { pool: 'shared' },
  { state: 'draft' },
  { range: [1, 1], target: 'enemy', tags: [], cost: 1, effects: [hit(5)] },
  { requires: 'ROOT', art: 'art/none.png', text: 'Deal 999 damage.' },
  { effects: [status('BUFF', 'ROOT'), { type: 'SUMMON', summon: 'nobody' }] },
];

const edits: Edit[] = [
  ...cardValues.map((values) => setting('cards', values)),
  ...(['cards', 'summons', 'tags', 'units', 'encounters', 'relics'] as const).flatMap((kind) => [
    deleting(kind),
    renaming(kind),
  ]),
  settingAll('["strike"]', { tags: [] }),
  settingAll('"BERSERK", "stacks"', { state: 'cut' }),
  settingAll('"SHIELD"', { pool: 'enemy' }),
  setting('units', { energy: 0 }),
  setting('relics', { hook: 'cardPlayed', effect: 'energy', value: 2 }),
  setting('statuses', { name: 'Other', countdown: 'turnStart' }),
  rewriting('cards', (text) => text.replace('"cost":', '"cost": 1, "cost": "x", "was":')),
  rewriting('cards', String, (file) => file.replace('.json', '_copy.json')),
  rewriting('skills', (text) => text.replace('"BaseDamage": ', '"BaseDamage": 1')),
  ...(['cards', 'summons', 'skills'] as const).map((kind) => rewriting(kind, () => '{')),
  (workspace, pick) => {
    const { open } = reviewWorkspace(workspace);
    return dismiss(open[pick % open.length]!, 'Meant')(workspace);
  },
];

function edited(workspace: Workspace, edit: Edit, pick: number): Workspace {
  try {
    return withChanges(workspace, edit(workspace, pick));
  } catch (error) {
    if (error instanceof Failure) return workspace;
    throw error;
  }
}

/** Makes every step as short as it can be. */
function withFastClock<Result>(work: () => Result): Result {
  let now = 0;
  const clock = vi.spyOn(Date, 'now').mockImplementation(() => (now += 1000));
  try {
    return work();
  } finally {
    clock.mockRestore();
  }
}

test('after any edits, and reviews that were left half done, the findings are those of a fresh start', () => {
  const start = grown(100);
  const steps = fc.array(fc.tuple(fc.nat(9999), fc.nat(60)), { minLength: edits.length, maxLength: edits.length });
  const orders = fc.shuffledSubarray([...edits.keys()], { minLength: edits.length });
  const property = fc.property(orders, steps, (order, choices) => {
    let workspace = start;
    const seen = order.flatMap((edit, at) => {
      const [pick, stepsTaken] = choices[at]!;
      workspace = edited(workspace, edits[edit]!, pick);
      const abandoned = reviewInSteps(workspace);
      withFastClock(() => Array.from({ length: stepsTaken }, () => abandoned.next()));
      const lines = pick % 5 === 0 ? undefined : linesOf(reviewWorkspace(workspace));
      return lines && at % 3 === 2 ? [{ workspace, lines }] : [];
    });
    for (const each of seen) expect(each.lines).toEqual(linesOf(reviewWorkspace(anew(each.workspace))));
  });
  fc.assert(property, { ...seeded(1), endOnFailure: true });
});

/** Notes each card whose range is read, as it is by the checks of faults, of effects and of rivals. */
function watched(count: number) {
  const [workspace, read] = [grown(count), new Set<string>()];
  for (const { id, value } of entriesOf(workspace, 'cards').filter(({ key }) => key.startsWith('card_'))) {
    const { range } = value;
    Object.defineProperty(value, 'range', { get: () => (read.add(id), range) });
  }
  return { workspace, read };
}

test('a review comes in small steps, and after an edit reads only a few neighbours and replays no log', () => {
  const { workspace, read } = watched(900);
  const steps = reviewInSteps(workspace);
  const counts: number[] = [];
  withFastClock(() => {
    for (; !steps.next().done; read.clear()) counts.push(read.size);
  });
  expect(Math.max(...counts)).toBeGreaterThan(0);
  expect(Math.max(...counts)).toBeLessThanOrEqual(32);

  const before = reviewWorkspace(workspace).open;
  const after = withChanges(workspace, setFields([card(generatedCardId(450))], { range: [3, 1] })(workspace));
  read.clear();
  const { open } = allAtOnce(reviewInSteps(after));
  expect(read.size).toBeLessThanOrEqual(64);
  expect(open.filter((problem) => !before.includes(problem)).length).toBeLessThan(before.length / 10);
  expect(open).toContainEqual(expect.objectContaining({ id: generatedCardId(450), rule: 'backward-range' }));
  expect(logOf(after)).toBe(logOf(workspace));
});
