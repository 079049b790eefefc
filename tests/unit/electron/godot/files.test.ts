import { expect, test } from 'vitest';
import type { ValueEdit } from '#shared/storage/game/engine';
import { godotEngine } from '#shared/storage/godot/engine';
import { readWorkspace } from '../../../../electron/cli/workspace';
import { findGame, initFromGame } from '../../../../electron/services/game/content/create';
import { enterSandbox } from '../../../support/host';
import { roundTrip } from '../../../support/round-trip';
import { lineChanges } from '../../shared/transfer/godot/support';
import { godotGame, resourceOf } from './support';

const bash = `[gd_resource type="Resource" script_class="Card" load_steps=9 format=3 uid="uid://bash"]

[ext_resource type="Script" uid="uid://card" path="res://moved/card.gd" id="1"]
[ext_resource type="Script" path="res://hit.gd" id="2"]
[ext_resource type="Script" path="res://effect.gd" id="3"]
[ext_resource type="Texture2D" path="res://sheet.png" id="4"]
[ext_resource type="Resource" path="res://unused.tres" id="5"]

[sub_resource type="Curve" id="curve"]
_data = [Vector2(0, 1), 0.0, 0.0, 0, 0]

[sub_resource type="Resource" id="hit"]
script = ExtResource("2")
amount = 3
falloff = SubResource("curve")

[sub_resource type="AtlasTexture" id="icon"]
atlas = ExtResource("4")
region = Rect2(16, 0, 16, 16)

[resource]
script = ExtResource("1")
title = "강타"
weight = 1.50 ; by hand
uses = 9
effects = Array[ExtResource("3")]([SubResource("hit"), SubResource("hit")])
icon = SubResource("icon")
path = PackedVector2Array(0, 0, 1.50, 2)
extra = {
1: 2.0,
&"at": Vector2i(1, 2)
}
level = "uid://level"
seed = 9007199254740993
`;

const files = {
  'card.gd': `class_name Card extends Resource
enum Kind { ATTACK, SKILL }
@export var title: String
@export var kind: Kind
@export var weight := 1.0
@export_flags("Hand", "Deck") var uses := 0
@export var effects: Array[Effect]
@export var icon: Texture2D
@export var path: PackedVector2Array
@export var extra := { "rate": 1.0 }
@export_file var level: String
@export var seed: int
@export var tags: Array[StringName]
@export var costs: Dictionary[Kind, float]
@export var upgrade: Card
@export var copies := 1
func _init():
\tcopies = 4
`,
  'card.gd.uid': 'uid://card\n',
  'effect.gd': 'class_name Effect extends Resource\n@export var next: Effect\n',
  'hit.gd':
    'class_name Hit extends Effect\n@export var amount := 1\n@export var falloff: Curve\n@export_range(1, 5) var times: int\n',
  'sheet.png': '',
  'sheet.png.import': '[remap]\n\nuid="uid://sheet"\n',
  'level.tscn': '[gd_scene format=3 uid="uid://level"]\n',
  'cards/bash.tres': bash,
  'cards/plain.tres': resourceOf('card.gd', 'title = "Plain"'),
};
const game = godotGame(files, 'src/');

test('a file’s values, with defaults, names and paths from the game’s folder', () => {
  const hit = { $class: 'Hit', next: null, amount: 3, times: 0, falloff: { _data: [[0, 1], 0, 0, 0, 0] } };
  expect(game.values('cards/bash.tres')).toEqual({
    title: '강타',
    kind: 'ATTACK',
    weight: 1.5,
    uses: ['Hand'],
    effects: [hit, hit],
    icon: { $class: 'AtlasTexture', atlas: 'src/sheet.png', region: [16, 0, 16, 16] },
    path: [
      [0, 0],
      [1.5, 2],
    ],
    extra: { 1: 2, at: [1, 2] },
    level: 'src/level.tscn',
    seed: '9007199254740993',
    tags: [],
    costs: {},
    upgrade: null,
    copies: 4,
  });
  expect(game.column('Curve', '_data')).toMatchObject({
    readOnly: true,
    whyReadOnly: { en: 'This is edited in Godot.' },
  });
});

