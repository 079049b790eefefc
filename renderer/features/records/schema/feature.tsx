// A team's own tables as screens, and the ways to shape any table.
import MoreHoriz from '@mui/icons-material/MoreHoriz';
import { SvgIcon } from '@mui/material';
import { useState } from 'react';
import type { Table } from '#shared/schema/table';
import { ActionMenu } from '../../../kit/ActionMenu';
import { IconAction, type Icon } from '../../../kit/IconAction';
import { useTranslate } from '../../../kit/use-language';
import type { Feature, ScreenEntry } from '../../../session/feature';
import { screenOf } from '../../../session/navigation';
import type { GridModel } from '../grid/grid-model';
import { Records } from '../RecordScreen';
import type { RecordSlots } from '../slots';
import { tableWords } from './messages';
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

function TableMenu({ model }: { model: GridModel }) {
  const [anchor, setAnchor] = useState<HTMLElement>();
  return (
    <>
      <IconAction icon={MoreHoriz} label={tableWords.menu} onClick={({ currentTarget }) => setAnchor(currentTarget)} />
      {anchor && (
        <ActionMenu anchorEl={anchor} items={tableActions(model.table)} onClose={() => setAnchor(undefined)} />
      )}
    </>
  );
}

export const schemaFeature: Feature & RecordSlots = {
  screens: ({ schema }) => schema.tables.filter(({ role }) => !role).map(screenFor),
  commands: () => [newTableAction],
  toolbar: (model) => <TableMenu model={model} />,
};
