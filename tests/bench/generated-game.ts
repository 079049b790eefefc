// Games of 20,000 files, of which 5,000 are records of ten classes.
import { createHash } from 'node:crypto';

export const [recordCount, fileCount] = [5000, 20_000];
const kinds = ['Card', 'Relic', 'Enemy', 'Item', 'Skill', 'Quest', 'Buff', 'Shop', 'Room', 'Wave'];
const numbers = Array.from({ length: 12 }, (_, at) => `stat${at}`);
const hex = (seed: string) => createHash('md5').update(seed).digest('hex');

/** Half are cards. */
const kindAt = (at: number) => (at % 2 === 0 ? 'Card' : kinds[1 + ((at >> 1) % 9)]!);
const nameAt = (at: number) => `record_${String(at).padStart(4, '0')}`;

type Files = Record<string, string>;

function godot(): Files {
  const uid = (seed: string) => `uid://b${hex(seed).replace(/9/g, 'k').slice(0, 11)}`;
  const files: Files = {
    'project.godot': 'config_version=5\n',
    'scripts/effect.gd':
      'class_name Effect\nextends Resource\n\nenum Kind { HIT, BLOCK }\n@export var kind: Kind\n@export var amount := 0\n',
  };
  const fields = numbers.map((key) => `@export var ${key} := 0\n`).join('');
  for (const kind of kinds)
    files[`scripts/${kind}.gd`] =
      `class_name ${kind}\nextends Resource\n\n@export var title := ""\n${fields}@export var icon: Texture2D\n@export var effects: Array[Effect] = []\n`;
  for (let at = 0; at < 1000; at++) {
    const functions = numbers.map(
      (key) => `func ${key}(delta: float) -> void:\n\tposition.x += delta * ${at}\n\tqueue_redraw()\n\n`,
    );
    files[`code/${at % 40}/node_${at}.gd`] = `extends Node2D\n\n${functions.join('')}`;
    files[`scenes/${at % 40}/scene_${at}.tscn`] =
      `[gd_scene format=3 uid="${uid(`scene${at}`)}"]\n\n${'[node name="Part" type="Node2D"]\nposition = Vector2(1, 2)\n\n'.repeat(100)}`;
  }
  for (let at = 0; at < recordCount; at++) {
    const effects = [0, 1].map(
      (each) =>
        `[sub_resource type="Resource" id="e${each}"]\nscript = ExtResource("2")\nkind = ${each}\namount = ${at % 9}\n\n`,
    );
    files[`data/${kindAt(at)}/${nameAt(at)}.tres`] =
      `[gd_resource type="Resource" script_class="${kindAt(at)}" format=3 uid="${uid(`${at}`)}"]

[ext_resource type="Script" path="res://scripts/${kindAt(at)}.gd" id="1"]
[ext_resource type="Script" path="res://scripts/effect.gd" id="2"]
[ext_resource type="Texture2D" uid="${uid(`art${at}`)}" path="res://art/${at % 200}/art_${at}.png" id="3"]

${effects.join('')}[resource]
script = ExtResource("1")
title = "Record ${at}"
${numbers.map((key, each) => `${key} = ${1 + ((at + each) % 7)}\n`).join('')}icon = ExtResource("3")
effects = Array[ExtResource("2")]([SubResource("e0"), SubResource("e1")])
`;
  }
  for (let at = 0, count = Object.keys(files).length; count < fileCount; at++, count += 2) {
    files[`art/${at % 200}/art_${at}.png`] = '';
    files[`art/${at % 200}/art_${at}.png.import`] =
      `[remap]\n\nimporter="texture"\ntype="CompressedTexture2D"\nuid="${uid(`art${at}`)}"\n`;
  }
  return files;
}

function unity(): Files {
  const files: Files = { 'ProjectSettings/ProjectVersion.txt': 'm_EditorVersion: 2022.3.10f1\n' };
  const add = (path: string, content: string, importer: string) => {
    files[`Assets/${path}`] = content;
    files[`Assets/${path}.meta`] =
      `fileFormatVersion: 2\nguid: ${hex(path)}\n${importer}:\n  externalObjects: {}\n  userData: \n`;
  };
  const header = '%YAML 1.1\n%TAG !u! tag:unity3d.com,2011:\n';
  add(
    'Scripts/Effect.cs',
    'public enum Kind { Hit, Block }\n[System.Serializable] public class Effect { public Kind kind; public int amount; }\n',
    'MonoImporter',
  );
  const fields = numbers.map((key) => `  public int ${key};\n`).join('');
  for (const kind of kinds)
    add(
      `Scripts/${kind}.cs`,
      `using UnityEngine;\npublic class ${kind} : ScriptableObject {\n  public string title;\n${fields}  public Sprite icon;\n  public Effect[] effects;\n}\n`,
      'MonoImporter',
    );
  for (let at = 0; at < 1000; at++) {
    const methods = numbers.map(
      (key) => `  void Move${key}(float delta) {\n    transform.Translate(delta * ${at}, 0, 0);\n  }\n`,
    );
    add(
      `Code/${at % 40}/Part${at}.cs`,
      `using UnityEngine;\npublic class Part${at} : MonoBehaviour {\n${methods.join('')}}\n`,
      'MonoImporter',
    );
    add(
      `Prefabs/${at % 40}/Thing${at}.prefab`,
      header + '--- !u!1 &1\nGameObject:\n  m_Name: Part\n  m_Layer: 0\n'.repeat(100),
      'PrefabImporter',
    );
  }
  const artAt = (at: number) => `Art/${at % 200}/art_${at}.png`;
  for (let at = 0; at < recordCount; at++) {
    const content = `${header}--- !u!114 &11400000
MonoBehaviour:
  m_ObjectHideFlags: 0
  m_GameObject: {fileID: 0}
  m_Enabled: 1
  m_Script: {fileID: 11500000, guid: ${hex(`Scripts/${kindAt(at)}.cs`)}, type: 3}
  m_Name: ${nameAt(at)}
  m_EditorClassIdentifier: 
  title: Record ${at}
${numbers.map((key, each) => `  ${key}: ${1 + ((at + each) % 7)}\n`).join('')}  icon: {fileID: 21300000, guid: ${hex(artAt(at % 2900))}, type: 3}
  effects:
${[0, 1].map((each) => `  - kind: ${each}\n    amount: ${at % 9}\n`).join('')}`;
    add(`Data/${kindAt(at)}/${nameAt(at)}.asset`, content, 'NativeFormatImporter');
  }
  for (let at = 0, count = Object.keys(files).length; count < fileCount; at++, count += 2)
    add(artAt(at), '', 'TextureImporter');
  return files;
}

export const generatedGames = {
  Godot: { files: godot, firstCard: 'data/Card/record_0000.tres' },
  Unity: { files: unity, firstCard: 'Assets/Data/Card/record_0000.asset' },
};

export function generatedSheet(rows: number): string {
  const lines = Array.from({ length: rows }, (_, at) => [
    nameAt(at),
    ...numbers.map((_key, each) => (at + each) % 7),
    `"Record, ${at}"`,
  ]);
  return [['id', ...numbers, 'title'], ...lines].map((cells) => `${cells.join(',')}\n`).join('');
}
