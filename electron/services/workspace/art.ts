import { mkdir } from 'node:fs/promises';
import { join } from 'node:path';
import { imageSize } from 'image-size';
import { Failure } from '#shared/failure';
import { artText, faultText } from '#shared/i18n/host';
import type { Text } from '#shared/i18n/text';
import { limits } from '#shared/limits';
import { artFolder, artTypes, fileStem } from '#shared/workspace/paths';
import { replaceFile, syncFolder } from '../disk/durable';
import { readFailure, writeFailure } from '../disk/errors';
import { safeName } from '../disk/names';
import { scanArt } from './scan';
import { readBytes, Tree } from './tree';

export const artTemporary = (root: string): string => join(root, '.cardwright-art.tmp');

const unusable = (name: string, reason: Text): Failure => new Failure('invalid', artText.about(name, reason));

function measure(bytes: Buffer): { type?: string; width: number; height: number } | null {
  try {
    return imageSize(bytes);
  } catch {
    return null;
  }
}

/** The extension that the bytes deserve, whatever the name says. */
function checkedExtension(name: string, bytes: Buffer): string {
  if (bytes.length > limits.fileBytes) throw unusable(name, faultText.tooLarge);
  const { type = '', width = 0, height = 0 } = measure(bytes) ?? {};
  if (!Object.hasOwn(artTypes, type) || !width || !height) throw unusable(name, artText.notAnImage);
  if (Math.max(width, height) > limits.imageSide) throw unusable(name, artText.tooWide(width, height));
  return type;
}

function readImage(root: string, path: string): Buffer {
  try {
    return readBytes(join(root, path));
  } catch (error) {
    throw readFailure(path, error);
  }
}

export function readArt(root: string, path: string): string {
  const located = new Tree(root).locate(path);
  if (located.kind !== 'file') throw unusable(path, located.kind === 'fault' ? located.fault : artText.missing);
  const bytes = readImage(root, path);
  return `data:${artTypes[checkedExtension(path, bytes)]};base64,${bytes.toString('base64')}`;
}

/** The caller holds the workspace's lock. */
export async function addArt(root: string, name: string, bytes: Buffer): Promise<string> {
  const extension = checkedExtension(name, bytes);
  const tree = new Tree(root);
  const identical = scanArt(root).find(({ path }) => {
    const located = tree.locate(path);
    return located.kind === 'file' && located.stats.size === bytes.length && readImage(root, path).equals(bytes);
  });
  if (identical) return identical.path;

  const path = freePath(tree, safeName(fileStem(name.replaceAll('\\', '/')), 'image'), extension);
  try {
    await mkdir(join(root, artFolder), { recursive: true });
    await replaceFile(join(root, path), bytes, { temporary: artTemporary(root) });
    await syncFolder(join(root, artFolder));
  } catch (error) {
    throw writeFailure(path, error);
  }
  return path;
}

function freePath(tree: Tree, stem: string, extension: string): string {
  const folder = tree.locate(`${artFolder}/*`);
  if (folder.kind === 'fault') throw unusable(artFolder, folder.fault);
  for (let number = 1; ; number++) {
    const path = `${artFolder}/${stem}${number > 1 ? `-${number}` : ''}.${extension}`;
    const located = tree.locate(path);
    if (located.kind === 'fault' && located.transient) throw unusable(path, located.fault);
    if (located.kind === 'missing' && located.twin === undefined) return path;
  }
}
