import { choosers } from '../battle/ai/answers';
import { playOut, type Policy } from '../battle/ai/policies';
import { ultimateOf } from '../battle/blueprint';
import type { CompiledSetup } from '../battle/compiled';
import { isBattleKind, recordIn } from '../battle/data';
import { planBattle } from '../battle/plan';
import { heroHp, newBattle, restart } from '../battle/start';
import { LoopTally, Tally, type CardCounts } from '../battle/tally';
import { histogramIn, record, Recorder, type Histogram } from './histogram';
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

/** Moves one battle's counts out of the tally. Taking them battle by battle is what gives them intervals. */
class TallyDrain {
  private readonly heroCards: ({ card: CardCounts } & Record<keyof CardCounts, Recorder>)[] = [];
  private readonly enemyCards: { card: CardCounts; played: Recorder; damage: Recorder }[] = [];
  private readonly triggers: { fired: Map<string, number>; histograms: Map<string, Histogram> }[];

  constructor(
    private readonly tally: Tally,
    readonly sums: Sums,
  ) {
    this.triggers = triggerKinds.map((kind) => ({ fired: tally.triggers[kind], histograms: sums.counts[kind] }));
  }

  drain(seed: number): void {
    const { heroCards, enemyCards } = this;
    const { hero, enemy } = this.tally.cards;
    if (hero.size > heroCards.length || enemy.size > enemyCards.length) this.addNewCards();
    for (const { card, drawn, played, stuck, damage } of heroCards) {
      drawn.add(card.drawn, seed);
      played.add(card.played, seed);
      stuck.add(card.stuck, seed);
      damage.add(card.damage, seed);
      card.drawn = card.played = card.stuck = card.damage = 0;
    }
    for (const { card, played, damage } of enemyCards) {
      played.add(card.played, seed);
      damage.add(card.damage, seed);
      card.played = card.damage = 0;
    }
    for (const { fired, histograms } of this.triggers) {
      if (fired.size === 0) continue;
      fired.forEach((times, id) => record(histogramIn(histograms, id), times, seed));
      fired.clear();
    }
  }

  /** A tally only ever gains cards, at its end. */
  private addNewCards(): void {
    const { hero, enemy } = this.tally.cards;
    const recorder = (what: Counted, id: string) => new Recorder(this.sums.counts[what], id);
    for (const [id, card] of [...hero].slice(this.heroCards.length))
      this.heroCards.push({
        card,
        drawn: recorder('drawn', id),
        played: recorder('played', id),
        stuck: recorder('stuck', id),
        damage: recorder('damage', id),
      });
    for (const [id, card] of [...enemy].slice(this.enemyCards.length))
      this.enemyCards.push({ card, played: recorder('enemyPlayed', id), damage: recorder('enemyDamage', id) });
  }
}

export function battlePlayer({ data, setup, detailed }: Arm, policy: Policy): ArmPlayer {
  const plan = planBattle(data, setup);
  const battle = newBattle(plan);
  const cautions = cautionsOf(plan, hasBothSides(plan) ? [] : [balanceText.oneSided]);
  const tally = detailed ? new Tally() : new LoopTally();
  let counts: TallyDrain | undefined;
  battle.chooser = choosers[policy];
  battle.tally = tally;
  return {
    begin(sums) {
      sums.cautions = cautions;
      if (detailed) listExpected(plan, sums);
    },
    play(seed, sums) {
      playOut(restart(battle, seed), policy);
      if (detailed) {
        if (counts?.sums !== sums) counts = new TallyDrain(tally, sums);
        counts.drain(seed);
      }
      noteLoops(tally, sums);
      const { result, heroTurns: turns, heroPlays: plays } = battle;
      const ending = result === 'victory' || result === 'defeat' ? result : 'stopped';
      return { ending, turns, plays, hpLeft: heroHp(battle) };
    },
  };
}
