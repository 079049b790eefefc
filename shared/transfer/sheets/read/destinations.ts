// Where each column of a block goes: what a person chose, and otherwise what its header and its cells suggest.
import { Failure } from '../../../base/failure';
import { sameJson } from '../../../base/json/value';
import { joinTexts, verbatim, type Text } from '../../../base/text';
import { isNumeric, type Column } from '../../../schema/column';
import { findColumn, storedColumnsOf, type Table } from '../../../schema/table';
import { itemsOf } from '../../../schema/types/items';
import { vocabularyOf } from '../../../workspace/vocabulary';
import { entriesOf, type Workspace } from '../../../workspace/workspace';
import { goesTo, type Destination, type SheetQuestion } from '../../import/sheet-reading';
import { isIgnored, type Known } from '../columns';
import { amountColumns, effectsColumnOf, foldHeader, headerStem, meaningOfHeader, spacedHeader } from '../headers';
import { bindHeaders, isTeamColumn } from '../layout';
import { amountsAsNotation, effectNamedBy, hasAmount } from './amounts';
import { settleEffects } from './beside-effects';
import { cellsUnder, headerAt, type Block } from './blocks';
import { saysNone } from './effects-cell';
import { isFilled } from './header-rows';
import { titleAmong } from './new-columns';
import { typedReader } from './read-cell';
import { questionText, readerNotes } from './reasons';
import { labelsOf } from './remembered';
import type { WordingReader } from './wording';

interface Guess {
  destination: Destination;
  /** Of two headers for one destination, the lower is the plainer. */
  rank: number;
}

export const storedColumnOf = (table: Table, key: string): Column | undefined =>
  storedColumnsOf(table).find((column) => column.key === key);

const ends = { min: /\b(?:min|minimum|from)\b|최소/i, max: /\b(?:max|maximum|to)\b|최대/i };
const qualifier = /\b(?:base|basic|normal|default)\b|기본/i;
/** "Damage count" is how often, and not how much. */
const figure = / ?(?:\bvalue|\bamount|(?<!damage |dmg )\bcount|수치|량)$/i;

function wordAsDestination(workspace: Workspace, table: Table, word: string): Guess | undefined {
  const meaning = table.role && meaningOfHeader(table, word);
  if (meaning && storedColumnOf(table, meaning.key))
    return { ...meaning, destination: { to: 'column', key: meaning.key } };
  if (meaning?.key === 'dice' || meaning?.key === 'combo') return { ...meaning, destination: { to: meaning.key } };
  const effect = meaning
    ? amountColumns[meaning.key]
    : effectsColumnOf(table) && effectNamedBy(spacedHeader(word).trim(), vocabularyOf(workspace));
  return effect ? { destination: { to: 'effect', effect }, rank: meaning?.rank ?? 1 } : undefined;
}

/** With the words that say which part it is: "Range max", "Base damage", "Effect 2". */
function headerAsDestination(workspace: Workspace, table: Table, header: string): Guess | undefined {
  const without = (words: RegExp) =>
    words.test(spacedHeader(header))
      ? wordAsDestination(workspace, table, spacedHeader(header).replace(words, ''))
      : undefined;
  for (const end of ['min', 'max'] as const) {
    const { destination } = without(ends[end]) ?? {};
    if (destination?.to === 'column' && storedColumnOf(table, destination.key)?.type === 'range')
      return { destination: { ...destination, end }, rank: 0 };
  }
  const [whole, numbered, based] = [
    wordAsDestination(workspace, table, header),
    without(/\d+\s*$/),
    without(qualifier),
  ];
  const isEffects = numbered && goesTo(numbered.destination, effectsColumnOf(table)?.key ?? '');
  const sized = without(figure);
  const qualified = based ?? (sized?.destination.to === 'effect' ? sized : undefined);
  return whole ?? (isEffects ? numbered : qualified && { ...qualified, rank: qualified.rank + 50 });
}

/** What `--map COLUMN=FIELD` says, if the table has such a field. */
export function destinationNamed(workspace: Workspace, table: Table, field: string): Destination | undefined {
  if (isIgnored(field)) return { to: 'ignore' };
  const [column] = bindHeaders(table, [field]);
  if (column) return { to: 'column', key: column.key };
  return /^(?:new|keep)$/i.test(field) ? { to: 'new' } : headerAsDestination(workspace, table, field)?.destination;
}

export interface GuessContext {
  workspace: Workspace;
  table: Table;
  block: Block;
  known: Known;
  wording: WordingReader;
  note: (cause: Text) => void;
}

/** A header can be ours by chance, as "Power" over numbers is. The plainer it is, the more its cells must say against it. */
function cellsFit(
  { workspace, table, block, wording }: GuessContext,
  at: number,
  { destination, rank }: Guess,
): boolean {
  const column = destination.to === 'column' ? storedColumnOf(table, destination.key) : undefined;
  // "Type" means many things, so it is the card type only in a game that has those.
  if (column?.key === 'cardType' && rank >= 1 && entriesOf(workspace, 'cardTypes').length === 0) return false;
  if (column && (isTeamColumn(table, column) || column.readOnly || column.type === 'id' || column.type === 'range'))
    return true;
  const cells = cellsUnder(block, at)
    .filter((cell) => !saysNone(cell))
    .slice(0, 100);
  const read = column && typedReader(workspace, table, column, true);
  const fits = (cell: string): boolean => {
    if (destination.to === 'effect')
      return !hasAmount(cell) || wording.reads(amountsAsNotation(destination.effect, cell));
    if (!column || !read) return true;
    if (column.type === 'effects' || (column.open && rank > 0)) return /\p{L}/u.test(cell);
    try {
      return column.open === true || Boolean(read(cell, () => undefined));
    } catch (error) {
      if (error instanceof Failure) return false;
      throw error;
    }
  };
  const fitting = cells.filter(fits).length;
  return rank === 0 ? fitting > 0 || cells.length < 2 : fitting * 2 >= cells.length;
}

