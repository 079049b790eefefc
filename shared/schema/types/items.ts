// Several values in the text of one cell.
import { readJson } from '../../base/json/read';
import type { Json } from '../../base/json/value';

export function jsonIn(source: string): Json | undefined {
  const reading = readJson(source);
  return 'value' in reading ? reading.value : undefined;
}

/** In quotes, where it would otherwise be read as several items, as none, or as a number of copies. */
export const asItem = (word: string): string =>
  /[,;，"\r\n]|^\s|\s$|^[-–—]?$|(?:[×*＊]|\s[xｘ])\s*[\d０-９]+$/i.test(word) ? JSON.stringify(word) : word;

/** Inside brackets, a bracket of a value's own would end them. */
export const asPart = (word: string): string => (/[[\]{}()]/.test(word) ? JSON.stringify(word) : asItem(word));

export function unquoted(item: string): string {
  const value = item.startsWith('"') ? jsonIn(item) : undefined;
  return typeof value === 'string' ? value : item;
}

/** Splits at separators that stand outside quotes, and outside the brackets that `opening` names. */
export function splitAt(source: string, separators: string, opening = '[{('): string[] {
  const closing = opening.replace('[', ']').replace('{', '}').replace('(', ')');
  const items: string[] = [];
  let [start, depth] = [0, 0];
  for (let at = 0; at < source.length; at++) {
    const character = source.charAt(at);
    if (character === '"') at = quoteEnd(source, at);
    else if (opening.includes(character)) depth++;
    else if (closing.includes(character)) depth--;
    else if (depth <= 0 && separators.includes(character)) {
      items.push(source.slice(start, at));
      start = at + 1;
    }
  }
  return [...items, source.slice(start)].map((item) => item.trim()).filter((item) => item !== '');
}

/** A quote after a word or a digit opens nothing, so that `6" blade, 9" blade` is two items. */
function quoteEnd(source: string, start: number): number {
  if (/[\p{L}\p{N}\\]/u.test(source.charAt(start - 1))) return start;
  for (let at = start + 1; at < source.length; at++) {
    if (source[at] === '"') return at;
    if (source[at] === '\\') at++;
  }
  return start;
}

export const listSeparators = ',;，\r\n';

/** Design tables write a dash for "none". */
export const isDash = (word: string): boolean => /^[-–—]$/.test(word);

export const itemsOf = (list: string, opening = ''): string[] =>
  splitAt(list, listSeparators, opening).filter((item) => !isDash(item));
