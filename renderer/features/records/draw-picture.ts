// Reads a game's picture from the host, and cuts a sprite out of it.
import { create } from 'zustand';
import { extensionOf, underGame } from '#shared/base/paths';
import { type GamePicture } from '#shared/schema/types/game-values';
import { call } from '../../kit/host/host';

/** Enough for a printed card. */
const longestSide = 1024;
/** Pixel art is enlarged to at least this, so that it stays sharp. */
const shortestSide = 128;

/** Pictures are drawn in another program, so they are read again whenever the window comes back. */
export const usePictureRound = create(() => 0);
window.addEventListener('focus', () => usePictureRound.setState((round) => round + 1, true));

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
