// The AI plays a run.
import type { NodeKind } from '../../schema/types/run-map';
import { meanMeasure } from '../../workspace/measures';
import { choosers } from '../ai/answers';
import { playOut, type Policy } from '../ai/policies';
import { constantOf, recordIn } from '../data';
import { planBattle } from '../plan';
import { newBattle, restart } from '../start';
import type { Tally } from '../tally';
import type { RunPlan } from './run-plan';
import { isOver, nextNodes, pick, streamFor, type Run } from './run-state';
import { battleOf, buy, canBuy, enterNode, finishBattle, leave, takeCard } from './run-steps';

/** Damage, shield and healing for the energy. Holding a card has a cost too, so a free one is not priceless. */
function worthOf({ data }: RunPlan, id: string): number {
  const card = recordIn(data.cards, id);
  if (!card || card.requires !== undefined) return 0;
  const [damage = 0, shield = 0, healing = 0] = (['damage', 'shield', 'healing'] as const).map((measure) =>
    meanMeasure(card, measure),
  );
  return (damage + 0.8 * (shield + healing)) / (card.cost + 0.5);
}

/** The best of them, if it is better than the deck's average. */
function wantedCard(plan: RunPlan, run: Run, cards: readonly string[], policy: Policy): string | undefined {
  if (policy === 'random') return pick(cards, 1, streamFor(run, `choice ${cards.length}`))[0];
  const average = run.deck.reduce((sum, id) => sum + worthOf(plan, id), 0) / Math.max(1, run.deck.length);
  return cards.toSorted((a, b) => worthOf(plan, b) - worthOf(plan, a)).find((id) => worthOf(plan, id) > average);
}

function chooseNode(plan: RunPlan, run: Run, policy: Policy): number | undefined {
  const open = nextNodes(plan, run);
  const health = run.hp / run.maxHp;
  const appeal: Record<NodeKind, number> = {
    combat: 1,
    elite: health > 0.8 ? 2 : 0,
    shop: run.gold >= constantOf(plan.data, 'run.shopRelicPrice') ? 2.5 : 0.5,
    rest: health < 0.7 ? 3 : 0.25,
    boss: 0,
  };
  const appealOf = (place: number): number => appeal[plan.floors[run.path.length]?.[place]?.node ?? 'boss'];
  const shuffled = pick(open, open.length, streamFor(run, 'way'));
  return (policy === 'random' ? shuffled : shuffled.sort((a, b) => appealOf(b) - appealOf(a)))[0];
}

/** The next battle, node, reward or purchase. */
export function aiRunStep(plan: RunPlan, run: Run, policy: Policy = 'greedy', tally?: Tally): Run {
  const { phase } = run;
  const setup = battleOf(plan, run);
  if (setup) {
    const battle = newBattle(planBattle(plan.data, setup));
    battle.tally = tally;
    battle.chooser = choosers[policy];
    playOut(restart(battle), policy);
    return finishBattle(plan, run, battle);
  }
  if (phase.is === 'map') {
    const place = chooseNode(plan, run, policy);
    return place === undefined ? { ...run, phase: { is: 'clear' } } : enterNode(plan, run, place);
  }
  if (phase.is === 'reward') {
    const card = wantedCard(plan, run, phase.cards, policy);
    if (card !== undefined) return takeCard(plan, run, card);
  }
  if (phase.is === 'shop') {
    const open = phase.wares.filter((ware) => canBuy(run, ware));
    const card = wantedCard(
      plan,
      run,
      open.flatMap(({ kind, id }) => (kind === 'cards' ? [id] : [])),
      policy,
    );
    const ware = open.find(({ kind }) => kind === 'relics') ?? open.find(({ id }) => id === card);
    if (ware) return buy(plan, run, phase.wares.indexOf(ware));
  }
  return leave(plan, run);
}

/** To the end: the run that it returns is cleared or lost. */
export function playRun(plan: RunPlan, from: Run, policy: Policy = 'greedy', tally?: Tally): Run {
  let run = from;
  while (!isOver(run)) run = aiRunStep(plan, run, policy, tally);
  return run;
}
