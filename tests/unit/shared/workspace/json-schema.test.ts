import { expect, test } from 'vitest';
import { z } from 'zod';
import { asList, valueAt } from '#shared/base/json/value';
import { jsonSchemaOf } from '#shared/workspace/json-schema';
import { openWorkspace } from '#shared/workspace/workspace';
import { filesIn, sample, strikeFile } from '../support';

const documents = [sample, openWorkspace(filesIn('tests/fixtures/format-1'))].flatMap(({ files }) => [
  ...files.values(),
]);
const at = (file: string, path: string, language: 'en' | 'ko' = 'en') =>
  valueAt(
    jsonSchemaOf(sample, file, language),
    path.split('.').map((step) => (/^\d+$/.test(step) ? Number(step) : step)),
  );

test.for<[string, object]>([
  ['cardwright.json', { format: 0 }],
  ['rules.json', { battle: { boardWidth: 65 } }],
  ['relics.json', { relics: { a: { hook: 'never' } } }],
  ['cards/', { effects: [{ type: 'DAMAGE', amount: 'lots' }] }],
  ['summons/', { hp: 0 }],
  ['units/', { intents: [{ kind: 'Flee', value: 1 }] }],
  ['skills/', { fields: { HitboxSize: [1, 'wide'] } }],
  ['skills/', { code: { CloneAlpha: 2 } }],
])('the schema of %s accepts valid files and rejects %j', ([start, invalid]) => {
  const files = documents.filter(({ path }) => path.startsWith(start));
  const plain = z
    .record(z.string(), z.unknown())
    .parse(JSON.parse(JSON.stringify(jsonSchemaOf(sample, files[0]?.path ?? '', 'en'))));
  const schema = z.fromJSONSchema(plain, { defaultTarget: 'draft-7' });
  expect(files.flatMap(({ document }) => schema.safeParse(document).error?.issues ?? [])).toEqual([]);
  expect(schema.safeParse(invalid).success).toBe(false);
});

test("offers the workspace's ids, described in the reader's language", () => {
  expect(at(strikeFile, 'properties.pool.defaultSnippets', 'ko')).toContainEqual({
    body: 'mage',
    description: '마법사',
  });
  expect(at('units/a.json', 'properties.deck.items.defaultSnippets')).toContainEqual({
    body: 'strike',
    description: 'Strike',
  });
  expect(at(strikeFile, 'properties.cost.description', 'ko')).toBe('비용');
});

test("an effect's text is not described as the card's", () => {
  const needsCode = asList(at(strikeFile, 'definitions.rule-action.anyOf')).at(-1);
  expect(valueAt(needsCode, ['properties', 'text', 'description'])).toBe('What it should do');
});

test("a skill's values are described where its file has them, with no default", () => {
  const cooldown = 'properties.fields.properties.BaseCooldown';
  expect(at('skills/A01.json', `${cooldown}.description`, 'ko')).toMatch(/^쿨다운\. /);
  expect([`${cooldown}.default`, 'properties.BaseCooldown'].map((path) => at('skills/A01.json', path))).toEqual([
    undefined,
    undefined,
  ]);
});
