// The type of a column, from its values. A type is taken only if it gives every one of them back unchanged.
import { Failure } from '../base/failure';
import { foldId, snakeCase } from '../base/ids';
import { isList, isObject, keysOf, own, sameJson, type Json } from '../base/json/value';
import { limits } from '../base/limits';
import { verbatim } from '../base/text';
import { coloredChoices } from './choice-colors';
import { isUsableKey, typeOf, type Shape } from './column';
import type { Words } from './column-type';
import type { Table } from './table';

export interface Evidence {
  /** The column's key or header. */
  key: string;
  /** The values are the text of cells. Otherwise they are as files hold them, where "12" is no number. */
  areCells?: boolean;
  /** What a reference could be to. */
  tables: readonly Table[];
  words: Words;
}

const mostChoices = 24;
const longestLine = 120;

/** No leading zeros, and no more digits than a spreadsheet keeps. */
const isNumeral = (cell: string): boolean =>
  /^-?(?:0|[1-9]\d*)(?:\.\d+)?$/.test(cell) && cell.replace(/^[-0.]+|\./g, '').length <= 15 && !/^-[0.]+$/.test(cell);

function numberShape(cells: readonly string[]): Shape | undefined {
  // 1.1 beside 1.10 are versions, though 1 beside 1.0 is one number.
  const fractions = cells.filter((cell) => /\.\d*[1-9]/.test(cell));
  if (!cells.every(isNumeral) || new Set(fractions.map(Number)).size < fractions.length) return undefined;
  const dotted = cells.filter((cell) => cell.includes('.'));
  // Beside 40, 1.200 is twelve hundred in much of Europe.
  const mayBeThousands = dotted.length < cells.length && dotted.every((cell) => /^-?[1-9]\d{0,2}\.\d{3}$/.test(cell));
  if (mayBeThousands && dotted.some((cell) => cell.endsWith('0'))) return undefined;
  return { type: dotted.length > 0 ? 'decimal' : 'whole' };
}

/** A lone X is a tick as often as a cross, and a lone N a rarity. */
const saysYesOrNo = (cells: readonly string[]): boolean =>
  [/^(?:yes|no)$/i, /^[yn]$/i, /^[ox]$/i, /^(?:예|아니요|아니오)$/].some((pair) =>
    cells.every((cell) => pair.test(cell)),
  ) && !cells.every((cell) => /^[nx]$/i.test(cell));

/** The one table that has all these ids, if they are too many for chance or the key names it. */
function referenceShape(ids: readonly string[], { key, tables, words }: Evidence): Shape | undefined {
  const holders = tables.filter((table) => ids.every((id) => words.has(table.id, id)));
  const parts = `_${snakeCase(key.replace(/(?<=[a-z])(?=[A-Z])/g, ' '))}_`;
  const named = holders.filter(({ id, name, one, role }) =>
    [id, id.replace(/s$/, ''), name.en, name.ko, ...(role ? [one.en, one.ko] : [])].some((word) =>
      parts.includes(`_${snakeCase(word)}_`),
    ),
  );
  // Plain words such as "fire" are some table's ids in any game.
  const isTelling = ids.length >= 3 && ids.some((id) => /\p{L}.*[_\d]/u.test(id));
  const [table, other] = named.length > 0 ? named : isTelling ? holders : [];
  return table && !other ? { type: 'reference', to: table.id } : undefined;
}

/** A few short words, each used several times. */
function choiceShape(words: readonly string[], count: number): Shape | undefined {
  const isFew = words.length >= 2 && words.length <= mostChoices && count >= words.length * 3;
  const areWords = words.every((word) => /^\p{L}[\p{L}\p{M}\p{N} _'&/-]{0,23}$/u.test(word));
  if (!isFew || !areWords || new Set(words.map(foldId)).size < words.length) return undefined;
  return { type: 'choice', choices: coloredChoices(words) };
}

function givesBack(shape: Shape, values: readonly Json[], { areCells, words }: Evidence): boolean {
  const type = typeOf(shape);
  const validator = type.values(shape);
  const byId: Words = { ...words, nameOf: (_, id) => id };
  try {
    return values.every((given) => {
      const isCell = areCells && typeof given === 'string';
      const { success, data } = validator.safeParse(isCell ? type.parse(given, shape, words) : given);
      if (!success) return false;
      if (isCell) return type.print(data, shape, byId) === given;
      // A nested record fills in the parts that it lacks.
      return shape.type === 'record' || shape.type === 'list' || sameJson(data, given);
    });
  } catch (error) {
    if (error instanceof Failure) return false;
    throw error;
  }
}

function textShape(texts: readonly string[], count: number, evidence: Evidence): Shape {
  const { areCells } = evidence;
  const number = areCells ? numberShape(texts) : undefined;
  if (number) return number;
  // An export says true and false, so her other words for them are kept as choices.
  if (areCells && texts.every((cell) => /^(?:true|false)$/i.test(cell))) return { type: 'boolean' };
  if (areCells && saysYesOrNo(texts)) return { type: 'choice', choices: coloredChoices(texts) };
  const some = (pattern: RegExp): boolean => texts.some((text) => pattern.test(text));
  const listed = areCells && some(/, /) && referenceShape([...new Set(texts.flatMap((t) => t.split(', ')))], evidence);
  const candidates: (Shape | false | undefined)[] = [
    referenceShape(texts, evidence),
    listed && { type: 'list', of: listed },
    some(/^\d+d\d/) && { type: 'dice' },
    { type: 'color' },
    areCells && some(/~/) && { type: 'range' },
    ...[2, 3, 4].map((size) => areCells && ({ type: 'vector', ...(size > 2 && { size }) } as const)),
    choiceShape(texts, count),
  ];
  const isLong = texts.some((text) => text.length > longestLine || text.includes('\n'));
  const fitting = candidates.find((shape) => shape && givesBack(shape, texts, evidence));
  return fitting || { type: isLong ? 'longText' : 'text' };
}

function storedShape(values: readonly Json[], evidence: Evidence): Shape | undefined {
  if (values.every((value) => typeof value === 'boolean')) return { type: 'boolean' };
  if (values.every((value) => typeof value === 'number'))
    return { type: values.every(Number.isSafeInteger) ? 'whole' : 'decimal' };
  if (values.every(isList)) {
    const of = inferShape(values.flat(), evidence);
    return of && { type: 'list', of };
  }
  if (!values.every(isObject)) return { type: 'dice' };
  const keys = [...new Set(values.flatMap(keysOf))];
  const columns = keys.flatMap((key) => {
    const parts = values.map((value) => own(value, key));
    const shape = isUsableKey(key) && inferShape(parts, { ...evidence, key });
    return shape ? [{ ...shape, key, name: verbatim(key) }] : [];
  });
  return columns.length === keys.length && keys.length <= limits.columns ? { type: 'record', columns } : undefined;
}

/** Undefined where no type holds them all, which cannot happen to text. */
export function inferShape(values: readonly (Json | undefined)[], evidence: Evidence): Shape | undefined {
  const filled = values.filter((value) => value !== undefined).filter((value) => value !== '');
  if (filled.length === 0) return { type: 'text' };
  // In a file, an empty text is a value that the type has to hold too.
  const held = evidence.areCells ? filled : values.filter((value) => value !== undefined);
  if (held.every((value) => typeof value === 'string')) {
    const shape = textShape([...new Set(held)], held.length, evidence);
    return shape.type === 'boolean' && held.length < values.length ? { ...shape, keepsEmpty: true } : shape;
  }
  const shape = storedShape(held, evidence);
  return shape && givesBack(shape, held, evidence) ? shape : undefined;
}
