// Between `{fileID: 21300000, guid: …, type: 3}` and a path. `path#part` names what is not the file's usual object.
import { Failure } from '../../base/failure';
import { extensionOf } from '../../base/paths';
import { text } from '../../base/text';
import { fileOfLink } from '../../schema/types/game-values';
import type { FileTarget } from '../classes/fields';
import type { UnityFile, UnityGame } from './game';
import { textAt, type AssetNode } from './nodes';

export const pictureExtensions = 'png jpg jpeg psd psb tga gif bmp tif tiff exr hdr ase aseprite svg'.split(' ');

/** The files that Unity imports, with the id of what it makes of each. */
const imported: Record<string, [fileId: string, extensions: string[]]> = {
  Texture2D: ['2800000', pictureExtensions],
  AudioClip: ['8300000', 'wav mp3 ogg aif aiff flac mod it s3m xm'.split(' ')],
  TextAsset: ['4900000', 'txt json csv xml bytes html htm yaml md fnt'.split(' ')],
  Font: ['12800000', ['ttf', 'otf']],
  Shader: ['4800000', ['shader']],
  ComputeShader: ['7200000', ['compute']],
  VideoClip: ['32900000', 'mp4 mov webm avi m4v ogv'.split(' ')],
  SceneAsset: ['102900000', ['unity']],
  MonoScript: ['11500000', ['cs']],
};

/** Those that are Unity's own text. */
const native: Record<string, [fileId: string, extensions: string[]]> = {
  Material: ['2100000', ['mat']],
  AnimationClip: ['7400000', ['anim']],
  RuntimeAnimatorController: ['9100000', ['controller', 'overridecontroller']],
  AnimatorOverrideController: ['22100000', ['overridecontroller']],
  AudioMixer: ['24100000', ['mixer']],
  PhysicMaterial: ['13400000', ['physicmaterial']],
  PhysicsMaterial2D: ['6200000', ['physicsmaterial2d']],
  ScriptableObject: ['11400000', ['asset']],
};

export const extensionsOfClass = (name: string): string[] | undefined =>
  Object.entries({ ...imported, ...native }).find(([known]) => known === name)?.[1][1];

/** A picture that is one sprite has it under this name. */
export const wholeSprite = '';

const messages = {
  noFile: (path: string) =>
    text(
      `The game has no file ${path} that Unity has imported.`,
      `${path}: 게임에 없거나 Unity가 아직 가져오지 않은 파일입니다.`,
    ),
  misfit: (path: string) =>
    text(
      `${path} is not the kind of file that this field takes.`,
      `${path}: 이 필드에 넣을 수 없는 종류의 파일입니다.`,
    ),
  noSprite: (path: string) =>
    text(
      `${path} is not a sprite. Set its Texture Type to Sprite in Unity.`,
      `${path}: 스프라이트가 아닙니다. Unity에서 Texture Type을 Sprite로 바꾸세요.`,
    ),
  whichSprite: (path: string, name: string) =>
    text(
      `${path} holds several sprites. Name one, as in ${path}#${name}`,
      `${path}에는 스프라이트가 여러 개 있습니다. ${path}#${name}처럼 하나를 지정하세요.`,
    ),
  noPart: (path: string, part: string) => text(`${path} has no "${part}".`, `${path}에 "${part}" 항목이 없습니다.`),
  noComponent: (path: string) =>
    text(
      `The top object of ${path} lacks the component that this field takes.`,
      `${path}의 최상위 오브젝트에 이 필드에 필요한 컴포넌트가 없습니다.`,
    ),
};

const pathsByGuid = new WeakMap<object, Map<string, string>>();

function pathOfGuid({ index: { files } }: UnityGame, guid: string): string | undefined {
  const paths = pathsByGuid.get(files) ?? new Map(Object.entries(files).map(([path, file]) => [file.guid, path]));
  pathsByGuid.set(files, paths);
  return paths.get(guid);
}

export const fileIn = ({ index: { files } }: UnityGame, path: string): UnityFile | undefined =>
  Object.hasOwn(files, path) ? files[path] : undefined;

