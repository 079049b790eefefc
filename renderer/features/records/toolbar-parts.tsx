// The parts of the toolbar that an edit or a move of the selection leaves as they are.
import Add from '@mui/icons-material/Add';
import Close from '@mui/icons-material/Close';
import GridViewOutlined from '@mui/icons-material/GridViewOutlined';
import Search from '@mui/icons-material/Search';
import TableRowsOutlined from '@mui/icons-material/TableRowsOutlined';
import { Button, OutlinedInput, ToggleButton, ToggleButtonGroup } from '@mui/material';
import { memo, useEffect, useRef } from 'react';
import type { Kind } from '#shared/schema/kind';
import { tableOf } from '#shared/workspace/workspace';
import { IconAction } from '../../kit/IconAction';
import { chordOf } from '../../kit/keys';
import { useTranslate } from '../../kit/use-language';
import { updateView, useNavigation } from '../../session/navigation';
import { useWorkspace } from '../../session/session-state';
import { recordMessages as messages } from './messages';
import { askToAdd } from './record-actions';

export const SearchBox = memo(function SearchBox({ kind }: { kind: Kind }) {
  const t = useTranslate();
  const search = useNavigation(({ views }) => views[kind]?.search ?? '');
  const input = useRef<HTMLInputElement>(null);
  useEffect(() => {
    const onKeyDown = (event: KeyboardEvent): void => {
      if (chordOf(event) !== 'Ctrl+F' || event.defaultPrevented) return;
      event.preventDefault();
      input.current?.select();
    };
    window.addEventListener('keydown', onKeyDown);
    return () => window.removeEventListener('keydown', onKeyDown);
  }, []);

  return (
    <OutlinedInput
      inputRef={input}
      value={search}
      placeholder={t(messages.search)}
      inputProps={{ 'aria-label': t(messages.search), spellCheck: false }}
      startAdornment={<Search sx={{ mr: 0.75, color: 'text.secondary' }} />}
      endAdornment={
        search !== '' && (
          <IconAction icon={Close} label={messages.clearSearch} onClick={() => updateView(kind, { search: '' })} />
        )
      }
      onChange={({ target }) => updateView(kind, { search: target.value, corner: undefined })}
      onKeyDown={(event) => {
        if (!['Enter', 'ArrowDown', 'Escape'].includes(event.key)) return;
        event.preventDefault();
        updateView(kind, { arriving: true, ...(event.key === 'Escape' && { search: '' }) });
      }}
      sx={{ flex: '100 1 110px', maxWidth: 220, height: 30, pl: 1, pr: 0.25 }}
    />
  );
});

export const ViewSwitch = memo(function ViewSwitch({ gallery }: { gallery: boolean }) {
  const t = useTranslate();
  return (
    <ToggleButtonGroup
      exclusive
      value={gallery}
      onChange={(_, value: boolean | null) => value !== null && updateView('cards', { gallery: value })}
      sx={{
        mr: 1,
        '& svg': { fontSize: 16 },
        '& button': { gap: 0.6 },
        '@container (width < 720px)': { '& button': { fontSize: 0, gap: 0, height: 28 } },
      }}
    >
      <ToggleButton value={false}>
        <TableRowsOutlined />
        {t(messages.table)}
      </ToggleButton>
      <ToggleButton value>
        <GridViewOutlined />
        {t(messages.gallery)}
      </ToggleButton>
    </ToggleButtonGroup>
  );
});

export const AddButton = memo(function AddButton({ kind }: { kind: Kind }) {
  const t = useTranslate();
  return (
    <Button variant="contained" startIcon={<Add />} onClick={() => askToAdd(kind)} sx={{ ml: 0.75, flex: 'none' }}>
      {t(messages.add(tableOf(useWorkspace(), kind)))}
    </Button>
  );
});
