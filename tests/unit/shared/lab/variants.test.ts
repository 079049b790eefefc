import { expect, test } from 'vitest';
import { gameDataOf, recordIn, type GameData } from '#shared/battle/data';
import { changeInPlay } from '#shared/lab/change-in-play';
import { armBefore, impactSubjectOf, trialsFor } from '#shared/lab/impact';
import { pairOf, studyOf } from '#shared/lab/study';
import { keyOfKnob, knobsOf, turned } from '#shared/lab/sweep';
import { changesBehind, workspaceAtCommit } from '#shared/lab/version';
import { changesAgainst } from '#shared/workspace/changes/against-head';
import { editTable } from '#shared/workspace/commands/add-to-schema';
import { assign } from '#shared/workspace/commands/assign';
import { makeVariants } from '#shared/workspace/commands/variants';
import type { JsonObject } from '#shared/base/json/value';
import type { Workspace } from '#shared/workspace/workspace';
import { card, headOf, replacing, run, sample } from '../support';
import { armOf, matchup } from './support';

const set = (workspace: Workspace, id: string, ...values: string[]) =>
  run((current) => assign(current, 'cards', id, values), workspace);
const upgrade = (workspace: Workspace, id: string) => run(makeVariants([card(id)], 'upgrade', 'en'), workspace);
const ids = ['mage_fireball', 'mage_fireball+', 'mage_fireball++'] as const;
const [base, plus, plusPlus] = ids;
/** Only the last of the three is in a deck. */
const committed = replacing('units/mage.json', `"${base}"`, `"${plusPlus}"`, upgrade(upgrade(sample, base), plus));
const costs = (data: GameData) => ids.map((id) => recordIn(data.cards, id)?.cost);

function inspect(workspace: Workspace, id: string) {
  const { records } = changesAgainst(headOf(committed), workspace);
  const change = changeInPlay(
    workspace,
    records.find(({ after }) => after?.id === id)!,
    records,
  );
  const subject = impactSubjectOf(workspace, change)!;
  const trial = trialsFor(workspace, subject, 'designed', change.fields)[0]!;
  return { trial, before: armBefore(gameDataOf(workspace), trial.setup, subject, change).data };
}

test('before an edit to a base, its variants are as they were, but for their own edits', () => {
  const edited = set(set(committed, base, 'cost=0'), plus, 'range=1-6');
  const { trial, before } = inspect(edited, base);
  expect([costs(gameDataOf(edited)), costs(before)]).toEqual([
    [0, 0, 0],
    [2, 2, 2],
  ]);
  expect(recordIn(before.cards, plusPlus)?.range).toEqual([1, 6]);
  expect(trial.added).toBeUndefined();
  expect(trial).toMatchObject({ choice: { encounter: 'dragons_lair', deck: undefined } });

  const ofVariant = inspect(edited, plus).before;
  expect([costs(ofVariant), recordIn(ofVariant.cards, plusPlus)?.range]).toEqual([
    [0, 0, 0],
    [2, 4],
  ]);
});

test('a comparison with a commit names the base whose variant is played, unless that overrides the field', () => {
  const behind = (then: Workspace) => {
    const now = set(then, base, 'cost=0');
    const before = workspaceAtCommit(headOf(then), now);
    const study = studyOf(
      { policy: 'greedy', seed: 1 },
      pairOf(armOf('dragons_lair', before), armOf('dragons_lair', now)),
    );
    return {
      costs: study.arms.map(({ data }) => recordIn(data.cards, plusPlus)?.cost),
      named: changesBehind(study, [matchup('dragons_lair', {}, now)], before, now).map(({ after }) => after?.id),
    };
  };
  expect(behind(committed)).toEqual({ costs: [2, 0], named: [base] });
  expect(behind(set(committed, plus, 'cost=1'))).toEqual({ costs: [1, 1], named: [] });
});

const costKnob = (workspace: Workspace) =>
  knobsOf(workspace, gameDataOf(workspace), 'cards', base).find((knob) => keyOfKnob(knob) === 'cost');
const sweep = (workspace: Workspace, value: number) =>
  turned(workspace, { ...armOf('dragons_lair', workspace), data: gameDataOf(workspace) }, costKnob(workspace)!, value);

test('a sweep of a base moves the variants that inherit the number', () => {
  expect(costs(sweep(committed, 5)!.data)).toEqual([5, 5, 5]);
  expect(costs(sweep(set(committed, plus, 'cost=1'), 5)!.data)).toEqual([5, 1, 1]);
});

test("a sweep goes by the team's columns: their names, limits, types and rarities", () => {
  const withColumn = (column: JsonObject) => run(editTable('cards', (table) => ({ ...table, columns: [column] })));
  const limited = withColumn({ key: 'cost', name: 'Mana', max: 4 });
  expect([costKnob(limited)?.name.en, sweep(limited, 4)?.shown, sweep(limited, 5)]).toEqual(['Mana', '4', undefined]);
  expect([{ removed: true }, { type: 'text' }].map((edit) => costKnob(withColumn({ key: 'cost', ...edit })))).toEqual([
    undefined,
    undefined,
  ]);
  const decimal = withColumn({ key: 'cost', type: 'decimal', default: 1 });
  expect([sweep(decimal, 3)?.shown, sweep(decimal, 0.5)]).toEqual(['3', undefined]);
  const mythic = set(
    withColumn({ key: 'rarity', choices: [{ value: 'common' }, { value: 'mythic' }] }),
    base,
    'rarity=mythic',
  );
  expect(recordIn(sweep(mythic, 3)!.data.cards, base)).toMatchObject({ cost: 3, rarity: 'mythic' });
});
