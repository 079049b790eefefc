// A small Godot game with a CSV file.
import { mkdirSync, readdirSync, readFileSync, writeFileSync } from 'node:fs';
import { dirname, join } from 'node:path';

const script = (name: string, at = 1) => `[ext_resource type="Script" path="res://scripts/${name}.gd" id="${at}"]`;

export const cardFile = (name: string, lines: string, uid: string, of = 'card'): string =>
  `[gd_resource type="Resource" format=3 uid="uid://${uid}"]\n\n${script(of)}\n\n[resource]\nscript = ExtResource("1")\ntitle = "${name}"\n${lines}`;

export const smallGame: Record<string, string> = {
  'project.godot': 'config_version=5\n',
  'scripts/card.gd': `class_name Card
extends Resource

enum Kind { ATTACK, SKILL }

@export var id := ""
@export var title := ""
@export_group("Numbers")
## Energy to play it.
@export_range(0, 9) var cost := 1
@export var weight := 1.0
@export var kind: Kind
@export var steps: Array[int] = []
`,
  'scripts/spell.gd': 'class_name Spell\nextends Card\n\n@export var mana := 3\n',
  'scripts/deck.gd': 'class_name Deck\nextends Resource\n\n@export var cards: Array[Card] = []\n',
  'scripts/main.gd': 'extends Node\n\nconst FIRST = preload("res://cards/slash.tres")\n',
  'cards/slash.tres': cardFile('Slash', 'id = "slash"\nweight = 2.50\n', 'bslash1'),
  'cards/block.tres': cardFile('Block', 'cost = 12\nkind = 1\n', 'bblock1'),
  'cards/bolt.tres': cardFile('Bolt', 'mana = 5\n', 'bbolt11', 'spell'),
  'decks/starter.tres': `[gd_resource type="Resource" format=3]

${script('deck')}
[ext_resource type="Resource" uid="uid://bslash1" path="res://cards/slash.tres" id="2"]
[ext_resource type="Resource" uid="uid://bblock1" path="res://cards/block.tres" id="3"]

[resource]
script = ExtResource("1")
cards = [ExtResource("2"), ExtResource("3")]
`,
  'main.tscn': `[gd_scene format=3]

[ext_resource type="Resource" uid="uid://bslash1" path="res://cards/slash.tres" id="1"]

[node name="Main" type="Node"]
card = ExtResource("1")
`,
  'data/items.csv': 'id,name,price,sold\r\nrope,"Rope",1.50,TRUE\r\nlamp,"Lamp, oil",12,FALSE\r\nkey,Key',
  'addons/tool/words.csv': 'a,b\n1,2\n',
};

export function writeFiles(folder: string, files: Record<string, string | Buffer>): void {
  for (const [path, content] of Object.entries(files)) {
    mkdirSync(dirname(join(folder, path)), { recursive: true });
    writeFileSync(join(folder, path), content);
  }
}

/** Every file but git's and a workspace's, byte for byte. */
export const filesIn = (folder: string): Record<string, string> =>
  Object.fromEntries(
    readdirSync(folder, { recursive: true, withFileTypes: true })
      .filter((entry) => entry.isFile())
      .map((entry) =>
        join(entry.parentPath, entry.name)
          .slice(folder.length + 1)
          .replaceAll('\\', '/'),
      )
      .filter((path) => !/^(?:\.git|tables)\//.test(path))
      .map((path) => [path, readFileSync(join(folder, path), 'latin1')]),
  );
