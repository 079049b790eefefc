// One block, from any format, as records of one table, with all that was guessed on the way.
import type { JsonObject } from '../../../base/json/value';
import type { Text } from '../../../base/text';
import { targetOfColumn, type Column } from '../../../schema/column';
import type { Kind } from '../../../schema/kind';
import type { Table } from '../../../schema/table';
import type { Entry } from '../../../workspace/entry';
import { nameOfId, type Workspace } from '../../../workspace/workspace';
import { mergeReadings, type Reading } from '../../import/reading';
import { goesTo, type Destination, type SheetQuestion, type SheetReading } from '../../import/sheet-reading';
import { cellWriter } from '../cell-text';
import { effectsColumnOf, meaningOfHeader } from '../headers';
import { isTeamColumn } from '../layout';
import { sheetMessages as messages } from '../messages';
import { bindColumns, columnKeptFor, type BoundColumns } from './bind-columns';
import { cellsUnder, headerAt, type Block } from './blocks';
import { chosenFor, type Choosing } from './chosen';
import { destinationsOf, storedColumnOf, type GuessContext } from './destinations';
import { Durations } from './durations';
import { Ledger } from './ledger';
import { plainBreaks, RowReader, type RowsContext } from './read-rows';
import { questionText, readerNotes } from './reasons';
import { rememberingMappings } from './remembered';
import { EffectsReader } from './row-effects';
import { askAboutIds } from './serial-ids';
import { wordingReader, type WordingReader } from './wording';

export interface BlockOptions extends Choosing {
  /** With the records that the import adds, the tables that it fills, and its other blocks for this table. */
  ahead?: Workspace;
  siblings?: readonly Kind[];
  others?: readonly Block[];
  /** Only what names the rows is read, so that none fails for naming another. */
  namesOnly?: boolean;
  /** What a heading says of every row, and of new records only. */
  given?: JsonObject;
  defaults?: JsonObject;
}

/** The reading of a block of which no row is taken in. */
export function unreadBlock(block: Block, why: Text, isFault: boolean, questions: SheetQuestion[] = []): Reading {
  const ledger = new Ledger(block);
  if (isFault) ledger.fail(block.rows, why, block.headerRows[0]);
  else for (const row of block.rows) ledger.pass(row, why);
  if (!isFault && block.rows.length === 0) ledger.note(why);
  const { notes, notUnderstood, ...fates } = ledger.close();
  const columns = block.headers.map((header) => ({
    header,
    destination: { to: 'ignore' as const },
    isChosen: false,
    values: [],
  }));
  const guess: SheetReading = {
    ...headingOf(block),
    table: null,
    columns,
    ...fates,
    words: [],
    durations: [],
    questions,
  };
  return mergeReadings([{ notes, notUnderstood, guesses: [guess] }]);
}

const headingOf = ({ key, place, headerRows }: Block) => ({
  key,
  place,
  headerLines: headerRows.map(({ line }) => line),
});

/** The cells that may be rules text, from which new words are learnt. */
const textsIn = (table: Table, block: Block): string[] =>
  block.headers.flatMap((header, at) => {
    const effectsKey = effectsColumnOf(table)?.key;
    const [chosen, key] = [block.correction.columns?.[at], meaningOfHeader(table, header.replace(/\d+$/, ''))?.key];
    const isText = chosen?.to === 'rules' || goesTo(chosen, effectsKey ?? '') || key === effectsKey || key === 'text';
    return effectsKey !== undefined && isText ? cellsUnder(block, at) : [];
  });

/** Where each column goes, once the ids have been looked at, and what has to be asked. */
function settleColumns(
  context: GuessContext,
  chosen: readonly (Destination | undefined)[],
  workspace: Workspace,
  textOf: RowsContext['textOf'],
) {
  const { table, block } = context;
  const { destinations, questions } = destinationsOf(context, chosen);
  const idAt = destinations.findIndex((destination) => goesTo(destination, 'id'));
  const columns = destinations.map((each) => (each.to === 'column' ? storedColumnOf(table, each.key) : undefined));
  const aboutIds = block.correction.columns?.[idAt] ? undefined : askAboutIds(workspace, table, block, columns, textOf);
  if (aboutIds) questions.push(aboutIds);
  if (aboutIds?.assumed !== undefined) destinations[idAt] = { to: 'new' };
  destinations.forEach(({ to }, at) => {
    const kept = to === 'new' ? columnKeptFor(table, headerAt(block, at), destinations) : undefined;
    if (kept) destinations[at] = { to: 'column', key: kept.key };
  });
  return { destinations, questions };
}

/** Says whether the rows can be read meanwhile. */
function ask(questions: readonly SheetQuestion[], block: Block, ledger: Ledger): boolean {
  for (const { text, options, assumed = -1 } of questions) {
    const answer = options[assumed];
    if (answer) ledger.note(questionText.assumed(text, answer.label));
    else ledger.fail(block.rows, questionText.open(text), block.headerRows[0]);
  }
  return questions.every(({ assumed }) => assumed !== undefined);
}

