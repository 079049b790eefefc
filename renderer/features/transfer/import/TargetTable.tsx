// Which table a sheet goes into.
import { Box, TextField } from '@mui/material';
import { useState } from 'react';
import { fileStem } from '#shared/base/paths';
import { text } from '#shared/base/text';
import { shownTables } from '#shared/schema/schema';
import type { SheetReading } from '#shared/transfer/import/sheet-reading';
import { tableNamed } from '#shared/workspace/lookup';
import type { Workspace } from '#shared/workspace/workspace';
import { Dropdown } from '../../../kit/Dropdown';
import { useTranslate } from '../../../kit/use-language';
import { useWorkspace } from '../../../session/session-state';

const messages = {
  into: text('Import into', '가져올 표'),
  newTable: text('A new table of your own', '새 표 만들기'),
  nowhere: text('Leave this sheet out', '이 시트는 가져오지 않기'),
  name: text('Name of the table', '표 이름'),
  nameTaken: text('That name is taken', '이미 있는 이름입니다'),
};

/** No table's id has a slash. */
const aNewTable = '/';

function freeName(workspace: Workspace, stem: string): string {
  let name = stem;
  for (let number = 2; tableNamed(workspace, name); number++) name = `${stem} ${number}`;
  return name;
}

interface Props {
  sheet: SheetReading;
  onTable: (table: string | null) => void;
  /** The new table's name alone changes, so what was said of its columns holds. */
  onName: (name: string) => void;
}

export function TargetTable({ sheet: { table, place }, onTable, onName }: Props) {
  const [t, workspace] = [useTranslate(), useWorkspace()];
  const [typed, setTyped] = useState<string>();
  const isTaken = (name: string): boolean => tableNamed(workspace, name.normalize('NFC').trim()) !== undefined;
  const choose = (value: string): void =>
    onTable(
      value === aNewTable ? freeName(workspace, (place.sheet ?? fileStem(place.file)).slice(0, 50)) : value || null,
    );
  const options = [
    { value: aNewTable, label: messages.newTable },
    ...shownTables(workspace.schema).map(({ id, name }) => ({ value: id, label: name })),
    { value: '', label: messages.nowhere },
  ];
  const isRefused = typed !== undefined && isTaken(typed);
  return (
    <>
      <Box sx={{ width: 200, flex: 'none', display: 'grid' }}>
        <Dropdown
          label={messages.into}
          value={table?.isNew ? aNewTable : (table?.id ?? '')}
          options={options}
          onChange={choose}
        />
      </Box>
      {table?.isNew && (
        <TextField
          label={t(isRefused ? messages.nameTaken : messages.name)}
          value={typed ?? t(table.name)}
          error={isRefused}
          onChange={({ target: { value } }) => {
            setTyped(value);
            if (value.trim() !== '' && !isTaken(value)) onName(value.normalize('NFC').trim());
          }}
          // A name that cannot be used gives way to the one that will be.
          onBlur={() => setTyped(undefined)}
          slotProps={{ htmlInput: { maxLength: 60 } }}
          sx={{ width: 170, flex: 'none' }}
        />
      )}
    </>
  );
}
