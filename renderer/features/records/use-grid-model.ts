import { useEffect, useMemo, useState } from 'react';
import type { Kind } from '#shared/schema/kind';
import { entriesOf, tableOf } from '#shared/workspace/workspace';
import { useLanguage } from '../../kit/use-language';
import { BackgroundJob, inBatches, ranks } from '../../session/background';
import { updateView, useView } from '../../session/navigation';
import { rememberTable } from '../../session/place';
import { currentWorkspace, useIsArriving, useWorkspace } from '../../session/session-state';
import { columnsOf } from './columns';
import { earlyColumn, isEarlyRow } from './early-view';
import { countAhead } from './facets';
import { steadyReading } from './grid/cell-texts';
import { withSelection, type GridModel } from './grid/grid-model';
import { useVisibleColumns } from './grid/layout';
import { RowOrder } from './grid/row-order';
import { queryOf, searchTexts } from './query';

export function useGridModel(kind: Kind, width: number): GridModel {
  const workspace = useWorkspace();
  const language = useLanguage();
  const view = useView(kind);
  const { search, filters, sort, added, arriving } = view;
  const reading = useMemo(() => ({ workspace, language }), [workspace, language]);
  const table = tableOf(workspace, kind);
  const isPartial = useIsArriving();
  const allColumns = useMemo(() => {
    const all = columnsOf(workspace.schema, table, language);
    return isPartial ? all.map(earlyColumn) : all;
  }, [workspace.schema, table, language, isPartial]);
  const columns = useVisibleColumns(kind, allColumns, width);

  const [order] = useState(() => new RowOrder(kind));
  const rows = useMemo(() => {
    const query = queryOf(kind, { search, filters, sort }, allColumns, reading);
    return isPartial ? query.run().filter(isEarlyRow) : order.arrange(reading.workspace, query, added);
  }, [order, kind, search, filters, sort, added, allColumns, reading, isPartial]);
  const isAsOpened = search === '' && !sort && Object.keys(filters).length === 0;
  useEffect(() => {
    if (!isPartial) rememberTable(kind, isAsOpened ? rows : undefined);
  }, [kind, rows, isAsOpened, isPartial]);

  const steady = steadyReading(kind, reading);
  useEffect(() => {
    if (isPartial) return undefined;
    // So that the first key of a search does not have to print every record.
    const job = new BackgroundJob(ranks.searchTexts);
    job.start(inBatches(entriesOf(currentWorkspace(), kind), 50, searchTexts(kind, steady)), 300);
    return () => job.stop();
  }, [kind, steady, isPartial]);
  useEffect(() => {
    if (isPartial) return undefined;
    const job = new BackgroundJob(ranks.filterCounts);
    job.start(countAhead(kind), 300);
    return () => job.stop();
  }, [kind, table, isPartial]);

  // When the selected record is deleted its neighbour takes over; when it is filtered out, the first row does.
  const [last, setLast] = useState({ row: 0, search, filters, sort });
  const isSameQuery = last.search === search && last.filters === filters && last.sort === sort;
  const model = withSelection({ kind, table, reading, rows, columns, allColumns }, view, isSameQuery ? last.row : 0);
  if (last.row !== model.active.row || !isSameQuery) setLast({ row: model.active.row, search, filters, sort });

  const activeKey = rows[model.active.row]?.key;
  const activeColumn = view.active?.column ?? table.title;
  const isShown = activeKey === view.active?.key;
  useEffect(() => {
    if (arriving) updateView(kind, { arriving: false, ...(!isShown && { search: '', filters: {} }) });
    // The stand-in becomes the selection, so that it is the one followed through a rename.
    else if (!isShown && activeKey !== undefined && !isPartial)
      updateView(kind, { active: { key: activeKey, column: activeColumn }, corner: undefined });
  }, [kind, arriving, isShown, activeKey, activeColumn, isPartial]);
  return model;
}
