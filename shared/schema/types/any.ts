import { z } from 'zod';
import { printInline } from '../../base/json/print';
import { text } from '../../base/text';
import { columnType, noOptions } from '../column-type';
import { asPart, jsonIn } from './items';

/** A value to which a game's script gives no type. It is written as JSON, in which plain text needs no quotes. */
export const anyType = columnType({
  name: text('Any value', '자유 형식'),
  options: noOptions,
  values: () => z.json(),
  print(value, _, { isNested }) {
    if (typeof value !== 'string') return value === null && !isNested ? '' : printInline(value);
    return jsonIn(value) === undefined ? asPart(value) : JSON.stringify(value);
  },
  parse(typed) {
    const value = jsonIn(typed);
    return value !== undefined ? value : typed === '' ? null : typed;
  },
});
