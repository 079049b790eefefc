import fc from 'fast-check';
import { describe, expect, test } from 'vitest';
import type { JsonObject } from '#shared/base/json/value';
import type { Text } from '#shared/base/text';
import { gameEffects } from '#shared/transfer/godot/game-values';
import { regenerateText } from '#shared/workspace/commands/regenerate-text';
import { setFields } from '#shared/workspace/commands/set-fields';
import { entriesOf, type Workspace } from '#shared/workspace/workspace';
import { card, entry, having, run, sample, seeded } from '../../support';
import { applied, cardFile, exported, imported, lineChanges, parsed, setting, unitFile, type Files } from './support';

const path = 'resources/cards/jab.tres';
const game: Files = {
  [path]: cardFile(
    'id = "jab"; card_name = "Jab"; description = "A quick one."; energy_cost = 2; rarity = 7; sound = "thud"',
    'value = 8; dice_count = 2; dice_sides = 4; sparks = true',
    'effect_type = 4; status_effect = 7; value = 1; duration = 0',
    'effect_type = 21; value = 5',
  ),
  'resources/characters/orc.tres': unitFile(
    'id = "orc"; faction = 1; max_hp = 30; current_hp = 30; starting_deck = []',
  ),
  'scripts/pool.gd': `const POOL = [\n\tpreload("res://${path}"),\n\t# preload("res://resources/cards/hook.tres"),\n]\n`,
};
const workspace = imported(game);
const english = (texts: readonly Text[]) => texts.map(({ en }) => en);
const after = (edited: Workspace, files = game) => applied(files, exported(edited, files));
const changesBy = (...assignments: string[]) =>
  lineChanges(game[path], after(setting(workspace, 'jab', ...assignments))[path]);
const withEffects = (effects: readonly JsonObject[], within = workspace) =>
  run(setFields([card('jab')], { effects }), within);
const [hit = {}, stun = {}, unknown = {}] = entry(workspace, 'cards', 'jab').value.effects;
const withCard = (values: JsonObject, within = workspace) =>
  having({ 'cards/shared/hook.json': { name: 'Hook', ...values } }, within);

