// An export that has come back: which of its cells are edits, which are questions, and which rows it has lost.
import { text, verbatim, type Text } from '../../../base/text';
import { specialNames } from '../../../base/value-messages';
import type { Column } from '../../../schema/column';
import { findColumn, isFixed } from '../../../schema/table';
import { isRespelled } from '../../../storage/sheet/text-guard';
import { nameOf } from '../../../workspace/entry';
import type { Workspace } from '../../../workspace/workspace';
import type { HeldValue, Reading } from '../../import/reading';
import type { AnswerTo } from '../../sync/import';
import { compareSides, keyOf, wholeRecord, type Baseline, type Pairing, type SyncSide } from '../../sync/three-way';
import type { Row, Sheet } from '../grid';
import { advancedSnapshot } from './advance';
import { namingColumns, type AlignedRow, type Ancestry } from './align';
import { type SheetSnapshot, type SnapshotRow } from './snapshot';
import { tableToday, type RecordToday, type TableToday } from './today';

const messages = {
  row: text('The whole row', '행 전체'),
  present: text('present', '있음'),
  keepsId: (id: string) =>
    text(
      `The record keeps its id, ${id}. An id is changed in the editor.`,
      `ID는 ${id} 그대로 둡니다. ID는 편집기에서 바꿀 수 있습니다.`,
    ),
  deletedHere: text('It was deleted here after the export.', '내보낸 뒤에 여기서 삭제한 항목입니다.'),
};

interface RowPairing extends Pairing {
  /** Undefined for a row that the sheet has lost. */
  aligned?: AlignedRow;
  record?: RecordToday;
}

export interface ReturnedSheet extends Pick<Reading, 'held' | 'deletions' | 'notes'> {
  /** With the cells and rows marked that are to change nothing. */
  sheet: Sheet;
  /** The version to compare with next time, given the workspace as the import left it. */
  snapshotAfter: (saved: Workspace) => SheetSnapshot;
}

const shown = (cell = ''): Text => (cell.trim() === '' ? specialNames.nothing : verbatim(cell));

/** The three-way comparison works on digests here, so a cell is one value. */
function divergencesOf({ best, rivals }: Ancestry, today: TableToday) {
  const { snapshot } = best.version;
  const { keys, replaced = {} } = snapshot;
  const kind = today.table.id;
  const isCompared = keys.map((key, at) => key !== 'id' && today.columns[at] && !today.columns[at].readOnly);
  const valuesOf = (cells: AlignedRow['cells']) =>
    Object.fromEntries(
      keys.flatMap((key, at) => (isCompared[at] && cells[at] !== undefined ? [[key, cells[at]]] : [])),
    );
  const rivalBases = rivals.map(({ version, rows }) => ({
    keys: version.snapshot.keys,
    bases: new Map(rows.map(({ row, base }) => [row, base])),
  }));
  /** A cell that the possible versions disagree on has no base, and so is asked about. */
  const baseOf = ({ cells }: SnapshotRow, row?: Row) =>
    valuesOf(
      cells.map((cell, at) => {
        const others = rivalBases.map(
          (rival) => row && rival.bases.get(row)?.cells[rival.keys.indexOf(keys[at] ?? '')],
        );
        return others.every((other) => other === undefined || other === cell) ? cell : undefined;
      }),
    );

  const baseline: Required<Baseline> = { records: {}, undecided: [], pulled: {}, sent: {} };
  const pairings = [...best.rows, ...best.gone.map((base) => ({ base, row: undefined, cells: undefined }))].flatMap(
    (item): RowPairing[] => {
      const { base, row, cells } = item;
      const record = base ? today.recordOf(base) : today.namesakeOf(cells ?? []);
      const id = record?.entry.id ?? base?.id;
      if (id === undefined || (record && cells?.every((cell, at) => cell === record.cells[at]))) return [];
      const from = base && replaced[base.id];
      if (base) baseline.records[keyOf({ kind, id })] = baseOf(base, row);
      if (from) baseline.pulled[keyOf({ kind, id })] = { from, to: {} };
      const title = namingColumns(snapshot).map((at) => row?.cells[best.places[at] ?? -1]);
      // A row that an earlier import added, and that is not here, may only have been undone.
      const wasAdded = from !== undefined && Object.keys(from).length === 0;
      return [
        {
          kind,
          id,
          name: record ? nameOf(record.entry) : shown(title.findLast(Boolean)),
          file: null,
          here: record && valuesOf(record.cells),
          game: cells && valuesOf(cells),
          revise: (_, side) => (wasAdded && !record ? 'unknown' : side),
          aligned: row && item,
          record,
        },
      ];
    },
  );
  return compareSides(pairings, baseline);
}

