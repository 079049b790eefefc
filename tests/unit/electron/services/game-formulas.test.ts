import { expect, test } from 'vitest';
import { verbatim } from '#shared/base/text';
import { asKind } from '#shared/schema/kind';
import { newColumn } from '#shared/workspace/commands/change-columns';
import { carryOut } from '#shared/workspace/commands/schema-plan';
import { openedGame } from './game-window';

const boss = {
  'scripts/move.gd': 'class_name Move\nextends Resource\n\n@export var power := 1\n',
  'scripts/boss.gd':
    'class_name Boss\nextends Resource\n\n@export var prize: Card\n@export var spare: Card\n@export var moves: Array[Move] = []\n',
  'moves/bite.tres': `[gd_resource type="Resource" format=3]
[ext_resource type="Script" path="res://scripts/move.gd" id="1"]
[resource]
script = ExtResource("1")
power = 30
`,
  'bosses/rat.tres': `[gd_resource type="Resource" format=3]
[ext_resource type="Script" path="res://scripts/boss.gd" id="1"]
[ext_resource type="Script" path="res://scripts/move.gd" id="2"]
[ext_resource type="Resource" path="res://cards/block.tres" id="3"]
[ext_resource type="Resource" path="res://moves/bite.tres" id="4"]
[sub_resource type="Resource" id="a"]
script = ExtResource("2")
power = 4
[resource]
script = ExtResource("1")
prize = ExtResource("3")
moves = [SubResource("a"), ExtResource("4")]
`,
};

test("formulas read through links and nested objects, and follow the other record's edits", async () => {
  const { window } = await openedGame('with no repository', boss);
  const formulas = [
    ['deck', 'starter', 'sum(cards.cost)'],
    ['boss', 'rat', 'prize.cost * 2'],
    ['boss', 'rat', 'sum(moves.power)'],
    ['boss', 'rat', 'spare.title'],
  ] as const;
  for (const [at, [table, , formula]] of formulas.entries())
    await window.edit(
      carryOut(newColumn(asKind(table), { key: `f${at}`, name: verbatim(`F${at}`), type: 'formula', formula })),
    );
  const results = () => formulas.map(([table, id], at) => window.entry(table, id).fields[`f${at}`]);
  expect(results()).toEqual([13, 24, 34, undefined]);

  await window.set('card', 'block', 'cost=2');
  await window.set('move', 'bite', 'power=5');
  await window.set('boss', 'rat', 'spare=cards/bolt.tres');
  expect(results()).toEqual([3, 4, 9, 'Bolt']);
});
