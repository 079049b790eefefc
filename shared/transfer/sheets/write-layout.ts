// One of our tables in the columns of the sheet that it came from, followed by only those of ours that it cannot do without.
import { asList, asObject, sameJson, type JsonObject } from '../../base/json/value';
import { verbatim, type Language } from '../../base/text';
import type { Effect } from '../../rules/effects';
import type { Column } from '../../schema/column';
import { sharedFileOf, type Table } from '../../schema/table';
import type { Cell } from '../../storage/sheet/delimited';
import { rulesText } from '../../workspace/card-text';
import { vocabularyOf } from '../../workspace/vocabulary';
import { fieldValue, type Entry } from '../../workspace/entry';
import { type Workspace } from '../../workspace/workspace';
import { layoutIn } from '../import/sheet-layout';
import { goesTo, type LaidOutColumn } from '../import/sheet-reading';
import { sameField } from '../import/store-values';
import { cellWriter, effectsText } from './cell-text';
import { amountColumns, effectsColumnOf } from './headers';
import { sheetColumns } from './layout';
import { restoreTexts, spellerOf } from './own-words';
import { allEffectsIn, effectsNamed, effectSizeOf } from './read/amounts';
import { storedColumnOf } from './read/destinations';
import { wordingReader } from './read/wording';
import { trialImport } from './trial-import';

interface WrittenColumn {
  header: string;
  /** A column of text stands in for one that the table does not have, such as Damage. */
  field: Column;
  cells: Cell[];
}

const plainCell = (value: unknown): Cell => (typeof value === 'number' || typeof value === 'string' ? value : '');

function columnWriter(workspace: Workspace, table: Table, layout: readonly LaidOutColumn[], language: Language) {
  const [cellOf, { read }] = [cellWriter(workspace, language), wordingReader(workspace, [], {})];
  const effectsColumn = effectsColumnOf(table);
  const effectsOf = (entry: Entry): JsonObject[] => asList(fieldValue(entry, effectsColumn?.key ?? '')).map(asObject);
  const ofEffects = layout.filter(({ destination }) => goesTo(destination, effectsColumn?.key ?? ''));
  const hasText = ofEffects.length > 0 || layout.some(({ destination }) => destination.to === 'rules');

  /** The card's own sentences, in the language of their header, where they say exactly what it does. */
  function rulesOf(entry: Entry, header: string): Cell {
    if (entry.fields.text || entry.kind !== 'cards' || !effectsColumn) return plainCell(entry.fields.text);
    const effects = entry.value.effects.filter(({ type }) => type !== 'NEEDS_CODE');
    const shown = rulesText({ ...entry.value, effects, textKo: '' }, vocabularyOf(workspace));
    const unread = effectsOf(entry).flatMap(({ type, text }) => (type === 'NEEDS_CODE' ? plainCell(text) : []));
    const tried = [/[가-힣]/.test(header) ? shown.ko : shown[language], shown.en].flatMap((sentences) =>
      [
        [sentences, ...unread],
        [...unread, sentences],
      ].map((parts) => parts.join(' ').replaceAll('\n', ' ').trim()),
    );
    return tried.find((written) => sameJson(read(written).effects, effectsOf(entry))) ?? cellOf(entry, effectsColumn);
  }

  function effectsCell(laidOut: LaidOutColumn, entry: Entry, column: Column): string {
    const at = ofEffects.indexOf(laidOut);
    if (ofEffects.length === 1) return String(cellOf(entry, column));
    // The column has checked them.
    const all = effectsOf(entry) as Effect[];
    const parts = ofEffects.map((_, index) =>
      effectsText(workspace, all.slice(index, index === ofEffects.length - 1 ? undefined : index + 1), language),
    );
    return parts.some((part) => part.startsWith('[{'))
      ? at === 0
        ? String(cellOf(entry, column))
        : ''
      : (parts[at] ?? '');
  }

  /** An effect with a column of amounts on its right leaves a plain amount to that. */
  function effectAndAmount(laidOut: LaidOutColumn | undefined, entry: Entry): [Cell, Cell] {
    if (!laidOut || !effectsColumn || !ofEffects.includes(laidOut)) return ['', ''];
    const whole = effectsCell(laidOut, entry, effectsColumn);
    const isPaired = layout[layout.indexOf(laidOut) + 1]?.destination.to === 'dice';
    const [, effect, amount] = (isPaired && /^([A-Z_]+) (\d[\dd+]*)$/.exec(whole)) || [];
    return effect && amount ? [effect, /^\d+$/.test(amount) ? Number(amount) : amount] : [whole, ''];
  }

  return (laidOut: LaidOutColumn, entry: Entry): Cell => {
    const { destination } = laidOut;
    if (destination.to === 'dice') return effectAndAmount(layout[layout.indexOf(laidOut) - 1], entry)[1];
    if (destination.to === 'rules') return rulesOf(entry, laidOut.header);
    if (destination.to === 'hits') return effectsNamed(effectsOf(entry), amountColumns.damage ?? '').length || '';
    if (destination.to === 'turns')
      return plainCell(
        effectsOf(entry).find(({ status }) => status !== undefined && (destination.effect ?? status) === status)?.turns,
      );
    if (destination.to === 'effect') {
      const sizes = effectsNamed(hasText ? allEffectsIn(effectsOf(entry)) : effectsOf(entry), destination.effect)
        .map(effectSizeOf)
        .map(plainCell);
      const shown =
        (hasText && !entry.fields.text) || layout.some((other) => other.destination.to === 'hits')
          ? [...new Set(sizes)]
          : sizes;
      return shown.length === 1 ? (shown[0] ?? '') : shown.join(' ');
    }
    const column = destination.to === 'column' && storedColumnOf(table, destination.key);
    if (!column) return '';
    if (destination.end) return plainCell(asList(fieldValue(entry, column.key))[destination.end === 'min' ? 0 : 1]);
    return ofEffects.includes(laidOut) ? effectAndAmount(laidOut, entry)[0] : cellOf(entry, column);
  };
}

