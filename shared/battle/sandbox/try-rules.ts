// Battles in which a relic, a status or a potion can be seen to act. Which card shows it is found by playing each.
import { valueAt } from '../../base/json/value';
import { namesIn } from '../../rules/walk';
import { encounterSchema } from '../../schema/standalone';
import type { Card } from '../../schema/tables/cards';
import type { Status } from '../../schema/tables/statuses';
import type { Unit } from '../../schema/tables/units';
import type { LineupMember } from '../../schema/types/lineup';
import type { Workspace } from '../../workspace/workspace';
import { aimCard, applyStep, slotOf } from '../act';
import { playCard } from '../core/turn';
import { gameDataOf, recordIn, type GameData } from '../data';
import type { BattleEvent, Origin } from '../events';
import { planBattle } from '../plan';
import { cardOptions } from '../queries';
import { copyBattle, newBattle, restart } from '../start';
import type { Battle } from '../state';
import { Tally } from '../tally';
import { setupOfEncounter } from './encounter-setup';
import { halfHp, type Trial } from './try-card';

export interface Duel {
  hero: Unit;
  foe: Unit;
}

type Subject = Origin & { kind: 'relics' | 'statuses' };
type Given = Partial<LineupMember>;

const mostCardsTried = 150;

const laneOf = ({ hero, foe }: Duel, ofHero: Given, ofFoe: Given = {}): Trial['arena'] =>
  encounterSchema.parse({
    mode: 'lane',
    party: [{ unit: hero.id, ...ofHero }],
    enemies: [{ unit: foe.id, ...ofFoe }],
  });

/** What the record's abilities bring about during `work`. Undefined if they have no part in it. */
function deedsOf(battle: Battle, { kind, id }: Subject, work: () => unknown): BattleEvent[] | undefined {
  const [tally, events] = [new Tally(), [] as BattleEvent[]];
  battle.tally = tally;
  battle.chooser = () => 0;
  battle.emit = (event) => battle.cause?.kind === kind && battle.cause.id === id && events.push(event);
  work();
  battle.emit = battle.tally = undefined;
  return events.length > 0 || tally.triggers[kind].has(id) ? events : undefined;
}

function playing(from: Battle, { id }: Card, subject: Subject): BattleEvent[] | undefined {
  const battle = copyBattle(from);
  applyStep(battle, { addCard: id });
  const { refusal, targets } = cardOptions(battle, id);
  const caster = battle.active;
  if (refusal || !caster) return undefined;
  aimCard(battle, caster, battle.rules.card(id), targets[0]);
  return deedsOf(battle, subject, () => playCard(battle, caster, slotOf(caster, { play: id })));
}

/** The hero's own cards come first. */
function cardsToTry(data: GameData, { deck }: Unit): Card[] {
  const own = [...new Set(deck)].flatMap((id) => recordIn(data.cards, id) ?? []);
  return [...new Set([...own, ...data.cards.slice(0, mostCardsTried)])];
}

/** With a card in hand that sets the relic off, unless the opening does. One that waits for a kill is one blow from it. */
export function tryRelic(workspace: Workspace, duel: Duel, id: string): Trial {
  const [data, origin] = [gameDataOf(workspace), { kind: 'relics', id } as const];
  const openings = [{}, { hp: 1 }].map((ofFoe) => {
    const battle = newBattle(planBattle(data, setupOfEncounter(workspace, laneOf(duel, { relics: [id] }, ofFoe))));
    return { ofFoe, battle, events: deedsOf(battle, origin, () => restart(battle)) };
  });
  const trial = (events: readonly BattleEvent[], ofFoe: Given, card?: Card): Trial => {
    const heals = events.some(({ type }) => type === 'healed');
    const arena = laneOf(duel, { relics: [id], ...(heals && { hp: halfHp(duel.hero) }) }, ofFoe);
    return { arena, steps: card ? [{ addCard: card.id }] : [] };
  };
  const atOnce = openings[0]?.events;
  for (const card of atOnce ? [] : cardsToTry(data, duel.hero)) {
    for (const { ofFoe, battle } of openings) {
      const events = playing(battle, card, origin);
      if (events) return trial(events, ofFoe, card);
    }
  }
  return trial(atOnce ?? [], {});
}

/** On whoever the game's cards would put it, with a card in hand that it changes or answers. */
export function tryStatus(workspace: Workspace, duel: Duel, { id, helpful, kind, maxStacks = 3 }: Status): Trial {
  const data = gameDataOf(workspace);
  const isOnCards = data.cards.some(({ effects }) =>
    namesIn('action', effects).some(({ to, path }) => to === 'statuses' && valueAt(effects, path) === id),
  );
  const arena = laneOf(duel, {});
  const setup = setupOfEncounter(workspace, arena);
  const unit = setup.units[helpful || kind !== 'status' || !isOnCards ? 0 : 1]?.id;
  const giving = { setStatus: id, stacks: Math.min(3, maxStacks), turns: 3, unit };
  const battle = newBattle(planBattle(data, setup));
  battle.chooser = () => 0;
  applyStep(restart(battle), giving);
  const card = cardsToTry(data, duel.hero).find((each) => playing(battle, each, { kind: 'statuses', id }));
  return { arena, steps: [giving, ...(card ? [{ addCard: card.id }] : [])] };
}

/** The hero is hurt, so that healing shows. */
export const tryPotion = (duel: Duel, id: string): Trial => ({
  arena: laneOf(duel, { potions: [id], hp: halfHp(duel.hero) }),
  steps: [],
});
