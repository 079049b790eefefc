import { expect, test } from 'vitest';
import { godotGame, resourceOf } from './support';

const neighbours = {
  'project.godot': '[autoload]\n\nRules="*res://rules.gd"\nWorld="*res://world.tscn"\n',
  'rules.gd': 'extends Node\nenum Element { FIRE = 1, ICE, VOID = ICE << 2 }\nconst BASE = Limits.TOP / 4\n',
  'world.tscn':
    '[gd_scene format=3]\n[ext_resource type="Script" path="res://world.gd" id="1"]\n[node name="W"]\nscript = ExtResource("1")\n',
  'world.gd': 'extends Node\nconst SIZE = Vector2i(8, 6)\n',
  'limits.gd':
    'class_name Limits\nconst TOP := 10\nconst NAMES = { short = "a" }\nenum { LOW, HIGH }\nclass Inner:\n\tenum Side { LEFT, RIGHT }\n',
  'base.gd': 'class_name Base extends Resource\nenum Rarity { COMMON, RARE = 5 }\n',
};

const gameWith = (script: string, properties = '') =>
  godotGame({
    ...neighbours,
    'thing.gd': `class_name Thing\nextends Base\n${script}\n`,
    'a.tres': resourceOf('thing.gd', properties),
  });

test.for<[string, object]>([
  ['@export var x: int', { type: 'whole', default: 0 }],
  ['@export var x := 1_000', { type: 'whole', default: 1000 }],
  ['@export var x = 7 / 2', { type: 'whole', default: 3 }],
  ['@export var x: float = 3', { type: 'decimal', default: 3 }],
  ['@export var x := -INF', { type: 'decimal', isWide: true, default: '-Infinity' }],
  ['@export var x := Rules.BASE + 0x10', { default: 18 }],
  ['@export var x := Limits.HIGH', { type: 'whole', default: 1 }],
  ["@export var x := Limits.NAMES.short + 'b\\n'", { type: 'text', default: 'ab\n' }],
  ['@export var x := World.SIZE * 2', { type: 'vector', whole: true, default: [16, 12] }],
  ['@export var x: Rarity = Rarity.RARE', { type: 'choice', default: 'RARE' }],
  [
    '@export var x := Rules.Element.VOID',
    { choices: [{ value: 'FIRE' }, { value: 'ICE' }, { value: 'VOID' }], default: 'VOID' },
  ],
  ['@export var x: Limits.Inner.Side', { default: 'LEFT' }],
  ['const L = preload("limits.gd")\n@export var x: L.Inner.Side = 1', { default: 'RIGHT' }],
  ['@export_enum("Slow:30", "Fast") var x: int = 31', { type: 'choice', default: 'Fast' }],
  ['@export_enum("a", "b") var x := "b"', { choices: [{ value: 'a' }, { value: 'b' }], default: 'b' }],
  ['@export_flags("Fire", "Ice", "Air") var x = 5', { type: 'choices', default: ['Fire', 'Air'] }],
  ['@export_range(1, Limits.TOP)\nvar x := 2', { type: 'whole', min: 1, max: 10 }],
  ['@export_custom(PROPERTY_HINT_RANGE, "0,5") var x: float', { min: 0, max: 5 }],
  ['@export_multiline var x: String', { type: 'longText' }],
  ['@export var x: Color', { type: 'rgba', default: [0, 0, 0, 1] }],
  ['@export var x := Color(Color.GREEN, 0.5)', { default: [0, 1, 0, 0.5] }],
  ['@export var x := Color("#ff000000")', { default: [1, 0, 0, 0] }],
  ['@export var x: Texture2D = preload("res://a.png")', { type: 'sprite', default: 'a.png' }],
  ['@export_file("*.json") var x: String', { type: 'file', extensions: ['json'], default: null }],
  ['@export var x: Array[Rarity] = [Rarity.RARE]', { type: 'list', of: { type: 'choice' }, default: ['RARE'] }],
  ['@export var x: Dictionary[Rarity, int] = { Rarity.RARE: 2 }', { type: 'dictionary', default: { RARE: 2 } }],
  ['@export var x: PackedStringArray = ["a"]', { of: { type: 'text' }, default: ['a'] }],
  ['@export var x: Base', { type: 'file', classes: ['Base', 'Thing'] }],
  ['@export var x: int = randi()', { nullable: true, default: null }],
  ['@export var x: Callable', { readOnly: true, whyReadOnly: { en: expect.stringContaining('not a resource') } }],
  ['## How [b]hard[/b]\n## it hits.\n@export var x: int', { help: { en: 'How hard it hits.' } }],
  ['@export var y: int ## Not this.\n@export var x: int ## 피해', { help: { ko: '피해' } }],
  ['@export_group("Combat")\n@export_subgroup("Hit")\n@export var x: int', { group: 'Combat › Hit' }],
  ['enum 속성 { 불, 물 }\nconst 기본 = 속성.물\n@export var x := 기본', { type: 'choice', default: '물' }],
  ['@export var x := 1\nfunc _init(start = 4):\n\tif start > 3:\n\t\tself.x += start', { default: 5 }],
  ['var x := 3\nfunc _get_property_list():\n\treturn [{ name = "x", type = TYPE_INT }]', { type: 'whole', default: 3 }],
  ['func broken(:\n\tpass\n@export var x := 2', { default: 2 }],
  ['export(int, "Low", "High") var x = 1', { type: 'choice', default: 'High' }],
  ['export(Array, float, 0, 1) var x', { type: 'list', of: { type: 'decimal', max: 1 } }],
  ['enum Keys { NONE, UP = JOY_BUTTON_A, NEXT }\n@export var x: Keys', { choices: [{ value: 'NONE' }] }],
  ['@export var x := KEY_F1', { type: 'choice', default: 'KEY_F1' }],
  ['@export\u00a0var x := 2', { default: 2 }],
  ['export(Rarity) var x', { default: 'COMMON' }],
])('%j', ([script, column]) => {
  expect(gameWith(script).column('Thing', 'x')).toMatchObject(column);
});

