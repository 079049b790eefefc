import { expect, test } from 'vitest';
import { checkWorkspace } from '#shared/checks/check';
import { defaultMapping, mappingOf } from '#shared/transfer/godot/mapping';
import { placeInProject } from '#shared/transfer/godot/place';
import { importReading } from '#shared/transfer/import/apply';
import { remarkText } from '#shared/transfer/import/words';
import { entriesOf } from '#shared/workspace/workspace';
import { entry, having, refusal, run } from '../../support';
import { cardFile, empty, imported, readingOf, setting, unitFile } from './support';

const path = 'resources/cards/jab.tres';
const cardOf = (properties: string, ...effects: string[]) =>
  entry(imported({ [path]: cardFile(properties, ...effects) }), 'cards', 'jab').value;

test('an absent key is the script’s default', () => {
  expect(cardOf('')).toMatchObject({ pool: 'shared', cost: 1, range: [0, 1], target: 'enemy', rarity: 'common' });
  const unit = entry(imported({ 'a/mage.tres': unitFile('character_name = "Mage"') }), 'units', 'mage');
  expect(unit.value).toMatchObject({ side: 'hero', class: 'mage', hp: 50, speed: 100, energy: 3, move: 3 });
});

test.each([
  ['value = 8; dice_count = 2; dice_sides = 4; dice_bonus = -1', { type: 'DAMAGE', amount: '2d4-1' }],
  ['value = 8; dice_count = 2; dice_bonus = 3', { type: 'DAMAGE', amount: 8 }],
  ['effect_type = 3; status_effect = 2', { type: 'BUFF', status: 'HASTE', stacks: 0, turns: 1 }],
  ['effect_type = 9; value = 2; duration = 3', { type: 'AREA_DEBUFF', status: 'STRENGTH', turns: 3, radius: 0 }],
  ['effect_type = 5; value = 9', { type: 'PUSH', amount: 1 }],
  ['effect_type = 12', { type: 'SHIELD_STRIKE', multiplier: 1 }],
  ['scale_element = "all"; stack_multiplier = true', { scale: { element: 'all', multiply: true } }],
  [
    'combo_tag = &"poison"; combo_bonus = 4; combo_only = true',
    { combos: [{ tag: 'poison', bonus: 4 }], comboOnly: true },
  ],
  [
    'effect_type = 20; value = 3; duration = 0',
    { type: 'NEEDS_CODE', text: 'card_effect_resource.gd: effect_type = 20, value = 3' },
  ],
  ['effect_type = 3; status_effect = 40; value = 1', { type: 'NEEDS_CODE' }],
  ['effect_type = 10; value = 1; combo_tag = "setup"; combo_only = true', { type: 'NEEDS_CODE' }],
])('%s is what the game would do', (properties, effect) => {
  expect(cardOf('', properties).effects).toMatchObject([effect]);
});

test('folders give pools, new terms and summons are added, and a second import changes nothing', () => {
  const files = {
    'resources/cards/enemies/bite.tres': cardFile('description = "물어뜯습니다."; tags = PackedStringArray("beast")'),
    'resources/cards/druid/wolves/call.tres': cardFile(
      'description = "Howl."; element = "wind"; requires_berserk = true',
      'effect_type = 13; summon_id = "dire_wolf"',
    ),
  };
  const workspace = imported(files);
  expect(entriesOf(workspace, 'cards').map(({ value }) => value)).toMatchObject([
    { id: 'call', pool: 'druid', text: 'Howl.', element: 'wind', requires: 'BERSERK' },
    { id: 'bite', pool: 'enemy', text: '', textKo: '물어뜯습니다.', tags: ['beast'] },
  ]);
  expect(entry(workspace, 'summons', 'dire_wolf').value.notes).toContain('stand-in');
  expect(checkWorkspace(workspace).filter(({ severity }) => severity === 'error')).toEqual([]);
  expect(importReading(readingOf(files, workspace))(workspace)).toEqual([]);
});

test('what the game lacks is left alone', () => {
  const files = { [path]: cardFile('', 'value = 1'), 'orc.tres': unitFile('starting_deck = []') };
  const edited = setting(setting(imported(files), 'jab', 'notes=mine', 'nameKo=잽'), 'units/orc', 'deck=["jab"]');
  expect(importReading(readingOf(files, edited))(edited)).toEqual([]);
});

