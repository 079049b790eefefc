import { expect, it } from 'vitest';
import { unityEngine } from '#shared/storage/unity/engine';
import type { UnityGame } from '#shared/storage/unity/game';
import { roundTrip } from '../../../../support/round-trip';
import { assetWith, guidOf, linkTo, objectOf, openUnityGame, yamlHead } from '../../../../support/unity-game';

const scripts = {
  'Card.cs': `namespace Game { public class Card : ScriptableObject {
    public string text; public float reach; public long seed; public List<Kind> kinds; public bool[] turns; public Tags tags;
    public Rect box; public LayerMask mask; public Sprite art; public Card next; public Shot shot; public AnimationCurve curve;
    public List<Step> steps; public Stock stock; [SerializeReference] public List<IEffect> effects; public List<Part> parts;
    public int added = 4;
  }
  public enum Kind { Attack, Skill = 110 } [Flags] public enum Tags { Fire = 1, Ice = 2 }
  [Serializable] public class Step { public string say; public int[] hits; }
  [Serializable] public class Pairs<K, V> : Dictionary<K, V> { [SerializeField] List<K> keys; [SerializeField] List<V> values; }
  [Serializable] public class Stock : Pairs<Kind, string> {} }`,
  'Fx/Fx.asmdef': '{ "name": "Game.Fx" }',
  'Fx/Effects.cs': `namespace Game { public interface IEffect {}
    public class Burn : IEffect { public int turns = 2; } public class Twice : IEffect { [SerializeReference] public IEffect what; }
    public class Rest : IEffect {} }`,
  'Part.cs': 'namespace Game { public class Part : ScriptableObject { public int weight = 1; } }',
  'Shot.cs': 'namespace Game { public class Shot : MonoBehaviour {} }',
};

const prefab = (script: string) => `${yamlHead}--- !u!1 &7\nGameObject:\n  m_Name: Top
--- !u!4 &8\nTransform:\n  m_GameObject: {fileID: 7}\n  m_Father: {fileID: 0}
--- !u!114 &9007199254740993\nMonoBehaviour:\n  m_GameObject: {fileID: 7}\n  m_Script: ${linkTo(script, '11500000', 3)}\n`;

const sprite = (name: string, x: number, id: string) =>
  `    - name: ${name}\n      rect:\n        x: ${x}\n        y: 2\n        width: 8\n        height: 6\n      internalID: ${id}\n`;

const strike = `text: "\\uBD88\\uAF43 and a
  long line"
reach: Infinity
seed: 9007199254740993
kinds: 6e0000000000000007000000
turns: 0100
tags: -1
box:
  serializedVersion: 2
  x: 0.100000001
  y: 0
  width: 1e-05
  height: 2
mask:
  serializedVersion: 2
  m_Bits: 256
art: ${linkTo('Assets/Sheet.png', '-2470339811056895368', 3)}
next: ${linkTo('Assets/Guard.asset')}
shot: ${linkTo('Assets/Arrow.prefab', '9007199254740993', 3)}
curve:
  m_Curve:
  - time: 0
steps:
- say: one
  hits: 01000000
  dropped: 1
- say: 'two: 2'
  hits: 
stock:
  keys: 6e000000
  values:
  - many
effects:
- rid: 6311047530427334656
- rid: -2
parts:
- {fileID: -55}
references:
  version: 2
  RefIds:
  - rid: -2
    type: {class: , ns: , asm: }
  - rid: 6311047530427334656
    type: {class: Twice, ns: Game, asm: Game.Fx}
    data:
      what:
        rid: 6311047530427334657
  - rid: 6311047530427334657
    type: {class: Burn, ns: Game, asm: Game.Fx}
    data:
      turns: 3`;

const strikeAsset = yamlHead + objectOf('Part', 'weight: 5', '-55') + objectOf('Card', strike);

const openWith = (more: Record<string, string>) =>
  openUnityGame({
    ...scripts,
    'Strike.asset': strikeAsset,
    'Guard.asset': assetWith('Card', 'text: Guard'),
    'Arrow.prefab': prefab('Assets/Shot.cs'),
    'Wall.prefab': prefab('Assets/Other.cs'),
    'Fast.prefab': `${yamlHead}--- !u!1001 &3\nPrefabInstance:\n  m_Modification:\n    m_TransformParent: {fileID: 0}\n  m_SourcePrefab: ${linkTo('Assets/Arrow.prefab', '100100000', 3)}\n`,
    'Icon.png': '',
    'Icon.png.meta': 'TextureImporter:\n  spriteMode: 1\n  textureType: 8\n',
    'Sheet.png': '',
    'Sheet.png.meta': `TextureImporter:\n  spriteMode: 2\n  spriteSheet:\n    sprites:\n${sprite('Sword', 0, '-2470339811056895368')}${sprite('Shield', 8, '5')}`,
    ...more,
  });

let usual: ReturnType<typeof openWith> | undefined;
const open = (more?: Record<string, string>) => (more ? openWith(more) : (usual ??= openWith({})));