test('a range that may be passed has no such bound, and a group ends with its prefix', () => {
  const game = gameWith(
    '@export_group("A", "a_")\n@export_range(0, 9, 1, "or_greater") var a_x: int\n@export var y: int',
  );
  const [first, second] = game.model.classes.Thing?.columns ?? [];
  expect([first, second?.group]).toEqual([expect.objectContaining({ min: 0, group: 'A' }), undefined]);
  expect(first).not.toHaveProperty('max');
});

test('only what a file can store is a value', () => {
  const script =
    'var hidden := 1\nvar set_by_hand := 1\nstatic var s := 1\n@export_tool_button("Go") var go = f\n@export var 힘 := 2';
  const game = gameWith(script, 'set_by_hand = 4; dropped = 1; metadata/note = 1');
  expect(game.values('a.tres')).toEqual({ set_by_hand: 4, 힘: 2 });
});

test('classes that extend a name, a path or an inner class share a table, each with its own defaults', () => {
  const game = godotGame({
    'card.gd':
      'class_name Card extends Resource\n@export var cost := 1\nfunc _init():\n\tcost = 2\nclass Spell extends Card:\n\t@export var mana := 3\n',
    'cards/jab.gd': 'extends "../card.gd"\nfunc _init():\n\tpass\n',
    'cards/hook.gd': 'extends Card\nfunc _init():\n\tsuper()\n\tcost *= 3\n',
    'cards/zap.gd': 'extends Card.Spell\n',
    'idea.gd': '@abstract class_name Idea extends Card\n',
    'loop.gd': 'class_name Loop extends Loop\nconst A = A\n',
    'addons/tool/setting.gd': 'extends Resource\n@export var on := true\n',
    'setting.tres': resourceOf('addons/tool/setting.gd'),
    'panel.tres': '[gd_resource type="StyleBoxFlat" format=3]\n[resource]\n',
    'box.tres': '[gd_resource type="StyleBoxFlat" format=3]\n[resource]\nbg_color = Color(1, 0, 0, 1)\n',
    ...Object.fromEntries(['jab', 'hook', 'zap'].map((name) => [`${name}.tres`, resourceOf(`cards/${name}.gd`)])),
  });
  expect(game.model.families).toEqual([
    { name: 'Card', classes: ['Card', 'jab', 'hook', 'zap'], isForeign: false },
    { name: 'setting', classes: ['setting'], isForeign: true },
    { name: 'StyleBoxFlat', classes: ['StyleBoxFlat'], isForeign: true },
  ]);
  expect(['jab', 'hook', 'zap'].map((name) => game.values(`${name}.tres`))).toEqual([
    { cost: 1 },
    { cost: 6 },
    { cost: 2, mana: 3 },
  ]);
});

