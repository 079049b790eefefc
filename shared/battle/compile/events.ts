// Events, quantities and attempts, each as the hook that it listens at and what it asks of the event.
import type { Attempt, CardFilter, NodeOf, Quantity, RuleEvent, UnitSelector } from '../../rules/tree';
import type { Test } from '../compiled';
import { noCard, type RuleFrame } from '../core/frame';
import { Flag, Hook, Whose } from '../core/hooks';
import type { Fighter } from '../state';
import { allOf, checking, type CompiledCondition } from './conditions';
import { compileFilter, isOnlyThisCard } from './filters';
import { compileBy, idIn, type Compilers, type RuleScope } from './scope';
import { compileUnits } from './units';
import { signOf } from './values';

export interface Listening {
  hook: number;
  whose: number;
  check: CompiledCondition;
  /** Its filter, where that is all that it needs to know of a card. */
  ofCard: CompiledCondition | undefined;
  isAboutThisCard: boolean;
}

const plainWhose: Partial<Record<UnitSelector['type'], number>> = {
  self: Whose.own,
  allies: Whose.ally,
  enemies: Whose.enemy,
  everyone: Whose.any,
};

function isAmong(node: UnitSelector | undefined, scope: RuleScope, unitOf: (frame: RuleFrame) => Fighter | undefined) {
  if (!node) return undefined;
  const { includes } = compileUnits(node, scope);
  return checking((frame) => {
    const unit = unitOf(frame);
    return unit !== undefined && includes(frame, unit);
  });
}

function cardIs(node: CardFilter | undefined, scope: RuleScope): CompiledCondition | undefined {
  if (!node) return undefined;
  const { test, known } = compileFilter(node, scope);
  return { test: (frame) => frame.thatCard !== noCard && test(frame, frame.cardOwner, frame.thatCard), known };
}

const causes: Record<NonNullable<NodeOf<'event', 'losesHp'>['cause']>, Test> = {
  attack: ({ flags }) => (flags & Flag.attack) !== 0,
  other: ({ flags }) => (flags & Flag.attack) === 0,
  own: ({ flags, source, that }) => source === that && (flags & Flag.hazard) === 0,
};

function statusIs(written: string | undefined, scope: RuleScope): CompiledCondition | undefined {
  if (written === undefined) return undefined;
  const status = scope.rules.status(idIn(scope, written));
  return checking((frame) => frame.status === status);
}

/** The slots that mean the same in every word that has them. */
interface Common {
  type: string;
  who?: UnitSelector;
  by?: UnitSelector;
  whom?: UnitSelector;
  filter?: CardFilter;
  cause?: keyof typeof causes;
  status?: string;
  sign?: 'buff' | 'debuff';
}

function listeningAt(hook: number, node: Common, scope: RuleScope, more?: Test): Listening {
  const { who, by, whom, filter, cause, status, sign } = node;
  const whose = who ? plainWhose[who.type] : Whose.own;
  return {
    hook,
    whose: whose ?? Whose.any,
    check: allOf(
      whose === undefined ? isAmong(who, scope, ({ that }) => that) : undefined,
      isAmong(by, scope, ({ source }) => source),
      isAmong(whom, scope, ({ target }) => target),
      cause && checking(causes[cause]),
      statusIs(status, scope),
      sign && checking((frame) => frame.status !== undefined && signOf(frame.status, frame.amount) === sign),
      more && checking(more),
    ),
    ofCard: cardIs(filter, scope),
    isAboutThisCard: isOnlyThisCard(filter),
  };
}

const at = (hook: number) => (node: Common, scope: RuleScope) => listeningAt(hook, node, scope);

function named(hook: number, node: Common, scope: RuleScope, name: string): Listening {
  const number = scope.rules.slots.numberOf(name);
  return listeningAt(hook, node, scope, ({ flags }) => flags === number);
}

