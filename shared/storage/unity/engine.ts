// A Unity game's ScriptableObject assets as records.
import { bytesToHex, randomBytes } from '@noble/hashes/utils.js';
import { Failure } from '../../base/failure';
import { own } from '../../base/json/value';
import { extensionOf, fileStem } from '../../base/paths';
import { text } from '../../base/text';
import type { Engine, GameFile } from '../game/engine';
import { classIn, type UnityGame, type UnityIndex } from './game';
import { fileIn } from './links';
import { ObjectMaker } from './new-objects';
import { AssetFault, type Asset } from './nodes';
import { scriptKey } from './objects';
import { printAssetText } from './print';
import { readAsset } from './read';
import { ValueReader } from './read-values';
import { lineEndOf } from './splices';
import { withName, writeValues } from './write-values';

const mainId = '11400000';
const notRecord = (path: string) =>
  text(`${path} is not of any class that the game has.`, `${path}: 게임에 있는 클래스의 에셋이 아닙니다.`);

/** A text is checked, read and patched in turn. */
let last: Asset | undefined;
function assetOf({ path, text }: GameFile): Asset {
  last = last?.text === text ? { ...last, file: path } : readAsset(text, path);
  return last;
}

function readMain(file: GameFile, game: UnityGame) {
  const asset = assetOf(file);
  const name = own(game.index.classes, scriptKey(asset.main) ?? '');
  const found = typeof name === 'string' && classIn(game, name);
  if (!found) return undefined;
  const reader = new ValueReader(asset, game);
  return {
    asset,
    name,
    held: reader.fields(found.fields, asset.main.fields, asset.main, []),
    readOnly: reader.readOnly,
  };
}

/** What `Resources.Load` knows it by. */
const resourceName = (path: string): string | undefined => /^.*\/Resources\/(.+)\.\w+$/.exec(path)?.[1];
const loadCall = /(\bResources\.Load(?:Async)?(?:<[^()]*>)?\()"([^"\n]*)"/g;

const newGuid = (): string => bytesToHex(randomBytes(16));

const newMeta = (fileId: string): string => `fileFormatVersion: 2
guid: ${newGuid()}
NativeFormatImporter:
  externalObjects: {}
  mainObjectFileID: ${fileId}
  userData: ${''}
  assetBundleName: ${''}
  assetBundleVariant: ${''}
`;

function moved([record, meta]: readonly GameFile[], path: string): GameFile[] {
  if (!record) return [];
  const renamed = { path, text: withName(assetOf(record), printAssetText(fileStem(path), false, true)) };
  return meta ? [renamed, { path: `${path}.meta`, text: meta.text }] : [renamed];
}

export const unityEngine: Engine<UnityIndex> = {
  extensions: ['asset'],
  companionsOf: (path) => [`${path}.meta`],
  faultIn(source) {
    try {
      assetOf({ path: '', text: source });
      return undefined;
    } catch (error) {
      if (error instanceof AssetFault) return { line: error.line, column: 1, message: error.reason };
      throw error;
    }
  },
  read(file, game) {
    const found = readMain(file, game);
    return found && { class: found.name, values: found.held.values, readOnly: found.readOnly };
  },
  patch(file, edits, game) {
    const found = readMain(file, game);
    if (!found) throw new Failure('invalid', notRecord(file.path));
    return writeValues(found.asset, found.held, edits, game);
  },
  create(path, className, game) {
    const maker = new ObjectMaker(path, game);
    const object = maker.objectText(mainId, fileStem(path), className, {});
    return [
      { path, text: maker.finish(`%YAML 1.1\n%TAG !u! tag:unity3d.com,2011:\n${object}`) },
      { path: `${path}.meta`, text: newMeta(mainId) },
    ];
  },
  copy(files, path) {
    const [record, meta] = moved(files, path);
    if (!record) return [];
    const fresh = /^guid: *\w+/m.test(meta?.text ?? '')
      ? meta?.text.replace(/^guid: *\w+/m, `guid: ${newGuid()}`)
      : undefined;
    const made = () => newMeta(assetOf(record).main.fileId).replaceAll('\n', lineEndOf(record.text));
    return [record, { path: `${path}.meta`, text: fresh ?? made() }];
  },
  move: moved,
  wordsFor(path, game) {
    const [guid, name] = [fileIn(game, path)?.guid, resourceName(path)];
    return [...(guid === undefined ? [] : [guid]), ...(name === undefined ? [] : [`("${name}"`])];
  },
  // A guid stays the same wherever its file is, so only a script that loads it by name must follow.
  follow({ path, text: source }, from, to) {
    const [old, name] = [resourceName(from), resourceName(to)];
    if (extensionOf(path) !== 'cs' || name === undefined) return source;
    return source.replace(loadCall, (call, start: string, loaded: string) =>
      loaded === old ? `${start}"${name}"` : call,
    );
  },
};
