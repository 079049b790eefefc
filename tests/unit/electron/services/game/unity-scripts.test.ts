import iconv from 'iconv-lite';
import { expect, it } from 'vitest';
import { assetWith, openUnityGame } from '../../../../support/unity-game';

const card = `using System; using UnityEngine; using Cost = Game.Rules.Price; using static Game.Rules.Limits;
namespace Game.Cards {
  public partial class Card : Base<float> {
    [Header("Look"), Tooltip("What " + "she reads")] [TextArea] public string text = @"a""b";
    [SerializeField, Range(1, Most)] private int _cost = Most / 4, other;
    [field: SerializeField] public bool Rare { get; private set; } = true;
    [Header("Rules")] [UnityEngine.Serialization.FormerlySerializedAs("dmg")] public long damage = -(1L << 3);
    public Kind kind = Kind.Curse;
    public Tags tags = Tags.Both;
    public Cost price = new(3) { gems = 2 };
    public Vector3 size = Vector3.one * 2;
    public Color tint = new Color(1, .5f, 0);
    public float[] steps = { 1, Mathf.Infinity };
    public string stamp = Guid.NewGuid().ToString();
#if UNITY_EDITOR && UNITY_2021_1_OR_NEWER
    public int shown = 1;
#elif UNITY_IOS
    public int phone;
#else
    public int neither;
#endif
    int hidden; public static int count; public const int Top = 1; public readonly int fixedOne;
    [NonSerialized] public int scratch; public int Twice => 2; public int Auto { get; set; }
    public System.Collections.Generic.Dictionary<int, int> table; public Plain plain; public event Action Played;
    // public int gone;
    void Play() { int local = 1; }
  }
  public class Plain { public int a; }
}`;

const scripts = {
  'Card.cs': card,
  'Card.More.cs': 'namespace Game.Cards; public partial class Card { public byte level; public Card() { level = 7; } }',
  'Base.cs': `namespace Game { public abstract class Base<T> : Item { public T power;
    public enum Kind { Attack = 2, Skill, [InspectorName("Hex")] Curse = Attack * 5,
#if NEVER
      Debug,
#endif
      Last } } }`,
  'Item.cs': 'namespace Game { public class Item : UnityEngine.ScriptableObject { public string title; } }',
  'Rules.cs': `namespace Game.Rules {
    public static class Limits { public const int Most = 9; }
    [System.Serializable] public struct Price { public int gold, gems; public Price(int coins) { gold = coins * 1; gems = 0; } }
  }
  namespace Game { [System.Flags] public enum Tags { None = 0, Fire = 1, Ice = 1 << 1, Both = Fire | Ice } }
  namespace Other { public enum Kind { Wrong } }`,
};

it('gives an asset that is older than its script every saved field, at its initialiser', async () => {
  const { record } = await openUnityGame({ ...scripts, 'Old.asset': assetWith('Card', 'dmg: 12\ndropped: 1') });
  expect(record('Old').values).toEqual({
    $class: 'Card',
    title: '',
    power: 0,
    level: 7,
    text: 'a"b',
    _cost: 2,
    other: 0,
    Rare: true,
    damage: 12,
    kind: 'Curse',
    tags: ['Fire', 'Ice'],
    price: { gold: 3, gems: 2 },
    size: [2, 2, 2],
    tint: [1, 0.5, 0, 1],
    steps: [1, 'Infinity'],
    stamp: null,
    shown: 1,
  });
  const { text } = record('Old').set('damage=13', 'Rare=false', 'kind=Last');
  expect(text).toContain('  <Rare>k__BackingField: 0\n  dmg: 13\n  kind: 11\n  dropped: 1\n');
});

it('makes columns of the attributes, and one table of a class and its bases', async () => {
  const { record, offers } = await openUnityGame({
    ...scripts,
    'A.asset': assetWith('Card', ''),
    'B.asset': assetWith('Item', ''),
  });
  const { column, set } = record('A');
  expect(offers).toMatchObject([{ name: 'Item', count: 2, isTicked: true }]);
  expect(column('text')).toMatchObject({ type: 'longText', group: 'Look', help: { en: 'What she reads' } });
  expect(column('_cost')).toMatchObject({ type: 'whole', name: { en: 'Cost' }, min: 1, max: 9, group: 'Look' });
  expect(column('power')).toMatchObject({ type: 'decimal' });
  expect(column('kind')).toMatchObject({
    group: 'Rules',
    choices: [{ value: 'Attack' }, { value: 'Skill' }, { value: 'Curse', name: { en: 'Hex' } }, { value: 'Last' }],
  });
  expect(() => set('_cost=10')).toThrow('9');
  expect(() => set('shown=2147483648')).toThrow('does not fit');
});

