import { readFileSync } from 'node:fs';
import { expect, test } from 'vitest';
import { entry, having } from '../../support';
import { applied, empty, exported, imported, lineChanges, setting } from './support';

// The manual's example is the mapping under test.
const manual = readFileSync(new URL('../../../../../docs/godot.md', import.meta.url), 'utf8');
const theirs = having({ 'cardwright.json': /```json\s([^`]*)```/.exec(manual)?.[1] ?? '' }, empty);

const path = 'data/cards/venom.tres';
const game = {
  [path]: `[gd_resource type="Resource" format=3]

[ext_resource type="Script" path="res://card.gd" id="1"]
[ext_resource type="Script" path="res://effects/poison.gd" id="2"]

[sub_resource type="Resource" id="Resource_k2"]
script = ExtResource("2")
amount = 3

[resource]
script = ExtResource("1")
title = "Venom"
tier = "B"
damage = 4
on_play = [SubResource("Resource_k2")]
`,
};
const workspace = imported(game, theirs);

test('another team’s classes import through their own mapping, and export back', () => {
  expect(entry(workspace, 'cards', 'venom').value).toMatchObject({
    name: 'Venom',
    cost: 1,
    rarity: 'uncommon',
    effects: [
      { type: 'DAMAGE', amount: 4 },
      { type: 'DEBUFF', status: 'POISON', stacks: 3, turns: 2 },
    ],
  });
  expect(exported(workspace, game).files).toEqual([]);

  const edited = setting(workspace, 'venom', 'rarity=rare', 'effects=SHIELD 5 + DRAW 2');
  const update = exported(edited, game);
  expect(update.skipped).toEqual([]);
  const files = applied(game, update);
  expect(lineChanges(game[path], files[path])).toEqual(
    expect.arrayContaining(['+tier = "A"', '+damage = 0', '+block = 5', '+cards = 2', '-amount = 3']),
  );
  expect(entry(imported(files, theirs), 'cards', 'venom').value).toEqual(entry(edited, 'cards', 'venom').value);
});

test.each([
  ['effects=HEAL 3', 'the effect "Heal"'],
  ['effects=DAMAGE 1d6', '"Amount" as set in effect 1'],
  ['effects=DRAW 1 + DAMAGE 4', 'in this order'],
  ['exhaust=true', 'no place for the value of "Exhaust'],
])('%s is more than their classes hold', (assignment, cause) => {
  const { files, skipped } = exported(setting(workspace, 'venom', assignment), game);
  expect([files, skipped[0]?.en]).toEqual([[], expect.stringContaining(cause)]);
});

test('a deck that lives in the character’s file goes both ways', () => {
  const withUnit = having({ 'units/snake.json': { name: 'Snake', hp: 9, deck: ['venom', 'venom'] } }, workspace);
  const update = exported(withUnit, game);
  expect(update.notes.map(({ en }) => en).join()).not.toContain('DECKS');
  const files = applied(game, update);
  expect(files['data/actors/snake.tres']).toContain('deck = [ExtResource("2"), ExtResource("2")]');
  expect(entry(imported(files, theirs), 'units', 'snake').value).toMatchObject({ hp: 9, deck: ['venom', 'venom'] });
  expect(exported(withUnit, files).files).toEqual([]);
  const emptied = applied(files, exported(setting(withUnit, 'units/snake', 'deck=[]'), files));
  expect(emptied['data/actors/snake.tres']).toMatch(/load_steps=2 [^]*id="1"\]\n\n\[resource\][^]*deck = \[\]/);
});
