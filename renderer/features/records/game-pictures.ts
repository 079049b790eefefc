// A game's own pictures: a whole file, or a sprite's rectangle in a sheet.
import { create } from 'zustand';
import { asList, asObject, own, type Json } from '#shared/base/json/value';
import { artTypes, extensionOf, inGame, underGame } from '#shared/base/paths';
import type { Shape } from '#shared/schema/column';
import { fileOfLink, type GamePicture } from '#shared/schema/types/game-values';
import type { Workspace } from '#shared/workspace/workspace';
import { call } from '../../kit/host/host';

/** Enough for a printed card. */
const longestSide = 1024;
/** Pixel art is enlarged to at least this, so that it stays sharp. */
const shortestSide = 128;

/** Pictures are drawn in another program, so they are read again whenever the window comes back. */
export const usePictureRound = create(() => 0);
window.addEventListener('focus', () => usePictureRound.setState((round) => round + 1, true));

/** The path that `useArt` takes for a rectangle that no value names. */
export const pictureLink = ({ file, region }: GamePicture): string =>
  underGame(region ? `${file}#xywh=${region.join()}` : file);

export const holdsPicture = (shape: Shape): boolean =>
  shape.type === 'sprite' || (shape.type === 'object' && shape.orFile?.type === 'sprite');

/** The path that `useArt` takes for a value. Godot keeps a rectangle of a sheet as an object inside the record. */
export function pictureIn(shape: Shape, value: Json | undefined): string | undefined {
  if (!holdsPicture(shape)) return undefined;
  if (typeof value === 'string') return underGame(value);
  const { atlas, region } = asObject(value);
  const [x = 0, y = 0, width = 0, height = 0] = asList(region).map(Number);
  if (typeof atlas !== 'string') return undefined;
  return pictureLink({ file: atlas, region: width > 0 && height > 0 ? [x, y, width, height] : undefined });
}

/** `path` is a sprite's value, under the game's folder. Undefined for what a browser cannot draw. */
export function pictureAt({ schema }: Workspace, path: string): GamePicture | undefined {
  const link = inGame(path);
  const { pictures = {} } = schema.game?.model ?? {};
  const [x = 0, y = 0, width, height = 0] = /#xywh=(.*)$/.exec(link)?.[1]?.split(',').map(Number) ?? [];
  const plain: GamePicture = {
    file: fileOfLink(link),
    region: width === undefined ? undefined : [x, y, width, height],
  };
  const picture = (Object.hasOwn(pictures, link) && pictures[link]) || plain;
  return own(artTypes, extensionOf(picture.file)) || extensionOf(picture.file) === 'svg' ? picture : undefined;
}

/** A sheet serves many sprites in a row. */
const sheets = new Map<string, Promise<HTMLImageElement>>();
const mostSheets = 8;

function imageOfFile(root: string, file: string): Promise<HTMLImageElement> {
  const key = `${root}\n${file}\n${usePictureRound.getState()}`;
  const image =
    sheets.get(key) ??
    call('content.picture', { root, file: underGame(file) }).then(async (src) => {
      const element = Object.assign(new Image(), { src });
      await element.decode();
      return element;
    });
  sheets.set(key, image);
  if (sheets.size > mostSheets) sheets.delete(sheets.keys().next().value ?? key);
  return image;
}

/** As a data URL. */
export async function drawPicture(root: string, { file, region, isFromBottom }: GamePicture): Promise<string> {
  const image = await imageOfFile(root, file);
  const [x, y, width, height] = region ?? [0, 0, image.naturalWidth, image.naturalHeight];
  const side = Math.max(width, height);
  const scale = side > longestSide ? longestSide / side : Math.ceil(shortestSide / side);
  if (scale === 1 && !region && extensionOf(file) !== 'svg') return image.src;
  const size = { width: Math.ceil(width * scale), height: Math.ceil(height * scale) };
  const canvas = Object.assign(document.createElement('canvas'), size);
  const context = canvas.getContext('2d');
  if (context) Object.assign(context, { imageSmoothingEnabled: scale < 1, imageSmoothingQuality: 'high' });
  const top = isFromBottom ? image.naturalHeight - y - height : y;
  context?.drawImage(image, x, top, width, height, 0, 0, size.width, size.height);
  return canvas.toDataURL();
}