/** In a game whose cards have tags and no keywords, "Keywords" means those, unless one of them is a usual keyword. */
function holdsTags({ workspace, table, block, wording }: GuessContext, at: number, column: Column): boolean {
  if (column.key !== 'keywords' || isTeamColumn(table, column) || !findColumn(table, 'tags')) return false;
  const isKeyword = (word: string): boolean => wording.reads(word) && wording.read(word).effects.length === 0;
  return (
    entriesOf(workspace, 'cardKeywords').length === 0 &&
    !block.headers.some((header) => meaningOfHeader(table, header)?.key === 'tags') &&
    !cellsUnder(block, at)
      .slice(0, 500)
      .flatMap((cell) => itemsOf(cell))
      .some(isKeyword)
  );
}

/** Two columns of different numbers for one field cannot be told apart by their headers alone. */
function askWhich(
  { table, block }: GuessContext,
  rivals: readonly number[],
  guesses: readonly (Guess | undefined)[],
): SheetQuestion[] {
  const [best, next] = rivals.map((at) => guesses[at]);
  const asked = rivals.filter((at) => (guesses[at]?.rank ?? 0) < 50 && cellsUnder(block, at).some(isFilled));
  const differ = asked.some((at) => !sameJson(cellsUnder(block, at), cellsUnder(block, asked[0] ?? 0)));
  if (!best || !next || !differ) return [];
  const { destination } = best;
  const column = destination.to === 'column' ? storedColumnOf(table, destination.key) : undefined;
  if (destination.to !== 'effect' && !(column && (isNumeric(column) || column.key === 'cost'))) return [];
  const labels = asked.map((at) => labelsOf(block.headers)[at] ?? '');
  const field = column?.name ?? verbatim(headerAt(block, asked[0] ?? 0));
  const options = asked.map((chosen, index) => ({
    label: verbatim(labels[index] ?? ''),
    correction: {
      columns: Object.fromEntries(asked.map((at) => [at, at === chosen ? destination : { to: 'new' as const }])),
    },
  }));
  const listed = joinTexts(
    labels.map((label) => verbatim(`"${label}"`)),
    ', ',
  ).en;
  return [{ text: questionText.rivals(listed, field), options, assumed: best.rank < next.rank ? 0 : undefined }];
}

/** `chosen` has what a person said of each column. A column that nothing claims becomes a new one. */
export function destinationsOf(context: GuessContext, chosen: readonly (Destination | undefined)[]) {
  const { workspace, table, block, known, note } = context;
  const { headers } = block;
  const bound = bindHeaders(
    table,
    headers.map((_, at) => (chosen[at] ? '' : headerAt(block, at))),
  );
  const guesses = headers.map((header, at): Guess | undefined => {
    if (chosen[at]) return undefined;
    const [column, teamWord] = [bound[at], known.teamWords.get(foldHeader(header))];
    const said = teamWord === undefined ? undefined : destinationNamed(workspace, table, teamWord);
    const guess = column
      ? { destination: { to: 'column' as const, key: holdsTags(context, at, column) ? 'tags' : column.key }, rank: 0 }
      : (headerAsDestination(workspace, table, header) ?? (said && { destination: said, rank: 0.5 }));
    if (!guess || cellsFit(context, at, guess)) return guess;
    const meant = guess.destination.to === 'column' && storedColumnOf(table, guess.destination.key);
    if (meant && meant.key !== 'cardType') note(readerNotes.unfit(header, meant.name));
    return undefined;
  });

  const [found, questions] = [headers.map((_, at) => chosen[at]), [] as SheetQuestion[]];
  const effectsKey = effectsColumnOf(table)?.key ?? '';
  for (const [at, guess] of guesses.entries()) {
    const isAlike = (other: Destination | undefined): boolean => sameJson(other, guess?.destination);
    const rivals = guesses
      .flatMap((other, index) => (other && isAlike(other.destination) ? index : []))
      .sort((a, b) => (guesses[a]?.rank ?? 0) - (guesses[b]?.rank ?? 0));
    const leader = chosen.some(isAlike) ? chosen.findIndex(isAlike) : (rivals[0] ?? at);
    const joins =
      goesTo(guess?.destination, effectsKey) && headerStem(headers[leader] ?? '') === headerStem(headers[at] ?? '');
    if (guess && (leader === at || joins)) found[at] = guess.destination;
    if (guess && leader === at) questions.push(...askWhich(context, rivals, guesses));
  }
  settleEffects(context, found, (at) => chosen[at] !== undefined);

  const isNamed = found.some((destination) => ['id', table.title, 'nameKo'].some((key) => goesTo(destination, key)));
  const free = [...headers.keys()].filter(
    (at) => !found[at] && cellsUnder(block, at).some((cell) => /\p{L}/u.test(cell)),
  );
  const named = free[titleAmong(free.map((at) => ({ header: headerAt(block, at), cells: cellsUnder(block, at) })))];
  if (table.role && !isNamed && named !== undefined && block.rows.every(({ id }) => typeof id !== 'string')) {
    found[named] = { to: 'column', key: table.title };
    note(readerNotes.takenForNames(headerAt(block, named)));
  }
  // A column with no header and no cells is only a gap.
  const isGap = (at: number): boolean => headers[at] === '' && !cellsUnder(block, at).some(isFilled);
  return {
    destinations: found.map((destination, at): Destination => destination ?? { to: isGap(at) ? 'ignore' : 'new' }),
    questions,
  };
}
