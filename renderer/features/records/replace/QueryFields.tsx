import {
  Autocomplete,
  Box,
  Checkbox,
  createFilterOptions,
  FormControlLabel,
  TextField,
  Typography,
} from '@mui/material';
import { useMemo } from 'react';
import type { Text } from '#shared/base/text';
import { shownTables } from '#shared/schema/schema';
import type { Table } from '#shared/schema/table';
import { canHold } from '#shared/workspace/commands/find-matches';
import type { Workspace } from '#shared/workspace/workspace';
import { Dropdown, choiceOptions, type DropdownOption } from '../../../kit/Dropdown';
import { useTranslate } from '../../../kit/use-language';
import { recordOptions } from '../inspector/record-options';
import { replaceMessages as messages } from './messages';
import { choicesWithin, namedTables, readQuery, updateQuery, type FindQuery } from './search';

const filterOptions = createFilterOptions<DropdownOption>({
  limit: 100,
  stringify: ({ value, label }) => `${label.en} ${label.ko} ${value}`,
});

function Picker(props: {
  label: Text;
  value: string;
  options: readonly DropdownOption[];
  onChange(value: string): void;
}) {
  const t = useTranslate();
  const { label, value, options } = props;
  return (
    <Autocomplete
      autoHighlight
      options={options}
      disabled={options.length === 0}
      value={options.find((option) => option.value === value) ?? null}
      filterOptions={filterOptions}
      getOptionKey={(option) => option.value}
      getOptionLabel={(option) => t(option.label)}
      renderOption={({ key, ...item }, option) => (
        <li key={key} {...item}>
          {t(option.label)}
          <Typography variant="caption" color="textSecondary" sx={{ ml: 'auto', pl: 1 }}>
            {option.value}
          </Typography>
        </li>
      )}
      noOptionsText={t(messages.none)}
      onChange={(_, option) => props.onChange(option?.value ?? '')}
      renderInput={(params) => <TextField {...params} label={t(label)} />}
    />
  );
}

export function QueryFields({ workspace, query }: { workspace: Workspace; query: FindQuery }) {
  const t = useTranslate();
  const { what } = query;
  const { table, column, kind } = readQuery(workspace, query);
  const tables = shownTables(workspace.schema);
  const options = useMemo(
    () => (what === 'record' && kind ? recordOptions(workspace, kind) : choiceOptions(choicesWithin(column))),
    [workspace, what, kind, column],
  );
  const asOption = ({ id, name }: Table): DropdownOption => ({ value: id, label: name });
  // A choice means something only in its own column.
  const forgotten = what === 'choice' ? { find: '', replacement: '' } : {};

  const field = (key: 'find' | 'replacement', label: Text) =>
    what === 'text' ? (
      <TextField
        autoFocus={key === 'find'}
        label={t(label)}
        value={query[key]}
        onFocus={({ target }) => target.select()}
        onChange={({ target }) => updateQuery({ [key]: target.value })}
      />
    ) : (
      <Picker label={label} value={query[key]} options={options} onChange={(value) => updateQuery({ [key]: value })} />
    );
  const tick = (key: 'matchCase' | 'wholeWord') => (
    <FormControlLabel
      label={t(messages[key])}
      control={<Checkbox checked={query[key]} onChange={(_, checked) => updateQuery({ [key]: checked })} />}
      sx={{ ml: 0, whiteSpace: 'nowrap' }}
    />
  );
  const sought = (
    <>
      {field('find', messages.find)}
      {field('replacement', messages.replaceWith)}
    </>
  );
  const scope = (
    <Box
      sx={{
        gridColumn: what === 'choice' ? 'span 2' : undefined,
        display: 'flex',
        gap: 1.5,
        '& > *': { flex: 1, minWidth: 0 },
      }}
    >
      <Dropdown
        label={messages.table}
        value={table?.id ?? ''}
        options={[
          { value: '', label: messages.allTables },
          ...tables.filter((each) => each === table || each.columns.some((it) => canHold(it, what))).map(asOption),
        ]}
        onChange={(id) => updateQuery({ table: id, column: '', ...forgotten })}
      />
      <Dropdown
        label={messages.column}
        value={column?.key ?? ''}
        options={[
          { value: '', label: messages.allColumns },
          ...(table?.columns ?? [])
            .filter((it) => canHold(it, what))
            .map(({ key, name }) => ({ value: key, label: name })),
        ]}
        onChange={(key) => updateQuery({ column: key, ...forgotten })}
      />
    </Box>
  );

  return (
    <Box sx={{ display: 'grid', gridTemplateColumns: 'repeat(2, minmax(0, 1fr))', gap: 1.5, alignItems: 'center' }}>
      {what === 'choice' && scope}
      {what === 'record' && (
        <>
          <Dropdown
            label={messages.recordOf}
            value={kind ?? ''}
            options={namedTables(workspace).map(asOption)}
            onChange={(id) => updateQuery({ kind: id, find: '', replacement: '' })}
          />
          {scope}
        </>
      )}
      {sought}
      {what === 'text' && (
        <>
          <Box sx={{ display: 'flex' }}>
            {tick('matchCase')}
            {tick('wholeWord')}
          </Box>
          {scope}
        </>
      )}
    </Box>
  );
}