test.for<[ValueEdit, string[]]>([
  [{ path: ['weight'], value: 2 }, ['-weight = 1.50 ; by hand', '+weight = 2.0 ; by hand']],
  [{ path: ['uses'], value: ['Deck'] }, ['-uses = 9', '+uses = 10']],
  [{ path: ['tags'], items: [{ value: 'a' }] }, ['+tags = Array[StringName]([&"a"])']],
  [{ path: ['costs', 'SKILL'], value: 2 }, ['+costs = Dictionary[int, float]({', '+1: 2.0', '+})']],
  [
    { path: ['path', 1], value: [1.5, 3] },
    ['-path = PackedVector2Array(0, 0, 1.50, 2)', '+path = PackedVector2Array(0, 0, 1.50, 3)'],
  ],
  [{ path: ['extra', '1'], value: 3 }, ['-1: 2.0,', '+1: 3.0,']],
  [{ path: ['extra', 'at'], value: [5, 2] }, ['-&"at": Vector2i(1, 2)', '+&"at": Vector2i(5, 2)']],
  [{ path: ['extra', '1'], value: undefined }, ['-1: 2.0,']],
  [{ path: ['level'], value: 'src/sheet.png' }, ['-level = "uid://level"', '+level = "uid://sheet"']],
  [{ path: ['icon', 'region', 0], value: 32 }, ['-region = Rect2(16, 0, 16, 16)', '+region = Rect2(32, 0, 16, 16)']],
])('%j changes only its own text', ([edit, lines]) => {
  expect(lineChanges(bash, game.patch('cards/bash.tres', edit))).toEqual(lines);
});

test('a key that was absent goes where Godot would write it, and a default keeps its floats', () => {
  expect(game.patch('cards/bash.tres', { path: ['kind'], value: 'SKILL' })).toContain('"강타"\nkind = 1\nweight');
  expect(game.patch('cards/plain.tres', { path: ['extra', 'more'], value: 2 })).toContain(
    'extra = {"rate": 1.0, "more": 2.0}',
  );
});

test('a sub-resource that stands twice is copied for the place that is edited', () => {
  const text = game.patch('cards/bash.tres', { path: ['effects', 1, 'amount'], value: 8 });
  expect(game.values('cards/bash.tres', text)).toMatchObject({ effects: [{ amount: 3 }, { amount: 8 }] });
  expect(text).toContain('load_steps=10');
});

