// Markdown tables as the plain headers and rows that the reader of sheets takes.
import { builtIn } from '../../schema/built-in';
import { cardColumns } from '../../schema/tables/cards';
import { findChoice } from '../../schema/types/choice';
import type { SourcePlace, Reading } from '../import/reading';
import type { Row } from '../sheets/grid';
import { amountColumns, foldHeader, meaningOfHeader, type ColumnKey } from '../sheets/headers';
import { isBlankCell, saysNone } from '../sheets/read/effects-cell';
import { targetCell } from '../sheets/read/range-cell';
import { cardTitle } from './headings';
import { isStruckOut, plainText } from './inline';
import { markdownText as messages } from './messages';
import type { Heading, MarkdownTable } from './tables';

export interface MarkdownSheet {
  /** Of the header row. */
  place: SourcePlace;
  headers: readonly string[];
  rows: readonly Row[];
  headings: readonly Heading[];
}

type Remarks = Pick<Reading, 'notes' | 'notUnderstood'>;

const keyOf = (header: string): ColumnKey | undefined => meaningOfHeader(builtIn.cards, header)?.key;

/** One card, with a row for each of its fields. */
function isCardSheet([, second = '', ...others]: readonly string[], rows: readonly Row[]): boolean {
  const fields = rows.filter(({ cells: [label = ''] }) => keyOf(label) !== undefined).length;
  const saysValue = /^(?:values?|details?|값|내용|수치|)$/.test(foldHeader(second));
  return others.length === 0 && fields >= 2 && (saysValue || (fields * 2 > rows.length && !keyOf(second)));
}

function cardSheet(sheet: MarkdownSheet, { notes }: Remarks): MarkdownSheet {
  const { place, headers, rows, headings } = sheet;
  // A table that starts with "Cost | 1" has no header of its own. 속성 is "attribute" here, and not "element".
  const fields = [
    ...(keyOf(headers[0] ?? '') && headers[0] !== '속성' ? [headers] : []),
    ...rows.map(({ cells }) => cells),
  ];
  const cells = fields.map(([label = '', value = '']) => ({ label, key: keyOf(label), value }));
  const cellOf = (wanted: ColumnKey) => cells.find(({ key }) => key === wanted);

  // `SINGLE_ENEMY (주 대상) + 인접 적 밀어내기` goes on to repeat the effects.
  const target = cellOf('target');
  const [, start = '', rest] = /^([^(+]+)([(+][^]*)$/.exec(target?.value ?? '') ?? [];
  if (target && rest && !findChoice(cardColumns.target.choices, targetCell(target.value).target)) {
    notes.push({ place, cause: messages.partOfTarget(start.trim(), rest) });
    target.value = start;
  }
  // A row of damage usually repeats the effects too. Where it does not, it is the first of them.
  const effects = cellOf('effects');
  const kept = cells.filter(({ key, label, value }) => {
    if (!effects || !amountColumns[key ?? '']) return true;
    const amount = /\d*d?\d+/i.exec(value)?.[0] ?? '';
    if (!saysNone(value) && !effects.value.match(/\d*d?\d+/gi)?.includes(amount))
      effects.value = `${label} ${value}\n${effects.value}`;
    return false;
  });

  const [heading, ...outer] = headings;
  const { name, nameKo, before } = cardTitle(heading?.title ?? '');
  if (!cellOf('name') && name) kept.push({ label: 'name', key: 'name', value: name });
  if (!cellOf('nameKo') && nameKo) kept.push({ label: 'nameKo', key: 'nameKo', value: nameKo });
  return {
    place,
    headings: heading && !cellOf('name') ? [{ ...heading, title: before }, ...outer] : headings,
    headers: kept.map(({ label }) => label),
    rows: [{ line: place.line ?? 1, cells: kept.map(({ value }) => value) }],
  };
}

export function sheetOf(file: string, { headings, header, rows }: MarkdownTable, remarks: Remarks): MarkdownSheet {
  const headers = header.cells.map(plainText);
  const nameAt = headers.findIndex((word) => keyOf(word) === 'name');
  const plainRows = rows.flatMap(({ line, cells }) => {
    if (!isStruckOut(cells[nameAt] ?? '')) return [{ line, cells: cells.map(plainText) }];
    remarks.notes.push({ place: { file, line }, cause: messages.struckOut });
    return [];
  });
  const sheet = { place: { file, line: header.line }, headings, headers, rows: plainRows };
  return isCardSheet(headers, plainRows) ? cardSheet(sheet, remarks) : sheet;
}

/** Without what a hand-written table has between its records: its header again, and captions such as `| **Rares** | | |`. */
export function recordRows({ place, headers, rows }: MarkdownSheet, { notes, notUnderstood }: Remarks): Row[] {
  return rows.filter(({ line, cells }) => {
    const at = { ...place, line };
    if (cells.every(isBlankCell) || cells.every((cell, index) => cell === headers[index])) return false;
    if (headers.length > 2 && cells.slice(1).every((cell) => cell === '')) {
      notUnderstood.push({ place: at, cause: messages.onlyName });
      return false;
    }
    if (cells.length < headers.length)
      notes.push({ place: at, cause: messages.shortRow(cells.length, headers.length) });
    return true;
  });
}