it.each([
  ['CP949', '똠방각하의 공격력입니다'],
  ['Shift_JIS', 'このカードの攻撃力です。ここに数値を入力してください。'],
  ['UTF-16LE', '공격력'],
])('reads a script in %s', async (encoding, words) => {
  const source = `public class Gem : ScriptableObject {\r\n  [Tooltip("${words}")] public int power = 3;\r\n}`;
  const { record } = await openUnityGame({
    'Gem.cs': iconv.encode(source, encoding, { addBOM: encoding === 'UTF-16LE' }),
    'A.asset': assetWith('Gem', ''),
  });
  expect(record('A').column('power')).toMatchObject({ default: 3, help: { en: words } });
});

it('takes the columns from the files where a script is missing, or cannot be parsed', async () => {
  const fields = 'hp: 5\nlabel: Orc\nsize: {x: 1, y: 2.5}\nids: 01000000\ndrops:\n- chance: 0.5\n  item: {fileID: 0}';
  const { record, offers } = await openUnityGame({
    'Foes/Orc.asset': assetWith('Gone', fields),
    'Foes/Rat.asset': assetWith('Gone', 'hp: 1.5'),
    'Half.cs': 'public class Half : ScriptableObject { public bool isBoss; public int ??? hp }',
    'Half.asset': assetWith('Half', 'isBoss: 1\nhp: 4'),
  });
  expect(offers).toMatchObject([
    { name: 'Foes', isTicked: true },
    { name: 'Half', isTicked: true },
  ]);
  const values = { hp: 5, label: 'Orc', size: [1, 2.5], ids: '01000000', drops: [{ chance: 0.5, item: null }] };
  expect(record('Foes/Orc').values).toEqual(values);
  expect(record('Foes/Rat').values).toEqual({ hp: 1.5, label: null, size: null, ids: null, drops: null });
  expect(record('Half').values).toEqual({ isBoss: true, hp: 4 });
});

it('leaves packages, plug-ins and the engine’s settings unticked, and keeps unrelated classes apart', async () => {
  const plain = (name: string, base = 'ScriptableObject') => `public class ${name} : ${base} { public int a; }`;
  const { offers } = await openUnityGame({
    'Plugins/Tween/TweenSettings.cs': plain('TweenSettings'),
    'Resources/TweenSettings.asset': assetWith('Plugins/Tween/TweenSettings', 'a: 1'),
    '../Packages/com.x/Sample.cs': plain('Sample'),
    '../Packages/com.x/Sample.asset': assetWith('Sample', 'a: 1'),
    'Settings/Pipeline.asset': assetWith('Elsewhere', 'm_Shadows: 1\nm_Scale: 1'),
    'Effects/Profile.cs': `namespace UnityEngine.Effects { ${plain('Profile')} }`,
    'Day.asset': assetWith('Effects/Profile', 'a: 1'),
    'Single.cs': 'public abstract class Single<T> : ScriptableObject { static T instance; }',
    'Audio.cs': plain('Audio', 'Single<Audio>'),
    'Audio.asset': assetWith('Audio', 'a: 1'),
    'Shop.cs': `[CreateAssetMenu] ${plain('Shop', 'Single<Shop>')}`,
    'Mesh.asset': '%YAML 1.1\n--- !u!43 &4300000\nMesh:\n  m_Name: Box\n',
  });
  expect(Object.fromEntries(offers.map(({ name, isTicked }) => [name, isTicked]))).toEqual({
    Audio: true,
    Shop: false,
    TweenSettings: false,
    Sample: false,
    Pipeline: false,
    Profile: false,
  });
});

it('names the engine’s usual enums, reads a package’s as numbers, and lists an asset that is not text', async () => {
  const { record, workspace } = await openUnityGame({
    'Keys.cs':
      'public class Keys : ScriptableObject { public Ease one; public Ease[] all; public KeyCode key, jump = KeyCode.Mouse0; }',
    'Keys.asset': assetWith('Keys', 'one: 32\nall: 20000000\nkey: 304'),
    'Far.asset': 'version https://git-lfs.github.com/spec/v1\n',
    'Far.asset.meta': 'NativeFormatImporter:\n  mainObjectFileID: 11400000\n',
    'Terrain.asset': Buffer.from([0, 1]),
  });
  expect(record('Keys').values).toEqual({ one: 32, all: [32], key: 'LeftShift', jump: 'Mouse0' });
  expect(workspace.schema.game?.model.unreadable).toEqual(['Assets/Far.asset']);
});

it('ends on classes and constants that go round in a circle', async () => {
  const { record } = await openUnityGame({
    'Loop.cs': `public class Loop : ScriptableObject { const int A = B, B = A; public int n = A; public Node root; public X x; }
      [Serializable] public class Node { public int id; public List<Node> kids; }
      [Serializable] public class X : Y { public int a; } public class Y : X {}`,
    'A.asset': assetWith('Loop', 'root:\n  id: 1\n  kids:\n  - id: 2\n    kids: []'),
  });
  expect(record('A').values).toEqual({ n: null, root: { id: 1, kids: [{ id: 2, kids: [] }] }, x: { a: 0 } });
  expect(record('A').reason('root', 'kids', 0, 'kids')).toContain('nested deeper');
});
