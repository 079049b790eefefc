import { existsSync, readFileSync } from 'node:fs';
import fc from 'fast-check';
import { expect, test } from 'vitest';
import { foldId, idFault } from '#shared/base/ids';
import { asObject } from '#shared/base/json/value';
import { derivedDocument, exportedDocument } from '#shared/lock/document/derive';
import { proseOf, tidyNotes, type DocumentSkill, type SotDocument } from '#shared/lock/document/shape';
import { writeSotDocument } from '#shared/lock/document/write';
import { fieldOfAsset, fieldOfColumn, lockedValuesOfEntry } from '#shared/lock/locked';
import { logOf } from '#shared/lock/log';
import { skillKinds } from '#shared/schema/tables/skills';
import { entriesOf, textOf } from '#shared/workspace/workspace';
import { sourceDocument } from '../../../../support/design-document';
import { sample, seeded } from '../../support';
import { handKept, read } from './support';

const gistOf = ({ skills, history }: SotDocument) => ({
  skills: Object.fromEntries(skills.map(({ skill, values, notes }) => [skill, { values, notes }])),
  history,
});

const ofSample = gistOf({
  prose: proseOf(),
  skills: entriesOf(sample, 'skills').map((entry) => ({
    skill: entry.id,
    values: lockedValuesOfEntry(entry),
    notes: entry.value.notes,
  })),
  history: logOf(sample).baseline?.history ?? [],
});

function expectSurvives(skills: DocumentSkill[], history: SotDocument['history'] = []): void {
  const document = { prose: proseOf(), skills, history };
  expect(gistOf(read(writeSotDocument(document)))).toEqual(gistOf(document));
}

const source = sourceDocument('eerievillage-skill-sot.md');

test.skipIf(!existsSync(source))("the team's document gives the sample's skills, notes and history", () => {
  const document = read(readFileSync(source, 'utf8'));
  expect([document.skills.length, document.history.map(({ stamp }) => stamp !== null)]).toEqual([
    14,
    [true, false, false, false],
  ]);
  expect(gistOf(document)).toEqual(ofSample);
  expect(read(writeSotDocument(document)).prose).toEqual(document.prose);
});

test("the sample's export gives the sample, and its committed document is current", () => {
  const prose = sample.files.get('sot/document.json')?.document;
  const exported = read(exportedDocument(sample, {}));
  expect([gistOf(exported), exported.prose]).toEqual([ofSample, prose]);
  expect(derivedDocument(sample)).toBe(textOf(sample, 'sot/SOT.md'));
  expect(read(derivedDocument(sample) ?? '')).toMatchObject({ prose, history: ofSample.history });
});

test('a hand-kept document is the same after an export', () => {
  const document = read(`${handKept}\n## 6. 테스트 이력\n\n### 예\n\n\`\`\`\nBaseDamage=1\n\`\`\`\n`);
  const again = read(writeSotDocument(document));
  expect([gistOf(again), again.prose]).toEqual([gistOf(document), document.prose]);
});

test('every kind survives with every Category, and with none', () => {
  const cases = skillKinds.flatMap((kind) =>
    [undefined, 0, 1, 2, 3, 9].flatMap((Category) =>
      [{}, { MinionLifetime: 1 }].map((more) => ({ name: 'N', kind, Category, ...more })),
    ),
  );
  expectSurvives(cases.map((values, at) => ({ skill: `S${at}`, values, notes: '' })));
});

const pieces = [...'ab1가 "\'\\`*_#|<>[]()（）&~=:.-—·\n\t\u00A0\u2028\u0303Ａ😀'.matchAll(/./gsu)].map(
  ([piece]) => piece,
);
const phrases = [
  '```',
  '<!--',
  '&amp;',
  '한'.normalize('NFD'),
  '(Category 1)',
  'LaserSpawner',
  '3.1',
  'BaseDamage=1',
  'alpha 0.5',
  '코드:',
  ' 이력',
  '<<<<<<< ',
  '---',
  '__proto__',
];
const words = fc.string({ unit: fc.constantFrom(...pieces, ...phrases), minLength: 1, maxLength: 6 });
const amount = fc.oneof(fc.nat(99), fc.double({ min: 0, max: 1e6, noNaN: true }));
const signed = fc.oneof(amount, fc.integer({ min: -9, max: -1 }));
const ownName = fc.oneof(
  words,
  fc.constantFrom('name', 'kind', 'code.x', 'basedamage', 'CloneAlpha', 'MaxRang', 'Own'),
);
const ownValue = fc.oneof(words, fc.jsonValue({ maxDepth: 2 }));

const known = fc.record(
  {
    name: words,
    kind: fc.constantFrom(...skillKinds),
    Category: fc.nat(5),
    BaseDamage: amount,
    HitboxSize: fc.tuple(amount, amount),
    OffsetDistance: fc.oneof(signed, fc.tuple(signed, signed)),
    Trajectory: fc.nat(4),
    MinionLifetime: amount,
    TypeTags: fc.integer(),
    CastFxPrefab: fc.oneof(words, fc.constantFrom(null, 'null', '')),
    'code.CloneDistance': signed,
  },
  { requiredKeys: ['name', 'kind'] },
);
const ownField = fc
  .oneof(
    ownName.map(fieldOfAsset),
    ownName.map((name) => `code.${name}`),
  )
  .filter((field) => fieldOfColumn(field.replace(/^code\./, '')) !== field);
const anySkill = fc.record({
  skill: words.filter((id) => !idFault(id)),
  values: fc
    .tuple(known, fc.array(fc.tuple(ownField, ownValue), { maxLength: 3 }))
    .map(([values, own]) => asObject(JSON.parse(JSON.stringify({ ...values, ...Object.fromEntries(own) })))),
  notes: fc.oneof(fc.constant(''), words.map(tidyNotes)),
});
const cell = words.map((text) => text.normalize('NFC').replace(/\s+/g, ' ').trim());
const anyRow = fc
  .tuple(
    cell,
    cell.filter((change) => change !== ''),
    fc.oneof(cell, fc.constant('0123abc')),
  )
  .map(([date, change, commit]) => ({ date, change, commit, stamp: commit === '0123abc' ? commit : null }));

test('awkward ids, names, notes, fields and rows survive', () => {
  const skills = fc.uniqueArray(anySkill, { minLength: 1, maxLength: 3, selector: ({ skill }) => foldId(skill) });
  fc.assert(fc.property(skills, fc.array(anyRow, { maxLength: 3 }), expectSurvives), seeded(200));
});
