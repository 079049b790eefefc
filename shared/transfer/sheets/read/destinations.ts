// Where each column of a block goes: what a person chose, and otherwise what its header and its cells suggest.
import { Failure } from '../../../base/failure';
import { sameJson } from '../../../base/json/value';
import { joinTexts, verbatim, type Text } from '../../../base/text';
import { isNumeric, type Column } from '../../../schema/column';
import { storedColumnsOf, type Table } from '../../../schema/table';
import { vocabularyOf } from '../../../workspace/vocabulary';
import type { Workspace } from '../../../workspace/workspace';
import type { Destination, SheetQuestion } from '../../import/sheet-reading';
import { isIgnored, type Known } from '../columns';
import { amountColumns, descriptionWords, effectsColumnOf, foldHeader, meaningOfHeader } from '../headers';
import { bindHeaders, isOwnColumn } from '../layout';
import { amountsAsNotation, effectNamedBy, hasAmount } from './amounts';
import { cellsUnder, headerAt, type Block } from './blocks';
import { saysNone } from './effects-cell';
import { isFilled } from './header-rows';
import { titleAmong } from './new-columns';
import { typedReader } from './read-cell';
import { questionText, readerNotes } from './reasons';
import { labelsOf } from './remembered';
import { wordingUnder, type WordingReader } from './wording';

interface Guess {
  destination: Destination;
  /** Of two headers for one destination, the lower is the plainer. */
  rank: number;
}

export const storedColumnOf = (table: Table, key: string): Column | undefined =>
  storedColumnsOf(table).find((column) => column.key === key);

export const goesTo = (destination: Destination | undefined, key: string): boolean =>
  destination?.to === 'column' && destination.key === key;

const ends = { min: /\b(?:min|minimum|from)\b|최소/i, max: /\b(?:max|maximum|to)\b|최대/i };
const qualifier = /\b(?:base|basic|normal|default)\b|기본/i;
const spaced = (header: string): string => header.replace(/(?<=[a-z])(?=[A-Z])|[_.]/g, ' ');
/** "Effect 2" is one more "Effect". */
const stemOf = (header: string): string => foldHeader(header).replace(/\d+$/, '');

function wordAsDestination(workspace: Workspace, table: Table, word: string): Guess | undefined {
  const meaning = table.role && meaningOfHeader(table, word);
  if (meaning && storedColumnOf(table, meaning.key))
    return { ...meaning, destination: { to: 'column', key: meaning.key } };
  if (meaning?.key === 'dice' || meaning?.key === 'combo') return { ...meaning, destination: { to: meaning.key } };
  const effect = meaning
    ? amountColumns[meaning.key]
    : effectsColumnOf(table) && effectNamedBy(spaced(word).trim(), vocabularyOf(workspace));
  return effect ? { destination: { to: 'effect', effect }, rank: meaning?.rank ?? 1 } : undefined;
}

/** With the words that say which part it is: "Range max", "Base damage", "Effect 2". */
function headerAsDestination(workspace: Workspace, table: Table, header: string): Guess | undefined {
  const without = (words: RegExp) =>
    words.test(spaced(header)) ? wordAsDestination(workspace, table, spaced(header).replace(words, '')) : undefined;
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
  return whole ?? (isEffects ? numbered : based && { ...based, rank: based.rank + 50 });
}

/** What `--map COLUMN=FIELD` says, if the table has such a field. */
export function destinationNamed(workspace: Workspace, table: Table, field: string): Destination | undefined {
  if (isIgnored(field)) return { to: 'ignore' };
  const [column] = bindHeaders(table, [field]);
  if (column) return { to: 'column', key: column.key };
  return /^(?:new|keep)$/i.test(field) ? { to: 'new' } : headerAsDestination(workspace, table, field)?.destination;
}

interface Context {
  workspace: Workspace;
  table: Table;
  block: Block;
  known: Known;
  wording: WordingReader;
  note: (cause: Text) => void;
}