const events: Compilers<RuleEvent, Listening> = {
  turnStart: at(Hook.turnStart),
  afterDraw: at(Hook.afterDraw),
  turnEnd: at(Hook.turnEnd),
  turnOpens: at(Hook.turnOpens),
  turnCloses: at(Hook.turnCloses),
  battleStart: at(Hook.battleStart),
  victory: at(Hook.victory),
  roundStart: at(Hook.roundStart),
  roundEnd: at(Hook.roundEnd),
  plays: at(Hook.cardPlayed),
  played: at(Hook.cardResolved),
  draws: at(Hook.cardDrawn),
  discards: at(Hook.cardDiscarded),
  exhausts: at(Hook.cardExhausted),
  retains: at(Hook.cardRetained),
  holds: at(Hook.heldAtTurnEnd),
  creates: at(Hook.cardCreated),
  shuffles: at(Hook.shuffled),
  hits: (node, scope) =>
    listeningAt(Hook.hitDealt, node, scope, node.unblocked ? ({ amount }) => amount > 0 : undefined),
  isHit: at(Hook.hitTaken),
  losesHp: at(Hook.hpLost),
  heals: at(Hook.healed),
  gainsShield: at(Hook.blockGained),
  receives: at(Hook.statusGained),
  stacksChange(node, scope) {
    const counter = scope.counter();
    return listeningAt(Hook.counterChanged, node, scope, ({ status }) => status === counter);
  },
  losesStatus: at(Hook.statusEnded),
  dies: at(Hook.died),
  kills: at(Hook.killed),
  appears: at(Hook.summoned),
  usesPotion: at(Hook.potionUsed),
  signal: (node, scope) => named(Hook.signal, node, scope, node.name),
  obtained: (node, scope) =>
    scope.isOn
      ? listeningAt(Hook.cardGained, { ...node, filter: { type: 'thisCard' } }, scope)
      : listeningAt(Hook.relicGained, node, scope),
  entersRoom: (node, scope) =>
    node.room ? named(Hook.roomEntered, node, scope, node.room) : listeningAt(Hook.roomEntered, node, scope),
  takesCard: at(Hook.cardGained),
};

const quantities: Compilers<Quantity, Listening> = {
  damageDealt: at(Hook.damageDealt),
  damageTaken: at(Hook.damageTaken),
  incoming: at(Hook.incoming),
  hpLoss: at(Hook.hpLoss),
  shieldGain: at(Hook.block),
  healing: at(Hook.healing),
  stacksApplied: at(Hook.statusGain),
  cost: at(Hook.cost),
  x: at(Hook.x),
  draw: at(Hook.turnDraw),
  energy: at(Hook.turnEnergy),
  handLimit: at(Hook.handLimit),
  delay: at(Hook.delay),
  goldReward: at(Hook.victoryGold),
  goldGain: at(Hook.goldGain),
  cardChoices: at(Hook.cardChoices),
  shopPrice: at(Hook.price),
  restHealing: at(Hook.restHeal),
};

const attempts: Compilers<Attempt, Listening> = {
  playing: at(Hook.toPlay),
  drawing: at(Hook.toDraw),
  receiving: at(Hook.toGainStatus),
  decaying: at(Hook.toCountDown),
  losingEnergy: at(Hook.toLoseEnergy),
  beingDamaged: at(Hook.toBeDamaged),
  healing: at(Hook.toHeal),
  dying: at(Hook.toDie),
  acting: at(Hook.toTakeTurn),
  obtainingPotions: at(Hook.toObtainPotion),
  walking: at(Hook.toWalk),
};

const routes = { played: Hook.playedPile, turnEnd: Hook.turnEndPile, battleStart: Hook.startPile };

export const compileEvent = (node: RuleEvent, scope: RuleScope): Listening => compileBy(events, node, scope);
export const compileQuantity = (node: Quantity, scope: RuleScope): Listening => compileBy(quantities, node, scope);
export const compileAttempt = (node: Attempt, scope: RuleScope): Listening => compileBy(attempts, node, scope);
export const compileRoute = ({ type, when, filter }: NodeOf<'ability', 'send'>, scope: RuleScope): Listening =>
  listeningAt(routes[when], { type, filter }, scope);
