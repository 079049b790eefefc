import fc from 'fast-check';
import { describe, expect, test } from 'vitest';
import { limits } from '#shared/base/limits';
import { TresPatch } from '#shared/storage/godot/patch';
import type { Printable } from '#shared/storage/godot/print';
import { readTres } from '#shared/storage/godot/read';
import { mainObjectOf } from '#shared/storage/godot/to-json';
import { defaultMapping } from '#shared/transfer/godot/mapping';
import { readGameFile } from '#shared/transfer/godot/read-game';
import { seeded } from '../../support';
import { cardFile, corpusFiles, hasCorpus, parsed } from './support';

const godot4 = String.raw`[gd_resource type="Resource" load_steps=3 format=4 uid="uid://b0"]

[ext_resource type="Texture2D" path="res://art/a b.png" id="1_x"]

[sub_resource type="Resource" id="inner"]
weight = 2.0 ; heavy

[resource]
; a comment
title = "Say \"hi\" ; [to] C:\\
the \ud55c \U01F600"
tag = &"sword"
speed = 1.5e-05
edges = [inf, -inf, inf_neg, nan, 9223372036854775807, null, ]
names = Array[StringName]([&"a", &"b"])
parts = Array[ExtResource("1_x")]([SubResource("inner"), ExtResource("1_x")])
table = Dictionary[int, Array]({
1: [Vector2i(0, -1)],
Vector2(1, 2): {}
})
0:0/0/polygon = PackedVector2Array(-8, 8.5)
"odd key" = NodePath("a/b")
event = Object(InputEventKey,"pressed":false,"script":null)
metadata/__proto__ = #ff8800
__proto__ = true
`;

const godot3 = `[gd_resource type="Resource" load_steps=3 format=2]

[ext_resource path="res://card.gd" type="Script" id=1]

[sub_resource type="Curve" id=1]
_data = [ Vector2( 0, 1 ), 0.0 ]

[resource]
script = ExtResource( 1 )
curve = SubResource( 1 )
tags = PoolStringArray( "a" )
none = [  ]
`;

const fieldsOf = (source: string) => mainObjectOf(parsed(source));

function patched(source: string, key: string, value: Printable): string {
  const patch = new TresPatch(parsed(source));
  patch.set(patch.tres.main, key, value);
  return patch.text();
}

test('reads every kind of value that Godot 4 writes', () => {
  expect(fieldsOf(godot4)).toEqual({
    title: 'Say "hi" ; [to] C:\\\nthe 한 😀',
    tag: 'sword',
    speed: 0.000015,
    edges: ['inf', '-inf', 'inf_neg', 'nan', '9223372036854775807', null],
    names: ['a', 'b'],
    parts: [{ weight: 2 }, 'res://art/a b.png'],
    table: { 1: [[0, -1]], 'Vector2(1, 2)': {} },
    '0:0/0/polygon': [-8, 8.5],
    'odd key': 'a/b',
    event: { pressed: false, script: null },
    'metadata/__proto__': '#ff8800',
    ['__proto__']: true,
  });
});

test('reads Godot 3, and patches it in its own style', () => {
  expect(fieldsOf(godot3)).toEqual({ script: 'res://card.gd', curve: { _data: [[0, 1], 0] }, tags: ['a'], none: [] });
  const patch = new TresPatch(parsed(godot3));
  patch.set(patch.tres.main, 'tags', ['a', 'b']);
  patch.set(patch.tres.main, 'none', [
    patch.addSubResource('effect_', [patch.line('script', patch.external('Script', 'res://e.gd'))]),
  ]);
  expect(patch.text()).toBe(
    godot3
      .replace('load_steps=3', 'load_steps=5')
      .replace('"Script" id=1]\n', '$&[ext_resource path="res://e.gd" type="Script" id=2]\n')
      .replace('[resource]', '[sub_resource type="Resource" id=2]\nscript = ExtResource( 2 )\n\n$&')
      .replace('( "a" )', '( "a", "b" )')
      .replace('[  ]', '[ SubResource( 2 ) ]'),
  );
});

test('a BOM and CRLF change no value, and a patch keeps both', () => {
  const windows = (source: string) => `\uFEFF${source.replaceAll('\n', '\r\n')}`;
  expect(fieldsOf(windows(godot4))).toEqual(fieldsOf(godot4));
  for (const key of ['title', 'added'])
    expect(patched(windows(godot4), key, 'a\nb')).toBe(windows(patched(godot4, key, 'a\nb')));
});

test.each<[string, Printable, string, string]>([
  ['speed', 3, '1.5e-05', '3.0'],
  ['tag', 'a\nb', '&"sword"', '&"a\\nb"'],
  ['names', ['c'], '&"a", &"b"', '&"c"'],
  ['0:0/0/polygon', [1, 2], '-8, 8.5', '1, 2'],
  ['new key', false, '__proto__ = true', '$&\n"new key" = false'],
])('a patch of %s keeps its spelling', (key, value, from, to) => {
  expect(patched(godot4, key, value)).toBe(godot4.replace(from, to));
});

