// How a game's resource classes correspond to cards and units. docs/godot.md describes it for users.
import { z } from 'zod';
import { languages } from '../../base/text';
import { effectTypes } from '../../rules/effects';
import { rarities, targets } from '../../schema/tables/cards';
import { sides } from '../../schema/tables/units';
import { typeSpellings } from '../../storage/godot/print';

const scalar = z.union([z.boolean(), z.number(), z.string()]);
const key = z.string().min(1);

/** A property of the game's class. Its name alone stands for `{ key }`. */
function property(word: z.ZodType<string> = z.string()) {
  const full = z.strictObject({
    key,
    /** What the script gives it when a file leaves it out. */
    default: scalar.optional(),
    /** Our words in the order of the game's enum, or each with the game's value for it. */
    values: z.union([z.array(word.nullable()), z.partialRecord(word, scalar)]).optional(),
    as: z.enum(typeSpellings).optional(),
    /** Properties that follow this one for as long as they hold the same value. */
    also: z.array(key).optional(),
  });
  return z.preprocess((input) => (typeof input === 'string' ? { key: input } : input), full).optional();
}

const plain = property();
const plainOnes = <Name extends string>(...names: Name[]) =>
  Object.fromEntries(names.map((name) => [name, plain])) as Record<Name, typeof plain>;

const effectType = z.enum(effectTypes.filter((type) => type !== 'NEEDS_CODE'));

const effectClassSchema = z.strictObject({
  /** Without a script, the properties are the card's own, and it has the effect when they amount to something. */
  script: key.optional(),
  type: effectType.optional(),
  status: key.optional(),
  fields: z.strictObject({
    type: property(effectType),
    ...plainOnes('value', 'turns', 'status', 'radius', 'distance', 'diceCount', 'diceSides', 'diceBonus', 'multiplier'),
    ...plainOnes('summon', 'scaleElement', 'scalePerStack', 'scaleMultiply', 'comboTag', 'comboBonus', 'comboOnly'),
  }),
});

const resourceClass = {
  /** A file is of this class if it names `class`, or if its script is `script`, in which `*` stands for any text. */
  class: key.optional(),
  script: key.optional(),
  /** Where new files go, from the project's folder. */
  folder: z
    .string()
    .regex(/^(?:[^./\\:][^/\\:]*(?:\/[^./\\:][^/\\:]*)*)?$/)
    .default(''),
};

const cardClassSchema = z.strictObject({
  ...resourceClass,
  /** The sub-folders whose names are not those of their pools. */
  pools: z.record(z.string().regex(/^(?:[^./\\:][^/\\:]*)?$/), key).default({}),
  fields: z.strictObject({
    ...plainOnes('id', 'name', 'description', 'pool', 'cost', 'rangeMin', 'rangeMax'),
    target: property(z.enum(targets)),
    effects: plain,
    rarity: property(z.enum(rarities)),
    ...plainOnes('tags', 'element', 'elementCount', 'elementCost', 'exhaust', 'consumes', 'requires'),
  }),
  effects: z.array(effectClassSchema).default([]),
});

const unitClassSchema = z.strictObject({
  ...resourceClass,
  /** An empty deck in a file then says nothing, and is left empty. */
  decksInCode: z.boolean().default(false),
  fields: z.strictObject({
    ...plainOnes('id', 'name'),
    side: property(z.enum(sides)),
    ...plainOnes('hp', 'speed', 'energy', 'move', 'deck'),
  }),
});

/** A part that is absent is GridSpire's, and one that is null is not in the game. */
export const godotSettingsSchema = z.strictObject({
  language: z.enum(languages).optional(),
  version: z.literal([3, 4]).optional(),
  cards: cardClassSchema.nullish(),
  units: unitClassSchema.nullish(),
});

export type GodotSettings = z.input<typeof godotSettingsSchema>;
export type MappedProperty = NonNullable<z.output<typeof plain>>;
export type EffectClass = z.output<typeof effectClassSchema>;
export type CardClass = z.output<typeof cardClassSchema>;
export type UnitClass = z.output<typeof unitClassSchema>;
