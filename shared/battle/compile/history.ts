// What has happened so far. Only what some rule asks about is counted, each by a listener of its own.
import type { CardFilter, NodeOf, RuleEvent } from '../../rules/tree';
import type { Raise, Reckoning, RunAction } from '../compiled';
import { noCard } from '../core/frame';
import { Op } from '../core/hooks';
import { asBattleNumber } from '../core/numbers';
import { abilityFrom } from './abilities';
import { pileOwner } from './cards';
import { compileEvent } from './events';
import { everyCopy } from './filters';
import { newNotes, newPart, type RuleScope } from './scope';

/** The first of `size` slots, which `record` keeps up on every unit. */
function recorded(
  event: RuleEvent,
  how: string,
  size: number,
  scope: RuleScope,
  record: (slot: number) => { run: RunAction; raise?: Raise },
): number {
  const { rules } = scope;
  const spelled = JSON.stringify(event);
  const isOwn = /"(?:thisCard|stacks|stacksChange|kept|column|columnIs|\[[^"]*\])"/.test(spelled);
  const key = `history/${how}/${isOwn ? scope.key : ''}/${spelled}`;
  const slot = rules.slots.of(key, size);
  const part = rules.once(key, () => {
    const inner: RuleScope = { ...scope, key, part: newPart(), heldAt: everyCopy, aim: undefined, notes: newNotes() };
    inner.part.abilities.push(
      abilityFrom(compileEvent(event, inner), inner, { op: Op.record, ...record(slot), order: -Infinity }),
    );
    if (how !== 'last') inner.part.resets.push(['historySlots', slot]);
    return inner.part;
  });
  scope.part.needs.push(() => part);
  return slot;
}

const offsets = { turn: 0, lastTurn: 1, battle: 2 };

export function historySlotOf({ type, event, during }: NodeOf<'value', 'times' | 'total'>, scope: RuleScope): number {
  const first = recorded(event, type, 3, scope, (slot) => {
    const raise: Raise = (_, { values }, amount) => {
      const more = type === 'times' ? 1 : amount;
      values[slot + offsets.turn] = asBattleNumber((values[slot + offsets.turn] ?? 0) + more);
      values[slot + offsets.battle] = asBattleNumber((values[slot + offsets.battle] ?? 0) + more);
    };
    return { raise, run: ({ battle, self, amount }) => raise(battle, self, amount) };
  });
  return first + offsets[during];
}

/** The key of the last such card, other than the one that is being played. */
export function lastCardOf(filter: CardFilter, scope: RuleScope): Reckoning {
  const first = recorded({ type: 'plays', who: { type: 'self' }, filter }, 'last', 2, scope, (slot) => ({
    run({ self: { values }, thatCard }) {
      values[slot + 1] = values[slot] ?? 0;
      values[slot] = thatCard - noCard;
    },
  }));
  return (frame) => {
    const owner = pileOwner(frame);
    const last = (owner.values[first] ?? 0) + noCard;
    const { player, playing } = frame.battle;
    return player === owner && last === playing ? (owner.values[first + 1] ?? 0) + noCard : last;
  };
}
