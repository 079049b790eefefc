// Which rows are records, and which only add effects to the record above them.
import type { Row } from '../grid';
import { sheetMessages as messages } from '../messages';
import type { Block } from './blocks';
import { isFilled } from './header-rows';
import type { Ledger, SheetCell } from './ledger';
import { reasons } from './reasons';

export interface RowGroup {
  row: Row;
  /** The rows that continue it, and their cells that say something new. */
  others: Row[];
  added: SheetCell[];
}

export interface Continuing {
  feedsEffects: (at: number) => boolean;
  /** The sheet has a row for each effect, in which it repeats the record's other cells. */
  repeatsCells: boolean;
}

/** Each is a line and a column. */
function mergedFromAbove({ merges = [], rows }: Block): Set<string> {
  const [cells, last] = [new Set<string>(), rows.at(-1)?.line ?? 0];
  for (const { line, column, lines } of merges)
    for (let below = line + 1; below < line + lines && below <= last; below++) cells.add(`${below}/${column}`);
  return cells;
}

/** Leaves out the rows whose cells cannot be told apart. Without `continuing`, each row is a record. */
export function rowGroups(block: Block, ledger: Ledger, continuing: Continuing | undefined): RowGroup[] {
  const { headers } = block;
  const [merged, passed] = [mergedFromAbove(block), new Set([...block.passed.keys()].map(({ line }) => line))];
  const groups: RowGroup[] = [];
  let open: RowGroup | undefined;
  for (const row of block.rows) {
    const { line, cells } = row;
    const filled = cells.findLastIndex(isFilled) + 1;
    if (filled > headers.length) {
      ledger.fail([row], messages.surplusCells(filled, headers.length));
      open = undefined;
      continue;
    }
    if (block.mayBeCutShort && cells.length <= headers.findLastIndex(isFilled))
      ledger.note(messages.shortRow(cells.length, headers.length), row);

    const isNews = (text: string, at: number): boolean => isFilled(text) && !merged.has(`${line}/${at}`);
    const addsOnly = (text: string, at: number): boolean =>
      !isNews(text, at) ||
      continuing?.feedsEffects(at) === true ||
      (continuing?.repeatsCells === true && text === open?.row.cells[at]);
    if (!continuing || row.id !== undefined || !cells.every(addsOnly))
      groups.push((open = { row, others: [], added: [] }));
    else if (passed.has(line - 1) && cells.every((text, at) => !isNews(text, at) || continuing.feedsEffects(at))) {
      passed.add(line);
      ledger.pass(row, reasons.continuesPassed);
    } else if (!open) ledger.fail([row], reasons.continuesNothing);
    else {
      ledger.continues(row);
      open.others.push(row);
      open.added.push(
        ...cells.flatMap((text, at) => (isNews(text, at) && continuing.feedsEffects(at) ? { row, at, text } : [])),
      );
    }
  }
  return groups;
}
