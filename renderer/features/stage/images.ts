// The workspace's images, decoded once for the canvas and for measuring.
import { useEffect, useMemo } from 'react';
import { create } from 'zustand';
import { Failure } from '#shared/base/failure';
import type { Text } from '#shared/base/text';
import { checkWholeImage } from '#shared/stage/art/image-file';
import { maskSizeOf, type Mask, type Masks } from '#shared/stage/art/mask';
import { stageArtText } from '#shared/stage/art/messages';
import { imagePathsOf, type SkillStage } from '#shared/stage/stage-files';
import { explain } from '../../kit/app-state';
import { call } from '../../kit/host/host';
import { useSession } from '../../session/session-state';

export type Loaded = { version: string } & ({ bitmap: ImageBitmap; mask: Mask } | { fault: Text });

/** By path. It is a new map whenever an image arrives or changes. */
export type Images = ReadonlyMap<string, Loaded>;

export const useImageStore = create<{ images: Images }>(() => ({ images: new Map() }));

export function maskOf(bitmap: ImageBitmap): Mask {
  const { width, height, columns, rows } = maskSizeOf(bitmap.width, bitmap.height);
  const context = new OffscreenCanvas(columns, rows).getContext('2d', { willReadFrequently: true });
  context?.drawImage(bitmap, 0, 0, columns, rows);
  const pixels = context?.getImageData(0, 0, columns, rows).data;
  const alpha = new Uint8Array(columns * rows);
  for (let at = 0; pixels && at < alpha.length; at++) alpha[at] = pixels[at * 4 + 3] ?? 0;
  return { width, height, columns, rows, alpha };
}

/** Throws for an image that is damaged, or over a limit. */
export async function bitmapOf(name: string, bytes: Uint8Array<ArrayBuffer>): Promise<ImageBitmap> {
  checkWholeImage(name, bytes);
  return createImageBitmap(new Blob([bytes])).catch(() => {
    throw new Failure('invalid', stageArtText.corrupt(name));
  });
}

export async function decode(path: string, version: string, dataUrl: Promise<string>): Promise<Loaded> {
  try {
    const url = await dataUrl;
    const bytes = Uint8Array.from(atob(url.slice(url.indexOf(',') + 1)), (character) => character.charCodeAt(0));
    const bitmap = await bitmapOf(path, bytes);
    return { version, bitmap, mask: maskOf(bitmap) };
  } catch (error) {
    return { version, fault: explain(error) };
  }
}

const loading = new Map<string, Promise<Loaded>>();

/** Resolves when each of them that exists is loaded, or known to be unreadable. */
export async function loadImages(paths: readonly string[]): Promise<Images> {
  const { root, artVersions } = useSession.getState();
  const wanted = [...new Set(paths)].flatMap((path) => {
    const version = artVersions.get(path);
    if (version === undefined || useImageStore.getState().images.get(path)?.version === version) return [];
    const key = `${root}\n${path}\n${version}`;
    const load =
      loading.get(key) ?? decode(path, version, call('art.read', { root, path })).finally(() => loading.delete(key));
    loading.set(key, load);
    return [load.then((loaded) => [path, loaded] as const)];
  });
  const isCurrent = ([path, { version }]: readonly [string, Loaded]): boolean =>
    useSession.getState().artVersions.get(path) === version;
  const arrived = (await Promise.all(wanted)).filter(isCurrent);
  if (arrived.length > 0) useImageStore.setState(({ images }) => ({ images: new Map([...images, ...arrived]) }));
  return useImageStore.getState().images;
}

useSession.subscribe(({ artVersions }, before) => {
  const isLoaded = ([path, { version }]: [string, Loaded]): boolean => artVersions.get(path) === version;
  if (artVersions === before.artVersions || [...useImageStore.getState().images].every(isLoaded)) return;
  useImageStore.setState(({ images }) => ({
    images: new Map([...images].filter(isLoaded)),
  }));
});

export const masksOf =
  (images: Images): Masks =>
  (path) => {
    const loaded = images.get(path);
    return loaded && 'mask' in loaded ? loaded.mask : undefined;
  };

/** Loads the art of these skills, and draws again when it is there. */
export function useImages(stages: readonly Pick<SkillStage, 'art'>[]): { images: Images; masks: Masks } {
  const versions = useSession((session) => session.artVersions);
  const paths = imagePathsOf(stages).join('\n');
  useEffect(() => void loadImages(paths.split('\n')), [paths, versions]);
  const images = useImageStore((store) => store.images);
  return useMemo(() => ({ images, masks: masksOf(images) }), [images]);
}
