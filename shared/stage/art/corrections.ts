// What the user set by hand on a slot's art, which outlasts a new export of it.
import { sameJson } from '../../base/json/value';
import { fileStem } from '../../base/paths';
import { artSchema, firstSprite, type Art, type StoredArt } from './art';
import { guessGrid, type SpriteGrid } from './guess-grid';
import type { Masks } from './mask';
import type { Size } from './sheet';

const largestPixelArt = 64;

/** What metadata can say, and the user can change. */
export const givable = ['pixelsPerUnit', 'pivot', 'frameRate', 'smooth'] as const;

export type ArtCorrections = Partial<Pick<Art, (typeof givable)[number] | 'grid' | 'clip'>>;

/** Small frames are taken for pixel art. */
export function guessSettings(art: Art, firstImage: Size): Pick<StoredArt, (typeof givable)[number]> {
  const { width = 0, height = 0 } = firstSprite(art, () => firstImage)?.whole ?? {};
  const side = Math.round(Math.max(width, height) * art.pixelsPerUnit);
  return side > 0 && side <= largestPixelArt ? { pixelsPerUnit: side, smooth: false, frameRate: 12 } : {};
}

/** Without what the store, a browser or the artist puts after a name to tell its versions apart. */
const exportName = ({ images }: StoredArt): string =>
  fileStem(images[0] ?? '')
    .toLowerCase()
    .replace(/(?:-\d+|[ _-]?\(\d+\)|[ _-](?:v\d+|copy|final|new|fix|복사본|최종|수정)){1,9}$/, '');

const isSameSize = (a: Size | undefined, b: Size): boolean => a?.width === b.width && a.height === b.height;

/** Whether the new art is another export of the old. `masks` has the old one's images. */
export const isExportOf = (old: Art, art: StoredArt, firstImage: Size, masks: Masks): boolean =>
  !old.standIn && (exportName(old) === exportName(art) || isSameSize(masks(old.images[0] ?? ''), firstImage));

/** A sheet that was only scaled keeps its grid, and one that gained or lost cells keeps their size. */
function refitted(grid: SpriteGrid, from: Size, to: Size): SpriteGrid | undefined {
  if (from.width * to.height === from.height * to.width) return grid;
  const [columns, rows] = [(to.width * grid.columns) / from.width, (to.height * grid.rows) / from.height];
  const fitted = artSchema.shape.grid.safeParse({ columns, rows }).data;
  if (!fitted) return to.width % grid.columns === 0 && to.height % grid.rows === 0 ? grid : undefined;
  const { skip = 0, count } = grid;
  // A count that only left off the last row's empty cells says nothing of the new sheet.
  const isExcerpt = count !== undefined && skip + count <= grid.columns * (grid.rows - 1);
  return skip < columns * rows ? { ...fitted, skip: grid.skip, count: isExcerpt ? count : undefined } : fitted;
}

const isLoneImage = ({ images, frames }: StoredArt): boolean => images.length === 1 && !frames;

function correctedGrid(old: Art, art: StoredArt, image: Size, masks: Masks): Pick<ArtCorrections, 'grid'> {
  const [path = ''] = old.images;
  const mask = masks(path);
  if (!isLoneImage(old) || !isLoneImage(art) || (mask && sameJson(old.grid, guessGrid(path, mask)))) return {};
  // She made it a still picture.
  if (!old.grid) return { grid: undefined };
  const grid = refitted(old.grid, mask ?? image, image);
  return grid ? { grid } : {};
}

/** The settings of the old art that neither its files nor a guess gave, as they apply to its new export. */
export function correctionsOf(old: Art, art: StoredArt, firstImage: Size, masks: Masks): ArtCorrections {
  const [path = ''] = old.images;
  const mask = masks(path);
  const asAdded = isLoneImage(old) && mask ? { ...old, grid: guessGrid(path, mask) } : old;
  const untouched = artSchema.parse({ images: [path], ...guessSettings(asAdded, mask ?? firstImage), ...old.given });
  const corrections: ArtCorrections = correctedGrid(old, art, firstImage, masks);
  for (const key of givable) if (!sameJson(old[key], untouched[key])) Object.assign(corrections, { [key]: old[key] });
  // A sheet of the same size was not scaled anew: pixels per unit that were measured on it must give the same size.
  const isMeasured = 'pixelsPerUnit' in corrections || (old.given?.pixelsPerUnit && !art.pixelsPerUnit);
  const rescale = old.scale / (art.scale ?? 1);
  if (isMeasured && rescale !== 1 && isSameSize(mask, firstImage))
    corrections.pixelsPerUnit = Number((old.pixelsPerUnit * rescale).toPrecision(9));
  // Frames are held for multiples of their own export's rate, so one that may have come from the files gives way.
  if (old.frames && !old.given && art.frameRate !== undefined) delete corrections.frameRate;
  if (old.clips && art.clips && (old.clip === undefined || art.clips.some(({ name }) => name === old.clip)))
    corrections.clip = old.clip;
  return corrections;
}
