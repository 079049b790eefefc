import { z } from 'zod';
import { text } from '../../base/text';
import { specialNames } from '../../base/value-messages';
import { columnType, reject } from '../column-type';

export const notSettable = text(
  'A formula computes it, so it cannot be set.',
  '수식으로 계산되는 값이라 직접 입력할 수 없습니다.',
);

export const notNestable = text(
  'A formula is a column of a table, and cannot be inside a list or a nested record.',
  '수식은 표의 열로만 만들 수 있고, 목록이나 묶음 안에는 넣을 수 없습니다.',
);

/** Two decimals, or three digits of a number below 1. */
const shortly = (value: number): string =>
  String(Number(Math.abs(value) < 1 ? value.toPrecision(3) : value.toFixed(2)));

/** Its expression is not checked here: a faulty one is a Problem, and must not make the manifest unreadable. */
export const formulaType = columnType({
  name: text('Formula', '수식'),
  options: z.object({ formula: z.string().default('') }),
  isComputed: true,
  values: () => z.union([z.number(), z.string(), z.boolean()]),
  print(value, _, { language }) {
    if (typeof value === 'boolean') return (value ? specialNames.yes : specialNames.no)[language];
    return typeof value === 'number' ? shortly(value) : value;
  },
  parse: () => reject(notSettable),
  rank: (value) => (typeof value === 'number' ? value : undefined),
});
