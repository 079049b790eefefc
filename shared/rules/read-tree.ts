// Checks a stored tree and fills in its defaults, and the way back.
import { z } from 'zod';
import { closestWord } from '../base/closest-word';
import { printInline } from '../base/json/print';
import { asList, asObject, isObject, sameJson, type Json, type JsonObject } from '../base/json/value';
import { limits } from '../base/limits';
import { text, type Text } from '../base/text';
import { valueMessages } from '../base/value-messages';
import { dice, reference } from './primitives';
import { findWord, lexicon, type Trees } from './tree';
import { bounds, sortNames, type Bounds, type Slot, type Slots, type Sort } from './words/word';

function noSuchWord(sort: Sort, type: Json): Text {
  const guess = typeof type === 'string' ? closestWord(type, Object.keys(lexicon[sort])) : undefined;
  const [shown, { en, ko }] = [printInline(type), sortNames[sort]];
  return text(
    `${shown} is not a known ${en.toLowerCase()}.${guess ? ` Did you mean ${guess}?` : ''}`,
    `${shown}: 알 수 없는 ${ko}입니다.${guess ? ` 혹시 ${guess}인가요?` : ''}`,
  );
}

export const numberIn = ({ min, max, isWhole }: Bounds): z.ZodNumber =>
  (isWhole ? z.int() : z.number()).min(min).max(max);

const sorts = new WeakMap<z.core.$ZodType, Sort>();
const objects = new WeakMap<Slots, z.ZodType<JsonObject>>();

/** Built when first needed, since a game uses few of the words. */
function objectOf(slots: Slots, hasType = false): z.ZodType<JsonObject> {
  let schema = objects.get(slots);
  if (!schema) {
    const shape = Object.entries(slots).map(([key, each]) => [key, slotSchema(each)] as const);
    const head: [string, z.ZodType<Json | undefined>][] = hasType ? [['type', z.string()]] : [];
    schema = z.object(Object.fromEntries([...head, ...shape]));
    objects.set(slots, schema);
  }
  return schema;
}

function nodeSchema(sort: Sort, within: Bounds = bounds.any): z.ZodType<Json> {
  const figure = sort === 'value' ? z.union([numberIn(within), dice]) : undefined;
  const node = z.unknown().transform((input, context): Json => {
    const { type } = asObject(input);
    const word = findWord(sort, type);
    const schema: z.ZodType | undefined = word ? objectOf(word.slots, true) : isObject(input) ? undefined : figure;
    const result = schema?.safeParse(input);
    if (result?.success) return result.data as Json;
    for (const issue of result?.error.issues ?? []) context.addIssue({ ...issue });
    if (!result) {
      const fault = type === undefined ? valueMessages.notObject : noSuchWord(sort, type);
      context.addIssue({ code: 'custom', path: isObject(input) ? ['type'] : [], params: { text: fault } });
    }
    return z.NEVER;
  });
  sorts.set(node, sort);
  return node;
}

/** For the schema of a node: that of the word which the value says it is, if it says one. Any other schema is itself. */
export function schemaOfWord(schema: z.core.$ZodType, value: Json | undefined): z.core.$ZodType | undefined {
  const sort = sorts.get(schema);
  if (!sort) return schema;
  const word = findWord(sort, asObject(value).type);
  return word && objectOf(word.slots, true);
}

function heldBy(slot: Slot): z.ZodType<Json> {
  switch (slot.is) {
    case 'node':
      return nodeSchema(slot.sort, slot.bounds);
    case 'list':
      return z.array(nodeSchema(slot.sort)).max(limits.effectsPerCard);
    case 'number':
      return numberIn(slot.bounds);
    case 'choice':
      return z.enum(Object.keys(slot.choices));
    case 'flag':
      return z.boolean();
    case 'text':
      return z.string();
    case 'reference':
    case 'name':
    case 'column':
      return reference;
    case 'group':
      return objectOf(slot.slots);
    case 'groups':
      return z.array(objectOf(slot.slots)).max(limits.effectsPerCard);
  }
}

export function slotSchema(slot: Slot): z.ZodType<Json | undefined> {
  const held = heldBy(slot);
  return slot.isOptional ? held.optional() : slot.default === undefined ? held : held.prefault(slot.default);
}

// `Trees` is derived from the same words.
export const treeSchema = <S extends Sort>(sort: S) => nodeSchema(sort) as z.ZodType<Trees[S]>;
export const treesSchema = <S extends Sort>(sort: S) => z.array(treeSchema(sort)).max(limits.effectsPerCard);

const filledDefaults = new WeakMap<Slot, Json | undefined>();

/** What the slot holds, as read, where nothing is stored. */
export function defaultIn(slot: Slot): Json | undefined {
  if (slot.default === undefined) return undefined;
  if (!filledDefaults.has(slot)) filledDefaults.set(slot, slotSchema(slot).parse(undefined));
  return filledDefaults.get(slot);
}

export const isUnset = (slot: Slot, value: Json | undefined): boolean =>
  value === undefined || (slot.is === 'flag' && value === false) || sameJson(value, defaultIn(slot));

function storedIn(slot: Slot, value: Json): Json {
  if (slot.is === 'node') return storedTree(slot.sort, value);
  if (slot.is === 'list') return asList(value).map((item) => storedTree(slot.sort, item));
  if (slot.is === 'group') return storedSlots(slot.slots, asObject(value));
  return slot.is === 'groups' ? asList(value).map((item) => storedSlots(slot.slots, asObject(item))) : value;
}

const storedSlots = (slots: Slots, node: JsonObject): JsonObject =>
  Object.fromEntries(
    Object.entries(slots).flatMap(([key, slot]) => {
      const value = node[key];
      return value === undefined || (!slot.isSpelled && isUnset(slot, value)) ? [] : [[key, storedIn(slot, value)]];
    }),
  );

/** A tree as a file holds it: its numbers spelled out, and the options that are off left out. */
export function storedTree(sort: Sort, tree: Json): Json {
  const node = asObject(tree);
  const word = findWord(sort, node.type);
  return word ? { type: node.type, ...storedSlots(word.slots, node) } : tree;
}
