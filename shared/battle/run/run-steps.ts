// Everything that can happen in a run. A choice that is not open returns the same run.
import { constantOf } from '../data';
import type { Setup } from '../setup';
import type { Battle } from '../state';
import { heroId, type Fight, type PlannedNode, type RunPlan } from './run-plan';
import { isOver, nextNodes, nodeAt, pick, streamFor, type Run, type Ware } from './run-state';

/** Back to the map, or out at its top. */
const moveOn = (plan: RunPlan, run: Run): Run => ({
  ...run,
  phase: { is: run.path.length < plan.floors.length ? 'map' : 'clear' },
});

const outfitOf = ({ gold, deck, relics }: RunPlan): Run['outfit'] => ({
  gold,
  cards: deck.length,
  relics: relics.length,
});

export function startRun(plan: RunPlan, seed: number): Run {
  const { maxHp, gold, deck, relics } = plan;
  const hero = { hp: maxHp, maxHp, gold, deck, relics, outfit: outfitOf(plan) };
  return moveOn(plan, { seed, path: [], ...hero, victories: 0, phase: { is: 'map' } });
}

const fightAmong = (fights: readonly Fight[], run: Run): Fight | undefined =>
  pick(fights, 1, streamFor(run, 'fight'))[0];

/** As if it had set out by the plan as that is now. The HP lost, and what was won or bought on the way, stay. */
export function replanned(plan: RunPlan, run: Run): Run {
  if (isOver(run)) return run;
  const { outfit, phase } = run;
  const fights = nodeAt(plan, run)?.fights ?? [];
  const fight =
    phase.is === 'battle' &&
    (fights.find(({ encounter }) => encounter === phase.fight.encounter) ?? fightAmong(fights, run));
  return {
    ...run,
    hp: Math.max(1, run.hp + plan.maxHp - run.maxHp),
    maxHp: plan.maxHp,
    gold: Math.max(0, run.gold + plan.gold - outfit.gold),
    deck: [...plan.deck, ...run.deck.slice(outfit.cards)],
    relics: [...plan.relics, ...run.relics.slice(outfit.relics)],
    outfit: outfitOf(plan),
    phase: fight ? { is: 'battle', fight } : phase,
  };
}

function waresOf({ data, cardPool, relicPool }: RunPlan, run: Run): Ware[] {
  const offer = (kind: Ware['kind'], pool: string[], count: number, price: number): Ware[] =>
    pick(pool, count, streamFor(run, kind)).map((id) => ({ kind, id, price, sold: false }));
  return [
    ...offer('cards', cardPool, constantOf(data, 'run.shopCards'), constantOf(data, 'run.shopCardPrice')),
    ...offer('relics', relicPool, 1, constantOf(data, 'run.shopRelicPrice')),
  ];
}

function arrive(plan: RunPlan, run: Run, { node, fights }: PlannedNode): Run {
  if (node === 'shop') return { ...run, phase: { is: 'shop', wares: waresOf(plan, run) } };
  if (node === 'rest') {
    const healed = Math.min(constantOf(plan.data, 'run.restHeal'), run.maxHp - run.hp);
    return { ...run, hp: run.hp + healed, phase: { is: 'rest', healed } };
  }
  const fight = fightAmong(fights, run);
  return fight ? { ...run, phase: { is: 'battle', fight } } : moveOn(plan, run);
}

export function enterNode(plan: RunPlan, run: Run, place: number): Run {
  const node = nextNodes(plan, run).includes(place) ? plan.floors[run.path.length]?.[place] : undefined;
  return node ? arrive(plan, { ...run, path: [...run.path, place] }, node) : run;
}

/** The battle that is waiting, if one is. */
export function battleOf(plan: RunPlan, run: Run): Setup | undefined {
  const { phase, hp, maxHp, deck, relics } = run;
  if (phase.is !== 'battle') return undefined;
  const hero = { id: heroId, unit: plan.hero, side: 'hero' as const, hp, maxHp, deck: [...deck], relics: [...relics] };
  const seed = streamFor(run, 'battle').below(1_000_000);
  const board = { walls: [], pits: [], hazards: [] };
  return {
    mode: 'lane',
    preset: plan.preset,
    dice: 'seeded',
    seed,
    ...board,
    cards: [],
    units: [hero, ...phase.fight.enemies],
  };
}

/** A battle that was stopped at its limit is lost. */
export function finishBattle(plan: RunPlan, run: Run, battle: Battle): Run {
  if (run.phase.is !== 'battle' || battle.result === 'ongoing') return run;
  const hp = battle.unit(heroId)?.hp ?? 0;
  if (battle.result !== 'victory' || hp === 0) return { ...run, hp, phase: { is: 'defeat' } };
  const won = { ...run, hp, gold: Math.max(0, run.gold + battle.gold), victories: run.victories + 1 };
  const node = nodeAt(plan, run)?.node;
  if (node === 'boss') return { ...won, phase: { is: 'clear' } };
  const relics = pick(plan.relicPool, node === 'elite' ? 1 : 0, streamFor(run, 'relics'));
  const cards = pick(plan.cardPool, constantOf(plan.data, 'run.cardChoices'), streamFor(run, 'cards'));
  const phase = { is: 'reward', gold: battle.gold, relic: relics[0], cards } as const;
  return { ...won, relics: [...run.relics, ...relics], phase };
}

export const takeCard = (plan: RunPlan, run: Run, card: string): Run =>
  run.phase.is === 'reward' && run.phase.cards.includes(card)
    ? moveOn(plan, { ...run, deck: [...run.deck, card] })
    : run;

export const canBuy = ({ gold }: Run, { sold, price }: Ware): boolean => !sold && price <= gold;

export function buy(run: Run, place: number): Run {
  const wares = run.phase.is === 'shop' ? run.phase.wares : [];
  const ware = wares[place];
  if (!ware || !canBuy(run, ware)) return run;
  return {
    ...run,
    ...(ware.kind === 'cards' ? { deck: [...run.deck, ware.id] } : { relics: [...run.relics, ware.id] }),
    gold: run.gold - ware.price,
    phase: { is: 'shop', wares: wares.with(place, { ...ware, sold: true }) },
  };
}

/** Leaves a shop or a rest, or a reward without its card. */
export const leave = (plan: RunPlan, run: Run): Run =>
  ['reward', 'shop', 'rest'].includes(run.phase.is) ? moveOn(plan, run) : run;
