// The files of one drop, read as one slot's art. Its `images` are still the dropped names.
import { Failure } from '../../base/failure';
import { limits } from '../../base/limits';
import { artTypes, extensionOf } from '../../base/paths';
import { artSchema, mostArtFrames, type StoredArt } from './art';
import { guessGrid } from './guess-grid';
import { checkWholeImage, unusable } from './image-file';
import type { Mask } from './mask';
import { stageArtText as messages } from './messages';
import { byName, readPart, withoutExtension, type FindImage, type SpriteSheet, type Size } from './sheet';
import { artOfSheets } from './sheet-art';
import { readSheetJson } from './sheet-json';
import { readUnityMeta } from './unity-meta';

export interface DroppedFile {
  name: string;
  bytes: Uint8Array<ArrayBuffer>;
  text(): string;
}

type Image = Size & { name: string };

const fold = (path: string): string => (path.split(/[\\/]/).at(-1) ?? '').normalize('NFC').toLowerCase();
const isImageName = (name: string): boolean => Object.hasOwn(artTypes, extensionOf(name));
const isJson = ({ name }: DroppedFile): boolean => ['json', 'txt'].includes(extensionOf(name));
const isMeta = ({ name }: DroppedFile): boolean => extensionOf(name) === 'meta';
/** What comes along when a whole folder is selected. */
export const isClutter = (name: string): boolean =>
  /^\.|^(?:thumbs\.db|desktop\.ini)$|\.import$|\.(?:json|txt)\.meta$/i.test(name);

const finderFor =
  (file: DroppedFile, images: readonly Image[], isAlone: boolean): FindImage =>
  (wanted) => {
    const stem = fold(withoutExtension(file.name));
    const image =
      images.find(({ name }) => fold(name) === fold(wanted ?? '')) ??
      images.find(({ name }) => fold(withoutExtension(name)) === stem) ??
      // Either of a pair may have been renamed since the export.
      (isAlone && images.length === 1 ? images[0] : undefined);
    if (!image) throw unusable(file.name, messages.needsImage(wanted ?? `${withoutExtension(file.name)}.png`));
    return image;
  };

function readSheet(file: DroppedFile, images: readonly Image[], isAlone: boolean): SpriteSheet {
  const sheet = (isMeta(file) ? readUnityMeta : readSheetJson)(
    file.name,
    file.text(),
    finderFor(file, images, isAlone),
  );
  if (sheet.frames.length === 0) throw unusable(file.name, messages.noFrames);
  if (sheet.frames.length > mostArtFrames) throw unusable(file.name, messages.tooManyFrames(mostArtFrames));
  for (const { name, image, rect } of sheet.frames.flatMap((frame) => [
    frame,
    ...(frame.layers ?? []).map((layer) => ({ ...frame, ...layer })),
  ])) {
    const { width = 0, height = 0 } = images.find((each) => each.name === image) ?? {};
    if (rect && Math.min(rect[0], rect[1], width - rect[0] - rect[2], height - rect[1] - rect[3]) < 0)
      throw unusable(file.name, messages.outsideImage(name, image, width, height));
  }
  return sheet;
}

function artOfMetadata(metadata: readonly DroppedFile[], images: readonly Image[]): StoredArt {
  const read = (files: readonly DroppedFile[]) => files.map((file) => readSheet(file, images, files.length === 1));
  const [packed, imported] = [read(metadata.filter(isJson)), read(metadata.filter(isMeta))];
  const odd = packed.findIndex(({ settings }) => settings?.scale !== packed[0]?.settings?.scale);
  if (odd >= 0) throw unusable(metadata.filter(isJson)[odd]?.name ?? '', messages.otherScale);
  // With both, the JSON has the timing, and Unity the scale.
  const sheets = packed.length > 0 ? packed : imported;
  const isCut = ({ frames }: SpriteSheet): boolean => frames.length > 1;
  const inUnity = imported[0]?.settings;
  // Unity's pixels per unit are those of the sheet as it is.
  const scaled = inUnity?.pixelsPerUnit === undefined ? {} : { scale: undefined };
  const { frames, clips, clip, ...settings } = { ...artOfSheets(sheets), ...inUnity, ...scaled };
  const hasOwnPivots = frames?.some(({ pivot }) => pivot) && frames.length === images.length;
  const isWhole = ({ frames: [frame] }: SpriteSheet): boolean =>
    images.some(
      ({ name, width, height }) => name === frame?.image && frame.rect?.[2] === width && frame.rect[3] === height,
    );
  return packed.length > 0 || hasOwnPivots || sheets.some((sheet) => isCut(sheet) || !isWhole(sheet))
    ? { ...settings, frames, clips, clip }
    : { ...settings, images: images.map(({ name }) => name) };
}

/** `maskOf` decodes an image, and throws if it cannot. It is asked only once every limit is known to hold. */
export async function readDrop(
  dropped: readonly DroppedFile[],
  maskOf: (file: DroppedFile) => Mask | Promise<Mask>,
): Promise<{ art: StoredArt; firstMask: Mask }> {
  const files = dropped.toSorted(byName);
  const metadata = files.filter((file) => isJson(file) || isMeta(file));
  const pictures = files.filter((file) => !metadata.includes(file));
  const stranger = pictures.find(({ name }) => !isImageName(name));
  if (stranger) throw unusable(stranger.name, messages.unknownFile);
  const twin = files.find(({ name }, at) => files.findIndex((other) => other.name === name) < at);
  if (twin) throw unusable(twin.name, messages.sameName);
  if (pictures.length > mostArtFrames) throw new Failure('invalid', messages.tooManyFrames(mostArtFrames));
  const images = pictures.map(({ name, bytes }) => ({ name, ...checkWholeImage(name, bytes) }));
  if (images.reduce((sum, { width, height }) => sum + width * height, 0) > limits.imageSide ** 2)
    throw new Failure('invalid', messages.tooManyPixels(limits.imageSide));

  const art = metadata.length > 0 ? artOfMetadata(metadata, images) : { images: images.map(({ name }) => name) };
  // Without the keys that are undefined.
  const stored = JSON.parse(JSON.stringify(art)) as StoredArt;
  readPart(metadata[0]?.name ?? '', artSchema.omit({ images: true }), stored);
  let firstMask: Mask | undefined;
  for (const picture of art.images.flatMap((image) => pictures.find(({ name }) => name === image) ?? [])) {
    const mask = await maskOf(picture);
    firstMask ??= mask;
  }
  if (!firstMask) throw new Failure('invalid', messages.unknownFile);
  const grid = metadata.length === 0 && images.length === 1 ? guessGrid(art.images[0] ?? '', firstMask) : undefined;
  return { art: { ...stored, ...(grid && { grid }) }, firstMask };
}
