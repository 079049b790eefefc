// What must hold of every word of the rules language.
import fc from 'fast-check';
import { expect, test } from 'vitest';
import { languages } from '#shared/base/text';
import { newNode } from '#shared/rules/choices';
import { readRules } from '#shared/rules/grammar/read';
import { printRules } from '#shared/rules/grammar/write';
import { storedTree, treeSchema } from '#shared/rules/read-tree';
import { phraseOf, unmarked } from '#shared/rules/say';
import { lexicon } from '#shared/rules/tree';
import type { Sort } from '#shared/rules/words/word';
import { seeded } from '../support';
import { anyTree, game } from './trees';

const sorts = Object.keys(lexicon) as Sort[];

test.for(['action', 'ability', 'condition', 'step'] as const)('any %s is read back, stored and said', (sort) => {
  const lists = fc.array(anyTree(sort, 3), { minLength: 1, maxLength: sort === 'condition' ? 1 : 2 });
  fc.assert(
    fc.property(lists, fc.constantFrom(...languages), (trees, language) => {
      const printed = printRules(sort, trees, game, language);
      const { trees: read, explain } = readRules(sort, printed, game);
      expect({ read, misreading: explain?.() }, printed).toEqual({ read: trees });
      for (const tree of trees) {
        expect(treeSchema(sort).parse(storedTree(sort, tree))).toEqual(tree);
        expect(unmarked(phraseOf(sort, tree, { vocabulary: game }))[language]).not.toMatch(
          /undefined|\[object|NaN|\p{Co}/u,
        );
      }
    }),
    seeded(250),
  );
});

test.for(sorts)('a form can start every word of the sort %s, and no two are written alike', (sort) => {
  const lines = Object.keys(lexicon[sort]).map((type) => printRules(sort, [newNode(sort, type, game)], game, 'en'));
  expect(new Set(lines).size).toBe(lines.length);
});
