// The hero's abilities outside battle. They run in a battle that has only the hero in it, and never begins.
import { joinTexts, text } from '../../base/text';
import { choosers } from '../ai/answers';
import { relicOf } from '../compile/records';
import { lastingPrefix } from '../compile/scope';
import { runDeckOf } from '../core/copies';
import { fire, heard, heardAbout } from '../core/dispatch';
import { noCard } from '../core/frame';
import { Hook } from '../core/hooks';
import { settle } from '../core/play';
import { quantityOf } from '../core/turn';
import { recordIn } from '../data';
import { describeEvent, describeTerms } from '../describe';
import type { ArithmeticTerm } from '../events';
import { recordNameIn } from '../names';
import { planBattle } from '../plan';
import type { Setup, SetupUnit } from '../setup';
import { lineUp, newBattle } from '../start';
import type { Battle, Fighter } from '../state';
import { heroId, type RunPlan } from './run-plan';
import { streamFor, type Run } from './run-state';

const messages = {
  chosen: text('The AI chose for you', 'AI가 대신 골랐습니다'),
  noMore: text('no more', '더 고르지 않음'),
  option: (number: string) => text(`option ${number}`, `${number}번 선택지`),
};

export function setupInRun(plan: RunPlan, run: Run, purpose: string, enemies: readonly SetupUnit[]): Setup {
  const { hp, maxHp, gold, deck, relics, potions, kept, path } = run;
  const hero = { id: heroId, unit: plan.hero, side: 'hero' as const, hp, maxHp, deck: [...deck], relics: [...relics] };
  return {
    mode: 'lane',
    preset: plan.preset,
    dice: 'seeded',
    seed: streamFor(run, purpose).below(1_000_000),
    gold,
    floor: path.length,
    walls: [],
    pits: [],
    hazards: [],
    cards: [],
    units: [{ ...hero, ...(potions?.length && { potions: [...potions] }), ...(kept && { kept }) }, ...enemies],
  };
}

/** The run with all that the hero takes out of the battle. */
export function afterBattle(plan: RunPlan, run: Run, battle: Battle, hero: Fighter): Run {
  const kept = battle.rules.slots.lasting().flatMap(([name, slot]) => {
    const value = hero.values[slot];
    return value ? [[name.slice(lastingPrefix.length), value] as const] : [];
  });
  const carried: Run = {
    ...run,
    hp: hero.hp,
    maxHp: hero.maxHp,
    gold: Math.max(0, run.gold + battle.gold),
    deck: hero.hasRunDeck ? hero.runDeck.toArray().map((key) => hero.card(key).id) : run.deck,
    ...((hero.potions.length > 0 || run.potions) && { potions: hero.potions }),
    ...((kept.length > 0 || run.kept) && { kept: Object.fromEntries(kept) }),
  };
  return hero.obtained.reduce((next, relic) => withRelic(plan, next, relic), carried);
}

function heroAlone(plan: RunPlan, run: Run, purpose: string): [Battle, Fighter | undefined] {
  const battle = newBattle(planBattle(plan.data, setupInRun(plan, run, purpose, [])));
  lineUp(battle, battle.plan.setup.seed);
  battle.chooser = choosers.greedy;
  return [battle, battle.units[0]];
}

function happen(plan: RunPlan, run: Run, hook: number, work: (battle: Battle, hero: Fighter) => void): Run {
  const [battle, hero] = heroAlone(plan, run, `event ${hook} ${run.deck.length} ${run.relics.length}`);
  if (!hero || heard(battle, hook).length === 0) return run;
  const news = [...(run.news ?? [])];
  let { loops } = run;
  battle.chooser = (frame, unit, keys, asking) => {
    const at = choosers.greedy(frame, unit, keys, asking);
    const id = at < 0 ? undefined : asking.idOf(unit, keys.at(at));
    const chosen =
      id === undefined
        ? messages.noMore
        : asking.of === 'cards'
          ? recordNameIn(battle.rules, 'cards', id)
          : messages.option(id);
    news.push({ by: asking.origin, line: joinTexts([messages.chosen, chosen], ': ') });
    return at;
  };
  battle.emit = (event) => {
    if (event.type === 'loopStopped') loops = [...(loops ?? []), ...event.loop];
    const by = event.type === 'loopStopped' ? event.loop[0] : battle.cause;
    if (by && event.type !== 'fired') news.push({ by, line: describeEvent(battle, event) });
  };
  work(battle, hero);
  settle(battle);
  const after = afterBattle(plan, { ...run, news, ...(loops && { loops }) }, battle, hero);
  return hero.alive ? after : { ...after, phase: { is: 'defeat' } };
}

export const afterEntering = (plan: RunPlan, run: Run, room: string): Run =>
  happen(plan, run, Hook.roomEntered, (battle, hero) =>
    fire(
      battle,
      heard(battle, Hook.roomEntered),
      hero,
      hero,
      undefined,
      noCard,
      0,
      undefined,
      battle.rules.slots.numberOf(room),
    ),
  );

export const withCard = (plan: RunPlan, run: Run, card: string): Run =>
  happen(plan, { ...run, deck: [...run.deck, card] }, Hook.cardGained, (battle, hero) => {
    const deck = runDeckOf(hero);
    const key = deck.at(deck.size - 1);
    fire(battle, heardAbout(battle, Hook.cardGained, hero, key), hero, hero, undefined, key);
  });

/** A relic that brings relics, which bring relics, ends here. */
const mostRelics = 200;

export function withRelic(plan: RunPlan, run: Run, id: string): Run {
  const relic = recordIn(plan.data.relics, id);
  if (run.relics.length >= mostRelics) return run;
  return happen(plan, { ...run, relics: [...run.relics, id] }, Hook.relicGained, (battle, hero) => {
    const { part } = relic ? relicOf(battle.rules, relic, hero.blueprint.relics.length - 1) : {};
    fire(battle, part?.abilities.filter(({ hook }) => hook === Hook.relicGained) ?? [], hero);
  });
}

const quantities = {
  cardPrice: { hook: Hook.price, name: text('Price of a card', '카드 가격') },
  relicPrice: { hook: Hook.price, name: text('Price of a relic', '유물 가격') },
  restHeal: { hook: Hook.restHeal, name: text('Healing', '회복량') },
  cardChoices: { hook: Hook.cardChoices, name: text('Cards offered', '고를 카드 수') },
};

/** One of the run's numbers, after the hero's modifiers, and the run with their working among its news. */
export function inRun(plan: RunPlan, run: Run, quantity: keyof typeof quantities, usual: number): [number, Run] {
  const [battle, hero] = heroAlone(plan, run, quantity);
  const { hook, name } = quantities[quantity];
  const terms: ArithmeticTerm[] = [{ kind: 'flat', add: usual }];
  const value = hero ? quantityOf(battle, hook, hero, usual, terms) : usual;
  const by = terms.find((term) => 'origin' in term)?.origin;
  if (!by) return [value, run];
  return [
    value,
    { ...run, news: [...(run.news ?? []), { by, line: joinTexts([name, describeTerms(battle, terms)], ': ') }] },
  ];
}
