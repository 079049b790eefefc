// Every sheet numbers its rows from 1, so a number that is a record's id need not mean that record.
import { foldName } from '../../../base/ids';
import type { Column } from '../../../schema/column';
import type { Table } from '../../../schema/table';
import { nameOf, type Entry } from '../../../workspace/entry';
import { holderOfId, lookUpName } from '../../../workspace/lookup';
import type { Workspace } from '../../../workspace/workspace';
import type { Destination, SheetQuestion } from '../../import/sheet-reading';
import type { Row } from '../grid';
import type { Block } from './blocks';
import { questionText } from './reasons';

const isSerial = (id: string): boolean => /^\D{0,8}\d+$/.test(id);

/** Asks where the rows that have such ids are called something else. `bound` has the column of each cell. */
export function askAboutIds(
  workspace: Workspace,
  table: Table,
  block: Block,
  bound: readonly (Column | undefined)[],
  textOf: (entry: Entry, column: Column) => string,
): SheetQuestion | undefined {
  const [idAt, nameAt] = ['id', table.title].map((key) => bound.findIndex((column) => column?.key === key)) as [
    number,
    number,
  ];
  const pairs = block.rows.flatMap((row) => {
    const [id, name] = [row.cells[idAt]?.trim() ?? '', row.cells[nameAt]?.trim() ?? ''];
    const entry = isSerial(id) && name !== '' && row.id === undefined ? holderOfId(workspace, table.id, id) : undefined;
    return entry ? { row, name, entry } : [];
  });
  const renamed = pairs.filter(
    ({ name, entry }) => !Object.values(nameOf(entry)).map(foldName).includes(foldName(name)),
  );
  /** Cells that only effects take cannot be compared, and count as different. */
  const isOtherwiseSame = (row: Row, entry: Entry): boolean =>
    bound.length > 2 &&
    bound.every(
      (column, at) =>
        at === nameAt || at === idAt || (column && foldName(row.cells[at] ?? '') === foldName(textOf(entry, column))),
    );
  const strangers = renamed.filter(({ row, entry }) => !isOtherwiseSame(row, entry));
  const isRenumbered = strangers.some(({ name }) =>
    lookUpName(workspace, table.id, name).some(({ id }) => isSerial(id)),
  );
  const [first] = strangers;
  if (!first || idAt === nameAt || (strangers.length * 2 <= pairs.length && !isRenumbered)) return undefined;

  const answer = (destination: Destination) => ({ columns: { [idAt]: destination } });
  return {
    text: questionText.otherRecords(first.entry.id, nameOf(first.entry).en, first.name),
    options: [
      { label: questionText.others, correction: answer({ to: 'new' }) },
      { label: questionText.same, correction: answer({ to: 'column', key: 'id' }) },
    ],
    // One row could as well have been renamed.
    assumed: strangers.length > 1 || isRenumbered ? 0 : undefined,
  };
}