/** The columns in which some record would come out otherwise, if a workspace without them imported these cells. */
function lostColumns(
  workspace: Workspace,
  table: Table,
  entries: readonly Entry[],
  written: readonly WrittenColumn[],
): Column[] {
  const all = [...sheetColumns(table)];
  if (sharedFileOf(table)) return all;
  const read = trialImport(workspace, table, entries, written);
  const differs = (column: Column): boolean =>
    entries.some((entry, at) => {
      const given = read[at];
      return (
        !given || (column.type === 'id' ? entry.id !== given.id : !column.readOnly && !sameField(column, entry, given))
      );
    });
  return all.filter(differs);
}

/** Undefined for a table that has no layout of the team's. */
export function laidOutColumns(
  workspace: Workspace,
  table: Table,
  entries: readonly Entry[],
  language: Language,
  keys?: readonly string[],
) {
  const { columns: layout, spellings, texts } = layoutIn(workspace, table);
  if (layout.length === 0) return undefined;
  const cellOf = columnWriter(workspace, table, layout, language);
  const columns = layout.map((laidOut): WrittenColumn => {
    const { header, destination } = laidOut;
    const column = destination.to === 'column' && !destination.end ? storedColumnOf(table, destination.key) : undefined;
    const spelled = column && spellerOf(workspace, table, column, spellings[column.key]);
    const cells = entries.map((entry) => spelled?.(entry) ?? cellOf(laidOut, entry));
    const isFigures = cells.every((cell) => cell === '' || typeof cell === 'number');
    return {
      header,
      field: column ?? { key: `(${header})`, name: verbatim(header), type: isFigures ? 'whole' : 'text' },
      cells,
    };
  });
  const restored = restoreTexts(workspace, table, entries, columns, texts);
  const isHers = ({ key }: Column): boolean => layout.some(({ destination }) => goesTo(destination, key));
  const needed = keys
    ? sheetColumns(table).filter(({ key }) => keys.includes(key))
    : lostColumns(workspace, table, entries, columns);
  const others = needed.filter((column) => !isHers(column));
  // Beside a column of effects, her rules text is read as the hand-written text, and so may hold nothing else.
  const rules = others.some(({ type }) => type === 'effects')
    ? columns[layout.findIndex(({ destination }) => destination.to === 'rules')]
    : undefined;
  if (rules) rules.cells = entries.map(({ fields }, at) => plainCell(restored.has(at) ? rules.cells[at] : fields.text));
  return { columns, others: rules ? others.filter(({ key }) => key !== 'text') : others };
}
