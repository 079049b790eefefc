// Words within a line of the document: Markdown's marks and escapes, and JSON's quotes.
import { readJson } from '../../base/json/read';

/** An underscore inside a word, as in A_Laser, means nothing to Markdown. */
export const escaped = (words: string): string =>
  words.replace(/[\\`*[\]<>|&~#]|(?<![\p{L}\p{N}])_|_(?![\p{L}\p{N}])/gu, '\\$&');

const entities = new Map(Object.entries({ amp: '&', lt: '<', gt: '>', quot: '"', '#39': "'", nbsp: ' ', '#x20': ' ' }));
const marks =
  /\\([!-/:-@[-`{-~])|`([^`]+)`|&(#?\w{2,4});|(?<![\p{L}\p{N}])([*_]{1,2})(?![\s*_])([^*`]{1,200}?)(?<![\s\\])\4(?![\p{L}\p{N}])|\*{2,}|<br ?\/?>/gu;

/** Without emphasis, code marks and escapes. Links and struck-out words stay as written, since their marks say something. */
export const withoutMarkup = (markdown: string): string =>
  markdown.replace(marks, (mark, character?: string, code?: string, entity?: string, _?: string, stressed?: string) => {
    if (entity !== undefined) return entities.get(entity) ?? mark;
    return character ?? code ?? stressed?.replace(/\\([_\\])/g, '$1') ?? (mark.startsWith('<') ? ' ' : '');
  });

/** A JSON string. One that is never closed matches too, so that no search for its end is made twice. */
export const jsonStringPattern = /"[^"\\]*(?:\\.[^"\\]*)*"?/.source;

export function unquotedWord(word: string): string {
  const reading = word.startsWith('"') ? readJson(word) : undefined;
  return reading && 'value' in reading && typeof reading.value === 'string' ? reading.value : word;
}

/** Reading composes Hangul and accents, which must not change a locked value that has them apart. */
export const survivingJson = (json: string): string =>
  json.normalize('NFC') === json
    ? json
    : json.replace(/[^ -~]/g, (unit) => `\\u${unit.charCodeAt(0).toString(16).padStart(4, '0')}`);

const wide = new RegExp(`${jsonStringPattern}|[！-～]`, 'g');

/** Full-width letters and signs, from Korean keyboards, as ASCII. What is in quotes stays, and so does the length. */
export const halfWidthOutsideQuotes = (words: string): string =>
  words.replace(wide, (found) => (found.startsWith('"') ? found : found.normalize('NFKC')));
