// Actions that move, make, change and play cards.
import type { CardSelector, NodeOf } from '../../rules/tree';
import { drawWorth } from '../ai/worth';
import { compileCards, pileOwner, type CardUse } from '../compile/cards';
import { idIn, type RuleScope } from '../compile/scope';
import { caster, compileUnits, firstOf } from '../compile/units';
import { compileCount, compileValue } from '../compile/values';
import type { CardChange, CardCopy, CompiledAction } from '../compiled';
import { addCopy, changeCopy, copyAt, freshCopy, upgraded, withChange } from '../core/copies';
import { noCard, type RuleFrame } from '../core/frame';
import { PileId } from '../core/hooks';
import { createCard, draw, liftCard, moveCard, reshuffle } from '../core/piles';
import type { Fighter } from '../state';
import { onEach, plainAction, unitsOr, type ActionRules } from './landing';

/** Gives the key that "those cards" then has for it, or `noCard`. */
type ForCard = (frame: RuleFrame, owner: Fighter, key: number) => number;

function onCards(
  node: { type: string; cards: CardSelector },
  scope: RuleScope,
  purpose: CardUse['purpose'],
  worth: number,
  act: ForCard,
) {
  const cards = compileCards(node.cards, scope, { purpose, action: node.type });
  return plainAction((frame) => {
    const { battle, those } = frame;
    const keys = battle.borrowInts();
    const owner = cards(frame, keys);
    those.size = 0;
    frame.thoseOwner = owner;
    for (let at = 0; at < keys.size; at++) {
      const key = act(frame, owner, keys.at(at));
      if (key !== noCard) those.push(key);
    }
    battle.borrowed--;
  }, worth);
}

const isGone = (pile: number): boolean => pile === PileId.discard || pile === PileId.exhaust || pile === PileId.nowhere;

const moving = (node: { type: string; cards: CardSelector }, scope: RuleScope, pile: number): CompiledAction =>
  onCards(node, scope, isGone(pile) ? 'lose' : 'keep', pile === PileId.hand ? 2 : 0.2, ({ battle }, owner, key) => {
    if (key < 0) return createCard(battle, owner, copyAt(battle, owner, key), pile);
    moveCard(battle, owner, key, pile);
    return key;
  });

function changing(
  node: { type: string; cards: CardSelector },
  scope: RuleScope,
  changeOf: (frame: RuleFrame) => CardChange,
): CompiledAction {
  return onCards(node, scope, 'keep', 1, (frame, owner, key) => {
    if (key < 0) return noCard;
    const { battle } = frame;
    const change = changeOf(frame);
    const copy = withChange(battle.rules, owner.copy(key), change);
    changeCopy(owner, key, copy);
    if (change.until === 'turn') owner.hasTurnChanges = true;
    const which = { unit: owner.id, card: copy.card.id, key };
    battle.emit?.(
      'keyword' in change
        ? { type: 'cardMarked', ...which, keyword: change.keyword }
        : { type: 'costChanged', ...which, cost: copy.cost },
    );
    return key;
  });
}

function costing(node: NodeOf<'action', 'SET_COST' | 'LOWER_COST' | 'RAISE_COST'>, scope: RuleScope): CompiledAction {
  const amount = compileCount(node.amount, scope);
  const sign = node.type === 'LOWER_COST' ? -1 : 1;
  return changing(node, scope, (frame) => ({
    until: node.until,
    cost: sign * amount(frame),
    isSet: node.type === 'SET_COST',
  }));
}

function createCopies(frame: RuleFrame, owner: Fighter, copy: CardCopy, count: number, pile: number): void {
  for (let made = 0; made < count; made++) {
    const key = createCard(frame.battle, owner, copy, pile);
    if (key === noCard) return;
    frame.those.push(key);
  }
}

export const cardActionRules: ActionRules<
  | 'DRAW'
  | 'DISCARD'
  | 'EXHAUST'
  | 'PUT'
  | 'UPGRADE'
  | 'CREATE'
  | 'COPY'
  | 'PLAY'
  | 'REPLAY'
  | 'SET_COST'
  | 'LOWER_COST'
  | 'RAISE_COST'
  | 'MARK'
  | 'SHUFFLE'
