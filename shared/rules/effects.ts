// The plain effects: the actions, with written numbers and no target of their own, that format 1 and a game's files can hold.
import { z } from 'zod';
import { asObject, isObject, type Json, type JsonObject } from '../base/json/value';
import type { Text } from '../base/text';
import type { Amount } from './dice';
import { isUsed, type Uses } from './game-parts';
import { slotSchema, numberIn, storedTree } from './read-tree';
import { amount } from './primitives';
import { actionWords, type Action, type NodeOf, type TypeOf } from './tree';
import { common } from './words/slots';
import type { Slot } from './words/word';

export const effectTypes = [
  'DAMAGE',
  'AREA_DAMAGE',
  'SHIELD',
  'SHIELD_STRIKE',
  'HEAL',
  'BUFF',
  'DEBUFF',
  'AREA_BUFF',
  'AREA_DEBUFF',
  'DRAW',
  'PUSH',
  'PULL',
  'MOVE',
  'SUMMON',
  'SACRIFICE',
  'NEEDS_CODE',
] as const satisfies readonly TypeOf<'action'>[];

export type EffectType = (typeof effectTypes)[number];
type Rolling = 'DAMAGE' | 'AREA_DAMAGE' | 'SHIELD' | 'HEAL' | 'SACRIFICE';
const laterKeys = ['to', 'unmodified'] as const;

type Plain<Node extends { type: string }> = Node extends unknown
  ? {
      [Key in keyof Node as Exclude<Key, (typeof laterKeys)[number]>]: Key extends 'amount'
        ? Node['type'] extends Rolling
          ? Amount
          : number
        : Key extends 'stacks' | 'turns' | 'multiplier'
          ? number
          : Node[Key];
    }
  : never;

export type Effect = Plain<NodeOf<'action', EffectType>>;
export type EffectOf<Type extends EffectType> = Extract<Effect, { type: Type }>;

type KeysOfAny<Union> = Union extends unknown ? keyof Union : never;
type ValueInAny<Union, Key extends PropertyKey> = Union extends unknown
  ? Key extends keyof Union
    ? Union[Key]
    : never
  : never;

export type EffectKey = Exclude<KeysOfAny<Effect>, 'type'>;
/** Any plain effect, seen as all the keys that one of them has. */
export type AnyEffect = { type: EffectType } & { [Key in EffectKey]?: ValueInAny<Effect, Key> };

export const isEffectType = (word: string): word is EffectType => effectTypes.some((type) => type === word);
export const isHelpful = (type: Action['type']): boolean => actionWords[type].does === 'help';
export const isHit = (type: Action['type']): boolean => actionWords[type].does === 'hit';
export const movesUnits = (type: Action['type']): boolean => actionWords[type].counts === 'tiles';

/** The type that an effect becomes when it is given a radius. */
export const areaTypeOf = (type: EffectType): EffectType | undefined =>
  effectTypes.find((other) => other === `AREA_${type}`);

export const offeredEffects = (uses: Uses): EffectType[] =>
  effectTypes.filter((type) => isUsed(uses)(actionWords[type]));

export const hasKey = (type: Action['type'], key: string): key is EffectKey =>
  Object.hasOwn(actionWords[type].slots, key) && !laterKeys.some((later) => later === key);
export const effectKeys = (type: EffectType): EffectKey[] =>
  Object.keys(actionWords[type].slots).filter((key) => hasKey(type, key));

const slotOf = (key: EffectKey): Slot | undefined =>
  effectTypes.map((type) => actionWords[type].slots[key]).findLast(Boolean);

// Object.fromEntries widens the keys.
export const effectKeyNames = Object.fromEntries(
  effectTypes.flatMap(effectKeys).map((key) => [key, slotOf(key)?.name]),
) as Record<EffectKey, Text>;

/** Its amount may be dice. */
export const rolls = (type: Action['type']): boolean => actionWords[type].slots.amount === common.amount;

function plainSlot(slot: Slot): z.ZodType<Json | undefined> {
  if (slot.is !== 'node' || !slot.bounds) return slotSchema(slot);
  const figure: z.ZodType<Json> = slot === common.amount ? amount : numberIn(slot.bounds);
  return slot.default === undefined ? figure : figure.default(slot.default);
}

const plainSchema = (type: EffectType) =>
  z.object({
    type: z.literal(type),
    ...Object.fromEntries(
      Object.entries(actionWords[type].slots).flatMap(([key, slot]) =>
        hasKey(type, key) ? [[key, plainSlot(slot)] as const] : [],
      ),
    ),
  });

// `Effect` is derived from the same slots.
export const effectSchema = z.lazy(() => {
  const [first, ...others] = effectTypes;
  return z.discriminatedUnion('type', [plainSchema(first), ...others.map(plainSchema)]);
}) as unknown as z.ZodType<Effect>;

/** Of an action as it is stored or as it is read. */
export function isPlainEffect(action: Action): action is Effect;
export function isPlainEffect(action: Json): boolean;
export function isPlainEffect(action: Json): boolean {
  const node = asObject(action);
  const { type } = node;
  if (typeof type !== 'string' || !isEffectType(type)) return false;
  for (const key in node) {
    const [slot, value] = [actionWords[type].slots[key], node[key]];
    if (!slot || value === undefined || value === false) continue;
    if (!hasKey(type, key)) return false;
    if (slot.is === 'node' && (isObject(value) || (typeof value === 'string' && slot !== common.amount))) return false;
    if (slot.is === 'reference' && typeof value === 'string' && value.startsWith('[') && value.endsWith(']'))
      return false;
  }
  return true;
}

/** Undefined unless all of them are plain, since the rest would be misread without the others. */
export const plainEffects = (actions: readonly Action[]): readonly Effect[] | undefined =>
  actions.every((action) => isPlainEffect(action)) ? actions : undefined;

const defaultRadius = 1;

type Placed = { type: Action['type']; radius?: number };

/** An area effect with no radius of its own uses the card's. */
export const cardRadius = (effects: readonly Placed[]): number =>
  effects.find((effect) => effect.radius !== undefined)?.radius ?? defaultRadius;

export const radiusOf = (effect: Placed, effects: readonly Placed[]): number | undefined =>
  hasKey(effect.type, 'radius') ? (effect.radius ?? cardRadius(effects)) : undefined;

export const withRadii = <Each extends Placed>(effects: readonly Each[], radius = cardRadius(effects)): Each[] =>
  effects.map((effect) =>
    hasKey(effect.type, 'radius') && effect.radius === undefined ? { ...effect, radius } : effect,
  );

export const storedEffect = (effect: Action): JsonObject => asObject(storedTree('action', effect));
