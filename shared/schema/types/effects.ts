import { z } from 'zod';
import { asList, valueAt, type Json, type JsonObject, type JsonPath } from '../../base/json/value';
import { limits } from '../../base/limits';
import { text } from '../../base/text';
import { effectSchema, type AnyEffect } from '../../rules/effects';
import { parseNotation } from '../../rules/notation/parse';
import { printNotation } from '../../rules/notation/print';
import { storeEffects } from '../../rules/store-effects';
import { columnType, noOptions, reject, type Site, type Words } from '../column-type';
import type { Kind } from '../kind';

function effectSites(effect: Json, at: JsonPath): Site[] {
  const site = (to: Kind, path: [keyof AnyEffect, ...JsonPath], removable: JsonPath): Site => ({
    to,
    path: [...at, ...path],
    removable: [...at, ...removable],
  });
  const combos = asList(valueAt(effect, ['combos']));
  return [
    site('statuses', ['status'], []),
    site('summons', ['summon'], []),
    site('elements', ['scale', 'element'], ['scale']),
    ...combos.map((_, index) => site('tags', ['combos', index, 'tag'], ['combos', index])),
  ];
}

/** Notation may also say "Exhaust" and the like, which are other fields. */
function parseFields(typed: string, key: string, words: Words): JsonObject {
  const notation = parseNotation(typed, words.vocabulary());
  return 'error' in notation ? reject(notation.error) : { [key]: notation.effects, ...notation.traits };
}

export const effectsType = columnType({
  name: text('Effects', '효과'),
  options: noOptions,
  values: () => z.array(effectSchema).max(limits.effectsPerCard),
  blank: [],
  print: (effects, _, words) => printNotation(effects, words.vocabulary(), words.language),
  parse: (typed, _, words) => parseFields(typed, 'effects', words).effects ?? [],
  parseFields,
  store: (effects, stored) => storeEffects(stored, effects),
  targets: () => ['statuses', 'summons', 'elements', 'tags'],
  sites: (stored, _, at) => asList(stored).flatMap((effect, index) => effectSites(effect, [...at, index])),
  facets: (effects) => effects.map(({ type }) => type),
});
