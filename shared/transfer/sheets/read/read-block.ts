// One block, from any format, as records of one table, with all that was guessed on the way.
import { snakeCase } from '../../../base/ids';
import type { JsonObject } from '../../../base/json/value';
import type { Text } from '../../../base/text';
import { targetOfColumn, type Column } from '../../../schema/column';
import type { Kind } from '../../../schema/kind';
import type { Table } from '../../../schema/table';
import type { Entry } from '../../../workspace/entry';
import { holderOfId, lookUp } from '../../../workspace/lookup';
import { strayKeysIn } from '../../../workspace/stray-keys';
import { entriesOf, nameOfId, type Workspace } from '../../../workspace/workspace';
import { mergeReadings, type Reading } from '../../import/reading';
import { layoutIn } from '../../import/sheet-layout';
import {
  corrected,
  type Correction,
  type Destination,
  type SheetQuestion,
  type SheetReading,
} from '../../import/sheet-reading';
import { cellWriter, strayCell } from '../cell-text';
import type { Known } from '../columns';
import { effectsColumnOf, foldHeader, meaningOfHeader } from '../headers';
import { tableMessages as messages } from '../messages';
import { bindColumns, columnKeptFor } from './bind-columns';
import { cellsUnder, headerAt, type Block } from './blocks';
import { destinationNamed, destinationsOf, goesTo, storedColumnOf } from './destinations';
import { Durations } from './durations';
import { Ledger } from './ledger';
import { plainBreaks, RowReader } from './read-rows';
import { questionText, readerNotes } from './reasons';
import { foldLabel, labelsOf, rememberedFor, remembering } from './remembered';
import { EffectsReader } from './row-effects';
import { askAboutIds } from './serial-ids';
import { wordingReader } from './wording';

export interface BlockOptions {
  workspace: Workspace;
  known: Known;
  table: Table;
  turns?: Correction['turns'];
  /** Of a table that is not there yet. */
  name?: string;
  /** With the records that the import adds, the tables that it fills, and its other blocks for this table. */
  ahead?: Workspace;
  siblings?: readonly Kind[];
  others?: readonly Block[];
  /** What a heading says of every row, and of new records only. */
  given?: JsonObject;
  defaults?: JsonObject;
}

/** What was chosen for this source before, then the command line's, then the preview. */
function choicesFor(
  block: Block,
  { workspace, known, table, turns = {} }: BlockOptions,
): { correction: Correction; source?: string } {
  const earlier = block.exported ? undefined : rememberedFor(workspace, block);
  const holds = earlier?.correction.table === table.id;
  const mapped = labelsOf(block.headers).flatMap((label, at) => {
    const field = known.mapping.get(foldLabel(label));
    const destination = field === undefined ? undefined : destinationNamed(workspace, table, field);
    return destination ? [[at, destination] as const] : [];
  });
  const lasting = Object.entries(turns).map(
    ([word, count]) => [lookUp(workspace, 'statuses', word)[0]?.id ?? snakeCase(word).toUpperCase(), count] as const,
  );
  const layers = [{ columns: Object.fromEntries(mapped), turns: Object.fromEntries(lasting) }, block.correction];
  const correction = layers.reduce<Correction>(
    (below, { table: _, headerLines: __, ...above }: Correction) => {
      // A field has one column, so the one that had it lets go.
      const taken = Object.values(above.columns ?? {}).flatMap((each) =>
        each.to === 'column' && !each.end ? each.key : [],
      );
      const kept = Object.entries(below.columns ?? {}).filter(
        ([, each]) => !taken.some((key) => goesTo(each, key) && key !== effectsColumnOf(table)?.key),
      );
      return corrected({ ...below, columns: Object.fromEntries(kept) }, above);
    },
    holds ? earlier.correction : {},
  );
  return { correction, source: holds ? earlier.name : undefined };
}

