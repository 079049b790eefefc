import { sameJson } from '../../base/json/value';
import { verbatim } from '../../base/text';
import { toDice } from '../../rules/dice';
import { hasKey, rolls, type AnyEffect, type Effect } from '../../rules/effects';
import { actionWords } from '../../rules/tree';
import type { TresPatch } from '../../storage/godot/patch';
import type { TresNotation } from '../../storage/godot/print';
import { referredSection, type TresSection } from '../../storage/godot/syntax';
import type { MappedScripts } from './mapping';
import type { CardClass, EffectClass, MappedProperty } from './mapping-schema';
import { writingText } from './messages';
import { mappedDefaultIn, farthest, gameValue, Inexpressible, Properties, type Plain } from './properties';
import { slides, type GameEffect } from './read-effects';

type Slots = Partial<Record<keyof EffectClass['fields'], Plain>>;

/** Only what the game reads for this type, so the rest of an object stays as it is: an old `value` under dice, say. */
function slotsOf(effect: AnyEffect, { fields }: EffectClass): Slots {
  const { type, amount, stacks, turns, status, radius, multiplier, summon, scale, combos: [combo] = [] } = effect;
  const dice = toDice(amount ?? 0);
  const flat = amount !== undefined && dice.count === 0 ? dice.bonus : stacks;
  return {
    type,
    ...(slides(type) && fields.distance ? { distance: flat } : { value: flat }),
    turns,
    status,
    radius,
    ...(amount !== undefined && !slides(type) && { diceCount: dice.count, diceSides: dice.sides }),
    ...(rolls(type) && { diceBonus: dice.count > 0 ? dice.bonus : 0 }),
    multiplier,
    summon,
    ...(hasKey(type, 'scale') && {
      scaleElement: scale?.element ?? '',
      scalePerStack: scale?.perStack ?? 0,
      scaleMultiply: scale?.multiply ?? false,
      comboTag: combo?.tag ?? '',
      comboBonus: combo?.bonus ?? 0,
    }),
    comboOnly: effect.comboOnly ?? false,
  };
}

function settingsOf(slots: Slots, { fields }: EffectClass): [MappedProperty, Plain][] {
  const properties: Partial<Record<string, MappedProperty>> = fields;
  return Object.entries(slots).flatMap(([slot, value]): [MappedProperty, Plain][] => {
    const property = properties[slot];
    if (!property || value === undefined) return [];
    const inGame = gameValue(property, value);
    if (inGame === undefined) throw new Inexpressible(writingText.noValue(property.key, verbatim(String(value))));
    return [[property, inGame]];
  });
}

const canHold = ({ type, status, fields }: EffectClass, effect: AnyEffect): boolean =>
  (type ? type === effect.type : fields.type !== undefined && gameValue(fields.type, effect.type) !== undefined) &&
  (status === undefined || status === effect.status);

function setSlots(patch: TresPatch, read: Properties, effectClass: EffectClass, slots: Slots): void {
  for (const [property, value] of settingsOf(slots, effectClass)) {
    const current = read.raw(property, value, property === effectClass.fields.radius ? farthest : undefined);
    const actsAlike = property === effectClass.fields.turns && value === 1 && current === 0;
    if (current !== value && !actsAlike) patch.set(read.section, property.key, value, property.as);
  }
}

function addEffect(
  patch: TresPatch,
  effect: Effect,
  classes: readonly EffectClass[],
  scripts?: MappedScripts,
): TresNotation {
  if (effect.type === 'NEEDS_CODE') throw new Inexpressible(writingText.needsCode(effect.text));
  const effectClass = classes.find((each) => each.script?.includes('*') === false && canHold(each, effect));
  if (!effectClass?.script) throw new Inexpressible(writingText.noEffect(actionWords[effect.type].name));
  const [{ type, status }, script] = [effectClass.fields, scripts?.(effectClass.script)];
  const lines = settingsOf(slotsOf(effect, effectClass), effectClass)
    .filter(
      ([property, value]) =>
        property === type || property === status || value !== mappedDefaultIn(script, property, value),
    )
    .map(([{ key, as }, value]) => patch.line(key, value, as));
  return patch.addSubResource('effect_', [
    patch.line('script', patch.external('Script', effectClass.script)),
    ...lines,
  ]);
}

/** Sets the effects that are the card's own properties, and returns the rest. */
function setOwnEffects(
  patch: TresPatch,
  read: Properties,
  had: readonly GameEffect[],
  wanted: readonly Effect[],
  cards: CardClass,
) {
  const rest = [...wanted];
  for (const effectClass of cards.effects.filter(({ script }) => script === undefined)) {
    const index = rest.findIndex((effect) => canHold(effectClass, effect));
    const [effect] = index < 0 ? [] : rest.splice(index, 1);
    if (sameJson(effect, had.find(({ holder }) => sameJson(holder?.effectClass, effectClass))?.effect)) continue;
    const none = { value: 0, distance: 0, diceCount: 0, summon: '' };
    setSlots(patch, read, effectClass, effect ? slotsOf(effect, effectClass) : none);
  }
  return rest;
}

/**
 * Each wanted effect takes over the sub-resource that it came from, so that the game's other properties on it stay
 * with it. Returns the list's new items, or undefined if it needs no change.
 */
export function writeEffects(
  patch: TresPatch,
  had: readonly GameEffect[],
  all: readonly Effect[],
  cards: CardClass,
  scripts?: MappedScripts,
) {
  const { tres } = patch;
  const wanted = setOwnEffects(patch, new Properties(tres, tres.main, scripts), had, all, cards);
  const listed = had.filter(({ item }) => item);
  const unused = [...listed];
  const take = (fits: (earlier: GameEffect) => boolean): GameEffect | undefined => {
    const index = unused.findIndex(fits);
    return index < 0 ? undefined : unused.splice(index, 1)[0];
  };
  const usesOf = (section: TresSection | undefined) =>
    tres.references.filter((each) => referredSection(tres, each) === section);
  // One that is listed twice, or used elsewhere in the file, cannot change for one use alone.
  const canBecome = ({ holder }: GameEffect, effect: Effect): boolean =>
    holder !== undefined && canHold(holder.effectClass, effect) && usesOf(holder.section).length === 1;

  const same = wanted.map((effect) => take((earlier) => sameJson(earlier.effect, effect)));
  const alike = wanted.map(
    (effect, index) =>
      same[index] ?? take((earlier) => earlier.effect.type === effect.type && canBecome(earlier, effect)),
  );
  const items = wanted.map((effect, index) => {
    const earlier = alike[index] ?? take((each) => each === listed[index] && canBecome(each, effect));
    if (!earlier?.item) return addEffect(patch, effect, cards.effects, scripts);
    const { holder, item } = earlier;
    if (holder && !same[index])
      setSlots(
        patch,
        new Properties(tres, holder.section, scripts),
        holder.effectClass,
        slotsOf(effect, holder.effectClass),
      );
    return { written: patch.sourceOf(item) };
  });

  patch.release(unused.flatMap(({ item }) => item ?? []));
  const before = listed.map(({ item }) => item && patch.sourceOf(item));
  return sameJson(
    before,
    items.map(({ written }) => written),
  )
    ? undefined
    : items;
}
