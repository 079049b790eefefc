// What a form offers at each place of a tree, and what it starts a new part with.
import { asList, asObject, type Json, type JsonObject } from '../base/json/value';
import type { Text } from '../base/text';
import { isUsed, type Uses } from './game-parts';
import type { Vocabulary } from './notation/vocabulary';
import { defaultIn, isUnset, treeSchema } from './read-tree';
import { findWord, lexicon, type Trees } from './tree';
import type { Slot, Slots, Sort, Word } from './words/word';

export interface Offer {
  value: string;
  name: Text;
}

/** The words of a sort that the game uses, in the order of a drop-down. */
export const offeredWords = (sort: Sort, uses: Uses): Offer[] =>
  Object.entries(lexicon[sort]).flatMap(([value, word]) => (isUsed(uses)(word) ? { value, name: word.name } : []));

/**
 * The slots that a form shows, each with whether it can be taken out, and those that wait in its menu of options.
 * Whom an action or an event is about is always shown.
 */
export function formSlots(sort: Sort, slots: Slots, node: JsonObject, uses: Uses) {
  const shown: [string, Slot, boolean][] = [];
  const addable: [string, Slot][] = [];
  for (const [key, slot] of Object.entries(slots)) {
    const isPicked = slot.is === 'choice' || slot.is === 'reference' || (slot.is === 'node' && slot.sort !== 'value');
    const narrows = ['event', 'quantity', 'attempt'].includes(sort) || key === 'to' || key === 'from';
    const isMain = slot.isOptional
      ? isPicked && narrows
      : slot.default === undefined || slot.isSpelled === true || (isPicked && slot.is === 'node');
    const isSet = !isUnset(slot, node[key]);
    if (isMain || isSet) shown.push([key, slot, !isMain && slot.is !== 'flag']);
    if (!isMain && (!isSet || slot.is === 'groups') && isUsed(uses)(slot)) addable.push([key, slot]);
  }
  return { shown, addable };
}

/** Empty for a slot that is typed or ticked. A value's slot also takes a plain number. */
export function offersIn(slot: Slot, vocabulary: Vocabulary, uses: Uses): Offer[] {
  if (slot.is === 'node' || slot.is === 'list') return offeredWords(slot.sort, uses);
  if (slot.is === 'choice') return Object.entries(slot.choices).map(([value, { name }]) => ({ value, name }));
  if (slot.is !== 'reference' && slot.is !== 'column') return [];
  const terms = vocabulary[slot.is === 'column' ? 'columns' : slot.to].filter(({ isHidden }) => !isHidden);
  const special = Object.entries((slot.is === 'reference' && slot.special) || {});
  return [
    ...terms.map(({ id, name }) => ({ value: id, name })),
    ...special.map(([value, { name }]) => ({ value, name })),
  ];
}

const firstOf = (sort: Sort, vocabulary: Vocabulary): JsonObject => {
  const [type, word] = Object.entries(lexicon[sort])[0] ?? [];
  return word ? { type, ...startingNode(word, vocabulary) } : {};
};

/** A valid value for a slot that has just been added. */
export function startingValue(slot: Slot, vocabulary: Vocabulary): Json {
  const given = slot.start ?? defaultIn(slot);
  if (given !== undefined && slot.is !== 'groups' && slot.is !== 'list') return given;
  switch (slot.is) {
    case 'node':
      return slot.sort === 'value' ? 1 : firstOf(slot.sort, vocabulary);
    case 'list':
      return [firstOf(slot.sort, vocabulary)];
    case 'number':
      return Math.max(1, slot.bounds.min);
    case 'flag':
      return true;
    case 'choice':
      return Object.keys(slot.choices)[0] ?? '';
    case 'reference':
    case 'column':
      return vocabulary[slot.is === 'column' ? 'columns' : slot.to].find(({ isHidden }) => !isHidden)?.id ?? 'new';
    case 'group':
      return startingNode(slot, vocabulary);
    case 'groups':
      return [startingNode(slot, vocabulary)];
    case 'name':
    case 'text':
      return slot.is === 'name' ? 'name' : '';
  }
}

/** What an option holds once it is added: something other than its default, or one more item. */
export function addedValue(slot: Slot, held: Json | undefined, vocabulary: Vocabulary): Json {
  const value = startingValue(slot, vocabulary);
  if (slot.is === 'groups') return [...asList(held), ...asList(value)];
  if (!isUnset(slot, value)) return value;
  if (slot.is === 'choice') return Object.keys(slot.choices).find((choice) => choice !== value) ?? value;
  return typeof value === 'number' ? value + 1 : true;
}

/** `isFull` fills the optional slots too, with values that show. */
export function startingNode({ slots }: Pick<Word, 'slots'>, vocabulary: Vocabulary, isFull = false): JsonObject {
  const values = Object.entries(slots).flatMap(([key, slot]): [string, Json][] => {
    if (!isFull && slot.isOptional && !slot.isSpelled) return [];
    const fallback = defaultIn(slot);
    if (!isFull) return [[key, slot.start ?? fallback ?? startingValue(slot, vocabulary)]];
    const value = startingValue(slot, vocabulary);
    return [
      [
        key,
        slot.is === 'groups' && Array.isArray(value) ? asObject(value[0]) : value === 1 && fallback === 1 ? 2 : value,
      ],
    ];
  });
  return Object.fromEntries(values);
}

/** A whole, valid node of that word, which takes over from `old` the slots that the two words share. */
export function newNode<S extends Sort>(sort: S, type: string, vocabulary: Vocabulary, old?: Json): Trees[S] {
  const [schema, word] = [treeSchema(sort), findWord(sort, type)];
  let node: JsonObject = { type, ...(word && startingNode(word, vocabulary)) };
  const status =
    word?.does &&
    'status' in node &&
    vocabulary.statuses.find(({ helpful, isHidden }) => !isHidden && helpful === (word.does === 'help'));
  if (status) node = { ...node, status: status.id };
  for (const [key, value] of Object.entries(asObject(old))) {
    const tried = { ...node, [key]: value };
    // Six damage is no reason to draw six cards.
    const isAlike = key !== 'amount' || word?.slots.amount === findWord(sort, asObject(old).type)?.slots.amount;
    if (word && isAlike && Object.hasOwn(word.slots, key) && schema.safeParse(tried).success) node = tried;
  }
  return schema.parse(node);
}
