// The little that is kept of each of a Unity project's files.
import { createHash } from 'node:crypto';
import { readJson, withoutBom } from '#shared/base/json/read';
import { asObject } from '#shared/base/json/value';
import { extensionOf } from '#shared/base/paths';
import { headingsOf, type Headings } from '#shared/storage/csharp/project';
import type { UnityClass } from '#shared/storage/unity/game';
import { wholeSprite } from '#shared/storage/unity/links';
import { AssetFault, childOf, listItemsOf, textAt, type AssetNode } from '#shared/storage/unity/nodes';
import { scriptKey } from '#shared/storage/unity/objects';
import { readAsset } from '#shared/storage/unity/read';
import { readMap } from '#shared/storage/unity/read-block';
import { Scanner } from '#shared/storage/unity/scanner';
import { outlinesOf, type ValueOutline } from './outline';

export type SheetSprite = { name: string; id: string; rect?: [x: number, y: number, width: number, height: number] };

/** A GameObject or a component: its class or script, its id, and that of the GameObject that it is on. */
export type PrefabPart = [what: string, id: string, on: string];

export type UnityDigest =
  | { is: 'meta'; guid: string; main?: string; sprites?: SheetSprite[] }
  | ({ is: 'script'; hash: string; hasMenu: boolean } & Headings)
  | {
      is: 'record';
      script: string;
      isDamaged?: true;
      /** `m_EditorClassIdentifier` */
      named: string;
      outlines: Record<string, ValueOutline>;
      managedTypes: Record<string, UnityClass['managed']>;
    }
  /** A variant has its `base`'s root, under an id that follows from the two. */
  | { is: 'prefab'; root?: string; parts: PrefabPart[]; base?: { guid: string; id: string; isModel: boolean } }
  | { is: 'assembly'; name?: string; reference?: string }
  | { is: 'settings'; symbols?: string[]; version?: string }
  /** `closed` is binary or a Git LFS pointer, so only its `.meta` tells whether it is a ScriptableObject. */
  | { is: 'damaged' | 'closed' | 'other' };

/** The top GameObject of every model that Unity has imported since 2019. */
export const modelRoot = '919132149155446097';

const settingsFiles = /(?:^|\/)ProjectSettings\/(?:ProjectSettings\.asset|ProjectVersion\.txt)$/;

export const hasDigest = (path: string): boolean =>
  ['meta', 'cs', 'asset', 'prefab', 'asmdef', 'asmref'].includes(extensionOf(path)) || settingsFiles.test(path);

function spritesInSheet(path: string, text: string): SheetSprite[] {
  const scanner = new Scanner({ file: path, text });
  scanner.skipBlank();
  const importer = readMap(scanner, 0).entries.find(([key]) => key.endsWith('Importer'))?.[1];
  // Before 2019 a sprite had no id of its own, and a table gave each name one.
  const recycled = childOf(importer, 'fileIDToRecycleName');
  const oldIds = new Map([
    ...(recycled?.kind === 'map' ? recycled.entries : []).map(([id]) => [textAt(recycled, id), id] as const),
    ...listItemsOf(childOf(importer, 'internalIDToNameTable')).map(
      (pair) => [textAt(pair, 'second'), textAt(childOf(pair, 'first'), '213')] as const,
    ),
  ]);
  return listItemsOf(childOf(childOf(importer, 'spriteSheet'), 'sprites')).map((sprite: AssetNode, at): SheetSprite => {
    const [name = '', own = '0'] = [textAt(sprite, 'name'), textAt(sprite, 'internalID')];
    const side = (key: string): number => Number(textAt(childOf(sprite, 'rect'), key)) || 0;
    const id = own === '0' ? (oldIds.get(name) ?? String(21_300_000 + 2 * at)) : own;
    return { name, id, rect: [side('x'), side('y'), side('width'), side('height')] };
  });
}

function metaDigest(path: string, text: string): UnityDigest {
  const guid = /^guid: *([\da-f]{32})/m.exec(text)?.[1];
  if (!guid || /^folderAsset: yes/m.test(text)) return { is: 'other' };
  const main = /^ {2}mainObjectFileID: *(-?[1-9]\d*)/m.exec(text)?.[1];
  const mode = /^ {2}spriteMode: *(\d)/m.exec(text)?.[1] ?? '0';
  // A picture that is no longer a sprite keeps its mode.
  if (mode === '0' || /^ {2}textureType: *0\b/m.test(text)) return { is: 'meta', guid, main };
  try {
    return {
      is: 'meta',
      guid,
      sprites: mode === '2' ? spritesInSheet(path, text) : [{ name: wholeSprite, id: '21300000' }],
    };
  } catch (error) {
    if (error instanceof AssetFault) return { is: 'meta', guid };
    throw error;
  }
}

