// The columns that hold rules: actions, abilities, a condition, and an enemy's moves.
import type { Json, JsonObject, JsonPath } from '../../base/json/value';
import { text, type Text } from '../../base/text';
import { readRules } from '../../rules/grammar/read';
import { printRules } from '../../rules/grammar/write';
import { parseNotation, printNotation } from '../../rules/notation/parse';
import { namedKinds } from '../../rules/notation/vocabulary';
import { storedTree, treeSchema, treesSchema } from '../../rules/read-tree';
import { storeTrees } from '../../rules/store-trees';
import { namesIn } from '../../rules/walk';
import type { Sort } from '../../rules/words/word';
import { columnType, noOptions, reject, type Words } from '../column-type';

const holding = (sort: Sort, name: Text) => ({
  name,
  sort,
  options: noOptions,
  targets: () => namedKinds,
  sites: (stored: Json, _: object, at: JsonPath) => namesIn(sort, stored, at),
});

function read<S extends Sort>(sort: S, typed: string, words: Words) {
  const { trees, explain } = readRules(sort, typed, words.vocabulary());
  return explain ? reject(explain().error) : trees;
}

/** Notation may also say "Exhaust" and the like, which are other fields. */
function parseFields(typed: string, key: string, words: Words): JsonObject {
  const notation = parseNotation(typed, words.vocabulary());
  return 'error' in notation ? reject(notation.error) : { [key]: notation.effects, ...notation.traits };
}

export const effectsType = columnType({
  ...holding('action', text('Effects', '효과')),
  values: () => treesSchema('action'),
  blank: [],
  print: (effects, _, words) => printNotation(effects, words.vocabulary(), words.language),
  parse: (typed, _, words) => parseFields(typed, 'effects', words).effects ?? [],
  parseFields,
  store: (effects, stored) => storeTrees('action', stored, effects),
  facets: (effects) => effects.map(({ type }) => type),
});

const listOf = <S extends 'ability' | 'step'>(sort: S, name: Text) =>
  columnType({
    ...holding(sort, name),
    values: () => treesSchema(sort),
    blank: [],
    print: (trees, _, words) => printRules(sort, trees, words.vocabulary(), words.language),
    parse: (typed, _, words) => read(sort, typed, words),
    store: (trees, stored) => storeTrees(sort, stored, trees),
  });

export const abilitiesType = listOf('ability', text('Abilities', '능력'));
export const movesType = listOf('step', text('Enemy moves', '적 행동 패턴'));

export const conditionType = columnType({
  ...holding('condition', text('Condition', '조건')),
  values: () => treeSchema('condition'),
  print: (condition, _, words) => printRules('condition', [condition], words.vocabulary(), words.language),
  parse: (typed, _, words) => read('condition', typed, words)[0] ?? null,
  store: (condition) => storedTree('condition', condition),
});
