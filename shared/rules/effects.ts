import { z } from 'zod';
import { keysOf, own, sameJson, type JsonObject } from '../base/json/value';
import { limits } from '../base/limits';
import { isUsed, type GamePart, type Uses } from './game-parts';
import { text } from '../base/text';
import { amount, factor, flag, radius, reference, signedNumber, wholeNumber } from './primitives';

/** Stands for every element of the workspace. */
export const allElements = 'all';

const bonuses = {
  /** Adds `perStack` for each of the caster's stacks, or with `multiply` multiplies the roll by their count. */
  scale: z.object({ element: reference, perStack: signedNumber.default(0), multiply: flag }).optional(),
  combos: z
    .array(z.object({ tag: reference, bonus: signedNumber.default(0) }))
    .max(limits.effectsPerCard)
    .default([]),
  /** The effect happens only if one of its combos is met. */
  comboOnly: flag,
};
const hit = {
  ...bonuses,
  /** Multiplies the hit when the victim is at or under this share of its max HP. */
  lowHp: z.object({ percent: z.int().min(0).max(100).default(50), multiplier: factor.default(2) }).optional(),
};
const status = { status: reference, stacks: wholeNumber.default(1), turns: wholeNumber.default(1) };
const area = { radius: radius.optional() };
const count = { amount: wholeNumber.default(1) };
/** With `aroundCaster`, it moves every opponent within that distance of the caster instead of the target. */
const slide = { ...count, aroundCaster: radius.optional() };

const entry = <Type extends string, Shape extends z.ZodRawShape>(type: Type, shape: Shape) =>
  z.object({ type: z.literal(type), ...shape });

export const effectSchema = z.discriminatedUnion('type', [
  entry('DAMAGE', { amount, ...hit }),
  entry('AREA_DAMAGE', { amount, ...area, ...hit }),
  entry('SHIELD', { amount, turns: wholeNumber.default(1), ...bonuses }),
  entry('SHIELD_STRIKE', { multiplier: factor.default(1), ...hit }),
  entry('HEAL', { amount }),
  entry('BUFF', status),
  entry('DEBUFF', { ...status, self: flag }),
  entry('AREA_BUFF', { ...status, ...area }),
  entry('AREA_DEBUFF', { ...status, ...area }),
  entry('DRAW', count),
  entry('PUSH', slide),
  entry('PULL', slide),
  entry('MOVE', count),
  entry('SUMMON', { summon: reference }),
  entry('SACRIFICE', { amount }),
  entry('NEEDS_CODE', { text: z.string() }),
]);

export type Effect = z.infer<typeof effectSchema>;
export type EffectType = Effect['type'];
export type EffectOf<Type extends EffectType> = Extract<Effect, { type: Type }>;

export type Measure = 'damage' | 'shield' | 'healing';

/** All that notation, card text, the checks and the sandbox know of a type, so that none of them lists types. */
interface EffectTraits {
  /** To the unit that it lands on. A `hit` makes its card an attack, and `mixed` may be good or bad, as a push is. */
  does: 'hit' | 'harm' | 'help' | 'mixed';
  /** Unless this says otherwise, it can be aimed at friends if it helps, and else at opponents. */
  whom?: 'caster' | 'anyone' | 'tile';
  /** What its amount is a number of. A measure adds to that computed column. */
  counts?: Measure | 'hpLost' | 'cards' | 'tiles';
  /** The type that it becomes when it is given a radius. */
  areaType?: EffectType;
  /** It is offered only in a game that uses this part. */
  part?: GamePart;
}

export const effectTraits: Record<EffectType, EffectTraits> = {
  DAMAGE: { does: 'hit', counts: 'damage', areaType: 'AREA_DAMAGE' },
  AREA_DAMAGE: { does: 'hit', counts: 'damage', part: 'grid' },
  SHIELD: { does: 'help', whom: 'caster', counts: 'shield' },
  SHIELD_STRIKE: { does: 'hit', counts: 'damage', part: 'extras' },
  HEAL: { does: 'help', counts: 'healing' },
  BUFF: { does: 'help', areaType: 'AREA_BUFF' },
  DEBUFF: { does: 'harm', areaType: 'AREA_DEBUFF' },
  AREA_BUFF: { does: 'help', part: 'grid' },
  AREA_DEBUFF: { does: 'harm', part: 'grid' },
  DRAW: { does: 'help', whom: 'caster', counts: 'cards' },
  PUSH: { does: 'mixed', counts: 'tiles', part: 'grid' },
  PULL: { does: 'mixed', counts: 'tiles', part: 'grid' },
  MOVE: { does: 'help', whom: 'tile', counts: 'tiles', part: 'grid' },
  SUMMON: { does: 'help', whom: 'tile', part: 'grid' },
  SACRIFICE: { does: 'harm', whom: 'anyone', counts: 'hpLost', part: 'extras' },
  NEEDS_CODE: { does: 'mixed', whom: 'caster' },
};

