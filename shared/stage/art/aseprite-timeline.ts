// Aseprite may leave a sheet's empty frames out, and list each layer or tag apart. Only the names say what was where.
import { mostArtFrames } from './art';
import { withoutExtension, type SheetFrame } from './sheet';

export interface Tag {
  name: string;
  from: number;
  to: number;
}

interface Cel {
  frame: SheetFrame;
  title: string;
  layer: string;
  tag?: Tag;
  number: number;
}

/** `fx (glow) #hit 2.aseprite`, as Aseprite names a frame unless it is given a format. */
const usualName = /^(.*?)(?: \((.+)\))?(?: #(.+?))?(?: (0|[1-9]\d*))?\.ase(?:prite)?$/is;

const isNameCharacter = (character = ''): boolean => /[\p{L}\p{N}]/u.test(character);

/** The longest of the words that stands by itself in the text, and the text without it. */
function takeWord(text: string, words: readonly string[]): [word: string | undefined, rest: string] {
  for (const word of words.filter(Boolean).toSorted((a, b) => b.length - a.length)) {
    const at = text.lastIndexOf(word);
    if (at >= 0 && !isNameCharacter(text[at - 1]) && !isNameCharacter(text[at + word.length]))
      return [word, text.slice(0, at) + text.slice(at + word.length)];
  }
  return [undefined, text];
}

function usualCel(frame: SheetFrame, tags: readonly Tag[], layers: readonly string[] | undefined): Cel | undefined {
  const [, title, layer = '', tagName, number = 0] = usualName.exec(frame.name) ?? [];
  if (title === undefined) return undefined;
  const tag = tags.find(({ name }) => name === tagName);
  // A title may have brackets of its own, also before the layer's.
  const [known, rest] = layers ? takeWord(layer, layers) : [layer, ''];
  const whole = [title, rest, tag ? '' : tagName].join('\n');
  return { frame, title: whole, layer: known ?? '', tag, number: Number(number) + (tag?.from ?? 0) };
}

function customCels(frames: readonly SheetFrame[], tags: readonly Tag[], layers: readonly string[] = []): Cel[] {
  const cels = frames.map((frame): Cel => {
    const [, stem = '', digits] = /^(.*?)(\d*)$/s.exec(withoutExtension(frame.name)) ?? [];
    const [layer = '', rest] = takeWord(stem, layers);
    const names = tags.map(({ name }) => name);
    const [tagName, title] = takeWord(rest, names);
    return { frame, title, layer, tag: tags.find(({ name }) => name === tagName), number: Number(digits || NaN) };
  });
  // A format may count from any number, and through the whole sprite or anew in each tag.
  const first = Math.min(...cels.map(({ number }) => number));
  const countsInTags = cels.some(({ tag, number }) => tag && number - first < tag.from);
  return cels.map((cel) => ({ ...cel, number: cel.number - first + (countsInTags ? (cel.tag?.from ?? 0) : 0) }));
}

const emptyLike = ({ name, image }: SheetFrame): SheetFrame => ({ name, image });

/** Of one sprite, with its layers from the bottom up. Undefined if two cels claim one place. */
function timelineOf(cels: readonly Cel[], tags: readonly Tag[]): SheetFrame[] | undefined {
  const last = Math.max(...cels.map(({ number }) => number));
  const ends = tags.flatMap(({ from, to }) => (from <= last && to < mostArtFrames ? [to] : []));
  const places = Array.from({ length: Math.max(last, ...ends) + 1 }, (): Cel[] => []);
  for (const cel of cels) {
    const twin = places[cel.number]?.find(({ layer }) => layer === cel.layer);
    // Tags that overlap each list the frames that they share.
    if (!twin) places[cel.number]?.push(cel);
    else if (twin.tag === cel.tag) return undefined;
  }
  return places.flatMap(([bottom, ...over]) => {
    if (!bottom) return cels.slice(0, 1).map(({ frame }) => emptyLike(frame));
    const layers = over.flatMap(({ frame: { rect, rotated, trim } }) => (rect ? [{ rect, rotated, trim }] : []));
    return [{ ...bottom.frame, ...(layers.length > 0 && { layers }) }];
  });
}

/** The frames as Aseprite's timeline has them, which is what tags and slices count. */
export function asepriteTimeline(listed: SheetFrame[], tags: readonly Tag[], layers?: readonly string[]): SheetFrame[] {
  const usual = listed.flatMap((frame) => usualCel(frame, tags, layers) ?? []);
  const numbers = usual.map(({ number }) => number);
  const isFromOne = Math.min(...numbers) === 1 && Math.max(...numbers) === Math.max(...tags.map(({ to }) => to + 1));
  // A sprite of one frame gets no number, so one at the end of its name is the title's.
  const isUsual = usual.length === listed.length && listed.length > 1 && !isFromOne;
  const cels = isUsual ? usual : customCels(listed, tags, layers);
  // Numbers in a format of the artist's own may mean anything, so they count only where the list cannot be the timeline.
  const isTelling = isUsual || cels.some(({ layer }) => layer) || tags.some(({ to }) => to >= listed.length);
  if (!isTelling || !cels.every(({ number }) => number < mostArtFrames)) return listed;
  const titles = [...new Set(cels.map(({ title }) => title))];
  const timelines = titles.map((title) =>
    timelineOf(
      cels.filter((cel) => cel.title === title),
      titles.length === 1 ? tags : [],
    ),
  );
  return timelines.every((timeline) => timeline !== undefined) ? timelines.flat() : listed;
}
