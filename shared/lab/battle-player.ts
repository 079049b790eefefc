import { choosers } from '../battle/ai/answers';
import { playOut, type Policy } from '../battle/ai/policies';
import { ultimateOf } from '../battle/blueprint';
import type { CompiledSetup } from '../battle/compiled';
import type { GameData } from '../battle/data';
import { planBattle } from '../battle/plan';
import { heroHp, newBattle, restart } from '../battle/start';
import { Tally } from '../battle/tally';
import { histogramIn, record } from './histogram';
import { balanceText } from './messages';
import type { Arm } from './study';
import { allCautions, triggerKinds, type Cautions, type Counted, type BattleOutcome, type Sums } from './sums';

/** Plays one arm of a study. */
export interface ArmPlayer {
  /** Puts in what is known before any seed. */
  begin(sums: Sums): void;
  play(seed: number, sums: Sums): BattleOutcome;
}

export const hasBothSides = ({ entrants }: CompiledSetup): boolean =>
  new Set(entrants.map(({ blueprint }) => blueprint.side)).size === 2;

/** The data is narrowed, so all of its cards are ones that can come up. */
export const cautionsOf = (data: GameData, faults: Cautions['faults']): Cautions => ({
  needsCode: data.cards.filter(({ effects }) => effects.some(({ type }) => type === 'NEEDS_CODE')).map(({ id }) => id),
  brokenCards: data.brokenCards,
  faults,
});

/** So that a card that is never played, or a combo that never fires, is listed with its 0. */
function listExpected({ entrants, rules }: CompiledSetup, { counts }: Sums): void {
  for (const { blueprint } of entrants.filter((entrant) => entrant.blueprint.side === 'hero')) {
    for (const { card } of blueprint.deck) {
      histogramIn(counts.drawn, card.id);
      for (const { tag } of card.traits.flatMap(({ bonuses }) => bonuses?.combos ?? []))
        histogramIn(counts.tagCombos, tag);
    }
    for (const id of blueprint.relics) histogramIn(counts.relics, id);
    for (const { source } of blueprint.combos) histogramIn(counts.classCombos, source.id);
    const ultimate = ultimateOf(rules, blueprint);
    if (ultimate !== undefined) histogramIn(counts.ultimates, ultimate);
  }
}

function count(histograms: Sums['counts'][Counted], id: string, times: number, seed: number): void {
  if (times > 0) record(histogramIn(histograms, id), times, seed);
}

/** Moves one battle's counts out of the tally. Taking them battle by battle is what gives them intervals. */
function drain(tally: Tally, { counts }: Sums, seed: number): void {
  tally.cards.hero.forEach((card, id) => {
    count(counts.drawn, id, card.drawn, seed);
    count(counts.played, id, card.played, seed);
    count(counts.stuck, id, card.stuck, seed);
    count(counts.damage, id, card.damage, seed);
    card.drawn = card.played = card.stuck = card.damage = 0;
  });
  tally.cards.enemy.forEach((card, id) => {
    count(counts.enemyPlayed, id, card.played, seed);
    count(counts.enemyDamage, id, card.damage, seed);
    card.played = card.damage = 0;
  });
  for (const kind of triggerKinds) {
    const fired = tally.triggers[kind];
    if (fired.size === 0) continue;
    fired.forEach((times, id) => count(counts[kind], id, times, seed));
    fired.clear();
  }
}

export function battlePlayer({ data, setup, detailed }: Arm, policy: Policy): ArmPlayer {
  const plan = planBattle(data, setup);
  const battle = newBattle(plan);
  const faults = [...plan.faults.map(({ message }) => message), ...(hasBothSides(plan) ? [] : [balanceText.oneSided])];
  const cautions = allCautions([cautionsOf(data, faults), { needsCode: plan.needsCode, brokenCards: [], faults }]);
  battle.chooser = choosers[policy];
  if (detailed) battle.tally = new Tally();
  return {
    begin(sums) {
      sums.cautions = cautions;
      if (detailed) listExpected(plan, sums);
    },
    play(seed, sums) {
      playOut(restart(battle, seed), policy);
      if (battle.tally) drain(battle.tally, sums, seed);
      const { result, heroTurns: turns, heroPlays: plays } = battle;
      const ending = result === 'victory' || result === 'defeat' ? result : 'stopped';
      return { ending, turns, plays, hpLeft: heroHp(battle) };
    },
  };
}