/** Undefined if the table is no more. */
export function compareReturned(
  workspace: Workspace,
  sheet: Sheet,
  ancestry: Ancestry,
  answerTo: AnswerTo,
): ReturnedSheet | undefined {
  const { version, places, headerLine, rows: aligned } = ancestry.best;
  const { keys, isText } = version.snapshot;
  const today = tableToday(workspace, version.snapshot);
  if (!today) return undefined;
  const { table, columns } = today;
  const [held, deletions]: [HeldValue[], Reading['deletions']] = [[], []];
  /** Each is a line and a key, or the digest of a lost row's id. */
  const [taken, declined] = [new Set<string>(), new Set<string>()];

  for (const { pairing, fields } of divergencesOf(ancestry, today)) {
    const { kind, id, name, record, aligned: { row } = {} } = pairing;
    if (!row && (isFixed(table) || table.role === 'skills')) continue;
    for (const { key, side: compared } of fields) {
      const at = keys.indexOf(key);
      const [ours = '', theirs = ''] = [record?.texts[at], row?.cells[places[at] ?? -1]];
      const isMangled = (isText || !sheet.aligned) && compared === 'game' && at >= 0 && isRespelled(ours, theirs);
      const side: SyncSide = isMangled ? 'here' : compared;
      const mark = row ? `${row.line}/${key}` : (record?.id ?? '');
      const matter = !row ? (side === 'game' ? 'deletion' : 'changedDeletion') : side === 'here' ? 'kept' : 'conflict';
      const heldId = `${keyOf(pairing)}/${key}`;
      const given = row && side === 'game' ? 'game' : answerTo(heldId, matter);
      if (given) (given === 'game' ? taken : declined).add(mark);
      if (given === 'game' && !row) deletions.push({ kind, id });
      if (row && side === 'game') continue;
      const sides =
        key === wholeRecord
          ? { label: messages.row, here: record ? messages.present : null, game: row ? messages.present : null }
          : { label: columns[at]?.name ?? verbatim(key), here: shown(ours), game: shown(theirs) };
      held.push({
        id: heldId,
        record: { kind, id, name },
        row: { key, field: key, side, ...sides },
        answer: given ?? (matter === 'kept' ? 'here' : undefined),
        cell: { place: { ...sheet.place, line: row?.line }, column: places[at], isRespelled: isMangled },
      });
    }
  }

  const isEdited = ({ cells, base }: AlignedRow, at: number): boolean => cells[at] !== (base?.cells[at] ?? '');
  const isPart = (column: Column): boolean =>
    !findColumn(table, column.key) || columns.filter((other) => other?.key === column.key).length > 1;
  const parts = columns.flatMap((column, at) => (column && isPart(column) ? at : []));
  const notes: Reading['notes'] = [];
  const marked = new Map(
    aligned.map((item): [Row, Row] => {
      const { row, cells, base } = item;
      const record = base ? today.recordOf(base) : today.namesakeOf(cells);
      if (!record)
        return [
          row,
          base && !taken.has(`${row.line}/${wholeRecord}`) ? { ...row, passedOver: messages.deletedHere } : row,
        ];
      const idAt = keys.indexOf('id');
      if (
        cells[idAt] &&
        cells[idAt] !== record.cells[idAt] &&
        isEdited(item, idAt) &&
        !isRespelled(record.entry.id, row.cells[places[idAt] ?? -1] ?? '')
      )
        notes.push({ place: { ...sheet.place, line: row.line }, cause: messages.keepsId(record.entry.id) });
      // An edit of what cannot be compared, such as a formula's result, is left for the reader to name.
      const untouched = places.filter((place, at) => {
        const isNamed = keys[at] !== 'id' && (!columns[at] || columns[at].readOnly) && cells[at] && isEdited(item, at);
        return place >= 0 && !isNamed && !taken.has(`${row.line}/${keys[at]}`);
      });
      // A cell that is read together with an edited one, as a range's other end is, must not bring its old value back.
      const isPartlyEdited = parts.some((at) => taken.has(`${row.line}/${keys[at]}`));
      const texts = [...row.cells];
      for (const at of isPartlyEdited ? parts : []) {
        const place = places[at] ?? -1;
        if (place < texts.length && untouched.includes(place) && cells[at] !== record.cells[at])
          texts[place] = record.texts[at] ?? '';
      }
      return [row, { ...row, cells: texts, id: record.entry.id, untouched }];
    }),
  );
  const width = Math.max(...places) + 1;
  const keyAt = (place: number): string | null | undefined => {
    const at = places.indexOf(place);
    const column = columns[at];
    if (at < 0 || column) return column && findColumn(table, column.key)?.key;
    return aligned.some((item) => item.cells[at] && isEdited(item, at)) ? undefined : null;
  };
  return {
    sheet: {
      ...sheet,
      rows: sheet.rows.map((row) => marked.get(row) ?? row),
      exported: { kind: table.id, line: headerLine, keys: Array.from({ length: width }, (_, place) => keyAt(place)) },
    },
    held,
    deletions,
    notes,
    snapshotAfter: (saved) => advancedSnapshot(ancestry, today, saved, declined),
  };
}