> = {
  DRAW(node, scope) {
    const amount = compileCount(node.amount, scope);
    return onEach(
      unitsOr(node.to, scope, caster),
      (frame, unit) => {
        const count = amount(frame);
        frame.those.size = 0;
        frame.thoseOwner = unit;
        draw(frame.battle, unit, count, frame.those);
      },
      (frame, unit) => drawWorth(frame, unit, amount(frame)),
      { draws: compileValue(node.amount, scope).mean },
    );
  },
  DISCARD: (node, scope) => moving(node, scope, PileId.discard),
  EXHAUST: (node, scope) => moving(node, scope, PileId.exhaust),
  PUT: (node, scope) => moving(node, scope, PileId[node.to]),
  UPGRADE: (node, scope) =>
    onCards(node, scope, 'keep', 1.5, ({ battle }, owner, key) => {
      if (key < 0 || owner.card(key).upgrade === undefined) return noCard;
      const was = owner.card(key).id;
      changeCopy(owner, key, upgraded(battle.rules, owner.copy(key)));
      battle.emit?.({ type: 'cardUpgraded', unit: owner.id, card: owner.card(key).id, key, was });
      return key;
    }),
  CREATE(node, scope) {
    const { rules } = scope;
    const [id, count, pile] = [idIn(scope, node.card), compileCount(node.count, scope), PileId[node.to]];
    const receivers = node.for && compileUnits(node.for, scope);
    let copy: CardCopy | undefined;
    scope.part.needs.push(() => rules.card(id).part);
    const create = (frame: RuleFrame, owner: Fighter): void => {
      const times = count(frame);
      frame.those.size = 0;
      frame.thoseOwner = owner;
      createCopies(frame, owner, (copy ??= freshCopy(rules, rules.card(id))), times, pile);
    };
    return receivers
      ? onEach(receivers, create)
      : plainAction((frame) => create(frame, pileOwner(frame)), Number(pile === PileId.hand));
  },
  COPY(node, scope) {
    const count = compileCount(node.count, scope);
    return onCards(node, scope, 'keep', 1.5, (frame, owner, key) => {
      createCopies(frame, owner, copyAt(frame.battle, owner, key), count(frame), PileId[node.to]);
      return noCard;
    });
  },
  PLAY(node, scope) {
    const targets = node.at && compileUnits(node.at, scope);
    return onCards(node, scope, 'keep', 4, (frame, unit, picked) => {
      const { battle } = frame;
      const key = picked < 0 ? addCopy(unit, copyAt(battle, unit, picked)) : picked;
      liftCard(battle, unit, key);
      const pile = node.exhaust ? PileId.exhaust : picked < 0 ? PileId.nowhere : -1;
      if (!battle.extraPlays.some((play) => play.unit === unit && play.key === key && !play.repeats))
        battle.extraPlays.push({ unit, key, at: targets && firstOf(frame, targets), pile });
      return key;
    });
  },
  REPLAY: () =>
    plainAction(({ battle, cardOwner: unit, thatCard: key }) => {
      if (key < 0 || (battle.isRepeat && key === battle.playing)) return;
      const { target, aimX, aimY, x } = battle;
      battle.extraPlays.push(
        key === battle.playing
          ? { unit, key, repeats: { target, aimX, aimY, x }, pile: -1 }
          : { unit, key, repeats: true, pile: -1 },
      );
    }, 4),
  SET_COST: costing,
  LOWER_COST: costing,
  RAISE_COST: costing,
  MARK(node, scope) {
    const { rules } = scope;
    const keyword = idIn(scope, node.keyword);
    scope.part.needs.push(() => rules.keyword(keyword));
    scope.part.marks = true;
    return changing(node, scope, () => ({ until: node.until, keyword }));
  },
  SHUFFLE: () => plainAction((frame) => reshuffle(frame.battle, pileOwner(frame))),
};