test('a file that cannot go in is named with its line, and the rest go in', () => {
  const { records, notUnderstood, notes } = readingOf({
    'a.tres': cardFile('energy_cost = "two"'),
    'b.tres': cardFile('energy_cost = -1'),
    'c.tres': cardFile('', 'dice_count = 101; dice_sides = 6'),
    'd.tres': cardFile('', ...Array<string>(101).fill('value = 1')),
    'e copy.tres': cardFile('id = "e"'),
    'e.tres': cardFile('id = "e"; rarity = 9\n# note\ntarget_type = 0'),
    'f.tres': cardFile('id = "../f"'),
    'theme.tres': '[gd_resource type="Theme" format=3]\n\n[resource]\n',
  });
  expect(records.map(({ id }) => id)).toEqual(['e']);
  expect(notUnderstood.map((remark) => remarkText(remark).en)).toEqual(
    [
      /^a.tres:9: energy_cost: "two" is not a number/,
      /^b.tres:9: energy_cost: .*0 or more/,
      /^c.tres:6: .*100d1000/,
      /^d.tres:412: .*100 items/,
      /^e copy.tres:6: e.tres has the id/,
      /^f.tres:9: /,
    ].map((cause): unknown => expect.stringMatching(cause)),
  );
  expect(notes.map((remark) => remarkText(remark).en)).toEqual(
    [/^e.tres:11: .*# comments/, /^e.tres:10: .*rarity = 9/, /^theme.tres: Passed over 1/].map((cause): unknown =>
      expect.stringMatching(cause),
    ),
  );
});

test('check reports a status that never applies, once for each card, and can mend it', () => {
  const workspace = imported({
    [path]: cardFile('card_name = "Jab"', 'value = 0', 'effect_type = 4; status_effect = 7', 'effect_type = 3'),
  });
  const found = (within = workspace) => checkWorkspace(within).filter(({ rule }) => rule === 'status-never-applies');
  const message = 'Jab: Stun never applies, because it has 0 stacks. Strength never applies, because it has 0 stacks.';
  expect(found()).toMatchObject([{ severity: 'error', id: 'jab', message: { en: message } }]);
  const mended = run(found()[0]!.fix!.command, workspace);
  expect(found(mended)).toEqual([]);
  expect(found(setting(mended, 'jab', 'effects.2.turns=0'))[0]?.message.en).toContain('0 turns');
  expect(found(setting(workspace, 'jab', 'state=cut'))).toEqual([]);
});

test.each([
  [{ cards: { fields: { kost: 'cost' } } }, /:\d+: mappings.godot.cards.fields.kost: .*no such key/],
  [{ cards: { folder: '../out', fields: {} } }, /mappings.godot.cards.folder: .*cannot have this value/],
  [{ cards: { fields: { rarity: { key: 'r', values: ['epic'] } } } }, /mappings.godot.cards.fields.rarity.values/],
  [{ units: {} }, /mappings.godot.units.fields: A value is required/],
])('a faulty mapping is refused with its place: %j', (godot, cause) => {
  expect(refusal(() => mappingOf(having({ 'cardwright.json': { mappings: { godot } } }, empty)))).toMatch(cause);
});

test.each([
  ['D:\\game\\resources\\cards\\mage', ['a.tres'], 'resources/cards/mage/'],
  ['/game/resources', ['cards/a.tres'], 'resources/'],
  ['/resources/cards/game', ['project.godot'], ''],
  ['/resources/cards/game', ['resources/cards/a.tres'], ''],
  ['/game', [], ''],
])('%s with %j lies at "%s" in its project', (folder, files, place) => {
  expect(placeInProject(folder, files, defaultMapping)).toBe(place);
});

test("another game's CardData is refused, and not read as defaults", () => {
  const ours = cardFile('card_name = "Spark"; cost = 2');
  const { records, notUnderstood } = readingOf({ 'spark.tres': ours.replace('core/card_resource.gd', 'card.gd') });
  expect(records).toEqual([]);
  expect(notUnderstood.map(({ cause }) => cause.en)).toEqual([
    expect.stringMatching(/does not describe this game.*energy_cost.*Open a game/),
  ]);
  expect(readingOf({ 'spark.tres': ours }).records).toHaveLength(1);
});
