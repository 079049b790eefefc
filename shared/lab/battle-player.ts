import { choosers } from '../battle/ai/answers';
import { playOut, type Policy } from '../battle/ai/policies';
import { ultimateOf } from '../battle/blueprint';
import type { CompiledSetup } from '../battle/compiled';
import { isBattleKind, recordIn } from '../battle/data';
import { planBattle } from '../battle/plan';
import { heroHp, newBattle, restart } from '../battle/start';
import { LoopTally, Tally } from '../battle/tally';
import { histogramIn, record } from './histogram';
import { balanceText } from './messages';
import { originsIn } from './narrow';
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

const needsCode = (record: object | undefined): boolean => JSON.stringify(record ?? {}).includes('"type":"NEEDS_CODE"');

/** The data is narrowed, so all of its cards are ones that can come up. */
export function cautionsOf(plan: CompiledSetup, faults: Cautions['faults']): Cautions {
  const { data } = plan.rules;
  return allCautions([
    { needsCode: plan.needsCode, faults: plan.faults.map(({ message }) => message) },
    {
      needsCode: data.cards.filter(needsCode).map(({ id }) => id),
      unfinished: originsIn(plan).filter(
        ({ kind, id }) => kind !== 'cards' && needsCode(recordIn<{ id: string }>(data[kind], id)),
      ),
      brokenCards: data.brokenCards,
      faults,
    },
  ]);
}

/** Moves the loops that were stopped out of the tally. */
export function noteLoops({ triggers: { loops } }: Tally, sums: Sums): void {
  if (loops.size === 0) return;
  const origins = [...loops.keys()].flatMap((key) => {
    const [kind = '', ...id] = key.split('/');
    return isBattleKind(kind) ? [{ kind, id: id.join('/') }] : [];
  });
  sums.cautions = allCautions([sums.cautions, { loops: origins }]);
  loops.clear();
}

/** So that a card that is never played, or a combo that never fires, is listed with its 0. */
function listExpected({ entrants, rules }: CompiledSetup, { counts }: Sums): void {
  for (const { blueprint } of entrants.filter((entrant) => entrant.blueprint.side === 'hero')) {
    for (const { card } of blueprint.deck) {
      histogramIn(counts.drawn, card.id);
      for (const { tag } of card.traits.flatMap(({ bonuses }) => bonuses?.combos ?? []))
        histogramIn(counts.tagCombos, tag);
    }
    for (const id of blueprint.relics) histogramIn(counts.relics, id);
    for (const id of blueprint.potions) histogramIn(counts.potions, id);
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
  const cautions = cautionsOf(plan, hasBothSides(plan) ? [] : [balanceText.oneSided]);
  const tally = detailed ? new Tally() : new LoopTally();
  battle.chooser = choosers[policy];
  battle.tally = tally;
  return {
    begin(sums) {
      sums.cautions = cautions;
      if (detailed) listExpected(plan, sums);
    },
    play(seed, sums) {
      playOut(restart(battle, seed), policy);
      if (detailed) drain(tally, sums, seed);
      noteLoops(tally, sums);
      const { result, heroTurns: turns, heroPlays: plays } = battle;
      const ending = result === 'victory' || result === 'defeat' ? result : 'stopped';
      return { ending, turns, plays, hpLeft: heroHp(battle) };
    },
  };
}
