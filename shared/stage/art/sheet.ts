// What a sheet's metadata says, whichever tool wrote it.
import type { z } from 'zod';
import type { Json, JsonPath } from '../../base/json/value';
import { firstFault } from '../../rules/faults';
import type { StoredArt, StoredFrame } from './art';
import { unusable } from './image-file';
import { stageArtText } from './messages';

export interface Size {
  width: number;
  height: number;
}

export interface SheetFrame extends Omit<StoredFrame, 'image' | 'hold'> {
  name: string;
  /** The dropped image that it is in. */
  image: string;
  milliseconds?: number;
}

export interface SpriteSheet {
  frames: SheetFrame[];
  /** Where the file has none, they follow from the frames' names. */
  clips?: { name: string; frames: SheetFrame[] }[];
  settings?: Pick<StoredArt, 'pixelsPerUnit' | 'smooth' | 'scale'>;
}

/** The dropped image that metadata means by a name, if it gives one. Throws if there is none. */
export type FindImage = (name: string | undefined) => Size & { name: string };

/** `fx_2` comes before `fx_10`. */
const collator = new Intl.Collator('en', { numeric: true });
export const withoutExtension = (name: string): string => name.replace(/\.[a-z]\w{1,7}$/i, '');
export const byName = (a: { name: string }, b: { name: string }): number =>
  collator.compare(withoutExtension(a.name), withoutExtension(b.name));

/** `value` stands at `at` in the file. */
export function readPart<Output>(file: string, schema: z.ZodType<Output>, value: Json, at: JsonPath = []): Output {
  const { data, error } = schema.safeParse(value);
  if (!error) return data;
  const { path, message } = firstFault(error, value);
  throw unusable(file, stageArtText.at([...at, ...path].join('.'), message));
}
