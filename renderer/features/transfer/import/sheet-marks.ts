// What becomes of each row and cell of a sheet, from its reading and the plan together.
import { inEachLanguage, text, type Text } from '#shared/base/text';
import { specialNames } from '#shared/base/value-messages';
import type { Column } from '#shared/schema/column';
import type { ImportPlan, PlannedRecord } from '#shared/transfer/import/plan';
import type { HeldValue, SourcePlace } from '#shared/transfer/import/reading';
import type { Destination, RowReading, SheetReading } from '#shared/transfer/import/sheet-reading';
import { nameOf, type Entry } from '#shared/workspace/entry';
import { fieldText } from '#shared/workspace/field-text';

export type CellTone = 'empty' | 'header' | 'same' | 'new' | 'changed' | 'asked' | 'kept' | 'left' | 'failed';

export const toneNames: Partial<Record<CellTone, Text>> = {
  new: text('New', '추가'),
  changed: text('Changed', '변경'),
  asked: text('Changed on both sides', '양쪽에서 바뀜'),
  kept: text('Ours is kept', '여기 값 유지'),
  left: text('Left out', '제외'),
  failed: text('Not understood', '읽지 못함'),
};

const says = {
  header: text('A header.', '머리글입니다.'),
  empty: text('Empty.', '빈 칸입니다.'),
  unticked: text('You have left this row out.', '이 행은 가져오지 않기로 했습니다.'),
  same: (name: Text) => text(`It changes nothing in ${name.en}.`, `${name.ko}에서 바뀌는 것이 없습니다.`),
  taken: text('It is taken in.', '가져옵니다.'),
  added: (name: Text, field: Text, value: Text) =>
    text(`${name.en} is new. ${field.en}: ${value.en}`, `새 항목 ${name.ko}. ${field.ko}: ${value.ko}`),
  changed: (name: Text, field: Text, from: Text, to: Text) =>
    text(`${name.en}, ${field.en}: ${from.en} → ${to.en}`, `${name.ko}, ${field.ko}: ${from.ko} → ${to.ko}`),
};

export interface SheetMarks {
  rowTone: (row: RowReading) => CellTone;
  toneOf: (row: RowReading, at: number) => CellTone;
  /** In a sentence. */
  fateOf: (row: RowReading, at: number) => Text;
  heldAt: (row: RowReading, at: number) => HeldValue | undefined;
  /** What else is said of the row. */
  noteOn: (row: RowReading) => Text | undefined;
  /** Something in it is left out, noted or asked about. */
  needsLook: (row: RowReading) => boolean;
}

const feeds = (destination: Destination | undefined, header: string, { key, type, name }: Column): boolean => {
  if (destination?.to === 'column') return destination.key === key;
  if (destination?.to === 'new') return key === header || name.en === header;
  return destination?.to !== 'ignore' && type === 'effects';
};

export function marksOfSheet(sheet: SheetReading, plan: ImportPlan, allHeld: readonly HeldValue[]): SheetMarks {
  const isHere = ({ file, sheet: name }: SourcePlace): boolean =>
    file === sheet.place.file && name === sheet.place.sheet;
  const records = new Map<number | undefined, PlannedRecord>();
  for (const list of [plan.unchanged, plan.changed, plan.added])
    for (const record of list) if (isHere(record.place)) records.set(record.place.line, record);
  sheet.rows.forEach(({ line, use }, at) => {
    const above = use === 'continues' && records.get(sheet.rows[at - 1]?.line);
    if (above) records.set(line, above);
  });
  const faults = new Map(
    plan.notUnderstood.flatMap(({ place, cause }) => (isHere(place) ? [[place.line, cause] as const] : [])),
  );
  const reasonTexts = new Set(sheet.reasons.map(({ en }) => en));
  const notes = new Map(
    plan.notes.flatMap(({ place, cause }) =>
      isHere(place) && !reasonTexts.has(cause.en) ? [[place.line, cause] as const] : [],
    ),
  );
  const noteOn = ({ line, use }: RowReading) => (use === 'passed' ? undefined : notes.get(line));
  const faultTexts = new Set(plan.notUnderstood.map(({ cause }) => cause.en));
  const held = new Map(
    allHeld.flatMap((value) =>
      value.cell && isHere(value.cell.place) ? [[`${value.cell.place.line} ${value.cell.column}`, value] as const] : [],
    ),
  );
  const heldAt = ({ line }: RowReading, at: number) => held.get(`${line} ${at}`) ?? held.get(`${line} undefined`);
  /** The plan may refuse a row whose cells were all read, as when two records have its name. */
  const refusalOf = ({ line, use }: RowReading) =>
    use === 'record' && !records.has(line) ? faults.get(line) : undefined;
  const fieldAmong = (fields: readonly Column[], at: number): Column | undefined =>
    fields.find((field) => feeds(sheet.columns[at]?.destination, sheet.columns[at]?.header ?? '', field));

  function toneOf(row: RowReading, at: number): CellTone {
    const [fate = 'empty', record, value] = [
      row.fates[at],
      records.get(row.line),
      held.size > 0 ? heldAt(row, at) : undefined,
    ];
    if (row.use === 'header') return 'header';
    if (value && value.answer !== 'game') return value.answer ? 'kept' : 'asked';
    if (typeof fate === 'number')
      return row.use === 'failed' || faultTexts.has(sheet.reasons[fate]?.en ?? '') ? 'failed' : 'left';
    if (record && fieldAmong(record.fields, at) && (fate !== 'empty' || sheet.columns[at]?.destination.to === 'column'))
      return 'changed';
    if (fate === 'empty') return 'empty';
    return refusalOf(row) ? 'failed' : record && !record.before ? 'new' : 'same';
  }

  function fateOf(row: RowReading, at: number): Text {
    const [fate, record, tone] = [row.fates[at], records.get(row.line), toneOf(row, at)];
    if (typeof fate === 'number') return sheet.reasons[fate] ?? says.unticked;
    if (tone === 'header' || tone === 'empty') return says[tone];
    if (!record) return refusalOf(row) ?? says.taken;
    const { before, after, fields } = record;
    const field = fieldAmong(before ? fields : after.table.columns, at);
    if (!field) return before ? says.same(nameOf(after)) : says.taken;
    const shown = (entry: Entry): Text =>
      inEachLanguage((language) => fieldText(plan.workspace, entry, field, language) || specialNames.nothing[language]);
    return before
      ? says.changed(nameOf(after), field.name, shown(before), shown(after))
      : says.added(nameOf(after), field.name, shown(after));
  }

  return {
    toneOf,
    fateOf,
    heldAt,
    noteOn,
    rowTone(row) {
      const record = records.get(row.line);
      if (row.use === 'header') return 'header';
      if (row.use === 'failed' || refusalOf(row)) return 'failed';
      if (!record) return row.use === 'passed' ? 'left' : 'same';
      return !record.before ? 'new' : record.fields.length > 0 ? 'changed' : 'same';
    },
    needsLook: (row) =>
      (row.use !== 'header' && noteOn(row) !== undefined) ||
      sheet.columns.some(({ destination }, at) => {
        const tone = toneOf(row, at);
        return tone === 'asked' || tone === 'failed' || (tone === 'left' && destination.to !== 'ignore');
      }),
  };
}
