// Named values, which a card's copy keeps, or a unit for one of its records.
import type { NodeOf } from '../../rules/tree';
import type { Reckoning } from '../compiled';
import { changeCopy, withKept } from '../core/copies';
import type { RuleFrame } from '../core/frame';
import { asBattleNumber } from '../core/numbers';
import type { Fighter } from '../state';
import { compileCards, sumOverCards } from './cards';
import { lastingPrefix, type RuleScope } from './scope';
import { caster, compileUnits, sumOver } from './units';

export interface Kept {
  read: Reckoning;
  /** Where the holder itself keeps it. */
  slot?: number;
  write(frame: RuleFrame, value: number, isAdded: boolean): void;
}

export function compileKept(
  { name, on, of }: Pick<NodeOf<'value', 'kept'>, 'name' | 'on' | 'of'>,
  scope: RuleScope,
): Kept {
  const { rules } = scope;
  if (on ?? (scope.isOn && !of)) {
    const cards = compileCards(on ?? { type: 'thisCard' }, scope);
    return {
      read: (frame) => sumOverCards(frame, cards, (_, { kept }) => kept.get(name) ?? 0),
      write(frame, value, isAdded) {
        sumOverCards(frame, cards, (_, copy, owner, key) => {
          const next = asBattleNumber(isAdded ? (copy.kept.get(name) ?? 0) + value : value);
          if (key >= 0) changeCopy(owner, key, withKept(rules, copy, name, next));
          return 0;
        });
      },
    };
  }
  // A relic stays with its holder for the whole run, and so does what it keeps.
  const slot = rules.slots.of(`${scope.origin.kind === 'relics' ? lastingPrefix : ''}${scope.key}/kept/${name}`);
  const units = of ? compileUnits(of, scope) : caster;
  const valueOf = (_: RuleFrame, { values }: Fighter): number => values[slot] ?? 0;
  const write = ({ values }: Fighter, value: number, isAdded: boolean): number =>
    (values[slot] = asBattleNumber(isAdded ? (values[slot] ?? 0) + value : value));
  if (units === caster)
    return {
      slot,
      read: ({ self }) => self.values[slot] ?? 0,
      write: ({ self }, value, isAdded) => void write(self, value, isAdded),
    };
  return {
    read: (frame) => sumOver(frame, units, valueOf, false),
    write: (frame, value, isAdded) => void sumOver(frame, units, (_, unit) => write(unit, value, isAdded), false),
  };
}