test('new objects stand before their holders, and what an edit leaves unused goes', () => {
  const next = { $class: 'Effect', next: { $class: 'Hit', amount: 2 } };
  const text = game.patch(
    'cards/bash.tres',
    { path: ['effects'], items: [0] },
    { path: ['effects', 0, 'next'], value: next },
    { path: ['icon'], value: null },
    { path: ['upgrade'], value: 'src/cards/bash.tres' },
  );
  expect(text.match(/(?<=\[sub_resource .*id=")\w+/g)).toEqual(['curve', 'Resource_1', 'Resource_2', 'hit']);
  expect(text).toContain('[ext_resource type="Resource" uid="uid://bash" path="res://cards/bash.tres" id="6"]');
  expect([text.includes('sheet.png'), text.includes('unused.tres'), text.includes('load_steps=10')]).toEqual([
    false,
    true,
    true,
  ]);
  expect(game.values('cards/bash.tres', text)).toMatchObject({ effects: [{ next }], icon: null });
});

test('what cannot be written is refused with the reason', () => {
  const set = (path: string[], value: object | string) => () =>
    game.patch('cards/plain.tres', { path, value } as ValueEdit);
  expect(set(['upgrade'], 'elsewhere/a.tres')).toThrow('not a file of the Godot project');
  expect(set(['effects'], [{ $class: 'Hit', falloff: { _data: [] } }])).toThrow(
    "Only Godot's editor can make a new Curve",
  );
});

test('Godot 3 files stay Godot 3’s', () => {
  const old = godotGame({
    'project.godot': 'config_version=4\n',
    'item.gd': 'extends Resource\nexport(Texture) var icon\nexport var at := Vector2()\n',
    'a.tres':
      '[gd_resource type="Resource" load_steps=2 format=2]\n\n[ext_resource path="res://item.gd" type="Script" id=1]\n\n[resource]\nscript = ExtResource( 1 )\n',
  });
  const { text } = old.fileAt('a.tres');
  expect(godotEngine.create('b.tres', 'item', old.model)).toEqual([{ path: 'b.tres', text }]);
  expect(
    lineChanges(text, old.patch('a.tres', { path: ['icon'], value: 'a.png' }, { path: ['at'], value: [1, 2] })).slice(
      2,
    ),
  ).toEqual([
    '+[ext_resource path="res://a.png" type="Texture" id=2]',
    '+icon = ExtResource( 2 )',
    '+at = Vector2( 1, 2 )',
  ]);
});

test('a new file and a copy have uids of their own, and what `_init` sets is spelled out', () => {
  const uid = /uid:\/\/[a-y0-8]{8,13}(?="\])/;
  const [made] = godotEngine.create('src/new.tres', 'Card', game.model);
  expect(made?.text.replace(uid, 'UID')).toBe(
    '[gd_resource type="Resource" script_class="Card" load_steps=2 format=3 uid="UID"]\n\n[ext_resource type="Script" uid="uid://card" path="res://card.gd" id="1"]\n\n[resource]\nscript = ExtResource("1")\ncopies = 4\n',
  );
  const [copy] = godotEngine.copy([game.fileAt('cards/bash.tres')], 'src/cards/twin.tres', game.model);
  expect(copy?.text.replace(uid, 'uid://bash')).toBe(bash);
  expect(copy?.text).not.toBe(bash);
});

test('scripts and scenes follow a file that moves, and its namesakes stay', () => {
  const lines = (name: string, near: string) =>
    `const A = preload("res://cards/${name}.tres")\nconst B = preload("${near}")\nvar c = ['res://cards/${name}.tres', "res://old/bash.tres", "bash.tres"]\n[ext_resource path="res://cards/${name}.tres" id="1"]`;
  const file = game.fileAt('cards/pool.gd', lines('bash', 'bash.tres'));
  expect(
    godotEngine.wordsFor('src/cards/bash.tres', game.model).filter((word) => file.text.includes(word)),
  ).not.toEqual([]);
  expect(godotEngine.follow(file, 'src/cards/bash.tres', 'src/cards/slam.tres', game.model)).toBe(
    lines('slam', 'res://cards/slam.tres'),
  );
});

test('a damaged file is still its class’s record, or else is listed', () => {
  const { model } = godotGame({ ...files, 'cut.tres': bash.slice(0, -40), 'empty.tres': '' });
  expect([model.records['cut.tres']?.class, model.unreadable]).toEqual(['Card', ['empty.tres']]);
});

test('every value survives being changed and changed back, with a BOM and CRLF too', async () => {
  const windows = { 'cards/crlf.tres': `\uFEFF${bash.replace('uid://bash', 'uid://crlf').replaceAll('\n', '\r\n')}` };
  const all = Object.entries({ 'project.godot': '', ...files, ...windows });
  const sandbox = enterSandbox(Object.fromEntries(all.map(([path, text]) => [`game/${path}`, text])));
  const found = await findGame(sandbox.inRoot('game'));
  const { root } = await initFromGame(
    sandbox.inRoot('ws'),
    'Game',
    found,
    found.tables.map(({ key }) => key),
  );
  const { records, edits, faults } = roundTrip(await readWorkspace(root));
  expect([records, faults]).toEqual([3, []]);
  expect(edits).toBeGreaterThan(70);
});
