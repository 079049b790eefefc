// What a game's own files hold besides numbers and text: other files, pictures, and colours with an opacity.
import { z } from 'zod';
import { asList, type Json } from '../../base/json/value';
import { text } from '../../base/text';
import { valueMessages as messages } from '../../base/value-messages';
import { columnType, narrowed, noOptions, reject, saying } from '../column-type';
import { readNumber, vectorText } from './numbers';

const fileOptions = z.object({
  /** The classes whose records it can name. */
  classes: z.array(z.string()).optional(),
  /** The other files that it can name, in lower case and without the dot. With neither, it can name any. */
  extensions: z.array(z.string()).optional(),
  /** The only ones that fit, where that depends on what they hold. */
  files: z.array(z.string()).optional(),
  /** Where the engine tells a picture's file from the sprites that it makes of it. */
  takes: z.enum(['files', 'sprites']).optional(),
});
export type FileOptions = z.output<typeof fileOptions>;

/** `Art/Icons.png#Sword` names a part of a file. A folder's own name may have a `#`, as `C#` does. */
export const fileOfLink = (link: string): string => /^(.*?\.\w+)#[^]+$/.exec(link)?.[1] ?? link;

/** An image file, or a rectangle of one in pixels. Unity counts its y from the bottom. */
export type GamePicture = {
  file: string;
  region?: [x: number, y: number, width: number, height: number];
  isFromBottom?: boolean;
};

const link = {
  options: fileOptions,
  values: () => z.string().min(1).nullable(),
  print: (value: string | null, _: FileOptions, { isNested }: { isNested?: true }) => value ?? (isNested ? 'null' : ''),
  parse: (typed: string) => (typed === '' || typed === 'null' ? null : typed.replaceAll('\\', '/')),
  facets: (value: string | null) => (value === null ? [] : [value]),
};

/** A path from the game's folder, or null. */
export const fileType = columnType({ ...link, name: text('File of the game', '게임 파일') });
export const spriteType = columnType({ ...link, name: text('Sprite', '스프라이트') });

const notRgba = (found: string) =>
  text(
    `"${found}" is not a colour such as #c0392b or (1, 0.5, 0, 1).`,
    `"${found}": #c0392b 또는 (1, 0.5, 0, 1) 같은 색상 값이 아닙니다.`,
  );

/** From `#rrggbb` or `#rrggbbaa`. Four digits tell every one of a channel's 256 steps apart. */
export const channelsOf = (hex: string): number[] =>
  (hex.replace('#', '').padEnd(8, 'f').match(/../g) ?? []).map((pair) => Number((parseInt(pair, 16) / 255).toFixed(4)));

/** `#rrggbbaa`, as near as a screen gets to it. */
export const hexOfChannels = (value: Json | undefined): string =>
  `#${asList(value)
    .map((channel) =>
      Math.round(255 * Math.min(1, Math.max(0, Number(channel))))
        .toString(16)
        .padStart(2, '0'),
    )
    .join('')}`;

/** Red, green, blue and opacity, where 1 is full. A glowing colour goes beyond that. */
export const rgbaType = columnType({
  name: text('Colour with opacity', '색상(불투명도 포함)'),
  options: noOptions,
  values: () => z.array(z.number()).refine(({ length }) => length === 4, saying(messages.notNumbers(4))),
  print: (value) => vectorText(value),
  parse(typed) {
    const word = narrowed(typed);
    if (/^#?(?:[\da-f]{2}){3,4}$/i.test(word)) return channelsOf(word);
    const parts = word.replace(/^[([]\s*|\s*[)\]]$/g, '').split(/\s*[,;]\s*|\s+/);
    if (parts.length < 3 || parts.length > 4) reject(notRgba(word));
    return [...parts, '1'].slice(0, 4).map(readNumber);
  },
});
