import { mkdir, rm } from 'node:fs/promises';
import { join } from 'node:path';
import { composeName } from '#shared/base/composed';
import { artFolder, artTypes, fileStem } from '#shared/base/paths';
import type { Decoded, DecodedImage } from '#shared/checks/stage-art';
import { checkImage, unusable } from '#shared/stage/art/image-file';
import { artText } from '#shared/stage/art/messages';
import { pngMask } from '#shared/stage/art/png-mask';
import { replaceFile, flushFolder } from '../disk/durable';
import { asFailure, readFailure, writeFailure } from '../disk/errors';
import { safeName } from '../disk/names';
import { scanArt } from './scan';
import { readBytes, Tree } from './tree';

export const artTemporary = (root: string): string => join(root, '.cardwright-art.tmp');

function readImage(root: string, path: string): Buffer {
  try {
    return readBytes(join(root, path));
  } catch (error) {
    throw readFailure(path, error);
  }
}

function artBytes(root: string, path: string): Buffer {
  const located = new Tree(root).locate(path);
  if (located.kind === 'missing' && composeName(path) !== path) return artBytes(root, composeName(path));
  if (located.kind !== 'file') throw unusable(path, located.kind === 'fault' ? located.fault : artText.missing);
  return readImage(root, path);
}

export const dataUrlOf = (path: string, bytes: Buffer): string =>
  `data:${artTypes[checkImage(path, bytes).type]};base64,${bytes.toString('base64')}`;

export const readArt = (root: string, path: string): string => dataUrlOf(path, artBytes(root, path));

export const decodeArt = (root: string, paths: readonly string[]): Decoded =>
  new Map(
    paths.flatMap((path): [string, DecodedImage][] => {
      try {
        const mask = pngMask(path, artBytes(root, path));
        return mask ? [[path, { mask }]] : [];
      } catch (error) {
        return [[path, { fault: asFailure(error).text }]];
      }
    }),
  );

export interface NewImage {
  name: string;
  bytes: Buffer;
}

/** Adds all or none, under art/ or a folder of it, and returns their paths. The caller holds the workspace's mutex. */
export async function addImages(root: string, images: readonly NewImage[], subfolder?: string): Promise<string[]> {
  const checked = images.map((image) => ({ ...image, extension: checkImage(image.name, image.bytes).type }));
  const folder = subfolder === undefined ? artFolder : `${artFolder}/${safeName(subfolder, 'images')}`;
  const tree = new Tree(root);
  const kept = scanArt(root).flatMap(({ path }) => {
    const located = tree.locate(path);
    return located.kind === 'file' ? [{ path, size: located.stats.size }] : [];
  });
  const paths: string[] = [];
  const written: string[] = [];
  try {
    for (const { name, bytes, extension } of checked) {
      const identical = kept.find(({ path, size }) => size === bytes.length && readImage(root, path).equals(bytes));
      const stem = safeName(fileStem(name.replaceAll('\\', '/')), 'image');
      const path = identical?.path ?? freePath(new Tree(root), folder, stem, extension);
      paths.push(path);
      if (identical) continue;
      await writeImage(root, folder, path, bytes);
      written.push(path);
      kept.push({ path, size: bytes.length });
    }
  } catch (error) {
    await Promise.allSettled(written.map((path) => rm(join(root, path))));
    throw error;
  }
  return paths;
}

async function writeImage(root: string, folder: string, path: string, bytes: Buffer): Promise<void> {
  try {
    await mkdir(join(root, folder), { recursive: true });
    await replaceFile(join(root, path), bytes, { temporary: artTemporary(root) });
    await flushFolder(join(root, folder));
  } catch (error) {
    throw writeFailure(path, error);
  }
}

function freePath(tree: Tree, folder: string, stem: string, extension: string): string {
  const inside = tree.locate(`${folder}/*`);
  if (inside.kind === 'fault') throw unusable(folder, inside.fault);
  for (let number = 1; ; number++) {
    const path = `${folder}/${stem}${number > 1 ? `-${number}` : ''}.${extension}`;
    const located = tree.locate(path);
    if (located.kind === 'fault' && located.transient) throw unusable(path, located.fault);
    if (located.kind === 'missing' && located.twin === undefined) return path;
  }
}