/** A header can be ours by chance, as "Power" over numbers is. The plainer it is, the more its cells must say against it. */
function cellsFit({ workspace, table, block, wording }: Context, at: number, { destination, rank }: Guess): boolean {
  const column = destination.to === 'column' ? storedColumnOf(table, destination.key) : undefined;
  if (column && (isOwnColumn(table, column) || column.readOnly || column.type === 'id' || column.type === 'range'))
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

/** Two columns of different numbers for one field cannot be told apart by their headers alone. */
function askWhich(
  { table, block }: Context,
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

/** Most of the cells read as effects, whatever their header says. */
export function holdsEffects({ reads }: WordingReader, cells: readonly string[]): boolean {
  const filled = cells.filter(isFilled).slice(0, 50);
  return filled.filter((cell) => /\d/.test(cell) && reads(cell)).length * 2 > filled.length;
}

const lasting = /\b(?:turns?|duration)\b|지속 ?(?:턴 ?수?|시간)?|턴 ?수?$/i;

/** "Hits" beside a column of damage, and "Poison turns" or "Duration" where there are statuses. */
function settleCounts({ block, wording }: Context, found: (Destination | undefined)[], hasText: boolean): void {
  const isStatus = (id: string | undefined): boolean => wording.vocabulary.statuses.some((status) => status.id === id);
  const givesStatus = (destination: Destination | undefined, at: number): boolean =>
    destination?.to === 'effect'
      ? isStatus(destination.effect) && destination.effect !== amountColumns.shield
      : (destination?.to === 'rules' || goesTo(destination, 'effects')) &&
        cellsUnder(block, at)
          .slice(0, 500)
          .some((cell) => wording.reads(cell) && wording.read(cell).effects.some(({ status }) => status));
  block.headers.forEach((header, at) => {
    if (found[at] || !cellsUnder(block, at).every((cell) => saysNone(cell) || /^\d{1,4}$/.test(cell.trim()))) return;
    const hasDamage = found.some((other) => other?.to === 'effect' && other.effect === amountColumns.damage);
    if (!hasText && hasDamage && /^(?:hits|hitcount|times|타수|(?:타격|공격)?횟수)$/.test(foldHeader(header)))
      found[at] = { to: 'hits' };
    if (!lasting.test(spaced(header))) return;
    const whose = spaced(header).replace(lasting, '').replace(/[()]/g, '').trim();
    const effect = effectNamedBy(whose, wording.vocabulary);
    if ((whose === '' || isStatus(effect)) && found.some(givesStatus)) found[at] = { to: 'turns', effect };
  });
}

/** What stands beside the effects: their amounts, more of them under no header, or a description in their place. */
function settleEffects(context: Context, found: (Destination | undefined)[], isChosen: (at: number) => boolean): void {
  const { table, block, wording } = context;
  const key = effectsColumnOf(table)?.key;
  if (key === undefined) return;
  const top = (at: number): string[] => wordingUnder(block, at).slice(0, 500);
  block.headers.forEach((header, at) => {
    const left = found.findLastIndex((other, index) => index < at && goesTo(other, key));
    if (found[at] || left < 0) return;
    const effects = top(left);
    const completes = (cell: string, row: number): boolean =>
      !wording.reads(effects[row] ?? '') && wording.reads(`${effects[row]} ${cell}`);
    if (header === '' && left === at - 1 && top(at).some(wording.reads)) found[at] = found[left];
    else if (
      /^(?:effect|효과)?(?:value|amount|수치|값)$/.test(stemOf(header)) &&
      (top(at).some(completes) || (/\d$/.test(header) && left === at - 1))
    )
      found[at] = { to: 'dice' };
  });
  // Beside a column of effects, rules text only describes them.
  const rulesAt = found.findIndex((destination) => destination?.to === 'rules');
  if (rulesAt >= 0 && found.some((destination) => goesTo(destination, key)))
    found[rulesAt] = { to: 'column', key: 'text' };
  const at = found.findIndex((destination) => goesTo(destination, 'text'));
  const isDescription =
    at >= 0 && rulesAt < 0 && !isChosen(at) && descriptionWords.includes(foldHeader(block.headers[at] ?? ''));
  const isWritten = found.some((destination) => goesTo(destination, key));
  const readsWell = (cell: string): boolean =>
    wording.reads(cell) || (/\d/.test(cell) && cell.length < 500 && wording.isPartlyRead(cell));
  if (isDescription && !isWritten && top(at).some(readsWell)) found[at] = { to: 'rules' };
  const hasText = (): boolean => found.some((destination) => goesTo(destination, key) || destination?.to === 'rules');
  const unnamed = block.headers.findIndex((_, index) => !found[index] && holdsEffects(wording, top(index)));
  if (!hasText() && unnamed >= 0) found[unnamed] = { to: 'rules' };
  settleCounts(context, found, hasText());
  if (hasText()) return;
  found.forEach((destination, index) => {
    if ((destination?.to === 'dice' || destination?.to === 'combo') && !isChosen(index)) found[index] = undefined;
  });
}

/** `chosen` has what a person said of each column. A column that nothing claims becomes a new one. */
export function destinationsOf(context: Context, chosen: readonly (Destination | undefined)[]) {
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
      ? { destination: { to: 'column' as const, key: column.key }, rank: 0 }
      : (headerAsDestination(workspace, table, header) ?? (said && { destination: said, rank: 0.5 }));
    if (!guess || cellsFit(context, at, guess)) return guess;
    if (column) note(readerNotes.unfit(header, column.name));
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
    const joins = goesTo(guess?.destination, effectsKey) && stemOf(headers[leader] ?? '') === stemOf(headers[at] ?? '');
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
