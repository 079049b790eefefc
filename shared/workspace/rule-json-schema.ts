// The JSON Schema of the rules language, as definitions that a file's schema refers to.
import type { JsonObject } from '../base/json/value';
import { limits } from '../base/limits';
import type { Language } from '../base/text';
import { dicePattern } from '../rules/dice';
import { namedKinds, type NamedKind } from '../rules/notation/vocabulary';
import { lexicon } from '../rules/tree';
import { bounds, type Bounds, type Slot, type Slots, type Sort } from '../rules/words/word';

const definition = (name: string): JsonObject => ({ $ref: `#/definitions/${name}` });
export const treeJsonSchema = (sort: Sort): JsonObject => definition(`rule-${sort}`);
export const treesJsonSchema = (sort: Sort): JsonObject => ({
  type: 'array',
  items: treeJsonSchema(sort),
  maxItems: limits.effectsPerCard,
});

const numberOf = ({ min, max, isWhole }: Bounds): JsonObject => ({
  type: isWhole ? 'integer' : 'number',
  minimum: min,
  maximum: max,
});

function heldBy(slot: Slot, language: Language): JsonObject {
  switch (slot.is) {
    case 'node': {
      const dice = { type: 'string', pattern: dicePattern.source, examples: ['1d6+2'] };
      const tree = treeJsonSchema(slot.sort);
      return slot.sort === 'value' ? { anyOf: [numberOf(slot.bounds ?? bounds.any), dice, tree] } : { allOf: [tree] };
    }
    case 'list':
      return treesJsonSchema(slot.sort);
    case 'number':
      return numberOf(slot.bounds);
    case 'choice':
      return {
        enum: Object.keys(slot.choices),
        enumDescriptions: Object.values(slot.choices).map(({ name }) => name[language]),
      };
    case 'flag':
      return { type: 'boolean' };
    case 'reference':
      return { allOf: [definition(`id-${slot.to}`)] };
    case 'group':
      return objectOf(slot.slots, language);
    case 'groups':
      return { type: 'array', items: objectOf(slot.slots, language) };
    case 'column':
    case 'name':
    case 'text':
      return { type: 'string' };
  }
}

function objectOf(slots: Slots, language: Language, head: JsonObject = {}): JsonObject {
  const all = Object.entries(slots);
  const properties = all.map(
    ([key, slot]) =>
      [key, { ...heldBy(slot, language), description: slot.name[language], default: slot.default }] as const,
  );
  const required = all.flatMap(([key, slot]) => (slot.isOptional || slot.default !== undefined ? [] : key));
  return {
    type: 'object',
    properties: { ...head, ...Object.fromEntries(properties) },
    required: [...Object.keys(head), ...required],
  };
}

export function ruleDefinitions(language: Language, idsOf: (kind: NamedKind) => JsonObject): JsonObject {
  const sorts = Object.entries(lexicon).map(([sort, words]): [string, JsonObject] => [
    `rule-${sort}`,
    {
      anyOf: Object.entries(words).map(([type, { name, slots }]) =>
        objectOf(slots, language, { type: { const: type, description: name[language] } }),
      ),
    },
  ]);
  return Object.fromEntries([...sorts, ...namedKinds.map((kind) => [`id-${kind}`, idsOf(kind)] as const)]);
}
