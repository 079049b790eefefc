// The fate of each cell of a block. A cell that nobody accounts for is named all the same, so none is lost in silence.
import type { Text } from '../../../base/text';
import type { Reading, Remark } from '../../import/reading';
import type { Fate, RowReading, SheetReading } from '../../import/sheet-reading';
import type { Row } from '../grid';
import { headerAt, type Block } from './blocks';
import { isFilled } from './header-rows';
import { reasons } from './reasons';

export interface SheetCell {
  row: Row;
  at: number;
  text: string;
}

export class Ledger {
  private readonly rows = new Map<Row, { use: RowReading['use']; fates: (Fate | undefined)[] }>();
  private readonly numbers = new Map<string, number>();
  private readonly reasons: Text[] = [];
  /** One note for each cause, however many rows it has. */
  private readonly notes = new Map<string, { cause: Text; lines: Set<number> }>();
  private readonly faults: Remark[] = [];

  constructor(private readonly block: Block) {
    for (const row of block.headerRows) this.rows.set(row, { use: 'header', fates: row.cells.map(() => 'header') });
    for (const row of block.rows) this.rows.set(row, { use: 'record', fates: [] });
    for (const [row, why] of block.passed) this.pass(row, why);
    for (const row of block.rows)
      for (const { column, text } of row.struck ?? []) this.note(reasons.struck(headerAt(block, column), text), row);
  }

  take({ row, at }: Omit<SheetCell, 'text'>): void {
    this.settle(row, at, 'taken');
  }

  leave({ row, at }: Omit<SheetCell, 'text'>, why: Text): void {
    if (!isFilled(row.cells[at])) return;
    this.settle(row, at, this.numberOf(why));
    this.note(why, row);
  }

  /** The cell should have gone in, and cannot. */
  refuse({ row, at }: Omit<SheetCell, 'text'>, why: Text): void {
    this.settle(row, at, this.numberOf(why));
    this.fault(why, row);
  }

  pass(row: Row, why: Text): void {
    this.leaveRows([row], 'passed', why);
    this.note(why, row);
  }

  /** Whatever was taken of these rows is not, after all. */
  fail(rows: readonly Row[], why: Text, at = rows[0]): void {
    this.leaveRows(rows, 'failed', why);
    this.fault(why, at);
  }

  continues(row: Row): void {
    this.rows.set(row, { use: 'continues', fates: row.cells.map(() => 'taken') });
  }

  /** Without a row, it is said of the headers. */
  note(cause: Text, row?: Row): void {
    const note = this.notes.get(cause.en) ?? { cause, lines: new Set() };
    note.lines.add(row?.line ?? this.block.place.line ?? 1);
    this.notes.set(cause.en, note);
  }

  close(): Pick<SheetReading, 'rows' | 'reasons'> & Pick<Reading, 'notes' | 'notUnderstood'> {
    const rows = [...this.rows].map(([row, { use, fates }]): RowReading => {
      const fateOf = (cell: string, at: number): Fate => {
        if (!isFilled(cell)) return 'empty';
        if (fates[at] === undefined) this.refuse({ row, at }, reasons.unread(headerAt(this.block, at)));
        return fates[at] ?? 'empty';
      };
      return { line: row.line, cells: row.cells, use, fates: row.cells.map(fateOf) };
    });
    const notes = [...this.notes.values()].map(({ cause, lines }): Remark => {
      const all = [...lines].sort((a, b) => a - b);
      return {
        place: { ...this.block.place, line: all[0] },
        cause: all.length > 1 ? reasons.onLines(cause, all) : cause,
      };
    });
    return { rows: rows.sort((a, b) => a.line - b.line), reasons: this.reasons, notes, notUnderstood: this.faults };
  }

  private leaveRows(rows: readonly Row[], use: RowReading['use'], why: Text): void {
    const number = this.numberOf(why);
    for (const row of rows) this.rows.set(row, { use, fates: row.cells.map(() => number) });
  }

  private fault(cause: Text, row: Row | undefined): void {
    this.faults.push({ place: { ...this.block.place, line: row?.line ?? this.block.place.line }, cause });
  }

  private settle(row: Row, at: number, fate: Fate): void {
    const fates = this.rows.get(row)?.fates;
    if (fates) fates[at] = fate;
  }

  private numberOf(why: Text): number {
    const number = this.numbers.get(why.en) ?? this.reasons.push(why) - 1;
    this.numbers.set(why.en, number);
    return number;
  }
}
