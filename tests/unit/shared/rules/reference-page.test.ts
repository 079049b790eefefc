import { readFileSync } from 'node:fs';
import { expect, test } from 'vitest';
import { readRules } from '#shared/rules/grammar/read';
import { lexicon } from '#shared/rules/tree';
import { nodesIn } from '#shared/rules/walk';
import type { Sort } from '#shared/rules/words/word';
import { game } from './trees';

const sortsByHeading: Record<string, Sort> = {
  Actions: 'action',
  Abilities: 'ability',
  Events: 'event',
  Quantities: 'quantity',
  'What can be prevented': 'attempt',
  Numbers: 'value',
  Conditions: 'condition',
  Units: 'units',
  Cards: 'cards',
  'Kinds of card': 'filter',
  Moves: 'step',
};

const examples = readFileSync('docs/notation.md', 'utf8')
  .split(/^## /m)
  .flatMap((section) => {
    const sort = sortsByHeading[section.slice(0, section.indexOf('\n'))];
    const firstCells = section.match(/^\| `(?:\\\||[^|])*/gm) ?? [];
    const written = firstCells.flatMap((cell) => cell.match(/`[^`]+`/g) ?? []);
    return sort ? written.map((code) => ({ sort, line: code.slice(1, -1).replaceAll('\\|', '|') })) : [];
  })
  .map(({ sort, line }) => ({ sort, line, ...readRules(sort, line, game) }));

test('every example on the reference page is understood', () => {
  expect(examples.flatMap(({ line, explain }) => (explain ? `${line}: ${explain().error.en}` : []))).toEqual([]);
});

test('every word of the language has an example there', () => {
  const shown = examples.flatMap(({ sort, trees }) => nodesIn(sort, trees));
  const lacking = Object.entries(lexicon).flatMap(([sort, words]) =>
    Object.keys(words).filter((type) => !shown.some((visit) => visit.sort === sort && visit.node.type === type)),
  );
  expect(lacking).toEqual([]);
});
