// A role's line of notation, read with one row's values in it.
import { asObject, own, type Json, type JsonObject } from '../../base/json/value';
import { remembering } from '../../base/remember';
import { text, type Text } from '../../base/text';
import { readRules } from '../../rules/grammar/read';
import { printId } from '../../rules/grammar/write';
import { parseNotation } from '../../rules/notation/parse';
import { readWording } from '../../rules/notation/read-wording';
import { findById, findTerm, type NamedKind, type Vocabulary } from '../../rules/notation/vocabulary';
import { findWord } from '../../rules/tree';
import { columnsIn, nodesOf, slotsIn, withColumns } from '../../rules/walk';
import type { RoleAim, TableRole } from '../../schema/table-role';
import { valueNamed, withoutRichText, asWord, type RowScope, type StoredTables } from './values';

export type LineSort = 'action' | 'ability' | 'step';

export interface ReadLine {
  trees: readonly Json[];
  exhaust?: boolean;
  /** Why some of it, or all, will not play. */
  why?: Text;
}

const messages = {
  noColumn: (key: string) => text(`There is no column "${key}".`, `"${key}" 열이 없습니다.`),
  noStatus: (id: string) => text(`There is no status "${id}".`, `"${id}" 상태 효과가 없습니다.`),
  unread: (words: string) => text(`Not understood: ${words}`, `읽지 못한 내용: ${words}`),
};

export const placeholder = /\[([^[\]\n]+)\]/g;

/** A line that is one column alone holds someone's sentences, of which some may be understood. */
const isWording = (line: string): boolean => /^\s*\[[^[\]]+\]\s*$/.test(line);

function parse(sort: LineSort, line: string, vocabulary: Vocabulary, isLenient: boolean): ReadLine {
  if (sort !== 'action') {
    const { trees, explain } = readRules(sort, line, vocabulary);
    return explain ? { trees: [], why: explain().error } : { trees };
  }
  const read = isLenient ? readWording(line, vocabulary) : parseNotation(line, vocabulary);
  if ('error' in read) return { trees: [], why: read.error };
  const aim =
    read.traits.target === 'allEnemies' || read.traits.target === 'allAllies' ? read.traits.target : undefined;
  return { trees: aimed(read.effects, aim), exhaust: read.traits.exhaust };
}

/** What stands in the way of trees that could be read. */
export function faultIn(sort: LineSort, trees: readonly Json[], vocabulary: Vocabulary): Text | undefined {
  const unread = nodesOf('action', sort, trees).flatMap((action) => (action.type === 'NEEDS_CODE' ? action.text : []));
  if (unread.length > 0) return messages.unread(unread.join(' '));
  const unknown = slotsIn(sort, trees).find(
    ({ slot, value }) =>
      slot.is === 'reference' && slot.to === 'statuses' && !findById(vocabulary.statuses, asWord(value)),
  );
  if (unknown) return messages.noStatus(asWord(unknown.value));
  const [column] = columnsIn(sort, trees);
  return column && messages.noColumn(column.key);
}

const selectors: Record<RoleAim, JsonObject> = {
  allEnemies: { type: 'enemies' },
  randomEnemy: { type: 'random', of: { type: 'enemies' } },
  allAllies: { type: 'allies' },
  self: { type: 'self' },
};

/** The actions that would have landed on the card's target, or helped its player, land there instead. */
export const aimed = (actions: readonly Json[], aim: RoleAim | undefined): readonly Json[] =>
  actions.map((action) => {
    const node = asObject(action);
    const word = findWord('action', node.type);
    const isFree = word?.slots.to && !node.self && (!node.to || asObject(node.to).type === 'target');
    const isFriendly = aim === 'allAllies' || aim === 'self';
    // What helps lands on its player anyway, but a status goes wherever it is aimed.
    const fits =
      node.type === 'APPLY' || (aim !== 'self' && word?.does !== undefined && (word.does === 'help') === isFriendly);
    return aim && isFree && fits ? { ...node, to: selectors[aim] } : action;
  });

/** A table with a column for damage and one for block has a 0 where a card does not do that. */
function isVoid(tree: Json): boolean {
  const { amount, stacks, combos, scale } = asObject(tree);
  return (amount ?? stacks) === 0 && !scale && !(Array.isArray(combos) && combos.length > 0);
}

