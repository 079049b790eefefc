import { expect, test } from 'vitest';
import { playOut } from '#shared/battle/ai/policies';
import { gameDataOf } from '#shared/battle/data';
import { planBattle } from '#shared/battle/plan';
import { startBattle } from '#shared/battle/start';
import type { Step } from '#shared/battle/steps';
import { briefChange } from '#shared/lab/brief-change';
import { changeInPlay } from '#shared/lab/change-in-play';
import { impactArms, impactReach, impactSubjectOf, trialsFor } from '#shared/lab/impact';
import type { MatchupChoice } from '#shared/lab/matchup';
import { dataUsedBy } from '#shared/lab/narrow';
import { additionsFor, rankingArms, rankingOf } from '#shared/lab/ranking';
import { pairOf, studyOf } from '#shared/lab/study';
import { comparisonOf, studyFiguresOf } from '#shared/lab/summary';
import {
  keyOfKnob,
  knobsOf,
  knobsOfEncounter,
  encounterOverridesOf,
  spanAround,
  sweptKinds,
  turned,
  valuesIn,
} from '#shared/lab/sweep';
import { whyUnread } from '#shared/lab/unread';
import { changesBehind, workspaceAtCommit } from '#shared/lab/version';
import { changesAgainst } from '#shared/workspace/changes/against-head';
import { assign } from '#shared/workspace/commands/assign';
import { renameRecord } from '#shared/workspace/commands/rename';
import { entriesOf, type Workspace } from '#shared/workspace/workspace';
import { entry, having, headOf, replacing, run, sample, textsOf } from '../support';
import { armOf, matchup, play } from './support';

const data = gameDataOf(sample);
const fireball = 'cards/mage/mage_fireball.json';

function changeOf(workspace: Workspace, id: string) {
  const { records } = changesAgainst(headOf(sample), workspace);
  return changeInPlay(
    workspace,
    records.find(({ after }) => after?.id === id)!,
    records,
  );
}

function impactOf(workspace: Workspace, id: string, runs: number) {
  const change = changeOf(workspace, id);
  const subject = impactSubjectOf(workspace, change)!;
  const [trial] = trialsFor(workspace, subject, 'designed');
  const [before, after] = play(impactArms(gameDataOf(workspace), trial!, subject, change), runs);
  expect([before!.cautions.faults, after!.cautions.faults]).toEqual([[], []]);
  return { trial, ...comparisonOf(before!, after!, true) };
}

test("a deck takes its hero's place, or else the first member's", () => {
  const cards = entry(sample, 'decks', 'combo_chain').value.deck;
  const onGrid = matchup('dragons_lair', { deck: 'decks/combo_chain' });
  expect(onGrid.setup.units.filter(({ deck }) => deck)).toMatchObject([{ unit: 'rogue', deck: cards }]);
  expect(onGrid.setup.units[onGrid.seat]?.unit).toBe('rogue');
  const armed = replacing('encounters/bone_patrol.json', '"warrior"', '"warrior", "relics": ["ironHeart"]');
  expect(matchup('bone_patrol', { deck: 'decks/combo_chain' }, armed).setup.units[0]).toMatchObject({
    unit: 'rogue',
    deck: cards,
    relics: ['ironHeart'],
  });
});

test('a sweep offers every number of a record, skips values that it cannot hold, and shows more damage winning more', () => {
  const knobs = knobsOf(sample, data, 'cards', 'mage_fireball');
  expect(knobs.map(({ name, value }) => `${name.en} ${value}`)).toEqual([
    'Area damage › Bonus 2',
    'Area damage › Number of dice 1',
    'Area damage › Sides of a die 6',
    'Area damage › Radius 1',
    'Cost 2',
    'Range › Least 2',
    'Range › Most 4',
  ]);
  const cost = knobs.find((knob) => keyOfKnob(knob) === 'cost')!;
  expect([-1, 0.5, 3].map((value) => turned(sample, armOf('dragons_peak'), cost, value)?.shown)).toEqual([
    undefined,
    undefined,
    '3',
  ]);
  expect(valuesIn(spanAround(knobsOf(sample, data, 'statuses', 'WEAKNESS')[0]!))).toEqual([
    0, 0.25, 0.5, 0.75, 1, 1.25, 1.5, 1.75, 2,
  ]);
  expect([valuesIn({ from: 3, to: 1, step: 1 }), valuesIn({ from: 0, to: 1e9, step: 1 }).length]).toEqual([
    [1, 2, 3],
    41,
  ]);

  const points = [-3, 2, 8].map((bonus) =>
    turned(sample, armOf('dragons_peak'), knobsOf(sample, data, 'cards', 'warrior_strike')[0]!, bonus)!,
  );
  expect(points.map(({ shown }) => shown)).toEqual(['1d6-3', '1d6+2', '1d6+8']);
  const { setup } = matchup('dragons_peak');
  const [low, present, high] = play(
    points.map((point) => ({ data: point.data, setup })),
    100,
  ).map((sums) => studyFiguresOf(sums).winRate.value);
  expect(present).toBe(studyFiguresOf(play([{ data, setup }], 100)[0]!).winRate.value);
  expect([low! < present!, present! < high!]).toEqual([true, true]);
});

