// The types of C# and of Unity itself, which no script of the game declares.
import { text } from '#shared/base/text';
import { wholeRanges } from '#shared/storage/csharp/constants';
import type { StoredForm, UnityField, UnityType } from '#shared/storage/unity/game';
import { extensionsOfClass, pictureExtensions } from '#shared/storage/unity/links';
import { unityEnums } from './engine-enums';

/** A type, and how its values stand in a file. */
export type StoredType = { type: UnityType; stored?: StoredForm };

const readOnlyReasons = {
  curve: text('A curve is drawn in Unity.', '커브는 Unity에서 편집합니다.'),
  gradient: text('A gradient is edited in Unity.', '그라디언트는 Unity에서 편집합니다.'),
  event: text(
    'An event calls scripts, and is wired up in Unity.',
    '이벤트는 스크립트를 호출하므로 Unity에서 연결합니다.',
  ),
  odin: text(
    'The Odin plug-in saved these values in a form of its own. Edit them in Unity.',
    'Odin 플러그인이 자체 형식으로 저장한 값입니다. Unity에서 편집하세요.',
  ),
  unseen: text(
    'No script here declares its type, and no file shows it. Give one asset a value in Unity.',
    '타입을 선언한 스크립트가 없고 값이 든 파일도 없습니다. Unity에서 에셋 하나에 값을 넣어 주세요.',
  ),
  mixed: text(
    'No script here declares its type, and the files hold it in different forms.',
    '타입을 선언한 스크립트가 없고, 파일마다 값의 형태가 다릅니다.',
  ),
  deep: text(
    'It is nested deeper than any file has it. Add the first one in Unity.',
    '이 깊이까지 값이 든 파일이 없습니다. 첫 항목은 Unity에서 추가하세요.',
  ),
};

export const shownOnly = (reason: keyof typeof readOnlyReasons): StoredType => ({
  type: { is: 'opaque', reason: readOnlyReasons[reason] },
});

export function storedWhole(name: string): StoredForm {
  const [min = -1n, max = 2n ** 31n - 1n] = wholeRanges[name] ?? [];
  return { bytes: Math.ceil(max.toString(2).length / 8), ...(min === 0n && { isUnsigned: true }) };
}

function whole(name: string): StoredType {
  const stored = storedWhole(name);
  const { bytes = 4, isUnsigned } = stored;
  const [min, max] = (wholeRanges[name] ?? []).map(Number);
  // An int's own limits would only clutter the form. They are checked when it is written.
  const bounds = bytes < 4 ? { min, max } : isUnsigned ? { min: 0 } : {};
  return { type: { is: 'whole', ...bounds, ...(bytes === 8 && { isWide: true }) }, stored };
}

const float: StoredType = { type: { is: 'decimal', isWide: true } };
const vector = (size: number, isWhole?: true): StoredType => ({ type: { is: 'vector', size, whole: isWhole } });
const record = (keys: string, part: StoredType, version?: number): StoredType => ({
  type: { is: 'record', fields: keys.split(' ').map((key): UnityField => ({ key, ...part })) },
  stored: { version },
});

const curveModes = ['Constant', 'Curve', 'TwoCurves', 'TwoConstants'].map((name, value) => ({ name, value }));
const minMaxCurve: UnityField[] = [
  { key: 'm_Mode', type: { is: 'enum', members: curveModes } },
  { key: 'm_CurveMultiplier', ...float },
  ...['m_CurveMin', 'm_CurveMax'].map((key) => ({ key, ...shownOnly('curve') })),
  ...['m_ConstantMin', 'm_ConstantMax'].map((key) => ({ key, ...float })),
];

export const engineTypes = new Map<string, StoredType>([
  ...Object.keys(wholeRanges).map((name): [string, StoredType] => [name, whole(name)]),
  ...unityEnums.map(({ name, members }): [string, StoredType] => [
    name,
    { type: { is: 'enum', members }, stored: storedWhole('int') },
  ]),
  ['float', float],
  ['double', { ...float, stored: { isDouble: true } }],
  ['bool', { type: { is: 'boolean' }, stored: { bytes: 1 } }],
  ['string', { type: { is: 'text' } }],
  ['Vector2', vector(2)],
  ['Vector3', vector(3)],
  ['Vector4', vector(4)],
  ['Quaternion', vector(4)],
  ['Vector2Int', vector(2, true)],
  ['Vector3Int', vector(3, true)],
  ['Color', { type: { is: 'color' } }],
  ['Color32', { ...vector(4, true), stored: { version: 2, inside: 'rgba' } }],
  ['LayerMask', { type: { is: 'whole', min: 0 }, stored: { version: 2, inside: 'm_Bits', isUnsigned: true } }],
  ['Rect', record('x y width height', float, 2)],
  ['RectInt', record('x y width height', whole('int'))],
  ['RectOffset', record('m_Left m_Right m_Top m_Bottom', whole('int'))],
  ['Bounds', record('m_Center m_Extent', vector(3))],
  ['BoundsInt', record('m_Position m_Size', vector(3, true))],
  ['AnimationCurve', shownOnly('curve')],
  ['MinMaxCurve', { type: { is: 'record', fields: minMaxCurve } }],
  ['Gradient', shownOnly('gradient')],
  ['MinMaxGradient', shownOnly('gradient')],
  ['UnityEvent', shownOnly('event')],
]);

/** Public fields of these types are common, and Unity saves none of them. */
export const unsavedTypes: ReadonlySet<string> = new Set(
  '? [,] object decimal Dictionary HashSet Queue Stack LinkedList IList IEnumerable IReadOnlyList Action Func UnityAction DateTime TimeSpan Guid Type'.split(
    ' ',
  ),
);

const components =
  /^(?:GameObject|Component|(?:Mono|Network)?Behaviour|(?:Rect)?Transform|ParticleSystem|Animator|AudioSource|Camera|Light|Rigidbody(?:2D)?|\w*(?:Renderer|Collider|Collider2D))$/;

export const isComponentName = (name: string): boolean => components.test(name);
export const isScriptableName = (name: string): boolean =>
  /ScriptableObject$|^(?:Rule|Animated)?Tile(?:Base)?$/.test(name);

/** A link to one of the engine's own kinds of object. */
export function engineLink(name: string): StoredType | undefined {
  if (/^(?:Sprite|Texture|Texture2D)$/.test(name))
    return {
      type: {
        is: 'file',
        isPicture: true,
        takes: name === 'Sprite' ? 'sprites' : 'files',
        extensions: pictureExtensions,
      },
      stored: { wants: [name] },
    };
  if (isComponentName(name)) return { type: { is: 'file', extensions: ['prefab'] }, stored: { wants: [name] } };
  const extensions = extensionsOfClass(isScriptableName(name) ? 'ScriptableObject' : name);
  return extensions || name === 'Object' || name === 'Mesh' ? { type: { is: 'file', extensions } } : undefined;
}
