// From what metadata says to the art that is stored.
import { sameJson } from '../../base/json/value';
import type { StoredArt } from './art';
import { byName, withoutExtension, type SpriteSheet, type SheetFrame } from './sheet';

const rounded = (value: number): number => Number(value.toFixed(6));
const pivotOf = ({ pivot: [x, y] = [0.5, 0.5] }: SheetFrame): [number, number] => [rounded(x), rounded(y)];

function groupBy<Value>(values: readonly Value[], keyOf: (value: Value) => string): Map<string, Value[]> {
  const groups = new Map<string, Value[]>();
  for (const value of values) groups.set(keyOf(value), [...(groups.get(keyOf(value)) ?? []), value]);
  return groups;
}

function commonest<Value>(values: readonly Value[]): Value | undefined {
  const groups = [...groupBy(values, (value) => JSON.stringify(value)).values()];
  return groups.toSorted((a, b) => b.length - a.length)[0]?.[0];
}

/** `burn_0`, `burn_1`, `smoke_0` are two animations. Frames with a name each, and no numbers, are one. */
function clipsInNames(frames: readonly SheetFrame[]): NonNullable<SpriteSheet['clips']> {
  const groups = groupBy(frames, ({ name }) => withoutExtension(name).replace(/[\s_/.(-]{0,3}\d{1,9}\)?$/, ''));
  if (groups.size === 1 || groups.size === frames.length) return [];
  return [...groups].map(([name, members]) => ({ name, frames: members }));
}

export function artOfSheets(sheets: readonly SpriteSheet[]): StoredArt {
  const listed = sheets.flatMap((sheet) => sheet.frames);
  const isTimed = listed.some(({ milliseconds }) => milliseconds !== undefined);
  // A packer spreads one animation over its pages in any order.
  const frames = sheets.length > 1 && !isTimed ? listed.toSorted(byName) : listed;
  const images = [...new Set(frames.map(({ image }) => image))];
  const drawn = frames.filter(({ rect }) => rect);
  const pivot = commonest(drawn.map(pivotOf));
  const beat = commonest(drawn.map(({ milliseconds }) => milliseconds));
  const named = sheets.some(({ clips }) => clips) ? sheets.flatMap(({ clips = [] }) => clips) : clipsInNames(frames);
  const clips = named
    .map(({ name, frames: members }, at) => ({
      name: named.findIndex((other) => other.name === name) < at || name === '' ? `${name} (${at + 1})`.trim() : name,
      frames: members.map((member) => frames.indexOf(member)),
    }))
    .filter((clip) => named.length > 1 || !sameJson(clip.frames, [...frames.keys()]));
  return {
    images,
    frames: frames.map((frame) => ({
      image: images.indexOf(frame.image) || undefined,
      rect: frame.rect,
      rotated: frame.rotated,
      trim: frame.trim,
      layers: frame.layers,
      pivot: !frame.rect || sameJson(pivotOf(frame), pivot) ? undefined : pivotOf(frame),
      hold: beat && frame.milliseconds && frame.milliseconds !== beat ? rounded(frame.milliseconds / beat) : undefined,
    })),
    ...(clips.length > 0 && { clips, clip: (clips.find((clip) => clip.frames.length > 1) ?? clips[0])?.name }),
    ...sheets[0]?.settings,
    ...(drawn.some((frame) => frame.pivot) && { pivot }),
    // Rounded up, so that a frame which is due exactly on a tick has begun by then.
    ...(beat && { frameRate: Math.ceil(1e7 / beat) / 1e4 }),
  };
}