const isPicture = (path: string): boolean => pictureExtensions.includes(extensionOf(path));

/** A `BoxCollider` is a `Collider`, and a `RectTransform` a `Transform`. A script is named by its guid. */
export const isComponent = (part: string, wanted: string): boolean =>
  part === wanted || (/^(?:Renderer|Collider|Collider2D|Transform)$/.test(wanted) && part.endsWith(wanted));

/** The object that the path alone means. */
function usualId(path: string, { main, parts = {} }: UnityFile, wants: readonly string[]): string | undefined {
  const [extension, ids] = [extensionOf(path), Object.values(parts)];
  if (extension === 'prefab')
    return Object.entries(parts).find(
      ([part]) => wants.length === 0 || wants.some((name) => isComponent(part, name)),
    )?.[1];
  if (isPicture(path) && (wants.includes('Sprite') || (wants.length === 0 && ids.length > 0)))
    return ids.length === 1 ? ids[0] : undefined;
  return main ?? Object.values({ ...imported, ...native }).findLast(([, known]) => known.includes(extension))?.[0];
}

/** A link to what is in a package, is built in or is gone. */
const outside = /^guid:([\da-f]{32}):(-?\d+):(\d)$/;

/** Undefined if the node is no link. */
export function readLink(node: AssetNode, from: string, wants: readonly string[], game: UnityGame) {
  const [fileId, guid] = [textAt(node, 'fileID'), textAt(node, 'guid')];
  if (fileId === undefined) return undefined;
  if (fileId === '0') return null;
  const path = guid === undefined ? from : pathOfGuid(game, guid);
  if (path === undefined) return `guid:${guid}:${fileId}:${textAt(node, 'type') ?? 0}`;
  const file = fileIn(game, path) ?? { guid: '' };
  if (fileId === usualId(path, file, wants)) return path;
  const name = isPicture(path) ? Object.entries(file.parts ?? {}).find(([, id]) => id === fileId)?.[0] : undefined;
  return `${path}#${name || fileId}`;
}

function refuse(cause: ReturnType<typeof text>): never {
  throw new Failure('invalid', cause);
}

function idOfLink(link: string, path: string, file: UnityFile, wants: readonly string[]): string {
  const parts = new Map(Object.entries(file.parts ?? {}));
  if (link !== path) {
    const part = link.slice(path.length + 1);
    const named = wants.length === 0 || wants.includes('Sprite') ? parts.get(part) : undefined;
    return named ?? (/^-?\d+$/.test(part) ? part : refuse(messages.noPart(path, part)));
  }
  const id = usualId(path, file, wants);
  if (id !== undefined) return id;
  if (!isPicture(path)) refuse(extensionOf(path) === 'prefab' ? messages.noComponent(path) : messages.misfit(path));
  const [first] = parts.keys();
  return refuse(first === undefined ? messages.noSprite(path) : messages.whichSprite(path, first));
}

export function printLink(link: string | null, from: string, target: FileTarget, wants: string[], game: UnityGame) {
  if (link === null) return '{fileID: 0}';
  const [, guid, id, type] = outside.exec(link) ?? [];
  if (guid) return `{fileID: ${id}, guid: ${guid}, type: ${type}}`;
  const path = fileIn(game, link) ? link : fileOfLink(link);
  const file = fileIn(game, path) ?? refuse(messages.noFile(path));
  const { classes, extensions } = target;
  const fits = classes?.includes(game.records[path]?.class ?? '') || extensions?.includes(extensionOf(path));
  // A part may be of any class, whatever holds it.
  if (link === path && (classes || extensions) && !fits) refuse(messages.misfit(path));
  const fileId = idOfLink(link, path, file, wants);
  if (path === from) return `{fileID: ${fileId}}`;
  const isNative =
    file.main !== undefined || Object.values(native).some(([, known]) => known.includes(extensionOf(path)));
  return `{fileID: ${fileId}, guid: ${file.guid}, type: ${isNative ? 2 : 3}}`;
}
