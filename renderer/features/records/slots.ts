// Where features add to the screens of records. A feature answers only for the tables and problems that are its own.
import type { ReactElement, ReactNode } from 'react';
import type { JsonObject } from '#shared/base/json/value';
import type { Text } from '#shared/base/text';
import type { Problem } from '#shared/checks/problem';
import type { Column } from '#shared/schema/column';
import type { Table } from '#shared/schema/table';
import type { Row } from '#shared/transfer/sheets/grid';
import type { Entry } from '#shared/workspace/entry';
import type { MenuAction } from '../../kit/ActionMenu';
import { createSlots } from '../../kit/slots';
import type { FormSection } from './form/form-layout';
import type { GridColumn, CellContext } from './grid/column';
import type { GridModel } from './grid/grid-model';

export interface InspectorTab {
  id: string;
  name: Text;
  body(entry: Entry): ReactNode;
}

/** Pasted cells whose first row is their headers. */
export interface PastedBlock {
  table: Table;
  rows: Row[];
  /** What new records start with. */
  seed: JsonObject;
}

export interface RecordSlots {
  /** Reads it as a file would be. */
  pasteBlock?(block: PastedBlock): Promise<void> | false;
  /** In place of the plain columns. */
  gridColumns?(table: Table, plain: readonly GridColumn[]): readonly GridColumn[] | false;
  /** Those that the table's role lays out besides its fields. */
  computedColumns?(table: Table): readonly GridColumn[];
  /** Its cells show nothing but the record and the names that it refers to, as those of the team's own tables do. */
  hasSteadyCells?(table: Table): boolean;
  /** In place of the plain look of a cell with this text. */
  cell?(entry: Entry, field: Column, text: string, reading: CellContext): ReactElement | false;
  /** Its row is struck through. */
  isStruck?(entry: Entry): boolean;
  /** What a search finds it by, besides its cells. */
  searchWords?(entry: Entry, reading: CellContext): readonly string[];
  /** What else adding a record does. */
  addNote?(table: Table): Text | false;
  /** Deleting a record only drafts that, so nothing is asked. */
  deletesAsDraft?(table: Table): boolean;
  /** The keys of the lists, outside any record, that it is in. They count as uses when it is deleted. */
  memberships?(entry: Entry): readonly string[];
  /** In place of the words that a table has no records. */
  emptyTable?(table: Table): ReactElement | false;
  toolbar?(model: GridModel): ReactNode;
  /** In the table's menu. */
  tableActions?(table: Table): readonly MenuAction[];
  belowTable?(table: Table): ReactNode;
  /** At the top of a record's menu. */
  rowActions?(entry: Entry): readonly MenuAction[];

  besideTitle?(entry: Entry): ReactNode;
  /** The record as a player would meet it. */
  preview?(entry: Entry): ReactElement | false;
  /** A small picture of it, shown where another record names it. */
  face?(entry: Entry): ReactElement | false;
  /** In place of the control of the field's type. */
  control?(entry: Entry, field: Column): ReactElement | false;
  /** What holds while the field is empty. */
  placeholder?(entry: Entry, field: Column, reading: CellContext): string | false | undefined;
  belowSection?(entry: Entry, section: FormSection): ReactNode;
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

export const rowActionsOf = (entry: Entry | undefined): MenuAction[] =>
  entry ? recordSlots.list((slots) => slots.rowActions?.(entry)) : [];