function notedWords(
  { words }: WordingReader,
  texts: readonly string[],
  workspace: Workspace,
  ledger: Ledger,
): SheetReading['words'] {
  const used = words.filter(({ written }) => texts.some((text) => text.includes(written)));
  for (const { written, meaning, isNew } of used) {
    if (meaning && !isNew) ledger.note(readerNotes.shortName(written, nameOfId(workspace, meaning.kind, meaning.id)));
  }
  return used;
}

const columnReadings = (
  block: Block,
  destinations: readonly Destination[],
  bound: BoundColumns,
): SheetReading['columns'] =>
  destinations.map((destination, at) => {
    const column = destination.to === 'new' && bound.columns[at];
    return {
      header: block.headers[at] ?? '',
      destination: column ? { to: 'new', type: column.type, table: targetOfColumn(column) } : destination,
      isChosen: block.correction.columns?.[at] !== undefined,
      values: bound.values[at] ?? [],
    };
  });

/** Only a sheet of the team's own has one: an export has ours, and a pasted block is about a few rows. */
function layoutsOf(
  block: Block,
  destinations: readonly Destination[],
  { table, columns, values }: BoundColumns,
): Reading['layouts'] {
  if (block.headerRows.length === 0 || block.exported || block.rows.some(({ id }) => id !== undefined)) return [];
  const laidOut = destinations.map((destination, at) => {
    const key = destination.to === 'new' ? columns[at]?.key : undefined;
    return {
      header: headerAt(block, at),
      destination: key === undefined ? destination : { to: 'column' as const, key },
    };
  });
  const spellings = columns.flatMap((column, at) => {
    const isOwn = column && isTeamColumn(table, column);
    const words = (values[at] ?? []).flatMap(({ written, value }) =>
      value === null || (isOwn && value === written) ? [] : written,
    );
    return column && words.length > 0 ? [[column.key, words] as const] : [];
  });
  return [{ kind: table.id, columns: laidOut, spellings: Object.fromEntries(spellings) }];
}

export function readBlock(written: Block, options: BlockOptions): Reading {
  const { workspace, ahead = workspace, siblings = [], others = [], known, table, name } = options;
  const { correction, source, strays, destinations: chosen } = chosenFor(written, options);
  const block = { ...written, correction };
  const ledger = new Ledger(block);
  if (source !== undefined) ledger.note(readerNotes.remembered(source));
  if (block.headerRows.length === 0 && !written.correction.headerLines) ledger.note(readerNotes.noHeader);
  const cellOf = cellWriter(workspace, 'en');
  const textOf = (entry: Entry, column: Column): string => plainBreaks(String(cellOf(entry, column)));
  const wording = wordingReader(
    ahead,
    [block, ...others].flatMap((each) => textsIn(table, each)),
    correction,
  );

  const context = { workspace: ahead, table, block, known, wording, note: (cause: Text) => ledger.note(cause) };
  const { destinations, questions } = settleColumns(context, chosen, workspace, textOf);
  const bound = bindColumns(table, name, { workspace: ahead, siblings, block, others, destinations });
  bound.columns.forEach((column, at) => {
    if (column && bound.isNew[at] && column.key !== headerAt(block, at))
      ledger.note(messages.otherKey(headerAt(block, at), column.key));
  });

  const column = effectsColumnOf(table);
  const key = column?.key ?? '';
  const exportedText = (entry: Entry): string => (column ? textOf(entry, column) : '');
  const durations = new Durations(workspace, wording, correction.turns);
  const effects = new EffectsReader({ workspace, block, destinations, key, wording, ledger, durations, exportedText });
  const rows = new RowReader({ ...options, ...bound, ahead, block, destinations, ledger, effects, textOf, strays });
  const isRead = ask(questions, block, ledger);
  const records = isRead ? rows.records() : [];

  const readsText = destinations.some((each) => each.to === 'rules' || goesTo(each, key));
  const guessed = {
    ...headingOf(block),
    table: { id: table.id, name: bound.table.name, isNew: name !== undefined },
    columns: columnReadings(block, destinations, bound),
    words: notedWords(wording, readsText ? textsIn(table, block) : [], ahead, ledger),
    durations: durations.close(ledger),
    questions,
  };
  const { notes, notUnderstood, ...fates } = ledger.close();
  const kept = isRead && {
    growth: bound.growth,
    settings: rememberingMappings(workspace, written, table.id, correction),
    layouts: layoutsOf(block, destinations, bound),
  };
  return mergeReadings([{ records, notes, notUnderstood, guesses: [{ ...guessed, ...fates }], ...kept }]);
}