/** Where an export's columns came from. */
function exportedDestinations(
  { exported, headers }: Block,
  { workspace, table }: BlockOptions,
): (Destination | undefined)[] {
  const layout = layoutIn(workspace, table).columns;
  const isLaidOut = exported !== undefined || layout.every(({ header }) => headers.includes(header));
  const free = isLaidOut ? [...layout] : [];
  return headers.map((header, at) => {
    const [laidOut] = free.splice(free.findIndex((column) => column.header === header) >>> 0, 1);
    const key = exported?.keys[at];
    if (laidOut || key === undefined) return laidOut?.destination;
    return key === null ? { to: 'ignore' } : storedColumnOf(table, key) && { to: 'column', key };
  });
}

/** A key that the table lacks was exported too. It stays as it is until someone changes a cell of it. */
function strayColumns(workspace: Workspace, table: Table, block: Block, idAt: number): Map<number, boolean> {
  const strays = idAt < 0 ? [] : strayKeysIn(entriesOf(workspace, table.id));
  const isAsHeld = (header: string, at: number): boolean =>
    block.rows.every(({ cells, id, untouched }) => {
      const before = holderOfId(workspace, table.id, id ?? cells[idAt] ?? '');
      return (
        untouched?.includes(at) === true ||
        (cells[at] ?? '') === (before ? plainBreaks(String(strayCell(before, header))) : '')
      );
    });
  const isNamed = (header: string): boolean => table.columns.some(({ name }) => Object.values(name).includes(header));
  return new Map(
    block.headers.flatMap((header, at) =>
      strays.includes(header) && !isNamed(header) ? [[at, isAsHeld(header, at)] as const] : [],
    ),
  );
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

export function readBlock(written: Block, options: BlockOptions): Reading {
  const { workspace, ahead = workspace, siblings = [], others = [], known, table, name } = options;
  const { correction, source } = choicesFor(written, options);
  const block = { ...written, correction };
  const ledger = new Ledger(block);
  if (source !== undefined) ledger.note(readerNotes.remembered(source));
  if (block.headerRows.length === 0 && !written.correction.headerLines) ledger.note(readerNotes.noHeader);
  const cellOf = cellWriter(workspace, 'en');
  const textOf = (entry: Entry, column: Column): string => plainBreaks(String(cellOf(entry, column)));

  const effectsColumn = effectsColumnOf(table);
  const textsOf = (each: Block): string[] =>
    each.headers.flatMap((header, at) => {
      const isChosen = each === block && ['rules', 'column'].includes(correction.columns?.[at]?.to ?? '');
      const key = meaningOfHeader(table, header.replace(/\d+$/, ''))?.key;
      return isChosen || key === effectsColumn?.key || key === 'text' ? cellsUnder(each, at) : [];
    });
  const texts = effectsColumn ? [block, ...others].flatMap(textsOf) : [];
  const wording = wordingReader(ahead, texts, correction);

  const strays = strayColumns(
    workspace,
    table,
    block,
    block.headers.findIndex((header) => foldHeader(header) === 'id'),
  );
  const chosen = exportedDestinations(block, options).map((destination, at): Destination | undefined => {
    const said = correction.columns?.[at] ?? destination;
    const isGone = said?.to === 'column' && !storedColumnOf(table, said.key);
    const needsEffects = said !== undefined && !['column', 'new', 'ignore'].includes(said.to);
    if (said && !isGone && (effectsColumn || !needsEffects)) return said;
    if (strays.get(at)) return { to: 'ignore' };
    return (strays.has(at) && !storedColumnOf(table, headerAt(block, at))) || (name !== undefined && block.headers[at])
      ? { to: 'new' }
      : undefined;
  });
  const context = { workspace: ahead, table, block, known, wording, note: (cause: Text) => ledger.note(cause) };
  const { destinations, questions } = destinationsOf(context, chosen);
  const idAt = destinations.findIndex((destination) => goesTo(destination, 'id'));
  const plainColumns = destinations.map((each) => (each.to === 'column' ? storedColumnOf(table, each.key) : undefined));
  const aboutIds = correction.columns?.[idAt] ? undefined : askAboutIds(workspace, table, block, plainColumns, textOf);
  if (aboutIds) questions.push(aboutIds);
  if (aboutIds?.assumed !== undefined) destinations[idAt] = { to: 'new' };
  destinations.forEach(({ to }, at) => {
    const kept = to === 'new' ? columnKeptFor(table, headerAt(block, at), destinations) : undefined;
    if (kept) destinations[at] = { to: 'column', key: kept.key };
  });

  const allCellsUnder = (at: number): string[] =>
    [block, ...others].flatMap((each) =>
      cellsUnder(each, each === block ? at : each.headers.indexOf(headerAt(block, at))).filter(
        (cell) => each === block || cell !== '',
      ),
    );
  const bound = bindColumns(table, name, { workspace: ahead, siblings, block, destinations, allCellsUnder });
  bound.columns.forEach((column, at) => {
    if (column && bound.isNew[at] && column.key !== headerAt(block, at))
      ledger.note(messages.otherKey(headerAt(block, at), column.key));
  });

  const exportedText = (entry: Entry): string => (effectsColumn ? textOf(entry, effectsColumn) : '');
  const timing = new Durations(workspace, wording, correction.turns);
  const effects = new EffectsReader({
    durations: timing,
    workspace,
    block,
    destinations,
    key: effectsColumn?.key ?? '',
    wording,
    ledger,
    exportedText,
  });
  const open = questions.filter(({ assumed }) => assumed === undefined);
  for (const { text } of open) ledger.fail(block.rows, questionText.open(text), block.headerRows[0]);
  for (const { text, options: answers, assumed = -1 } of questions)
    if (answers[assumed]) ledger.note(questionText.assumed(text, answers[assumed].label));
  const rows = new RowReader({ ...options, ...bound, ahead, block, destinations, ledger, effects, textOf, strays });
  const records = open.length > 0 ? [] : rows.records();

  const readsText = destinations.some((each) => each.to === 'rules' || goesTo(each, effectsColumn?.key ?? ''));
  const own = readsText ? textsOf(block).join('\n') : '';
  const words = wording.words.filter(({ written: word }) => own.includes(word));
  for (const { written: word, meaning, isNew } of words) {
    if (meaning && !isNew) ledger.note(readerNotes.shortName(word, nameOfId(ahead, meaning.kind, meaning.id)));
    else if (meaning?.kind === 'statuses') ledger.note(readerNotes.newStatus(word));
  }
  const durations = timing.close(ledger);
  const { notes, notUnderstood, ...fates } = ledger.close();
  const columns = destinations.map((destination, at) => {
    const column = bound.columns[at];
    return {
      header: block.headers[at] ?? '',
      destination:
        destination.to === 'new' && column
          ? { ...destination, type: column.type, table: targetOfColumn(column) }
          : destination,
      isChosen: correction.columns?.[at] !== undefined,
      values: bound.values[at] ?? [],
    };
  });
  const guess: SheetReading = {
    ...headingOf(block),
    table: { id: table.id, name: bound.table.name, isNew: name !== undefined },
    columns,
    ...fates,
    words,
    durations,
    questions,
  };
  if (open.length > 0) return mergeReadings([{ notes, notUnderstood, guesses: [guess] }]);
  const laidOut = destinations.flatMap((destination, at) => {
    const [header, key] = [headerAt(block, at), bound.columns[at]?.key];
    return destination.to === 'ignore'
      ? []
      : { header, destination: destination.to === 'new' && key ? { to: 'column' as const, key } : destination };
  });
  const layouts =
    block.headerRows.length === 0 || block.exported || block.rows.some(({ id }) => id !== undefined)
      ? []
      : [{ kind: table.id, columns: laidOut }];
  const settings = remembering(workspace, written, table.id, correction);
  return mergeReadings([{ records, notes, notUnderstood, growth: bound.growth, settings, layouts, guesses: [guess] }]);
}
