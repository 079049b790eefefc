import { join } from 'node:path';
import { extensionOf } from '#shared/base/paths';
import { unusable } from '#shared/stage/art/image-file';
import { artText } from '#shared/stage/art/messages';
import { dataUrlOf } from '../../workspace/art';
import { readBytes } from '../../workspace/tree';
import { GameDisk } from './disk';

/** One of a game's images as a data URL. The window only ever draws it as an image, so an SVG runs nothing. */
export function readGamePicture(folder: string, path: string): string {
  const located = new GameDisk(folder).locate(path);
  if (located.kind !== 'file') throw unusable(path, located.kind === 'fault' ? located.fault : artText.missing);
  const bytes = readBytes(join(folder, path));
  return extensionOf(path) === 'svg' ? `data:image/svg+xml;base64,${bytes.toString('base64')}` : dataUrlOf(path, bytes);
}
