import ArrowUpward from '@mui/icons-material/ArrowUpward';
import FolderOutlined from '@mui/icons-material/FolderOutlined';
import { Box, Chip, List, ListItemButton, TextField, Typography } from '@mui/material';
import { useCallback, useEffect, useLayoutEffect, useRef, useState } from 'react';
import type { Text } from '#shared/base/text';
import type { CallOutput } from '#shared/contract/calls';
import { explain } from './app-state';
import { FormDialog } from './FormDialog';
import { call } from './host/host';
import { IconAction } from './IconAction';
import { useTranslate } from './use-language';
import { text } from '#shared/base/text';

const messages = {
  chooseFolder: text('Choose a folder', '폴더 선택'),
  choose: text('Choose this folder', '이 폴더 선택'),
  folderPath: text('Folder', '폴더'),
  up: text('Up one folder', '상위 폴더로'),
  workspace: text('Workspace', '작업 공간'),
  noFolders: text('No folders inside', '하위 폴더가 없습니다'),
};

interface Props {
  onChoose(folder: string): void | Promise<void>;
  onClose?: () => void;
}

/** Stands in for the system's folder dialog, which a browser does not have. */
export function FolderDialog({ onChoose, onClose }: Props) {
  const t = useTranslate();
  const [listing, setListing] = useState<CallOutput<'folders.browse'>>();
  const [typed, setTyped] = useState<string>();
  const [failure, setFailure] = useState<Text>();
  const path = typed ?? listing?.path ?? '';

  // So that a path which is typed or pasted replaces the one that was offered.
  const input = useRef<HTMLInputElement>(null);
  const offered = typed === undefined ? path : undefined;
  useLayoutEffect(() => {
    if (offered && document.activeElement === input.current) input.current?.select();
  }, [offered]);

  const browse = useCallback((folder: string | null): void => {
    const show = (found: CallOutput<'folders.browse'>): void => {
      setListing(found);
      setFailure(undefined);
      if (folder !== null) setTyped(undefined);
    };
    call('folders.browse', { path: folder }).then(show, (error: unknown) => setFailure(explain(error)));
  }, []);
  useEffect(() => browse(null), [browse]);

  const choose = async (): Promise<void> => {
    // Explorer's "Copy as path" adds quotes.
    const folder = await call('folders.choose', { path: path.trim().replace(/^"(.*)"$/, '$1') });
    if (folder !== null) await onChoose(folder);
  };

  return (
    <FormDialog
      wide
      title={messages.chooseFolder}
      action={messages.choose}
      disabled={path.trim() === ''}
      onSubmit={choose}
      onClose={onClose}
    >
      <Box sx={{ display: 'flex', alignItems: 'flex-start', gap: 1 }}>
        <Box sx={{ mt: 0.5 }}>
          <IconAction
            repeats
            icon={ArrowUpward}
            label={messages.up}
            disabled={!listing?.parent}
            onClick={() => browse(listing?.parent ?? null)}
          />
        </Box>
        <TextField
          autoFocus
          inputRef={input}
          label={t(messages.folderPath)}
          value={path}
          error={failure !== undefined}
          helperText={failure && t(failure)}
          onChange={({ target }) => setTyped(target.value)}
        />
      </Box>
      <Box sx={{ display: 'flex', flexWrap: 'wrap', gap: 0.75 }}>
        {listing?.places.map((place) => (
          <Chip key={place.path} variant="outlined" label={place.name} onClick={() => browse(place.path)} />
        ))}
      </Box>
      <List
        component="div"
        dense
        sx={{ height: 280, overflowY: 'auto', border: 1, borderColor: 'divider', borderRadius: 1 }}
      >
        {listing?.folders.length === 0 && (
          <Typography color="textSecondary" sx={{ p: 2, textAlign: 'center' }}>
            {t(messages.noFolders)}
          </Typography>
        )}
        {listing?.folders.map((folder) => (
          <ListItemButton key={folder.path} onClick={() => browse(folder.path)} sx={{ gap: 1 }}>
            <FolderOutlined color={folder.isWorkspace ? 'primary' : 'action'} />
            <Typography noWrap sx={{ flex: 1 }}>
              {folder.name}
            </Typography>
            {folder.isWorkspace && <Chip color="primary" variant="outlined" label={t(messages.workspace)} />}
          </ListItemButton>
        ))}
      </List>
    </FormDialog>
  );
}
