// Where features add to the screens of records. A feature answers only for the tables and problems that are its own.
import type { ReactElement, ReactNode } from 'react';
import type { Text } from '#shared/base/text';
import type { Problem } from '#shared/checks/problem';
import type { Table } from '#shared/schema/table';
import type { Entry } from '#shared/workspace/entry';
import type { Action } from '../../kit/ActionMenu';
import { createSlots } from '../../kit/slots';
import type { GridColumn } from './grid/column';
import type { GridModel } from './grid/grid-model';

export interface InspectorTab {
  id: string;
  name: Text;
  body(entry: Entry): ReactNode;
}

export interface RecordSlots {
  /** In place of the plain columns. */
  gridColumns?(table: Table, plain: readonly GridColumn[]): readonly GridColumn[] | false;
  /** In place of the words that a table has no records. */
  emptyTable?(table: Table): ReactElement | false;
  toolbar?(model: GridModel): ReactNode;
  belowTable?(table: Table): ReactNode;
  /** At the top of a record's menu. */
  rowActions?(entry: Entry): readonly Action[];

  besideTitle?(entry: Entry): ReactNode;
  /** The record as a player would meet it. */
  preview?(entry: Entry): ReactElement | false;
  /** In place of the form that follows from the columns. */
  form?(entry: Entry): ReactElement | false;
  inspectorTabs?: readonly InspectorTab[];
  belowInspector?(entry: Entry): ReactNode;
  /** A further step from a new class to the game. */
  classStep?(entry: Entry<'classes'>, isPlayable: boolean): ReactNode;

  problemsButton?(): ReactNode;
  problemActions?(problem: Problem): ReactNode;
  /** The way to a problem that is on another screen than its record. */
  wayToProblem?(problem: Problem): (() => void) | false;
  /** The way to a problem whose file is not one to edit by hand. */
  wayToFile?(problem: Problem): (() => void) | false;
}

export const recordSlots = createSlots<RecordSlots>();

export const rowActionsOf = (entry: Entry | undefined): Action[] =>
  entry ? recordSlots.list((slots) => slots.rowActions?.(entry)) : [];