test('any text comes back as it was written', () => {
  const words = fc.string({ unit: fc.constantFrom(...Array.from('"\\\n\r\t;#[]=u한😀 a')) });
  fc.assert(
    fc.property(words, fc.constantFrom('title', 'tag', 'added'), (value, key) => {
      expect(fieldsOf(patched(godot4, key, value))).toEqual({ ...fieldsOf(godot4), [key]: value });
    }),
    seeded(200),
  );
});

test('sub-resources that contain themselves, or each other many times over, are shown in bounded space', () => {
  const levels = Array.from({ length: 200 }, (_, level) => {
    const below = `SubResource("${Math.max(0, level - 1)}")`;
    return `[sub_resource id="${level}"]\na = ${below}\nb = ${below}\n`;
  });
  const source = `[gd_resource]\n${levels.join('')}[resource]\ntop = SubResource("199")\nloop = SubResource("0")\n`;
  const fields = fieldsOf(source);
  expect(fields.loop).toEqual({ a: 'SubResource("0")', b: 'SubResource("0")' });
  expect(JSON.stringify(fields).length).toBeLessThan(2_000_000);
});

describe('a faulty file', () => {
  const start = '[gd_resource format=3]\n\n[resource]\n';
  test.each([
    ['', 1, 'empty'],
    ['[gd_scene format=3]', 1, 'not a Godot text resource'],
    ['[gd_resource format=3]\n\n[sub_resource id="a"]\nx = 1\n', 4, 'no [resource] section'],
    [`${start}a = 1\nb = "open\n`, 5, 'no closing quote'],
    [`${start}a = [1,\n2`, 5, 'cut short'],
    [`${start}a = [1 2]`, 4, 'Expected "," or "]", but found: 2]'],
    [`${start}a =\nb = 2`, 5, 'Expected a value'],
    [`${start}a = 1x\nb = 2`, 4, 'Expected "name = value"'],
    [`${start}a = 1,5\nb = 2`, 4, 'Expected "name = value"'],
    [`${start}a = SubResource("gone")`, 4, 'SubResource("gone") is not declared'],
    [`${start}a = "\\u12"`, 4, 'hexadecimal'],
    [`${start}[resource]`, 4, 'second [resource]'],
    [`${start}<<<<<<< HEAD\na = 1\n=======\na = 2\n>>>>>>> b\n`, 4, 'conflict markers'],
    [`${start}a = ${'['.repeat(100_000)}`, 4, 'limit of 64'],
    [`${start}a = ${'Array[A('.repeat(100_000)}`, 4, 'limit of 64'],
    [' '.repeat(limits.fileBytes + 1), 1, 'limit of 32 MB'],
  ])('%#: gives its line and the cause', (source, line, cause) => {
    expect(readTres(source)).toMatchObject({ fault: { line, message: { en: expect.stringContaining(cause) } } });
  });

  test('gives a message however it was cut or mutated', () => {
    const card = cardFile(
      'id = "a"; tags = PackedStringArray("x"); energy_cost = 2',
      'effect_type = 4; value = 2',
      'dice_count = 1; dice_sides = 6',
    );
    const junk = fc.string({ unit: fc.constantFrom(...Array.from('"\\\n[](){},:=;#&-.9e\0a')), maxLength: 4 });
    let faults = 0;
    fc.assert(
      fc.property(
        fc.constantFrom(godot4, godot3, card),
        fc.nat(),
        fc.constantFrom(0, 1, 9, 9999),
        junk,
        (source, at, cut, put) => {
          const text = source.slice(0, at % source.length) + put + source.slice((at % source.length) + cut);
          const found = readGameFile({ path: 'a.tres', text }, defaultMapping);
          if (!found || 'kind' in found) return void fieldsOf(text);
          faults++;
          expect(found.line).toBeLessThanOrEqual(text.split('\n').length);
          expect(found.message.ko).toMatch(/[가-힣]/);
        },
      ),
      seeded(1200),
    );
    expect(faults).toBeGreaterThan(400);
  });
});

test.skipIf(!hasCorpus)('every real file reads, and patching any one of its values keeps every other byte', () => {
  const sources = Object.values({ ...corpusFiles('godot'), ...corpusFiles('gridspire') });
  expect(sources.length).toBeGreaterThan(200);
  for (const source of sources) {
    const fields = fieldsOf(source);
    for (const { key, value } of parsed(source).main.properties.values()) {
      const after = patched(source, key, 7);
      expect(
        after.replace(
          new RegExp(`^(${key} = )7(?:\\.0)?(?![^]*^\\[resource)`, 'm'),
          (_, start) => start + source.slice(value.start, value.end),
        ),
      ).toBe(source);
      expect(fieldsOf(after)).toEqual({ ...fields, [key]: 7 });
    }
  }
});
