// Which table a spreadsheet goes into.
import { Box, TextField, Typography } from '@mui/material';
import { useEffect, useState } from 'react';
import { joinTexts } from '#shared/base/text';
import type { Reading } from '#shared/transfer/import/reading';
import { tableNamed } from '#shared/workspace/lookup';
import { tableOf, type Workspace } from '#shared/workspace/workspace';
import { Dropdown } from '../../kit/Dropdown';
import { useTranslate } from '../../kit/use-language';
import { useLatest } from '../../kit/use-latest';
import { useWorkspace } from '../../session/session-state';
import { importDialogMessages as messages } from './messages';

/** No table's id has a slash. */
const aNewTable = '/';
const typingPauseMs = 350;

function freeName(workspace: Workspace, stem: string): string {
  let name = stem;
  for (let number = 2; tableNamed(workspace, name); number++) name = `${stem} ${number}`;
  return name;
}

interface Props {
  /** What the file is called. */
  stem: string;
  reading: Reading;
  table: string | undefined;
  onChange: (table: string | undefined) => void;
  /** The name that is typed is not the one that the preview shows. */
  onPending: (isPending: boolean) => void;
}

export function TableChoice({ stem, reading, table, onChange, onPending }: Props) {
  const [t, workspace, change] = [useTranslate(), useWorkspace(), useLatest(onChange)];
  const [typed, setTyped] = useState<string>();
  const name = typed?.normalize('NFC').trim();
  const isTaken = name !== undefined && tableNamed(workspace, name) !== undefined;
  const isPending = name !== undefined && name !== table;
  useEffect(() => {
    onPending(isPending);
    if (!isPending || !name || isTaken) return undefined;
    const timer = setTimeout(() => change(name), typingPauseMs);
    return () => clearTimeout(timer);
  }, [isPending, isTaken, name, change, onPending]);

  const choose = (value: string): void => {
    const fresh = value === aNewTable ? freeName(workspace, stem) : undefined;
    setTyped(fresh);
    onChange(fresh ?? (value || undefined));
  };
  const kinds = table === undefined ? [...new Set(reading.records.map(({ kind }) => kind))] : [];
  const found = joinTexts(
    kinds.map((kind) => tableOf(workspace, kind).name),
    ', ',
  );
  const options = [
    { value: '', label: kinds.length > 0 ? messages.foundTables(found) : messages.automatic },
    ...workspace.schema.tables.flatMap(({ id, name: label, role }) => (role ? [] : { value: id, label })),
    { value: aNewTable, label: messages.newTable },
  ];
  return (
    <Box sx={{ flex: 'none', mx: 3, pt: 0.75, mb: 2, display: 'flex', alignItems: 'center', gap: 1.5 }}>
      <Box sx={{ width: 260, flex: 'none', display: 'grid' }}>
        <Dropdown
          label={messages.into}
          value={typed === undefined ? (table ?? '') : aNewTable}
          options={options}
          onChange={choose}
        />
      </Box>
      {typed !== undefined && (
        <TextField
          autoFocus
          label={t(messages.tableName)}
          value={typed}
          error={isTaken || !name}
          onChange={({ target }) => setTyped(target.value)}
          slotProps={{ htmlInput: { maxLength: 60 } }}
          sx={{ width: 220, flex: 'none' }}
        />
      )}
      {typed !== undefined && (
        <Typography color={isTaken ? 'error' : 'textSecondary'}>
          {t(isTaken ? messages.nameTaken : messages.keepsEveryColumn)}
        </Typography>
      )}
    </Box>
  );
}
