import { z } from 'zod';
import { text } from '../../base/text';
import { valueMessages as messages } from '../../base/value-messages';
import { color } from '../../rules/primitives';
import { columnType, narrowed, noOptions, reject, saying } from '../column-type';

const asItIs = (value: string): string => value;
const withPlainBreaks = (typed: string): string => typed.replace(/\r\n?/g, '\n');

const prose = {
  options: z.object({ maxLength: z.int().min(1).optional() }),
  values: ({ maxLength }: { maxLength?: number }) =>
    maxLength === undefined
      ? z.string()
      : z.string().refine((value) => Array.from(value).length <= maxLength, saying(messages.tooLong(maxLength))),
  blank: '',
  keepsSpaces: true as const,
  print: asItIs,
};

export const textType = columnType({
  ...prose,
  name: text('Text', '텍스트'),
  // Excel ends even one copied cell with a line break.
  parse: (typed) => withPlainBreaks(typed).replace(/\n$/, ''),
});

export const longTextType = columnType({ ...prose, name: text('Long text', '긴 텍스트'), parse: withPlainBreaks });

export const idType = columnType({
  name: text('Id', 'ID'),
  options: noOptions,
  values: () => z.string(),
  print: asItIs,
  parse: asItIs,
});

export const colorType = columnType({
  name: text('Colour', '색상'),
  options: noOptions,
  values: () => color,
  print: asItIs,
  parse: (typed) =>
    /^#?[0-9a-f]{6}$/i.test(narrowed(typed)) ? narrowed(typed).replace(/^#?/, '#') : reject(messages.notColor(typed)),
});

/** A picture's path in the workspace. */
export const imageType = columnType({
  name: text('Image', '이미지'),
  options: noOptions,
  values: () => z.string().min(1),
  print: asItIs,
  parse: (typed) => typed.replaceAll('\\', '/'),
});

/** The name of one of Unity's prefabs, or null. */
export const prefabType = columnType({
  name: text('Prefab', '프리팹'),
  options: noOptions,
  values: () => z.string().nullable(),
  print: (value) => String(value),
  parse: (typed) => (typed.toLowerCase() === 'null' ? null : typed),
});