test('a ranking finds that gold, unlike the other relics, wins no battle', () => {
  const fight = matchup('dragons_peak');
  const relics = additionsFor(data, fight, 'relics', []);
  const ranking = rankingOf(relics, play(rankingArms(data, fight, relics), 150), 'hpLeft', true);
  expect(ranking.slice(0, -1).map(({ changes }) => changes.hpLeft.detectable)).toEqual([true, true, true]);
  expect(ranking.at(-1)).toMatchObject({ id: 'goldIdol', changes: { hpLeft: { value: 0, detectable: false } } });
  const pools = additionsFor(data, fight, 'cards', ['shared']).map(({ id }) => entry(sample, 'cards', id).value.pool);
  expect(new Set(pools)).toEqual(new Set(['warrior', 'shared']));
});

test('every card and relic of the sample has a battle to be tried in', () => {
  const records = [...entriesOf(sample, 'cards'), ...entriesOf(sample, 'relics')];
  expect(records.filter((record) => trialsFor(sample, record, 'designed').length === 0).map(({ id }) => id)).toEqual(
    [],
  );
  const trialOf = (id: string) => trialsFor(sample, entry(sample, 'cards', id), 'designed')[0];
  expect(trialOf('mage_fireball')).toMatchObject({
    choice: { encounter: 'dragons_lair', deck: undefined },
  });
  expect(trialOf('warrior_rage')).toMatchObject({ choice: { deck: 'decks/berserker' } });
  expect([trialOf('mage_fireball')?.added, trialOf('warrior_rage')?.added]).toEqual([undefined, undefined]);
  expect(trialOf('warrior_war_stomp')).toMatchObject({
    added: { kind: 'cards', id: 'warrior_war_stomp' },
    choice: { deck: expect.stringMatching(/warrior|berserker|shield/) },
  });
});

test("a record's impact is its own, whatever else has changed", () => {
  const buffed = replacing(fireball, '1d6+2', '4d6');
  expect(briefChange(buffed, changeOf(buffed, 'mage_fireball'), 'en')).toBe('Fireball 1d6+2 → 4d6');
  expect(impactOf(buffed, 'mage_fireball', 60).changes.hpLeft).toMatchObject({ detectable: true });
  expect(impactOf(replacing('relics.json', '"value": 10', '"value": 20', buffed), 'goldIdol', 5)).toMatchObject({
    identical: true,
  });
  expect(
    impactSubjectOf(sample, changeOf(replacing(fireball, '"Fireball"', '"Comet"'), 'mage_fireball')),
  ).toBeUndefined();
});

test('a new card is tried against its absence, for heroes and for enemies', () => {
  const withNew = (pool: string) =>
    having({
      [`cards/${pool}/doom.json`]: {
        id: 'doom',
        name: 'Doom',
        pool,
        cost: 0,
        range: [1, 9],
        effects: [{ type: 'DAMAGE', amount: 60 }],
      },
    });
  expect(impactOf(withNew('rogue'), 'doom', 40).changes.hpLeft.low).toBeGreaterThan(0);
  expect(impactOf(withNew('enemy'), 'doom', 40).changes.hpLeft.high).toBeLessThan(0);
});

test('the committed version is rebuilt from the files that differ', () => {
  const edited = having(
    { [fireball]: null, 'cards/mage/new.json': { id: 'new' } },
    replacing('relics.json', '"value": 10', '"value": 20'),
  );
  expect(textsOf(workspaceAtCommit(headOf(sample), edited))).toEqual(textsOf(sample));
});

test('an edit is played only until its effect shows, or plainly does not', () => {
  const reachAfter = (runs: number, from: string, to: string) => {
    const workspace = replacing(fireball, from, to);
    const change = changeOf(workspace, 'mage_fireball');
    const trial = {
      ...matchup('dragons_peak', { deck: 'units/mage' }),
      choice: { encounter: '', preset: 'designed' as const },
    };
    return impactReach(
      play(impactArms(gameDataOf(workspace), trial, impactSubjectOf(workspace, change)!, change), runs),
    );
  };
  expect(reachAfter(40, '1d6+2', '6d6')).toBe(250);
  expect(reachAfter(250, '1d6+2', '6d6')).toBe(250);
  // A lane has no distances.
  expect(reachAfter(250, '"radius": 1', '"radius": 2')).toBe(250);
  expect(reachAfter(250, '1d6+2', '1d8+1')).toBe(500);
});

/** What Before and after plays and lists. */
function beforeAndAfter(workspace: Workspace, encounter: string, choice: Partial<MatchupChoice> = {}) {
  const versions = [workspaceAtCommit(headOf(sample), workspace), workspace] as const;
  const arms = pairOf(armOf(encounter, versions[0], choice), armOf(encounter, workspace, choice));
  const matchups = versions.map((version) => matchup(encounter, choice, version));
  const changes = changesBehind(studyOf({ policy: 'greedy', seed: 1 }, arms), matchups, ...versions);
  return { arms, listed: changes.map(({ after, fields }) => `${after?.id} ${fields.join()}`) };
}