/** Prefabs are many and large, and only a few of their lines matter. */
function prefabDigest(text: string): UnityDigest {
  const digest: UnityDigest = { is: 'prefab', parts: [] };
  for (const object of text.split(/^--- !u!/m)) {
    const [, id, className] = /^\d+ &(-?\d+)\r?\n(\w+):/.exec(object) ?? [];
    if (!id || !className) continue;
    const on = /^ {2}m_GameObject: \{fileID: (-?\d+)/m.exec(object)?.[1];
    const guidOf = (key: string) => new RegExp(String.raw`^ {2}${key}: \{[^}]*guid: (\w+)`, 'm').exec(object)?.[1];
    if (on) digest.parts.push([(className === 'MonoBehaviour' && guidOf('m_Script')) || className, id, on]);
    if (/^ {2}m_Father: \{fileID: 0\}/m.test(object)) digest.root = on;
    const guid =
      className === 'PrefabInstance' && /m_TransformParent: \{fileID: 0\}/.test(object) && guidOf('m_SourcePrefab');
    if (guid) digest.base = { guid, id, isModel: object.includes(`{fileID: ${modelRoot}, guid: ${guid}`) };
  }
  return digest.root ? { ...digest, parts: digest.parts.filter((part) => part[2] === digest.root) } : digest;
}

function assetDigest(path: string, text: string): UnityDigest {
  const isUnitys = /^\ufeff?%YAML/.test(text);
  // Meshes, terrain and the like are the engine's own, and can be very large.
  if (isUnitys && /^--- !u!\d+ .*\s+\w+:/m.test(text) && !/^--- !u!114 /m.test(text)) return { is: 'other' };
  try {
    const asset = readAsset(text, path);
    const script = scriptKey(asset.main);
    if (script === undefined) return { is: asset.main.classId === 114 ? 'damaged' : 'other' };
    return {
      is: 'record',
      script,
      named: textAt(asset.main.fields, 'm_EditorClassIdentifier') ?? '',
      ...outlinesOf(asset),
    };
  } catch (error) {
    if (!(error instanceof AssetFault)) throw error;
    if (text.startsWith('version https://git-lfs')) return { is: 'closed' };
    const main = text.slice(Math.max(0, text.search(/^--- !u!114 &11400000\b/m)));
    const [, fileId, guid] = /^ {2}m_Script: \{fileID: (-?\d+), guid: ([\da-f]{32})/m.exec(main) ?? [];
    return guid
      ? { is: 'record', script: `${guid}:${fileId}`, named: '', outlines: {}, managedTypes: {}, isDamaged: true }
      : { is: 'damaged' };
  }
}

function settingsDigest(text: string): UnityDigest {
  const version = /^m_EditorVersion: *(\S+)/m.exec(text)?.[1];
  const lines = /^ {2}scriptingDefineSymbols:\s*?\n((?: {4}.*\r?\n)+)/m.exec(text)?.[1] ?? '';
  // Which platform the editor is set to is not in the project.
  const symbols = (/^ {4}(?:Standalone|1): *(.*)/m.exec(lines) ?? /: *(.*)/.exec(lines))?.[1]?.trim().split(';');
  return { is: 'settings', version, symbols };
}

export function digestUnityFile(path: string, text: string | undefined): UnityDigest {
  if (text === undefined) return { is: extensionOf(path) === 'asset' ? 'closed' : 'other' };
  if (settingsFiles.test(path)) return settingsDigest(text);
  switch (extensionOf(path)) {
    case 'meta':
      return metaDigest(path, text);
    case 'cs':
      return {
        is: 'script',
        hash: createHash('sha1').update(text).digest('base64'),
        hasMenu: text.includes('CreateAssetMenu'),
        ...headingsOf(text),
      };
    case 'prefab':
      return prefabDigest(text);
    case 'asset':
      return assetDigest(path, text);
    default: {
      const reading = readJson(withoutBom(text));
      const { name, reference } = asObject('value' in reading ? reading.value : {});
      return {
        is: 'assembly',
        ...(typeof name === 'string' && { name }),
        ...(typeof reference === 'string' && { reference }),
      };
    }
  }
}