it('reads each kind of value as the script declares it', async () => {
  const { record, workspace } = await open();
  const { values, listed, reason } = record('Strike');
  expect(values).toEqual({
    text: '불꽃 and a long line',
    reach: 'Infinity',
    seed: '9007199254740993',
    kinds: ['Skill', 'Attack', 7],
    turns: [true, false],
    tags: ['Fire', 'Ice'],
    box: { x: 0.1, y: 0, width: 0.00001, height: 2 },
    mask: 256,
    art: 'Assets/Sheet.png',
    next: 'Assets/Guard.asset',
    shot: 'Assets/Arrow.prefab',
    curve: { m_Curve: [{ time: 0 }] },
    steps: [
      { say: 'one', hits: [1] },
      { say: 'two: 2', hits: [] },
    ],
    stock: { Skill: 'many' },
    effects: [{ $class: 'Twice', what: { $class: 'Burn', turns: 3 } }, null],
    parts: [{ weight: 5 }],
    added: 4,
  });
  expect(listed.parts).toEqual({ art: 'Assets/Sheet.png#Sword' });
  expect(workspace.schema.game?.model.pictures?.['Assets/Sheet.png#Shield']?.region).toEqual([8, 2, 8, 6]);
  expect(reason('curve')).toBe('A curve is drawn in Unity.');
});

it('lists a link with no file as null and sets it back, and finds art that only its .meta stands for', async () => {
  const far = '{fileID: 11400000, guid: 0123456789abcdef0123456789abcdef, type: 2}';
  const { record } = await open({
    'Guard.asset': assetWith('Card', `next: ${far}\nart: {fileID: 21300000, guid: ${'a'.repeat(32)}, type: 3}`),
    'Gone.png.meta': `guid: ${'a'.repeat(32)}\nTextureImporter:\n  spriteMode: 1\n  textureType: 8\n`,
  });
  const { values, listed, set } = record('Guard');
  expect(values).toMatchObject({ next: null, art: 'Assets/Gone.png' });
  expect(listed.parts).toEqual({ next: 'guid:0123456789abcdef0123456789abcdef:11400000:2' });
  expect(set('next=Assets/Strike.asset', 'next=null', 'text=x').text).toContain(far);
  expect(set('next=').text).toContain('next: {fileID: 0}');
});

it.each([
  ['reach=0.30000000000000004', 'reach: Infinity', 'reach: 0.3'],
  ['seed=-9007199254740995', 'seed: 9007199254740993', 'seed: -9007199254740995'],
  ['kinds.1=Skill', '6e0000000000000007000000', '6e0000006e00000007000000'],
  ['turns=[]', 'turns: 0100', 'turns: '],
  ['tags=Ice', 'tags: -1', 'tags: -2'],
  ['box.y=1.5', 'y: 0\n', 'y: 1.5\n'],
  ['steps.1.say=12', "'two: 2'", '12'],
  ['steps.1.hits=[-1]', 'hits: \n', 'hits: ffffffff\n'],
  ['stock.Attack=few', '6e000000\n    values:\n    - many', '6e00000000000000\n    values:\n    - many\n    - few'],
  ['effects.0.what.turns=4', 'turns: 3', 'turns: 4'],
  ['parts.0.weight=6', 'weight: 5', 'weight: 6'],
  ['art=Assets/Sheet.png#Shield', '-2470339811056895368', '5'],
  [
    'art=Assets/Icon.png',
    linkTo('Assets/Sheet.png', '-2470339811056895368', 3),
    linkTo('Assets/Icon.png', '21300000', 3),
  ],
  [
    'shot=Assets/Fast.prefab',
    linkTo('Assets/Arrow.prefab', '9007199254740993', 3),
    linkTo('Assets/Fast.prefab', '9007199254740994', 3),
  ],
  ['added=5', '  - {fileID: -55}\n', '  - {fileID: -55}\n  added: 5\n'],
])('%s changes only that text', async (assignment, from, to) => {
  const { record } = await open();
  expect(record('Strike').set(assignment).text).toBe(strikeAsset.replace(from, to));
});

it.each(['\n', '\r\n'])('restores the bytes of every value that is set back, with the line end %j', async (end) => {
  const { workspace, record } = await open({ 'Strike.asset': strikeAsset.replaceAll('\n', end) });
  const { faults, edits } = roundTrip(workspace);
  expect(faults).toEqual([]);
  expect(edits).toBeGreaterThan(60);
  const { set, text } = record('Strike');
  expect(set('art=Assets/Icon.png').set('art=Assets/Sheet.png').text).toBe(text);
  expect(set('effects.1=Burn', 'parts.1={}', 'steps.2={"say":"x"}').text.replaceAll(end, '')).not.toMatch(/[\r\n]/);
});

it('moves a list’s items with the keys that the script has dropped', async () => {
  const { text } = (await open()).record('Strike').set('steps=[{"say":"two: 2","hits":[]},{"say":"one","hits":[2]}]');
  expect(text).toContain(
    "  steps:\n  - say: 'two: 2'\n    hits: \n  - say: one\n    hits: 02000000\n    dropped: 1\n  stock:",
  );
});