describe('in place', () => {
  test('an export straight after an import has nothing to do, in either language', () => {
    for (const language of ['en', 'ko'] as const) {
      expect(exported(workspace, game, { language })).toEqual({
        files: [],
        questions: [],
        broken: [],
        skipped: [],
        unsent: [],
        notes: [],
      });
    }
  });

  test.each([
    ['cost=3', ['-energy_cost = 2', '+energy_cost = 3']],
    ['rarity=rare', ['-rarity = 7', '+rarity = 2']],
    ['range=0-4', ['+range_max = 4']],
    ['tags=strike', ['+tags = PackedStringArray("strike")']],
    ['effects.0.amount=2d6', ['-dice_sides = 4', '+dice_sides = 6']],
    ['effects.0.amount=8', ['-dice_count = 2', '-dice_sides = 4', '+dice_count = 0', '+dice_sides = 0']],
    ['effects.1.status=ROOT', ['-status_effect = 7', '+status_effect = 8']],
  ])('%s changes only its own lines', (assignment, lines) => {
    expect(changesBy(assignment)).toEqual(lines);
  });

  test.each([
    ['effects=DAMAGE my SHIELD + DRAW 1', 'DAMAGE my SHIELD'],
    ['cost=X', 'Costs X'],
    ['playableIf=my HP < 5', 'Playable if'],
    ['abilities=when self draws this card: HEAL 1', 'Abilities'],
  ])('a card with %s is named and not written, whether or not the game has it', (assignment, named) => {
    const edited = setting(setting(withCard({}), 'jab', assignment), 'hook', assignment);
    const { files, skipped } = exported(edited, game);
    expect(files).toEqual([]);
    expect(english(skipped)).toEqual(Array(2).fill(expect.stringContaining(`cannot express ${named}`)));
  });

  test('current HP follows the maximum', () => {
    const file = 'resources/characters/orc.tres';
    expect(after(setting(workspace, 'units/orc', 'hp=35'))[file]).toBe(game[file]?.replaceAll('= 30', '= 35'));
  });

  test('reordering changes the list alone, even with an effect that only the game knows', () => {
    expect(lineChanges(game[path], after(withEffects([unknown, stun, hit]))[path]).slice(1)).toEqual([
      '+effects = Array[ExtResource("2_b")]([SubResource("fx2"), SubResource("fx1"), SubResource("fx0")])',
    ]);
  });

  test('an added effect is declared before its use, and removing it restores every byte', () => {
    const grown = after(withEffects([hit, { type: 'SHIELD_STRIKE', multiplier: 2 }, stun, unknown]));
    expect(grown[path]).toContain('load_steps=7');
    expect(grown[path]).toContain(
      'id="effect_1"]\nscript = ExtResource("2_b")\neffect_type = 12\nshield_damage_multiplier = 2.0\n\n[resource]',
    );
    expect(after(workspace, grown)).toEqual(game);
  });

  test('an effect that is listed twice can change for one use', () => {
    const twice = { [path]: cardFile('', 'value = 3').replace('SubResource("fx0")', '$&, $&') };
    const files = after(setting(imported(twice), 'jab', 'effects.1.amount=5'), twice);
    expect(entry(imported(files), 'cards', 'jab').value.effects).toMatchObject([{ amount: 3 }, { amount: 5 }]);
  });

  test('any run of edits to the effects imports back equal, and leaves no sub-resource unused', () => {
    const whole = fc.integer({ min: 1, max: 4 });
    const amount = fc.oneof(fc.nat(9), fc.constantFrom('1d6', '2d4+1', 'd8-1'));
    const typed = (types: string[], shape: Record<string, fc.Arbitrary<unknown>>) =>
      fc.record({ type: fc.constantFrom(...types), ...shape });
    const effect = fc.oneof(
      typed(['DAMAGE', 'AREA_DAMAGE', 'SHIELD', 'SHIELD_STRIKE'], {
        amount,
        multiplier: fc.constantFrom(1, 1.5, 2),
        turns: whole,
        scale: fc.option(
          fc.record({ element: fc.constantFrom('fire', 'all'), perStack: whole, multiply: fc.boolean() }),
          { nil: undefined },
        ),
        combos: fc.array(fc.record({ tag: fc.constant('strike'), bonus: whole }), { maxLength: 1 }),
        comboOnly: fc.boolean(),
      }),
      typed(['HEAL', 'SACRIFICE'], { amount }),
      typed(['BUFF', 'DEBUFF', 'AREA_BUFF', 'AREA_DEBUFF'], {
        status: fc.constantFrom('STRENGTH', 'POISON'),
        stacks: fc.nat(3),
        turns: whole,
        radius: fc.nat(2),
      }),
      typed(['DRAW', 'PUSH', 'PULL', 'MOVE', 'SUMMON'], { amount: fc.nat(3), summon: fc.constant('wolf') }),
    );
    const lists = fc.array(fc.array(effect, { maxLength: 4 }), { minLength: 1, maxLength: 3 });
    fc.assert(
      fc.property(lists, fc.boolean(), (edits, isWindows) => {
        let files: Files = { [path]: game[path]!.replaceAll('\n', isWindows ? '\r\n' : '\n') };
        for (const effects of edits) {
          const edited = withEffects(effects as JsonObject[]);
          files = after(edited, files);
          expect(entry(imported(files), 'cards', 'jab').value.effects).toEqual(
            gameEffects(entry(edited, 'cards', 'jab').value),
          );
          expect(parsed(files[path]!).SubResource.size).toBe(effects.length);
          expect(files[path]).not.toMatch(isWindows ? /[^\r]\n/ : /\r/);
          expect(files[path]).toContain(`load_steps=${3 + effects.length} `);
        }
      }),
      seeded(40),
    );
  });

  test('what the game changed is replaced only on a yes, and the other fields go ahead', () => {
    const changedInGame = (_: string, id: string) => ({ fields: id === 'jab' ? ['cost'] : [] });
    const update = exported(setting(workspace, 'jab', 'cost=0', 'name=Poke'), game, { changedInGame });
    expect(update.questions).toMatchObject([{ kind: 'overwrite', details: [{ en: 'Cost: 2 → 0' }] }]);
    const renamed = game[path]?.replace('"Jab"', '"Poke"');
    expect(applied(game, update)[path]).toBe(renamed);
    expect(applied(game, update, true)[path]).toBe(renamed?.replace('cost = 2', 'cost = 0'));
  });
});

test("a card that an import matched by name keeps the game's id and file, even once it has another name", () => {
  const matched = imported(game, setting(workspace, 'jab', 'id=poke'));
  expect(entriesOf(matched, 'cards').map(({ id }) => id)).toEqual(['poke']);
  expect(exported(matched, game)).toMatchObject({ files: [], questions: [] });
  const renamed = exported(setting(matched, 'poke', 'name=Poke'), game);
  expect(renamed.questions).toEqual([]);
  expect(applied(game, renamed)).toEqual({ ...game, [path]: game[path]?.replace('"Jab"', '"Poke"') });
  expect(exported(setting(matched, 'poke', 'id=prod'), game).questions).toMatchObject([{ kind: 'remove' }]);
});

describe('descriptions', () => {
  const simple = withEffects([hit]);
  const descriptionIn = (files: Files) => /description = "([^"]*)"/.exec(files[path] ?? '')?.[1];

  test('hand-written text stays, with a note, until it is regenerated', () => {
    expect(english(exported(simple, game).notes)).toEqual([expect.stringContaining('hand-written description')]);
    const regenerated = run(regenerateText(entriesOf(simple, 'cards')), simple);
    expect(descriptionIn(after(regenerated))).toBe('Deal 2d4 damage.');
  });

  test('generated text follows the effects in its own language, unless the mapping fixes one', () => {
    const regenerated = setting(simple, 'jab', 'text=');
    const korean = applied(game, exported(regenerated, game, { language: 'ko' }));
    const stronger = setting(imported(korean), 'jab', 'effects.0.amount=9');
    expect(descriptionIn(after(stronger, korean))).toBe('피해를 9 줍니다.');
    const fixed = having({ 'cardwright.json': { mappings: { godot: { language: 'en' } } } }, stronger);
    expect(descriptionIn(after(fixed, korean))).toBe('Deal 9 damage.');
  });
});