const readings = remembering<Map<string, ReadLine>>();

export interface LineReader {
  stored: StoredTables;
  role: TableRole;
  vocabulary: Vocabulary;
  /** Tells a value that this row lacks, which counts as 0, from one that no row has. */
  isKnown: (path: string) => boolean;
}

/** What a row's numbers have settled: no dice, a range of one number, a choice by a number. */
const settled = (line: string): string =>
  line
    .replace(/\(([^()]+) if (\d+) > 0 else ([^()]+)\)/g, (_, yes: string, count: string, no: string) =>
      Number(count) > 0 ? yes : no,
    )
    .replace(/\brandom\((\d+), *\1\)/g, '$1')
    .replace(/\b0d\d+(?:\+(\d+))?/g, (_, bonus = '0') => String(bonus))
    .replace(/(?<=\dd\d+)\+(?:0\b|(?=-))/g, '');

export function readLine(
  sort: LineSort,
  line: string,
  scope: RowScope,
  { stored, vocabulary, isKnown, role }: LineReader,
): ReadLine {
  const missing: string[] = [];
  const filled = settled(
    line.replace(placeholder, (_, path: string) => {
      const value = valueNamed(stored, scope, path);
      if (value === undefined && !isKnown(path)) missing.push(path);
      const word = withoutRichText(asWord(value));
      const status = own(role.statuses ?? {}, word);
      return status ? JSON.stringify(status) : word || (isWording(line) ? '' : '0');
    }),
  );
  if (missing[0] !== undefined) return { trees: [], why: messages.noColumn(missing[0]) };

  const known = readings(vocabulary, [], () => new Map());
  const key = `${sort} ${isWording(line)} ${filled}`;
  const read = known.get(key) ?? parse(sort, filled, vocabulary, isWording(line));
  known.set(key, read);
  const trees = withColumns(sort, read.trees, { ...scope.outer?.values, ...scope.values }).filter(
    (tree) => !isVoid(tree),
  );
  return { ...read, trees, why: read.why ?? faultIn(sort, trees, vocabulary) };
}

interface Renaming {
  /** It has both ids. */
  vocabulary: Vocabulary;
  kind: NamedKind;
  from: string;
  to: string;
}

const placeholderOrWord =
  /\[[^[\]\n]+\]|"(?:[^"\\]|\\.)*"|[\p{L}_][\p{L}\p{M}\p{N}_]*(?:\.\p{L}[\p{L}\p{M}\p{N}_]*)*(?:\+(?![\d[]))*/gu;

/** A word of the notation may be spelled like the id, so each place is tried: the line must mean what it did. */
export function withIdInLine(sort: LineSort, line: string, { vocabulary, kind, from, to }: Renaming): string {
  const isOld = (word: string): boolean => findTerm(vocabulary[kind], word.replace(/^"(.*)"$/, '$1'))?.id === from;
  if (sort === 'ability' && isOld(line.trim())) return to;
  const places = [...line.matchAll(placeholderOrWord)].filter(([word]) => isOld(word));
  if (places.length === 0) return line;
  const someStatus = JSON.stringify(vocabulary.statuses.find(({ id }) => id !== from && id !== to)?.id ?? '');
  const fillings = [
    () => '1',
    (_: string, path: string) => (path.includes('/') || findById(vocabulary.columns, path) ? '1' : someStatus),
  ];
  const read = (source: string, fill: (typeof fillings)[number]) =>
    parse(sort, source.replace(placeholder, fill), vocabulary, false);
  const fill = fillings.find((each) => !read(line, each).why);
  const meaningOf = (source: string) =>
    fill && JSON.stringify(read(source, fill).trees).replaceAll(JSON.stringify(from), () => JSON.stringify(to));
  return places.reduceRight((sofar, { 0: word, index }) => {
    const next = sofar.slice(0, index) + printId(vocabulary, kind, to) + sofar.slice(index + word.length);
    return (fill ? meaningOf(next) === meaningOf(line) : [from, `"${from}"`].includes(word)) ? next : sofar;
  }, line);
}
