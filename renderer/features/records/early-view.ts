// While a large workspace is arriving, a table leaves out whatever the missing records could change.
import { typeOf } from '#shared/schema/column';
import { baseIdOf } from '#shared/schema/inheritance';
import type { Entry } from '#shared/workspace/entry';
import type { GridColumn } from './grid/column';

export const earlyColumn = (column: GridColumn): GridColumn =>
  column.field && !typeOf(column.field).isComputed ? column : { ...column, text: () => '…', render: undefined };

/** A based record has a fault if its line of bases breaks off. */
export const isEarlyRow = (entry: Entry): boolean => baseIdOf(entry) === undefined || entry.faults.length === 0;
