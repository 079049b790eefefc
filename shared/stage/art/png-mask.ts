// A PNG's alpha, where there is no browser to decode it.
import { decode, type DecodedPng } from 'fast-png';
import { Failure } from '../../base/failure';
import { checkWholeImage } from './image-file';
import { maskSizeOf, type Mask } from './mask';
import { stageArtText } from './messages';

/** Decoding takes a dozen bytes for each. */
const mostPixels = 8192 ** 2;
const [depthByte, interlaceByte] = [24, 28];

function alphaReader({
  data,
  width,
  depth,
  channels,
  palette,
  transparency,
}: DecodedPng): (x: number, y: number) => number {
  const rowBytes = Math.ceil((width * depth) / 8);
  const sample = (x: number, y: number, channel: number): number =>
    depth >= 8
      ? (data[(y * width + x) * channels + channel] ?? 0)
      : ((data[y * rowBytes + ((x * depth) >> 3)] ?? 0) >> (8 - depth - ((x * depth) % 8))) & (2 ** depth - 1);
  if (channels % 2 === 0) return (x, y) => sample(x, y, channels - 1) >> (depth - 8);
  if (palette && channels === 1) return (x, y) => palette[sample(x, y, 0)]?.[3] ?? 255;
  // Without an alpha channel, one colour may stand for transparent.
  return (x, y) => (transparency?.every((part, channel) => sample(x, y, channel) === part) ? 0 : 255);
}

/** Throws for a damaged image. Undefined for a sound one that only a browser can decode. */
export function pngMask(name: string, bytes: Uint8Array): Mask | undefined {
  const { type, width, height } = checkWholeImage(name, bytes);
  const isPackedAndInterlaced = (bytes[depthByte] ?? 0) < 8 && bytes[interlaceByte] === 1;
  if (type !== 'png' || width * height > mostPixels || isPackedAndInterlaced) return undefined;
  let alphaOf;
  try {
    alphaOf = alphaReader(decode(bytes, { checkCrc: true }));
  } catch {
    throw new Failure('invalid', stageArtText.corrupt(name));
  }
  const { columns, rows } = maskSizeOf(width, height);
  const alpha = new Uint8Array(columns * rows);
  for (let at = 0; at < alpha.length; at++) {
    const [column, row] = [(at % columns) + 0.5, Math.floor(at / columns) + 0.5];
    alpha[at] = alphaOf(Math.floor((column * width) / columns), Math.floor((row * height) / rows));
  }
  return { width, height, columns, rows, alpha };
}
