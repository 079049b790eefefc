import fc from 'fast-check';
import { fromMarkdown } from 'mdast-util-from-markdown';
import { gfmFromMarkdown } from 'mdast-util-gfm';
import { gfm } from 'micromark-extension-gfm';
import { expect, test } from 'vitest';
import { Failure } from '#shared/base/failure';
import { languages } from '#shared/base/text';
import { isSotDocument } from '#shared/lock/document/read';
import { rarities, targets } from '#shared/schema/tables/cards';
import { asMarkdown } from '#shared/storage/markdown-text';
import { plainText } from '#shared/transfer/markdown/inline';
import { writeDesignDocument } from '#shared/transfer/markdown/write';
import { entriesOf, type Workspace } from '#shared/workspace/workspace';
import { awkwardText, mutationsOf } from '../../../../support/awkward';
import { having, replacing, sample, seeded, strikeFile } from '../../support';
import { empty, imported } from './support';

const valuesOf = (workspace: Workspace, kind: 'cards' | 'summons') =>
  entriesOf(workspace, kind).map(({ value }) => value);

test.for(languages)('the sample, written in %s, imports into an empty workspace as it was', (language) => {
  const { content, skipped } = writeDesignDocument(sample, language);
  const { cards, summons, refused, notes } = imported(content);
  expect([skipped, refused, notes, isSotDocument(content)]).toEqual([[], [], [], false]);
  expect(cards).toEqual(valuesOf(sample, 'cards'));
  expect(summons).toEqual(valuesOf(sample, 'summons'));
});

test('any text is read back, and is only text to a Markdown parser', () => {
  const options = { extensions: [gfm()], mdastExtensions: [gfmFromMarkdown()] };
  fc.assert(
    fc.property(awkwardText, (text) => {
      expect(plainText(asMarkdown(text))).toBe(text);
      const [table] = fromMarkdown(`| a | b |\n|-|-|\n| ${asMarkdown(text)} | z |`, options).children;
      const cells = table?.type === 'table' ? (table.children[1]?.children ?? []) : [];
      expect(cells).toHaveLength(2);
      const markup = cells[0]?.children.filter(
        (node) => node.type !== 'text' && !('value' in node && node.value === '<br>'),
      );
      expect(markup).toEqual([]);
    }),
    seeded(250),
  );
});

const term = fc.constantFrom('mage', 'summon', 'fire', 'Dark Arts', 'a,b', 'a_b_', '새것', 'rare');
const optional = {
  nameKo: awkwardText.map((text) => `${text}.`),
  archetype: term,
  rarity: fc.constantFrom(...rarities),
  state: fc.constantFrom('draft', 'cut'),
  cost: fc.nat(9),
  range: fc.tuple(fc.nat(12), fc.nat(31)),
  target: fc.constantFrom(...targets),
  tags: fc.uniqueArray(term, { maxLength: 3 }),
  element: term,
  elementCount: fc.nat(3),
  exhaust: fc.boolean(),
  requires: fc.constant('BERSERK'),
  text: awkwardText,
  notes: awkwardText,
  effects: awkwardText.map((text) => [
    { type: 'SHIELD_STRIKE', multiplier: 1.5, combos: [{ tag: 'strike', bonus: 2 }] },
    { type: 'NEEDS_CODE', text },
  ]),
};
const card = fc.record({ name: optional.nameKo, pool: term, ...optional }, { requiredKeys: ['name', 'pool'] });

test('any cards come back identical', () => {
  fc.assert(
    fc.property(fc.array(card, { minLength: 1, maxLength: 4 }), fc.constantFrom(...languages), (cards, language) => {
      const files = cards.map((raw, at) => [`cards/${raw.pool}/_c${at}_.json`, { id: `_c${at}_`, ...raw }] as const);
      const workspace = having(Object.fromEntries(files), empty);
      const { content } = writeDesignDocument(workspace, language);
      expect(imported(content).cards, content).toEqual(valuesOf(workspace, 'cards'));
    }),
    seeded(80),
  );
});

test('a card with a value that is not valid is named, and not written with a default', () => {
  const { content, skipped = [] } = writeDesignDocument(replacing(strikeFile, '"cost": 1', '"cost": "x"'), 'en');
  expect(skipped.map(({ en }) => en)).toEqual([expect.stringMatching(/^Strike: Cost: /)]);
  expect(content).not.toContain('| strike |\n');
});

test('a damaged document gives records or a message', () => {
  const few = [...sample.files.values()].filter(({ path }) =>
    /^summons\/f|mage_(?:inferno|summon_f)|fire_touch/.test(path),
  );
  const { content } = writeDesignDocument(
    having(Object.fromEntries(few.map(({ path, text }) => [path, text])), empty),
    'ko',
  );
  fc.assert(
    fc.property(mutationsOf(content), (damaged) => {
      try {
        expect(entriesOf(imported(damaged).after, 'cards').flatMap(({ faults }) => faults)).toEqual([]);
      } catch (error) {
        if (!(error instanceof Failure)) throw error;
      }
    }),
    seeded(100),
  );
});
