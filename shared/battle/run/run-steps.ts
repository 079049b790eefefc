// Everything that can happen in a run. A choice that is not open returns the same run.
import { sameJson } from '../../base/json/value';
import { constantOf } from '../data';
import type { Setup } from '../setup';
import type { Battle } from '../state';
import { afterBattle, afterEntering, inRun, setupInRun, withCard, withRelic } from './between-battles';
import { heroId, type Fight, type PlannedNode, type RunPlan } from './run-plan';
import { isOver, nextNodes, nodeAt, pick, streamFor, type Run, type Ware } from './run-state';

/** An ability may have killed the hero on the way. */
const inPhase = (run: Run, phase: Run['phase']): Run => (isOver(run) ? run : { ...run, phase });

/** Back to the map, or out at its top. */
const moveOn = (plan: RunPlan, run: Run): Run =>
  inPhase(run, { is: run.path.length < plan.floors.length ? 'map' : 'clear' });

const outfitOf = ({ gold, maxHp, deck, relics }: RunPlan): Run['outfit'] => ({ gold, maxHp, deck, relics });

/** Each choice begins with none. */
const withoutNews = (run: Run): Run => (run.news ? { ...run, news: undefined } : run);

/** Without one of each of `others`. */
const less = (ids: readonly string[], others: readonly string[]): readonly string[] =>
  others.reduce((left, id) => (left.includes(id) ? left.toSpliced(left.indexOf(id), 1) : left), ids);

/** What was upgraded, removed or gained on the way stays so. */
const refitted = (held: readonly string[], was: readonly string[], is: readonly string[]): readonly string[] =>
  sameJson(was, is) ? held : [...less(is, less(was, held)), ...less(held, was)];

export function startRun(plan: RunPlan, seed: number): Run {
  const { maxHp, gold, deck, relics } = plan;
  const hero = { hp: maxHp, maxHp, gold, deck, relics: [], outfit: outfitOf(plan) };
  const bare: Run = { seed, path: [], ...hero, victories: 0, phase: { is: 'map' } };
  return moveOn(
    plan,
    relics.reduce((run, relic) => withRelic(plan, run, relic), bare),
  );
}

const fightAmong = (fights: readonly Fight[], run: Run): Fight | undefined =>
  pick(fights, 1, streamFor(run, 'fight'))[0];

/** As if it had set out by the plan as that is now. The HP lost, and what was won or bought on the way, stay. */
export function replanned(plan: RunPlan, run: Run): Run {
  if (isOver(run)) return run;
  const { outfit, phase } = run;
  const moreHp = plan.maxHp - outfit.maxHp;
  const fights = nodeAt(plan, run)?.fights ?? [];
  const fight =
    phase.is === 'battle' &&
    (fights.find(({ encounter }) => encounter === phase.fight.encounter) ?? fightAmong(fights, run));
  return {
    ...run,
    hp: Math.max(1, run.hp + moreHp),
    maxHp: Math.max(1, run.maxHp + moreHp),
    gold: Math.max(0, run.gold + plan.gold - outfit.gold),
    deck: refitted(run.deck, outfit.deck, plan.deck),
    relics: refitted(run.relics, outfit.relics, plan.relics),
    outfit: outfitOf(plan),
    phase: fight ? { is: 'battle', fight } : phase,
  };
}

function inShop(plan: RunPlan, run: Run): Run {
  const { data, cardPool, relicPool } = plan;
  const offer = (kind: Ware['kind'], pool: string[], count: number, price: number): Ware[] =>
    pick(pool, count, streamFor(run, kind)).map((id) => ({ kind, id, price, sold: false }));
  const [cardPrice, priced] = inRun(plan, run, 'cardPrice', constantOf(data, 'run.shopCardPrice'));
  const [relicPrice, told] = inRun(plan, priced, 'relicPrice', constantOf(data, 'run.shopRelicPrice'));
  const wares = [
    ...offer('cards', cardPool, constantOf(data, 'run.shopCards'), cardPrice),
    ...offer('relics', relicPool, 1, relicPrice),
  ];
  return { ...told, phase: { is: 'shop', wares } };
}

function arrive(plan: RunPlan, run: Run, { node, fights }: PlannedNode): Run {
  if (node === 'shop') return inShop(plan, run);
  if (node === 'rest') {
    const [healing, told] = inRun(plan, run, 'restHeal', constantOf(plan.data, 'run.restHeal'));
    const healed = Math.min(healing, run.maxHp - run.hp);
    return { ...told, hp: run.hp + healed, phase: { is: 'rest', healed } };
  }
  const fight = fightAmong(fights, run);
  return fight ? { ...run, phase: { is: 'battle', fight } } : moveOn(plan, run);
}

export function enterNode(plan: RunPlan, run: Run, place: number): Run {
  const node = nextNodes(plan, run).includes(place) ? plan.floors[run.path.length]?.[place] : undefined;
  if (!node) return run;
  const entered = afterEntering(plan, { ...withoutNews(run), path: [...run.path, place] }, node.node);
  return isOver(entered) ? entered : arrive(plan, entered, node);
}

/** The battle that is waiting, if one is. */
export const battleOf = (plan: RunPlan, run: Run): Setup | undefined =>
  run.phase.is === 'battle' ? setupInRun(plan, run, 'battle', run.phase.fight.enemies) : undefined;

/** A battle that was stopped at its limit is lost. */
export function finishBattle(plan: RunPlan, run: Run, battle: Battle): Run {
  if (run.phase.is !== 'battle' || battle.result === 'ongoing') return run;
  const hero = battle.unit(heroId);
  if (battle.result !== 'victory' || !hero?.alive) return { ...run, hp: hero?.hp ?? 0, phase: { is: 'defeat' } };
  const won = afterBattle(plan, { ...withoutNews(run), victories: run.victories + 1 }, battle, hero);
  const node = nodeAt(plan, run)?.node;
  if (node === 'boss') return inPhase(won, { is: 'clear' });
  const relics = pick(plan.relicPool, node === 'elite' ? 1 : 0, streamFor(run, 'relics'));
  const [choices, told] = inRun(plan, won, 'cardChoices', constantOf(plan.data, 'run.cardChoices'));
  const cards = pick(plan.cardPool, choices, streamFor(run, 'cards'));
  const phase = { is: 'reward', gold: battle.gold, relic: relics[0], cards } as const;
  return inPhase(
    relics.reduce((next, relic) => withRelic(plan, next, relic), told),
    phase,
  );
}

export const takeCard = (plan: RunPlan, run: Run, card: string): Run =>
  run.phase.is === 'reward' && run.phase.cards.includes(card)
    ? moveOn(plan, withCard(plan, withoutNews(run), card))
    : run;

export const canBuy = ({ gold }: Run, { sold, price }: Ware): boolean => !sold && price <= gold;

export function buy(plan: RunPlan, run: Run, place: number): Run {
  const wares = run.phase.is === 'shop' ? run.phase.wares : [];
  const ware = wares[place];
  if (!ware || !canBuy(run, ware)) return run;
  const paid: Run = {
    ...withoutNews(run),
    gold: run.gold - ware.price,
    phase: { is: 'shop', wares: wares.with(place, { ...ware, sold: true }) },
  };
  return (ware.kind === 'cards' ? withCard : withRelic)(plan, paid, ware.id);
}

/** Leaves a shop or a rest, or a reward without its card. */
export const leave = (plan: RunPlan, run: Run): Run =>
  ['reward', 'shop', 'rest'].includes(run.phase.is) ? moveOn(plan, withoutNews(run)) : run;
