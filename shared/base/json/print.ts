import { isList, isObject, keysOf, type Json } from './value';

/** How a file is laid out. */
export interface Style {
  eol: string;
  indent: string;
}

const houseStyle: Style = { eol: '\n', indent: '  ' };

export const styleOf = (source: string): Style => ({
  eol: /\r\n?|\n/.exec(source)?.[0] ?? houseStyle.eol,
  indent: /^[ \t]+(?=")/m.exec(source)?.[0] ?? houseStyle.indent,
});

const longestInlineList = 80;

export function printInline(value: Json | undefined): string {
  if (isList(value)) return `[${value.map(printInline).join(', ')}]`;
  if (!isObject(value)) return JSON.stringify(value ?? null);
  const members = keysOf(value).map((key) => `${JSON.stringify(key)}: ${printInline(value[key])}`);
  return members.length === 0 ? '{}' : `{ ${members.join(', ')} }`;
}

const isColumnList = (value: Json | undefined): boolean =>
  isList(value) && value.length > 0 && value.every((item) => isObject(item) && typeof item.key === 'string');

/** The top two levels take a line per member, so that a field, an effect or a relic is one line in git. So is a column. */
export function spansLines(value: Json, depth: number): boolean {
  if (depth === 2 && isObject(value)) return 'id' in value && isList(value.columns);
  if (depth > 1) return depth === 3 && isColumnList(value);
  if (isList(value)) return value.some(isObject) || printInline(value).length > longestInlineList;
  return isObject(value) && keysOf(value).length > 0;
}

/** `margin` is the indentation of the line on which the value starts. */
export function printValue(value: Json, style: Style, depth: number, margin: string): string {
  if (!spansLines(value, depth)) return printInline(value);
  const inner = margin + style.indent;
  const print = (member: Json | undefined): string => printValue(member ?? null, style, depth + 1, inner);
  const members = isObject(value)
    ? keysOf(value).map((key) => `${JSON.stringify(key)}: ${print(value[key])}`)
    : isList(value)
      ? value.map(print)
      : [];
  const [open, close] = isList(value) ? '[]' : '{}';
  return `${open}${members.map((member) => style.eol + inner + member).join(',')}${style.eol}${margin}${close}`;
}

export const printJson = (value: Json): string => `${printValue(value, houseStyle, 0, '')}\n`;
