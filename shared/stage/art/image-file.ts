// What can be told of an image from its bytes, before any memory is spent on its pixels.
import { imageSize } from 'image-size';
import { Failure } from '../../base/failure';
import { fileTooLarge, limits } from '../../base/limits';
import { artTypes } from '../../base/paths';
import type { Text } from '../../base/text';
import { artText, stageArtText } from './messages';

export interface ImageHeader {
  /** The extension that the bytes deserve, whatever the name says. */
  type: string;
  width: number;
  height: number;
}

export const unusable = (name: string, reason: Text): Failure => new Failure('invalid', artText.about(name, reason));

function measure(bytes: Uint8Array): Partial<ImageHeader> {
  try {
    return imageSize(bytes);
  } catch {
    return {};
  }
}

export function checkImage(name: string, bytes: Uint8Array): ImageHeader {
  if (bytes.length > limits.fileBytes) throw unusable(name, fileTooLarge);
  const { type = '', width = 0, height = 0 } = measure(bytes);
  if (!Object.hasOwn(artTypes, type) || !width || !height) throw unusable(name, artText.notAnImage);
  if (Math.max(width, height) > limits.imageSide) throw unusable(name, artText.tooWide(width, height));
  return { type, width, height };
}

const [pngSignatureLength, chunkFraming, endChunk] = [8, 12, 0x49454e44];

function reachesItsEnd(png: Uint8Array): boolean {
  const view = new DataView(png.buffer, png.byteOffset, png.byteLength);
  for (let at = pngSignatureLength; at + chunkFraming <= png.length; at += chunkFraming + view.getUint32(at)) {
    if (view.getUint32(at + 4) === endChunk) return true;
  }
  return false;
}

/** Also refuses a PNG that was cut short: a browser shows the part that is there, and the rest would measure as empty. */
export function checkWholeImage(name: string, bytes: Uint8Array): ImageHeader {
  const header = checkImage(name, bytes);
  if (header.type === 'png' && !reachesItsEnd(bytes)) throw new Failure('invalid', stageArtText.corrupt(name));
  return header;
}
