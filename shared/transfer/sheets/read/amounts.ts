// Columns that each hold the amounts of one effect, such as Damage or Draw.
import {
  asList,
  asObject,
  isList,
  isObject,
  own,
  sameJson,
  type Json,
  type JsonObject,
} from '../../../base/json/value';
import { limits } from '../../../base/limits';
import { parseNotation } from '../../../rules/notation/parse';
import type { Vocabulary } from '../../../rules/notation/vocabulary';
import { stringOrEmpty } from '../../import/words';
import { amountColumns } from '../headers';
import { saysNone } from './effects-cell';

/** A status's id, or else the effect's type, whether it lands on one unit or on an area. */
const effectNameOf = ({ type, status }: JsonObject): string =>
  stringOrEmpty(status) || stringOrEmpty(type).replace(/^AREA_/, '');

const sizeKeyOf = (effect: JsonObject): string => (effect.status === undefined ? 'amount' : 'stacks');
export const effectSizeOf = (effect: JsonObject): Json | undefined => own(effect, sizeKeyOf(effect));

/** The effect that a header names, if it does so with only a number after it. */
export function effectNamedBy(header: string, vocabulary: Vocabulary): string | undefined {
  const read = /^[\p{L} _]{1,40}$/u.test(header) ? parseNotation(`${header} 2`, vocabulary) : undefined;
  const [effect, other]: readonly JsonObject[] = read && 'effects' in read ? read.effects : [];
  return effect && !other && effectSizeOf(effect) === 2
    ? stringOrEmpty(effect.status) || stringOrEmpty(effect.type)
    : undefined;
}

export const hasAmount = (cell: string): boolean => !saysNone(cell) && !/^\s*(?:0|false|no)\s*$/i.test(cell);

/** "4 4" is two hits, and a tick is one of the effect. */
export function amountsAsNotation(effect: string, cell: string): string {
  const amounts =
    /^[\dd+]+(?:[ ,;|]+\d[\dd+]*)+$/.test(cell.trim()) && !/^\d+(?:,\d{3})+$/.test(cell.trim())
      ? cell.trim().split(/[ ,;|]+/)
      : [cell];
  return amounts.map((amount) => `${effect} ${amount.replace(/^\s*(?:true|yes|y|o|○|✓)\s*$/i, '1')}`).join('\n');
}

export const effectsNamed = (effects: readonly JsonObject[], name: string): JsonObject[] =>
  effects.filter((effect) => effectNameOf(effect) === name.replace(/^AREA_/, '') && !effect.comboOnly);

/** Each amount is that of one of the effects, or their sum. */
export function agree(stated: readonly JsonObject[], amounts: readonly JsonObject[]): boolean {
  const sizes = stated.map(effectSizeOf);
  const sum = sizes.reduce<number>((all, size) => all + Number(size), 0);
  return (
    stated.length > 0 && amounts.every((effect) => [...sizes, sum].some((size) => sameJson(size, effectSizeOf(effect))))
  );
}

/** `effects` with these amounts for the one that is named. All else about it, and every other effect, stays. */
export function withAmounts(
  effects: readonly JsonObject[],
  name: string,
  amounts: readonly JsonObject[],
): readonly JsonObject[] {
  const old = effectsNamed(effects, name);
  const [first] = old;
  if (!first && amounts.length === 1 && effectsNamed(allEffectsIn(effects), name).length === 1) {
    // It stands inside another, as in "5 damage, X times".
    const inside = (value: Json | undefined): Json | undefined =>
      isList(value) && value.every(isObject) && effectsNamed(allEffectsIn(value), name).length > 0
        ? withAmounts(value, name, amounts)
        : value;
    return effects.map((effect) =>
      Object.fromEntries(Object.entries(effect).map(([key, value]) => [key, inside(value)])),
    );
  }
  if (!first) return [...effects, ...amounts];
  if (amounts.length === 0 && old.every((effect) => effectSizeOf(effect) === 0)) return effects;
  const resized = (effect: JsonObject, to: JsonObject | undefined): JsonObject[] =>
    !to ? [] : effectSizeOf(to) === undefined ? [to] : [{ ...effect, [sizeKeyOf(effect)]: effectSizeOf(to) }];
  return effects.flatMap((effect) => {
    const at = old.indexOf(effect);
    if (at < 0) return [effect];
    // One amount speaks for every hit that is like the first.
    if (amounts.length === 1)
      return sameJson(effectSizeOf(effect), effectSizeOf(first)) ? resized(effect, amounts[0]) : [effect];
    const own = at === old.length - 1 ? amounts.slice(at) : amounts.slice(at, at + 1);
    return own.flatMap((amount) => resized(effect, amount));
  });
}

/** With its first hit dealt that often. Undefined if it has none. */
export function withHits(effects: readonly JsonObject[], count: number): JsonObject[] | undefined {
  const [first, ...others] = effectsNamed(effects, amountColumns.damage ?? '');
  const repeats = others.filter((effect) => sameJson(effect, first));
  if (!first || count > limits.effectsPerCard) return undefined;
  const at = effects.indexOf(first);
  return effects.flatMap((effect, index) =>
    index === at ? Array<JsonObject>(count).fill(first) : repeats.includes(effect) ? [] : [effect],
  );
}

/** With the effects inside those that repeat or depend on something. */
export const allEffectsIn = (effects: readonly JsonObject[]): JsonObject[] =>
  effects.flatMap((effect) => [effect, ...allEffectsIn(Object.values(effect).flatMap(asList).map(asObject))]);
