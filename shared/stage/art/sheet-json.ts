// The JSON that Aseprite and TexturePacker write beside a sheet. Its y runs down.
import { z } from 'zod';
import { readJson } from '../../base/json/read';
import { asList, asObject, isList, isObject, type Json, type JsonObject, type JsonPath } from '../../base/json/value';
import { mostArtFrames } from './art';
import { asepriteTimeline } from './aseprite-timeline';
import { unusable } from './image-file';
import { stageArtText as messages } from './messages';
import { byName, readPart, type FindImage, type SpriteSheet, type SheetFrame } from './sheet';

const point = z.object({ x: z.number(), y: z.number() });
const size = z.object({ w: z.number().min(0), h: z.number().min(0) });

const frameSchema = z.object({
  filename: z.union([z.string(), z.number()]).optional().catch(undefined),
  /** Its size is the upright one, even where it lies turned in the sheet. */
  frame: point.extend({ w: z.number().positive(), h: z.number().positive() }),
  rotated: z.boolean().optional(),
  spriteSourceSize: point.optional(),
  sourceSize: size.optional(),
  pivot: point.optional(),
  /** The pivot, in the format for PixiJS. */
  anchor: point.optional(),
  duration: z.number().positive().optional(),
});

const tagSchema = z.object({ name: z.string(), from: z.int().min(0), to: z.int(), direction: z.string().default('') });
const sliceKey = z.object({ frame: z.int(), bounds: point, pivot: point.optional() });

/** TexturePacker writes it as text, except for Phaser. */
const scaleSchema = z.coerce.number().positive().optional();

const extrasSchema = z.object({
  meta: z
    .object({
      image: z.string().optional(),
      scale: scaleSchema,
      layers: z
        .array(z.object({ name: z.string() }))
        .optional()
        .catch(undefined),
      frameTags: z.array(tagSchema).optional(),
      slices: z.array(z.object({ keys: z.array(sliceKey) })).optional(),
    })
    .optional(),
  textures: z
    .array(z.object({ scale: scaleSchema }))
    .optional()
    .catch(undefined),
  animations: z.record(z.string(), z.array(z.string())).optional().catch(undefined),
});

type PivotKeys = z.infer<typeof sliceKey>[];

function framesOf(file: string, page: JsonObject, at: JsonPath, image: string): SheetFrame[] {
  const listed = isList(page.frames) ? [...page.frames.entries()] : Object.entries(asObject(page.frames));
  return listed.map(([key, stored]) => {
    const read = readPart(file, frameSchema, stored ?? null, [...at, 'frames', key]);
    const { frame, rotated, spriteSourceSize: cut = { x: 0, y: 0 }, sourceSize } = read;
    const full = sourceSize?.w && sourceSize.h ? sourceSize : frame;
    const isTrimmed = full.w !== frame.w || full.h !== frame.h;
    const pivot = read.pivot ?? read.anchor;
    return {
      name: String(read.filename ?? key),
      image,
      rect: rotated ? [frame.x, frame.y, frame.h, frame.w] : [frame.x, frame.y, frame.w, frame.h],
      rotated: rotated || undefined,
      trim: isTrimmed ? [cut.x, cut.y, full.w, full.h] : undefined,
      pivot: pivot && [pivot.x, 1 - pivot.y],
      milliseconds: read.duration,
    };
  });
}

function withSlicePivot(frame: SheetFrame, index: number, pivotKeys: PivotKeys): SheetFrame {
  const { bounds, pivot } = pivotKeys.findLast((each) => each.frame <= index) ?? pivotKeys[0] ?? {};
  if (frame.pivot || !frame.rect || !bounds || !pivot) return frame;
  const [, , width, height] = frame.trim ?? frame.rect;
  return { ...frame, pivot: [(bounds.x + pivot.x) / width, 1 - (bounds.y + pivot.y) / height] };
}

function playedBy({ from, to, direction }: z.infer<typeof tagSchema>, frames: readonly SheetFrame[]): SheetFrame[] {
  const range = frames.slice(from, to + 1);
  const out = direction.endsWith('reverse') ? range.toReversed() : range;
  return direction.startsWith('pingpong') ? [...out, ...out.slice(1, -1).toReversed()] : out;
}

export function readSheetJson(file: string, text: string, findImage: FindImage): SpriteSheet {
  const reading = readJson(text);
  if ('fault' in reading) throw unusable(file, messages.onLine(reading.fault.line, reading.fault.message));
  const document = asObject(reading.value);
  // The format for Phaser has several pages in one file.
  const pages: [Json, JsonPath][] = isList(document.textures)
    ? asList(document.textures).map((page, index) => [page, ['textures', index]])
    : [[document, []]];
  const hasFrames = ([page]: [Json, JsonPath]) => isList(asObject(page).frames) || isObject(asObject(page).frames);
  if (!pages.every(hasFrames)) throw unusable(file, messages.notASheet);

  const { meta = {}, textures, animations = {} } = readPart(file, extrasSchema, document);
  const pivotKeys = meta.slices?.find(({ keys }) => keys.some(({ pivot }) => pivot))?.keys ?? [];
  const listed = pages.flatMap(([page, at]) => {
    const { image } = asObject(page);
    return framesOf(file, asObject(page), at, findImage(typeof image === 'string' ? image : meta.image).name);
  });
  if (listed.length > mostArtFrames) throw unusable(file, messages.tooManyFrames(mostArtFrames));
  // Aseprite's frames are in time, and a packer's in whatever order it packed them.
  const isTimed = listed.some(({ milliseconds }) => milliseconds !== undefined);
  const layers = meta.layers?.map(({ name }) => name);
  const timeline = isTimed ? asepriteTimeline(listed, meta.frameTags ?? [], layers) : listed;
  const frames = timeline.map((frame, index) => withSlicePivot(frame, index, pivotKeys));
  const clips = [
    ...(meta.frameTags ?? []).map((tag) => ({ name: tag.name, frames: playedBy(tag, frames) })),
    ...Object.entries(animations).map(([name, members]) => ({
      name,
      frames: members.flatMap((member) => frames.find((frame) => frame.name === member) ?? []),
    })),
  ].filter((clip) => clip.frames.some(({ rect }) => rect));
  const scale = textures?.[0]?.scale ?? meta.scale ?? 1;
  return {
    frames: isTimed ? frames : frames.toSorted(byName),
    clips: isTimed || clips.length > 0 ? clips : undefined,
    settings: scale === 1 ? undefined : { scale },
  };
}