it('keeps `references` to the objects that are in use', async () => {
  const { record } = await open();
  const replaced = record('Strike').set('effects.0=Rest').text;
  expect(replaced).toContain('  effects:\n  - rid: 6311047530427334658\n');
  expect(replaced.split('asm: }\n')[1]).toBe(
    '    - rid: 6311047530427334658\n      type: {class: Rest, ns: Game, asm: Game.Fx}\n      data: \n',
  );
  expect(record('Guard').set('effects=[{"$class":"Burn"}]').text.split('text: Guard\n')[1]).toBe(
    '  effects:\n  - rid: 1000\n  references:\n    version: 2\n    RefIds:\n    - rid: 1000\n' +
      '      type: {class: Burn, ns: Game, asm: Game.Fx}\n      data:\n        turns: 2\n',
  );
});

it('edits a shared object in its first place, and an old asset’s objects only where they stand', async () => {
  const burn = 'type: {class: Burn, ns: Game, asm: Game.Fx}\n    data:\n      turns: 3';
  const { record } = await open({
    'Shared.asset': assetWith(
      'Card',
      `effects:\n- rid: 1\n- rid: 1\nreferences:\n  version: 2\n  RefIds:\n  - rid: 1\n    ${burn}`,
    ),
    'Old.asset': assetWith('Card', `effects:\n- id: 0\nreferences:\n  version: 1\n  00000000:\n    ${burn}`),
  });
  expect(record('Shared').set('effects.0.turns=4').at('effects', 1, 'turns')).toBe(4);
  expect(record('Shared').reason('effects', 1, 'turns')).toContain('same object');
  expect(record('Old').set('effects.0.turns=4').text).toContain('turns: 4');
  expect(() => record('Old').set('effects.1=Burn')).toThrow('before Unity 2021.2');
});

it('refuses a link that Unity could not follow, and offers only those that it can', async () => {
  const { set, column } = (await open()).record('Guard');
  expect(() => set('art=Assets/Sheet.png')).toThrow('Assets/Sheet.png#Sword');
  expect(() => set('shot=Assets/Wall.prefab')).toThrow('Wall.prefab');
  expect(() => set('next=Assets/Icon.png')).toThrow('Icon.png');
  expect(column('shot')).toMatchObject({ files: ['Assets/Arrow.prefab', 'Assets/Fast.prefab'] });
});

it('shows what it cannot edit with the reason, and keeps it', async () => {
  const odin = 'serializationData:\n  SerializationNodes:\n  - Name: Power\n    Entry: 3\n    Data: 7';
  const { record } = await open({
    'Spell.cs': 'public class Spell : SerializedScriptableObject { public int cost; public int mana = 2; }',
    'Bolt.asset': assetWith('Spell', `${odin}\ncost: 1\nmana: lots`),
  });
  const { values, reason, set, text } = record('Bolt');
  expect(values).toEqual({ cost: 1, mana: 2, serializationData: { Power: 7 } });
  expect([reason('serializationData'), reason('mana')]).toEqual([
    expect.stringContaining('Odin'),
    expect.stringContaining('"lots"'),
  ]);
  expect(set('cost=2').text).toBe(text.replace('cost: 1', 'cost: 2'));
});

it('makes, copies and moves an asset with the name and the guid that Unity wants', async () => {
  const game = (await open()).workspace.schema.game?.model as UnityGame;
  const guidIn = (text = '') => /^guid: ([\da-f]{32})$/m.exec(text)?.[1];
  const made = unityEngine.create('Assets/새 카드.asset', 'Part', game);
  expect(made[0]?.text).toContain(`guid: ${guidOf('Assets/Part.cs')}, type: 3}\n  m_Name: "\\uC0C8 \\uCE74\\uB4DC"\n`);
  expect(unityEngine.read(made[0]!, game)).toMatchObject({ class: 'Part', values: { weight: 1 } });
  expect(made[1]?.text).toContain('NativeFormatImporter:\n  externalObjects: {}\n  mainObjectFileID: 11400000\n');
  const files = [{ path: 'Assets/Strike.asset', text: strikeAsset }, made[1]!];
  const [copy, moved] = [
    unityEngine.copy(files, 'Assets/B.asset', game),
    unityEngine.move(files, 'Assets/B.asset', game),
  ];
  expect(moved.map(({ path }) => path)).toEqual(['Assets/B.asset', 'Assets/B.asset.meta']);
  expect(copy[0]?.text).toBe(
    yamlHead + objectOf('Part', 'weight: 5', '-55') + objectOf('Card', strike, '11400000', 'B'),
  );
  expect([copy, moved].map(([, meta]) => guidIn(meta?.text) === guidIn(made[1]?.text))).toEqual([false, true]);
  const script = { path: 'Assets/A.cs', text: 'Resources.Load<Card>("Cards/A"); Log("Cards/A");' };
  expect(unityEngine.follow(script, 'Assets/Resources/Cards/A.asset', 'Assets/Resources/Cards/B.asset', game)).toBe(
    'Resources.Load<Card>("Cards/B"); Log("Cards/A");',
  );
  expect(unityEngine.wordsFor('Assets/Guard.asset', game)).toEqual([guidOf('Assets/Guard.asset')]);
});