describe('new files', () => {
  test('the whole sample goes into an empty folder and comes back equal, but for what is named', () => {
    const update = exported(sample, {});
    const files = applied({}, update);
    const skipped = english(update.skipped).join('\n');
    expect(skipped).toMatch(/Death's Shadow.*Low-HP multiplier/);
    expect(skipped).toMatch(/Arcane Cataclysm.*"ultimate" as rarity/);
    expect(exported(sample, files).files).toEqual([]);
    const back = imported(files);
    const sent = entriesOf(sample, 'cards').filter(({ id }) => !skipped.includes(`(${id})`));
    expect(sent.length).toBeGreaterThan(120);
    expect(entriesOf(back, 'cards')).toHaveLength(sent.length);
    for (const { id, value } of sent) {
      const { archetype: _, art: __, nameKo: ___, ...inGame } = value;
      const { text, textKo, notes } = entry(back, 'cards', id).value;
      expect(entry(back, 'cards', id).value).toMatchObject({
        ...inGame,
        text,
        textKo,
        notes,
        effects: gameEffects(value),
      });
    }
    expect(english(update.notes).slice(-2)).toEqual([
      expect.stringMatching(
        /const DECKS := \{[^]*\t"goblin": \[\n\t\t("res:\/\/resources\/cards\/enemies\/enemy_slash.tres",\s){2}/,
      ),
      expect.stringMatching(/const SUMMONS := \{[^]*"Fire Elemental", "max_hp": 15, "speed": 90,/),
    ]);
  });

  test('a card that no script lists comes with the line to add', () => {
    expect(english(exported(withCard({}), game).notes)).toEqual([
      'Hook (hook): No script lists it, so players will not get it. Add after scripts/pool.gd:2: preload("res://resources/cards/hook.tres"),',
    ]);
  });

  test.each<[JsonObject, string]>([
    [{ rarity: 'ultimate' }, '"ultimate" as rarity'],
    [{ requires: 'HASTE' }, '"HASTE" as requires_berserk'],
    [{ effects: [{ type: 'NEEDS_CODE', text: 'fly' }] }, 'needs code (fly)'],
    [{ effects: [{ type: 'PUSH', aroundCaster: 1 }] }, 'All around the caster'],
    [{ effects: [{ type: 'BUFF', status: 'HASTE', turns: 0 }] }, 'Turns'],
    [{ effects: [{ type: 'DEBUFF', status: 'SLOW', self: true }] }, 'On the caster'],
    [{ effects: [{ type: 'DAMAGE', amount: 1, combos: [{ tag: 'setup' }, { tag: 'strike' }] }] }, 'Tag combo'],
    [{ cost: 'two' }, 'has an error'],
  ])('%j is named and not written, in a new file or an old one', (values, cause) => {
    const withFile = after(withCard({ target: 'enemy' }));
    for (const files of [game, withFile]) {
      const {
        files: written,
        skipped,
        broken,
      } = exported(withCard({ target: 'enemy', exhaust: true, ...values }), files);
      expect([written, english([...skipped, ...broken])]).toEqual([[], [expect.stringContaining(cause)]]);
    }
  });

  test('drafts stay here, and a file that cannot be read is not replaced', () => {
    expect(exported(setting(withCard({ state: 'draft' }), 'jab', 'state=draft', 'cost=9'), game)).toMatchObject({
      files: [],
      questions: [],
    });
    const { files, broken } = exported(workspace, { ...game, [path]: game[path]!.slice(0, 200) });
    expect([files, english(broken)]).toEqual([
      [],
      [expect.stringContaining(`${path}:4: `), expect.stringContaining('cannot be read')],
    ]);
  });
});

describe('deleting and renaming wait for a yes, and show who mentions the file', () => {
  const mention = { en: `scripts/pool.gd:2: preload("res://${path}"),` };
  test.each([
    ['a deleted card', having({ 'cards/shared/jab.json': null }, workspace), {}],
    ['a cut card', setting(workspace, 'jab', 'state=cut'), {}],
    [
      'a new id',
      setting(workspace, 'jab', 'id=poke'),
      { 'resources/cards/poke.tres': game[path]?.replace('"jab"', '"poke"') },
    ],
    ['a new pool', setting(workspace, 'jab', 'pool=enemy'), { 'resources/cards/enemies/jab.tres': game[path] }],
  ])('%s', (_, edited, arrivals) => {
    const update = exported(edited, game);
    expect(update.questions).toMatchObject([{ kind: 'remove', details: [{}, mention] }]);
    expect(applied(game, update)).toEqual(game);
    expect(applied(game, update, true)).toEqual({ ...game, [path]: undefined, ...arrivals });
  });

  test('but not for a card whose own file is broken', () => {
    expect(exported(having({ 'cards/shared/jab.json': '{' }, workspace), game).questions).toEqual([]);
  });
});
