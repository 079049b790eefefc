// Events in words. `battle` only supplies names, so any later state of the same battle will do.
import type { Text } from '../base/text';
import { recordIn } from './data';
import type { ArithmeticTerm, BattleEvent, EventOf } from './events';
import { arithmetic, logWords, type Names } from './log-words';
import { recordNameIn, unitName } from './names';
import { totalOf } from './core/numbers';
import type { Battle } from './state';

const namesIn = (battle: Battle): Names => ({
  unit: (id) => unitName(battle, id),
  of: (kind, id) => recordNameIn(battle.rules, kind, id),
  isInTurns: (status) => recordIn(battle.rules.data.statuses, status)?.measure === 'turns',
});

const describe = <Type extends BattleEvent['type']>(type: Type, event: EventOf<Type>, names: Names): Text =>
  logWords[type](event, names);

export const describeEvent = (battle: Battle, event: BattleEvent): Text => describe(event.type, event, namesIn(battle));

/** "8 roll + 2 Strength, ×1.5 class combo, −5 shield = 10", for an event whose number was worked out. */
export function describeArithmetic(battle: Battle, event: BattleEvent, formula?: Names['formula']): Text | undefined {
  const terms = 'terms' in event ? event.terms : undefined;
  return terms?.length ? describeTerms(battle, terms, formula) : undefined;
}

export const describeTerms = (battle: Battle, terms: readonly ArithmeticTerm[], formula?: Names['formula']): Text =>
  arithmetic(terms, totalOf(terms), { ...namesIn(battle), formula });