test('a class with no readable script, or with keys of its own making, gets them from its files', () => {
  const game = godotGame({
    'a.tres': resourceOf('gone.gd', 'hp = 3; speed = 1; at = Vector2(1, 2)'),
    'b.tres': resourceOf('gone.gd', 'speed = 1.5'),
    'made.gd': 'extends Resource\nfunc _get_property_list():\n\treturn stats()\n',
    'c.tres': resourceOf('made.gd', 'stats/luck = 7'),
  });
  expect(game.model.classes.gone?.columns.map(({ type }) => type)).toEqual(['whole', 'decimal', 'vector']);
  expect(game.values('b.tres')).toEqual({ hp: null, speed: 1.5, at: null });
  expect(game.values('c.tres')).toEqual({ 'stats/luck': 7 });
  expect(game.patch('a.tres', { path: ['hp'], value: null })).toBe(game.fileAt('a.tres').text.replace('hp = 3\n', ''));
});

test('a class whose script is empty keeps the name that its files give it', () => {
  const record = resourceOf('card.gd', 'cost = 2').replace('format', 'script_class="Card" format');
  const game = godotGame({ 'card.gd': '', 'a.tres': record, 'b.tres': resourceOf('card.gd') });
  expect([game.model.families[0]?.name, game.model.records['b.tres']?.class]).toEqual(['Card', 'Card']);
  expect(game.values('a.tres')).toEqual({ cost: 2 });
});

test('C# exports are columns too', () => {
  const game = godotGame({
    'Kinds.cs':
      'namespace G; public enum Slot { Head, Hand = 4 } [System.Flags] public enum Use { Eat = 1, Throw = 2 }',
    'Item.cs': `using Godot; namespace G;
      [GlobalClass] public partial class Item : Resource {
        const int Stack = 8;
        /// <summary>How many fit.</summary>
        [ExportGroup("Bag"), Export(PropertyHint.Range, "1,99")] public int Most { get; set; } = Stack * 2;
        [Export] Slot _slot = Slot.Hand;
        [Export] public Use Uses;
        [Export] public Vector2I Size = new(1, 2);
        [Export] public Color Tint = Colors.White;
        [Export] public string[] Tags = { "a" };
        [Export] public float Weight;
        public int Hidden;
        public Item() { Weight = 0.5f; }
      }`,
    'Sword.cs':
      'using Godot; namespace G; public partial class Sword : Item { [Export] public Godot.Collections.Array<Item> Parts = new(); }',
    'a.tres': resourceOf('Sword.cs', 'Uses = 2'),
  });
  expect(game.values('a.tres')).toEqual({
    Most: 16,
    _slot: 'Hand',
    Uses: ['Throw'],
    Size: [1, 2],
    Tint: [1, 1, 1, 1],
    Tags: ['a'],
    Weight: 0.5,
    Parts: [],
  });
  expect(game.column('Sword', 'Most')).toMatchObject({ min: 1, max: 99, group: 'Bag', help: { en: 'How many fit.' } });
  expect(game.model.families).toMatchObject([{ name: 'Item', classes: ['Item', 'Sword'] }]);
});
