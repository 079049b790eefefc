// A team's own tables as screens, and the ways to shape any table.
import MoreHoriz from '@mui/icons-material/MoreHoriz';
import { SvgIcon } from '@mui/material';
import { useState } from 'react';
import { joinTexts } from '#shared/base/text';
import { shownTables } from '#shared/schema/schema';
import type { Table } from '#shared/schema/table';
import { ActionMenu, type MenuAction } from '../../../kit/ActionMenu';
import { IconAction, type Icon } from '../../../kit/IconAction';
import { useTranslate } from '../../../kit/use-language';
import type { Feature, ScreenEntry } from '../../../session/feature';
import { screenOf, showKind } from '../../../session/navigation';
import type { GridModel } from '../grid/grid-model';
import { Records } from '../RecordScreen';
import type { RecordSlots } from '../slots';
import { askToAddColumn, columnActions, takesColumns } from './column-actions';
import { columnWords, tableWords } from './messages';
import { OfferedKeys } from './OfferedKeys';
import { newTableAction, tableActions } from './table-actions';

/** Its first letter in a frame, since one picture for all would not tell them apart. */
const monogramOf = ({ name }: Table): Icon =>
  function Monogram(props) {
    const [letter = ''] = useTranslate()(name);
    return (
      <SvgIcon {...props}>
        <rect x="3" y="3" width="18" height="18" rx="4" fill="none" stroke="currentColor" strokeWidth="1.8" />
        <text x="12" y="12" textAnchor="middle" dominantBaseline="central" fontSize="12" fontWeight="700">
          {letter.toUpperCase()}
        </text>
      </SvgIcon>
    );
  };

const screens = new WeakMap<Table, ScreenEntry>();

function screenFor(table: Table): ScreenEntry {
  const { id, name } = table;
  const screen = screens.get(table) ?? {
    id: screenOf(id),
    name,
    icon: monogramOf(table),
    isOwn: true,
    page: <Records kind={id} siblings={[]} />,
  };
  screens.set(table, screen);
  return screen;
}

/** With the selected column's own menu, for the keyboard. */
function menuOf(model: GridModel): MenuAction[] {
  const { table, columns, active } = model;
  const name = columns[active.column]?.label;
  const ofColumn = columnActions(model, active.column)
    .filter(({ disabled }) => !disabled)
    .map((action, at, { length }) => ({
      ...action,
      label: name ? joinTexts([name, action.label], ': ') : action.label,
      endsGroup: at === length - 1,
    }));
  return [
    ...(takesColumns(table) ? [{ label: columnWords.add, endsGroup: true, run: () => askToAddColumn(table) }] : []),
    ...ofColumn,
    ...tableActions(table),
  ];
}

function TableMenu({ model }: { model: GridModel }) {
  const [anchor, setAnchor] = useState<HTMLElement>();
  return (
    <>
      <IconAction icon={MoreHoriz} label={tableWords.menu} onClick={({ currentTarget }) => setAnchor(currentTarget)} />
      {anchor && <ActionMenu anchorEl={anchor} items={menuOf(model)} onClose={() => setAnchor(undefined)} />}
    </>
  );
}

export const schemaFeature: Feature & RecordSlots = {
  screens: ({ schema }) => schema.tables.filter(({ role }) => !role).map(screenFor),
  commands: ({ schema }) => [
    newTableAction,
    ...shownTables(schema)
      .filter(takesColumns)
      .map((table) => ({
        label: columnWords.addTo(table),
        run() {
          showKind(table.id);
          askToAddColumn(table);
        },
      })),
  ],
  belowTable: (table) => <OfferedKeys table={table} />,
  toolbar: (model) => <TableMenu model={model} />,
};
