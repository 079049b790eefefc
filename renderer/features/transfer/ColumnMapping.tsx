import ArrowForward from '@mui/icons-material/ArrowForward';
import { Alert, Box, MenuItem, TextField, Typography } from '@mui/material';
import type { TableColumns } from '#shared/transfer/import/reading';
import { ignored, type Mapping } from '#shared/transfer/sheets/columns';
import { columnNameOf, sheetColumnsOf, foldHeader } from '#shared/transfer/sheets/headers';
import { tableOf } from '#shared/workspace/workspace';
import { useTranslate } from '../../kit/use-language';
import { VirtualList } from '../../kit/VirtualList';
import { useWorkspace } from '../../session/session-state';
import { importDialogMessages as messages } from './messages';
import { TransferLine } from './parts';

/** A mapping goes by header, so a header that several tables share is one choice. */
export function distinctColumns(tables: readonly TableColumns[]) {
  const columns = tables.flatMap((table) =>
    table.columns.filter(({ header }) => header.trim() !== '').map((column) => ({ ...column, table })),
  );
  const distinct = new Map<string, (typeof columns)[number]>();
  for (const column of columns) {
    const key = `${column.table.kind}/${foldHeader(column.header) || column.header}`;
    if (!distinct.has(key)) distinct.set(key, column);
  }
  return [...distinct.values()];
}

interface Props {
  tables: readonly TableColumns[];
  mapping: Mapping;
  onChange: (mapping: Mapping) => void;
}

export function ColumnMapping({ tables, mapping, onChange }: Props) {
  const [t, workspace] = [useTranslate(), useWorkspace()];
  const columns = distinctColumns(tables);
  const hasNames = columns.some(({ field }) => field === 'name' || field === 'id' || field === 'nameKo');
  const hasKinds = new Set(tables.map(({ kind }) => kind)).size > 1;
  const choose = ({ header, table }: (typeof columns)[number], field: string): void => {
    // A field has one column, so the one that had it lets go.
    const rivals = table.columns
      .filter((other) => other.field === field)
      .map((other) => [other.header, ignored] as const);
    onChange({ ...mapping, ...Object.fromEntries(rivals), [header]: field });
  };
  return (
    <>
      <Alert severity={hasNames ? 'info' : 'warning'} sx={{ flex: 'none', borderRadius: 0 }}>
        {t(hasNames ? messages.columnsHelp : messages.needsName)}
      </Alert>
      <VirtualList label={messages.tabs.columns} items={columns}>
        {(column) => {
          const { header, sample, field, table } = column;
          const target = tableOf(workspace, table.kind);
          return (
            <TransferLine sx={{ alignItems: 'center', py: 0.5 }}>
              {hasKinds && <Box sx={{ width: 64, flex: 'none', color: 'text.secondary' }}>{t(target.name)}</Box>}
              <Typography noWrap sx={{ width: 170, flex: 'none', fontWeight: 600 }}>
                {header}
              </Typography>
              <Typography noWrap color="textSecondary" sx={{ flex: 1 }}>
                {sample}
              </Typography>
              <ArrowForward color={field === null ? 'disabled' : 'primary'} />
              <TextField
                select
                value={field ?? ignored}
                onChange={(event) => choose(column, event.target.value)}
                slotProps={{ select: { SelectDisplayProps: { 'aria-label': header, 'aria-labelledby': undefined } } }}
                sx={{
                  width: 200,
                  flex: 'none',
                  '& .MuiSelect-select': { color: field ? undefined : 'text.secondary' },
                }}
              >
                <MenuItem value={ignored}>{t(messages.ignore)}</MenuItem>
                {sheetColumnsOf(target).map((key) => (
                  <MenuItem key={key} value={key}>
                    {t(columnNameOf(target, key))}
                  </MenuItem>
                ))}
              </TextField>
            </TransferLine>
          );
        }}
      </VirtualList>
    </>
  );
}
