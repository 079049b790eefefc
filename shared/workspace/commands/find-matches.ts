// Where some text, a reference to one record, or one choice stands in the workspace's records.
import { own, sameJson, valueAt, type Json, type JsonPath } from '../../base/json/value';
import { hasPart, isText, partsOf, typeOf, type Column, type Part } from '../../schema/column';
import type { Kind } from '../../schema/kind';
import { shownTables } from '../../schema/schema';
import { isFixed } from '../../schema/table';
import { fieldValue, type Entry } from '../entry';
import { referencesOf } from '../references';
import { shownEntries } from '../shown-entries';
import type { Workspace } from '../workspace';

export type Sought =
  | { what: 'text'; text: string; matchCase?: boolean; wholeWord?: boolean }
  | { what: 'record'; kind: Kind; id: string }
  | { what: 'choice'; value: string };

/** Without a table, all of them, and likewise without a column. */
export interface SearchScope {
  table?: string;
  column?: string;
}

/** A stretch of one stored string. For a record or a choice it is the whole string. */
export interface TextMatch {
  entry: Entry;
  column: Column;
  /** Of the string, within the record. */
  path: JsonPath;
  /** The same for all matches in one string. */
  place: string;
  shape: Part['shape'];
  text: string;
  start: number;
  end: number;
}

const escaped = (words: string): string => words.replace(/[\\^$.*+?()[\]{}|/]/g, '\\$&');
const wordLetter = String.raw`[\p{L}\p{N}\p{M}_]`;
/** Belongs to the character before it: decomposed, 하 is how 한 begins, and e how é does. */
const continuation = String.raw`[\u0300-\u036f\u1160-\u11ff\u3099\u309a]`;

/** Text from macOS may be decomposed, so each character is looked for in every spelling. */
function patternOf({ text, matchCase, wholeWord }: Extract<Sought, { what: 'text' }>): RegExp {
  const characters = Array.from(text.normalize('NFC'), (character) => {
    const decomposed = character.normalize('NFD');
    return decomposed === character ? escaped(character) : `(?:${character}|${escaped(decomposed)})`;
  });
  const whole = `(?:${characters.join('')}|${escaped(text)})(?!${continuation})`;
  return new RegExp(wholeWord ? `(?<!${wordLetter})${whole}(?!${wordLetter})` : whole, matchCase ? 'gu' : 'giu');
}

const holdsWords = (shape: Part['shape']): boolean => isText(shape) || shape.type === 'id';
const holdsChoices = ({ type }: Part['shape']): boolean => type === 'choice' || type === 'choices';

/** What its file says, or the default that it shows. A value that follows another record is found there. */
export function searchedValue(entry: Entry, column: Column): Json | undefined {
  if (column.type === 'id') return entry.id;
  const shown = fieldValue(entry, column.key);
  return own(entry.raw, column.key) ?? (isFixed(entry.table) || sameJson(shown, column.default) ? shown : undefined);
}

type Found = Pick<TextMatch, 'path' | 'shape' | 'text' | 'start' | 'end'>;

const partsIn = (entry: Entry, column: Column): Part[] => partsOf(column, searchedValue(entry, column), [column.key]);
const whole = (path: JsonPath, shape: Part['shape'], text: string): Found => ({
  path,
  shape,
  text,
  start: 0,
  end: text.length,
});

function finderOf(sought: Sought): (entry: Entry, column: Column) => Found[] {
  if (sought.what === 'record')
    return (entry, column) =>
      referencesOf(entry)
        .filter(({ to, id, path }) => to === sought.kind && id === sought.id && path[0] === column.key)
        .filter(({ path }) => valueAt(searchedValue(entry, column), path.slice(1)) === sought.id)
        .map(({ path }) => whole(path, column, sought.id));
  if (sought.what === 'choice')
    return (entry, column) =>
      partsIn(entry, column).flatMap(({ shape, value, path }) => {
        if (!holdsChoices(shape)) return [];
        const at = Array.isArray(value) ? value.indexOf(sought.value) : -1;
        return value === sought.value || at >= 0 ? whole(at < 0 ? path : [...path, at], shape, sought.value) : [];
      });
  const pattern = patternOf(sought);
  return (entry, column) => {
    const found: Found[] = [];
    for (const { shape, value: text, path } of partsIn(entry, column)) {
      if (!holdsWords(shape) || typeof text !== 'string') continue;
      for (let hit = pattern.exec(text); hit; hit = pattern.exec(text))
        found.push({ path, shape, text, start: hit.index, end: pattern.lastIndex });
    }
    return found;
  };
}

/** Whether a column can hold such a thing at all. */
export function canHold(column: Column, what: Sought['what']): boolean {
  if (what === 'record') return (typeOf(column).targets?.(column).length ?? 0) > 0;
  return hasPart(column, what === 'text' ? holdsWords : holdsChoices);
}

/** In the order of the tables, their records and their columns. */
export function findMatches(workspace: Workspace, sought: Sought, scope: SearchScope = {}): TextMatch[] {
  if (sought.what === 'text' && sought.text === '') return [];
  const find = finderOf(sought);
  const matches: TextMatch[] = [];
  for (const table of shownTables(workspace.schema)) {
    const columns = table.columns.filter(
      (column) => canHold(column, sought.what) && (scope.column ?? column.key) === column.key,
    );
    if ((scope.table ?? table.id) !== table.id || columns.length === 0) continue;
    for (const entry of shownEntries(workspace, table.id))
      for (const column of columns)
        for (const { path, shape, text, start, end } of find(entry, column))
          matches.push({
            entry,
            column,
            path,
            place: `${entry.kind}\n${entry.key}\n${path.join('\n')}`,
            shape,
            text,
            start,
            end,
          });
  }
  return matches;
}
