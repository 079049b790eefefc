import { z } from 'zod';
import { printInline } from '../../base/json/print';
import { text } from '../../base/text';
import { columnType, noOptions } from '../column-type';

/** A game's value that can only be shown, such as a curve. It is kept as it is. */
export const opaqueType = columnType({
  name: text('Shown only', '보기 전용'),
  options: noOptions,
  values: () => z.json(),
  print: (value) => (typeof value === 'string' ? value : value === null ? '' : printInline(value)),
  parse: (typed) => typed,
});
