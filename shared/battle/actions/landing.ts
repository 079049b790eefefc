// What the actions that land on units share.
import type { Action, UnitSelector } from '../../rules/tree';
import type { RuleScope } from '../compile/scope';
import { caster, compileUnits, inArea, sumOver, type Units } from '../compile/units';
import type { CompiledAction, RunAction, Traits } from '../compiled';
import type { RuleFrame } from '../core/frame';
import { newTerms, type Terms } from '../core/numbers';
import type { Fighter } from '../state';

export type ActionRules<Type extends Action['type']> = {
  [Each in Type]: (node: Extract<Action, { type: Each }>, scope: RuleScope) => CompiledAction;
};

export type ForUnit = (frame: RuleFrame, unit: Fighter) => number;

export const unitsOr = (node: UnitSelector | undefined, scope: RuleScope, usual: Units): Units =>
  node ? compileUnits(node, scope) : usual;

/** An area of its own radius, or else of the card's. Outside a card, it lies around whoever acts. */
export const areaOn = (
  on: 'opponents' | 'allies' | 'everyone',
  radius: number | undefined,
  { aim }: RuleScope,
): Units => inArea(on, radius ?? aim?.radius ?? 1, !aim || (aim.target === 'area' && aim.range[1] === 0));

export const worthNothing: CompiledAction['worth'] = (_, sofar) => sofar;

/** An action that the AI puts one number on. */
export const plainAction = (run: RunAction, worth = 0, traits: Omit<Traits, 'landing'> = {}): CompiledAction => ({
  run,
  worth: (_, sofar) => sofar + worth,
  traits: [{ landing: caster.landing, ...traits }],
});

/** `act` and `worth` are asked for each of the units that is alive. */
export function onEach(
  units: Units,
  act: (frame: RuleFrame, unit: Fighter) => void,
  worth?: ForUnit,
  traits: Omit<Traits, 'landing'> = {},
): CompiledAction {
  const counted: ForUnit = (frame, unit) => {
    act(frame, unit);
    return 0;
  };
  const onSelf: RunAction = (frame) => {
    if (frame.self.alive === true) act(frame, frame.self);
  };
  return {
    run: units === caster ? onSelf : (frame) => void sumOver(frame, units, counted, true),
    worth: worth ? (frame, sofar) => sumOver(frame, units, worth, true, sofar) : worthNothing,
    traits: [{ landing: units.landing, ...traits }],
  };
}

/** Gives the amount for one unit, and puts its working in `terms`. */
export type AmountFor = (frame: RuleFrame, unit: Fighter, terms: Terms) => number;

/**
 * Where the game fixes amounts as a card is played, the amount is worked out then for each unit that the action might
 * land on. `compile` must compile all that it depends on.
 */
export function fixedAtPlay(
  scope: RuleScope,
  units: Units,
  to: UnitSelector | undefined,
  compile: () => AmountFor,
): AmountFor {
  const { notes } = scope;
  notes.isLate = false;
  const amountFor = compile();
  const { fixes } = notes;
  if (!fixes || notes.isLate || (notes.isFirst && units.one)) return amountFor;
  const place = fixes.length;
  const isCertain = to === undefined || to.type === 'self' || to.type === 'target' || to.type === 'enemies';
  const fixFor: ForUnit = (frame, unit) => {
    const { battle } = frame;
    const at = place * battle.fixedUnits + unit.index;
    const terms = newTerms(battle);
    while (battle.fixed.length <= at) battle.fixed.push(0);
    battle.fixed[at] = amountFor(frame, unit, terms);
    if (terms) battle.fixedTerms[at] = terms;
    return 0;
  };
  const candidates = isCertain ? units : compileUnits({ type: 'everyone' }, scope);
  fixes.push((frame) => void sumOver(frame, candidates, fixFor, true));
  return (frame, unit, terms) => {
    const { battle } = frame;
    if (unit.index >= battle.fixedUnits) return amountFor(frame, unit, terms);
    const at = place * battle.fixedUnits + unit.index;
    terms?.push(...(battle.fixedTerms[at] ?? []));
    return battle.fixed[at] ?? 0;
  };
}