test('a new id changes no battle, in the strip or in Before and after', () => {
  const summoner = entriesOf(sample, 'cards').find(
    ({ id, value }) =>
      entry(sample, 'decks', 'summon').value.deck.includes(id) && value.effects.some(({ type }) => type === 'SUMMON'),
  )!;
  const { id } = entriesOf(sample, 'summons').find(({ id: each }) =>
    JSON.stringify(summoner.value.effects).includes(`"${each}"`),
  )!;
  const renamed = run(renameRecord({ kind: 'summons', key: id }, 'pet'));
  expect([summoner.id, 'pet'].map((each) => impactSubjectOf(sample, changeOf(renamed, each)))).toEqual([
    undefined,
    undefined,
  ]);
  const { arms, listed } = beforeAndAfter(renamed, 'dragons_lair', { deck: 'decks/summon' });
  const [before, after] = play(arms, 10);
  expect([listed, comparisonOf(before!, after!, true).identical]).toEqual([[], true]);

  const cheaper = run((now) => assign(now, 'cards', summoner.id, ['cost=0']), renamed);
  expect(changeOf(cheaper, summoner.id).fields).toEqual(['cost']);
  expect(impactOf(cheaper, summoner.id, 2).runs).toBe(2);
});

test('Before and after lists a ready deck that the encounter lends, and nothing that the battle does not read', () => {
  const lent = run((now) => assign(now, 'encounters', 'bone_patrol', ['party=Warrior [Berserker]']));
  const thinner = run((now) => assign(now, 'decks', 'berserker', ['deck=strike']), lent);
  expect(beforeAndAfter(thinner, 'bone_patrol').listed.sort()).toEqual(['berserker deck', 'bone_patrol party']);
  expect(beforeAndAfter(thinner, 'dragons_peak').listed).toEqual([]);
  expect(beforeAndAfter(thinner, 'dragons_peak', { deck: 'decks/berserker' }).listed).toEqual(['berserker deck']);

  const wider = run((now) => assign(now, 'constants', 'battle.boardWidth', ['value=14']));
  expect(beforeAndAfter(wider, 'bone_patrol').listed).toEqual([]);
  const open = having(
    { 'encounters/open.json': { id: 'open', party: [{ unit: 'mage' }], enemies: [{ unit: 'goblin' }] } },
    wider,
  );
  expect(whyUnread(armOf('open', open), 'constants', 'battle.boardWidth', 'value')).toBeUndefined();
});

test('a sweep names the number that an encounter has in place of a unit’s, and can vary that', () => {
  const workspace = run((now) =>
    assign(now, 'encounters', 'goblin_scout', ['enemies=Goblin { "hp": 20, "maxHp": 20 }']),
  );
  const arm = armOf('goblin_scout', workspace);
  const hp = knobsOf(sample, arm.data, 'units', 'goblin').find((knob) => keyOfKnob(knob) === 'hp')!;
  expect(whyUnread(arm, 'units', 'goblin', 'hp')).toBe('overridden');
  const standIns = encounterOverridesOf(knobsOfEncounter(arm.data, arm.setup, 'goblin_scout'), arm.setup, hp);
  expect(standIns.map(({ name, value }) => `${name.en} ${value}`)).toEqual(['Goblin › HP 20', 'Goblin › Full HP 20']);
  const [weak, usual] = play(
    [1, 20].map((value) => turned(sample, arm, standIns[0]!, value)!),
    10,
  ).map((sums) => studyFiguresOf(sums).turns.value);
  expect(weak).toBeLessThan(usual!);
});

test.each([
  ['raiding_party', 'designed'],
  ['goblin_ambush', 'shipped'],
] as const)('no number that is said to play no part in %s changes its battles', (encounter, preset) => {
  const whole = armOf(encounter, sample, { preset });
  const small = { ...whole, data: dataUsedBy(whole.data, whole.setup) };
  const unread = sweptKinds
    .flatMap((kind) =>
      (kind === 'constants' ? whole : small).data[kind].flatMap(({ id }) => knobsOf(sample, whole.data, kind, id)),
    )
    .filter(({ kind, id, path }) => whyUnread(small, kind, id, String(path[0])));
  expect(unread.length).toBeGreaterThan(10);
  const outcomeOf = (arm: typeof whole) => {
    const [battle, steps] = [startBattle(planBattle(arm.data, arm.setup), 7), [] as Step[]];
    playOut(battle, 'greedy', 'greedy', steps);
    return [steps, battle.units.map(({ hp }) => hp)];
  };
  const usual = outcomeOf(whole);
  for (const knob of unread) {
    const other = turned(sample, whole, knob, knob.value + 2) ?? turned(sample, whole, knob, knob.value / 2);
    if (other) expect(outcomeOf(other), `${knob.id} ${knob.name.en}`).toEqual(usual);
  }
});
