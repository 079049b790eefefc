// The import settings that Unity keeps beside a texture. Its y runs up.
import { parseDocument } from 'yaml';
import { z } from 'zod';
import { withoutBom } from '../../base/json/read';
import { asObject, isObject, type Json } from '../../base/json/value';
import { unusable } from './image-file';
import { stageArtText as messages } from './messages';
import { byName, readPart, type FindImage, type SpriteSheet, type SheetFrame } from './sheet';

/** Unity's `SpriteAlignment`, by its number. 9 is a custom pivot. */
export const alignments = {
  center: [0.5, 0.5],
  topLeft: [0, 1],
  top: [0.5, 1],
  topRight: [1, 1],
  left: [0, 0.5],
  right: [1, 0.5],
  bottomLeft: [0, 0],
  bottom: [0.5, 0],
  bottomRight: [1, 0],
} satisfies Record<string, [number, number]>;

const [multipleSprites, pointFilter] = [2, 0];

const numeric = <Schema extends z.ZodType>(schema: Schema) =>
  z.preprocess((value) => (typeof value === 'string' && value !== '' ? Number(value) : value), schema);
const [number, positive] = [numeric(z.number()), numeric(z.number().positive())];
const point = z.object({ x: number, y: number });

const spriteSchema = z.object({
  name: z.string().catch(''),
  rect: point.extend({ width: positive, height: positive }),
  alignment: number.optional(),
  pivot: point.optional(),
});

const importerSchema = z.object({
  spriteMode: number.optional(),
  alignment: number.optional(),
  spritePivot: point.optional(),
  spritePixelsToUnits: positive.optional(),
  textureSettings: z.object({ filterMode: number.optional() }).optional(),
});

/** Unity leaves the last custom pivot in the file when a preset is chosen. */
const pivotOf = (alignment = 0, custom = { x: 0.5, y: 0.5 }): [number, number] =>
  Object.values(alignments)[alignment] ?? [custom.x, custom.y];

function parse(file: string, text: string): Json {
  // Every scalar stays text, since a name or a guid may look like a number; and Unity repeats keys.
  const source = withoutBom(text).replace(/\r\n?/g, '\n');
  const document = parseDocument(source, { schema: 'failsafe', uniqueKeys: false, logLevel: 'silent' });
  const [error] = document.errors;
  if (error) throw unusable(file, messages.onLine(error.linePos?.[0].line ?? 1, messages.brokenMeta));
  try {
    return asObject(document.toJS({ maxAliasCount: 0 }));
  } catch {
    throw unusable(file, messages.brokenMeta);
  }
}

export function readUnityMeta(file: string, text: string, findImage: FindImage): SpriteSheet {
  const stored = asObject(parse(file, text)).TextureImporter;
  if (!isObject(stored)) throw unusable(file, messages.notATexture);
  const importer = readPart(file, importerSchema, stored, ['TextureImporter']);
  const image = findImage(file.replace(/\.meta$/i, ''));
  const settings = {
    pixelsPerUnit: importer.spritePixelsToUnits,
    smooth: importer.textureSettings?.filterMode !== pointFilter,
  };
  // A single sprite's file may still list the slices that it once had.
  if (importer.spriteMode !== multipleSprites) {
    const pivot = pivotOf(importer.alignment, importer.spritePivot);
    return {
      settings,
      frames: [{ name: image.name, image: image.name, rect: [0, 0, image.width, image.height], pivot }],
    };
  }
  const at = ['TextureImporter', 'spriteSheet', 'sprites'];
  const sprites = readPart(file, z.array(spriteSchema), asObject(stored.spriteSheet).sprites || [], at);
  const frames = sprites.map(({ name, rect: { x, y, width, height }, alignment, pivot }): SheetFrame => ({
    name,
    image: image.name,
    rect: [x, image.height - y - height, width, height],
    pivot: pivotOf(alignment, pivot),
  }));
  return { settings, frames: frames.toSorted(byName) };
}
