import type { CompiledAbility, CompiledCounter, Grant } from '../compiled';
import { Ints } from '../list';
import type { Battle, Fighter } from '../state';

export const noCard = -1;

/** What a running card, move or ability can refer to. Frames are reused, so none is kept beyond its run. */
export class RuleFrame {
  declare readonly battle: Battle;
  /** Who plays the card, makes the move or holds the ability. */
  declare self: Fighter;
  /** Whom the event is about, or the unit in hand in a loop or a filter. */
  declare that: Fighter;
  declare source: Fighter;
  target: Fighter | undefined = undefined;
  /** The card that the rule is written on, as a key of `self`. */
  thisCard = noCard;
  /** The event's card, or the one in hand in a loop or a filter, as a key of `cardOwner`. */
  thatCard = noCard;
  declare cardOwner: Fighter;
  status: CompiledCounter | undefined = undefined;
  amount = 0;
  flags = 0;
  ability: CompiledAbility | undefined = undefined;
  /** Where the ability was granted for a time: what was so then. */
  grant: Grant | undefined = undefined;
  /** The stacks of the ability's own status, when that has just ended. */
  endedStacks = 0;
  /** How many triggers led to this one. */
  depth = 0;

  /** What the last action came to: HP lost, cards moved, and so on. */
  result = 0;
  kills = 0;
  /** The cards that the last action on cards took or made, as keys of `thoseOwner`. */
  readonly those = new Ints();
  declare thoseOwner: Fighter;

  constructor(battle: Battle, unit: Fighter) {
    this.battle = battle;
    this.self = this.that = this.source = this.cardOwner = this.thoseOwner = unit;
  }
}

/** A frame in which the unit acts by itself. Give it back with `battle.open--`. */
export function openFrame(battle: Battle, unit: Fighter, target?: Fighter, card = noCard): RuleFrame {
  const frame = (battle.frames[battle.open++] ??= new RuleFrame(battle, unit));
  frame.self = frame.that = frame.source = frame.cardOwner = unit;
  frame.target = target;
  frame.thisCard = frame.thatCard = card;
  frame.status = frame.ability = frame.grant = undefined;
  frame.amount = frame.flags = frame.endedStacks = frame.result = frame.kills = frame.those.size = 0;
  return frame;
}

export function copyFrame(from: RuleFrame, to: RuleFrame): void {
  to.self = from.self;
  to.that = from.that;
  to.source = from.source;
  to.target = from.target;
  to.thisCard = from.thisCard;
  to.thatCard = from.thatCard;
  to.cardOwner = from.cardOwner;
  to.status = from.status;
  to.amount = from.amount;
  to.flags = from.flags;
  to.ability = from.ability;
  to.grant = from.grant;
  to.endedStacks = from.endedStacks;
  to.result = to.kills = to.those.size = 0;
}