export const isHelpful = (type: EffectType): boolean => effectTraits[type].does === 'help';
export const isHit = (type: EffectType): boolean => effectTraits[type].does === 'hit';
export const movesUnits = (type: EffectType): boolean => effectTraits[type].counts === 'tiles';

type KeysOfAny<Union> = Union extends unknown ? keyof Union : never;
type ValueInAny<Union, Key extends PropertyKey> = Union extends unknown
  ? Key extends keyof Union
    ? Union[Key]
    : never
  : never;

export type EffectKey = Exclude<KeysOfAny<Effect>, 'type'>;
/** Any effect, seen as all the keys that some effect has. Forms, notation and text work on this. */
export type AnyEffect = { type: EffectType } & { [Key in EffectKey]?: ValueInAny<Effect, Key> };

const shapes = new Map<EffectType, z.ZodRawShape>(effectSchema.options.map(({ shape }) => [shape.type.value, shape]));

export const effectTypes: readonly EffectType[] = [...shapes.keys()];
export const isEffectType = (word: string): word is EffectType => effectTypes.some((type) => type === word);

export const offeredEffects = (uses: Uses): EffectType[] =>
  effectTypes.filter((type) => isUsed(uses)(effectTraits[type]));

export const partOfKey: Partial<Record<EffectKey, GamePart>> = {
  scale: 'elements',
  combos: 'combos',
  comboOnly: 'combos',
  radius: 'grid',
  aroundCaster: 'grid',
  lowHp: 'extras',
};

export const isOfferedKey = (uses: Uses, key: EffectKey): boolean => isUsed(uses)({ part: partOfKey[key] });

export const hasKey = (type: EffectType, key: string): key is EffectKey =>
  key !== 'type' && Object.hasOwn(shapes.get(type) ?? {}, key);
export const effectKeys = (type: EffectType): EffectKey[] =>
  Object.keys(shapes.get(type) ?? {}).filter((key) => hasKey(type, key));

/** Its amount may be dice. */
export const rolls = (type: EffectType): boolean => shapes.get(type)?.amount === amount;

const defaultRadius = 1;

/** An area effect with no radius of its own uses the card's. */
export const cardRadius = (effects: readonly AnyEffect[]): number =>
  effects.find((effect) => effect.radius !== undefined)?.radius ?? defaultRadius;

export const radiusOf = (effect: AnyEffect, effects: readonly AnyEffect[]): number | undefined =>
  hasKey(effect.type, 'radius') ? (effect.radius ?? cardRadius(effects)) : undefined;

/** An effect as a file holds it: its numbers spelled out, and the options that are off left out. */
export function storedEffect(effect: Effect): JsonObject {
  const { scale, type }: AnyEffect = effect;
  const all: JsonObject = { ...effect, scale: scale && { ...scale, multiply: scale.multiply || undefined } };
  const isOff = (key: string): boolean =>
    all[key] === false || sameJson(all[key], []) || (key === 'turns' && all[key] === 1 && !hasKey(type, 'status'));
  return Object.fromEntries(
    ['type', ...effectKeys(type)].filter((key) => all[key] !== undefined && !isOff(key)).map((key) => [key, all[key]]),
  );
}

/** The keys of a stored effect that no effect type knows: someone else's data, which edits carry along. */
export function foreignKeys(stored: JsonObject): JsonObject {
  const isKnown = (key: string): boolean => key === 'type' || effectTypes.some((type) => hasKey(type, key));
  return Object.fromEntries(keysOf(stored).flatMap((key) => (isKnown(key) ? [] : [[key, own(stored, key)]])));
}

/** Each stack of it is one lost turn, so designers write its stacks as turns. */
export const countsTurnsAsStacks = (status: string | undefined): boolean => status === 'STUN';

/** More stacks of these do more. The others are only on or off. */
export const growsWithStacks = (status: string): boolean =>
  ['STRENGTH', 'SHIELD', 'POISON', 'REGEN', 'BERSERK', 'EVASION'].includes(status);

export const allElementsName = text('All elements', '모든 원소');
