import { readdirSync, readFileSync } from 'node:fs';
import { join } from 'node:path';
import { describe, expect, test } from 'vitest';
import { z } from 'zod';
import { printJson } from '#shared/base/json/print';
import { checkWorkspace } from '#shared/checks/check';
import { isFault } from '#shared/checks/groups';
import { isSotDocument } from '#shared/lock/document/read';
import { printNotation } from '#shared/rules/notation/parse';
import { isDesignDocument } from '#shared/transfer/markdown/read';
import { entriesOf, findEntry, textOf } from '#shared/workspace/workspace';
import { hasDesignDocument, sourceDocument } from '../../support/design-document';
import { entry, sample, vocabulary } from './support';
import { imported } from './transfer/markdown/support';

const cards = entriesOf(sample, 'cards');
const inPool = (pool: string) => cards.filter(({ value }) => value.pool === pool);

test('has no faults, but for a note on each offset that is a single number', () => {
  expect(
    checkWorkspace(sample)
      .filter(isFault)
      .map(({ severity, rule, id }) => `${severity} ${rule} ${id}`),
  ).toEqual(['A01', 'A03', 'A14'].map((id) => `note scalar-offset ${id}`));
});

test('has the cards of the document, of the summons and of the enemies', () => {
  const pools = ['warrior', 'mage', 'rogue', 'shared', 'summon', 'enemy'];
  expect(pools.map((pool) => inPool(pool).length)).toEqual([33, 34, 29, 10, 4, 19]);
  expect(cards).toHaveLength(106 + 4 + 19);
});

test('names every card in Korean', () => {
  expect(cards.filter(({ value }) => !/^[가-힣 ]+$/.test(value.nameKo))).toEqual([]);
});

test('is laid out as the editor writes new files', () => {
  for (const { file, raw } of cards) expect(textOf(sample, file)).toBe(printJson(raw));
});

test.for<[string, number, string, string]>([
  ['fire_touch', 1, '1,1', 'DAMAGE 1d6+2'],
  ['frost_touch', 1, '1,1', 'DAMAGE 1d4+1 + DEBUFF (SLOW 1 turn)'],
  ['ice_shield', 1, '0,0', 'SHIELD 1d4+1'],
  ['arcane_zap', 1, '2,3', 'DAMAGE 1d6+2'],
  ['enemy_slash', 1, '1,1', 'DAMAGE 1d4+1'],
  ['enemy_stab', 1, '1,1', 'DAMAGE 1d6+2'],
  ['enemy_dodge', 1, '0,0', 'SHIELD 1d4+1'],
  ['enemy_throw', 1, '2,3', 'DAMAGE 1d4+1'],
  ['enemy_acid_touch', 1, '1,1', 'DAMAGE 1d4+1'],
  ['enemy_slime_shield', 1, '0,0', 'SHIELD 1d6+2'],
  ['enemy_toxic_splash', 1, '1,1', 'DEBUFF (POISON 2, 2 turns)'],
  ['enemy_ooze', 1, '1,2', 'DEBUFF (SLOW 2 turns)'],
  ['enemy_bone_arrow', 1, '2,4', 'DAMAGE 1d6+2'],
  ['enemy_piercing_shot', 2, '2,5', 'DAMAGE 2d4'],
  ['enemy_quick_shot', 1, '2,3', 'DAMAGE 1d4+1'],
  ['enemy_heavy_strike', 1, '1,1', 'DAMAGE 2d4'],
  ['enemy_cleave', 2, '1,1', 'AREA_DAMAGE 2d4 (radius 1)'],
  ['enemy_war_cry', 1, '0,0', 'BUFF (STRENGTH 2, 3 turns)'],
  ['enemy_iron_hide', 1, '0,0', 'SHIELD 2d4'],
  ['enemy_claw', 1, '1,1', 'DAMAGE 2d6'],
  ['enemy_fire_breath', 3, '1,3', 'AREA_DAMAGE 2d6 (radius 2)'],
  ['enemy_tail_swipe', 2, '1,1', 'DAMAGE 2d4 + PUSH 2'],
  ['enemy_scale_armor', 1, '0,0', 'SHIELD 2d6'],
])('%s is as the battle rules define it', ([id, ...expected]) => {
  const { cost, range, effects } = entry(sample, 'cards', id).value;
  expect([cost, range.join(), printNotation(effects, vocabulary, 'en')]).toEqual(expected);
});

describe.skipIf(!hasDesignDocument)('against its sources', () => {
  const read = (name: string) => readFileSync(sourceDocument(name), 'utf8');

  test('the cards and summons are what the design document says', () => {
    const content = read('gridspire-card-design.md');
    const { cards: written, summons, refused, plan, after } = imported(content);
    expect([written.length, summons.length, refused, plan.unknown]).toEqual([106, 4, [], []]);
    for (const card of written) {
      const { value } = entry(sample, 'cards', card.id);
      // The document has Korean names for the ultimates alone.
      expect(card).toEqual({ ...value, notes: '', nameKo: value.rarity === 'ultimate' ? value.nameKo : '' });
    }
    for (const summon of summons) expect(summon).toEqual({ ...entry(sample, 'summons', summon.id).value, nameKo: '' });
    for (const workspace of [after, sample])
      expect(imported(content, workspace).plan).toMatchObject({ added: [], changed: [], notUnderstood: [] });
    expect([isSotDocument(content), isDesignDocument(content)]).toEqual([false, true]);
  });

  test("relics.json is the game's file", () => {
    expect(textOf(sample, 'relics.json')).toBe(read('relics.json'));
  });

  test('the units are those of the battle rules', () => {
    const rows = [
      ...read('../RULES.md').matchAll(/^\| (\w+)(?: \((\w+)\))? \| (\d+) \| (\d+) \| (\d+) \| (\d+) \| (.+) \|$/gm),
    ];
    expect(rows).toHaveLength(entriesOf(sample, 'units').length);
    for (const [, id = '', rank = 'normal', hp, speed, energy, move, cell = ''] of rows) {
      const unit = entry(sample, 'units', id).value;
      const names = cell
        .replace(/ \(.*?\)/g, '')
        .split(', ')
        .flatMap((item) => {
          const [name, copies = 1] = item.split(' ×');
          return Array.from({ length: Number(copies) }, () => `${unit.class ?? 'enemy'}: ${name}`);
        });
      const deck = unit.deck
        .map((key) => entry(sample, 'cards', key).value)
        .map(({ pool, name }) => `${pool}: ${name}`);
      expect([unit.rank, unit.hp, unit.speed, unit.energy, unit.move, deck]).toEqual([
        rank,
        ...[hp, speed, energy, move].map(Number),
        names,
      ]);
    }
  });

  test('every card that a scenario names exists', () => {
    const scenario = z.object({
      cards: z.array(z.object({ id: z.string() })).default([]),
      units: z.array(z.object({ deck: z.array(z.string()).default([]) })),
      steps: z.array(z.object({ play: z.string().optional() })),
    });
    const named = readdirSync(sourceDocument('../scenarios')).flatMap((file) => {
      const { cards: own, units, steps } = scenario.parse(JSON.parse(read(join('../scenarios', file))));
      return [...units.flatMap(({ deck }) => deck), ...steps.flatMap(({ play }) => play ?? [])].filter(
        (id) => !own.some((card) => card.id === id),
      );
    });
    expect(named).not.toEqual([]);
    expect(named.filter((id) => !findEntry(sample, 'cards', id))).toEqual([]);
  });
});
