// What refers to a game's records, which only the host can find: scenes, prefabs and scripts too.
import { Box, ButtonBase, LinearProgress, Typography } from '@mui/material';
import { useEffect, useState } from 'react';
import { inGame } from '#shared/base/paths';
import { entriesInGameFiles } from '#shared/workspace/commands/rename-in-game';
import { nameOf, type Entry } from '#shared/workspace/entry';
import { closeDialog } from '../../../kit/app-state';
import { FailureAlert } from '../../../kit/FailureAlert';
import { call } from '../../../kit/host/host';
import { useTranslate } from '../../../kit/use-language';
import { showRecord } from '../../../session/navigation';
import { useSession, useWorkspace } from '../../../session/session-state';
import { gameWords as words } from './messages';

/** They are among the workspace's files when it resolves. */
export async function findUses(entries: readonly Entry[]): Promise<string[]> {
  const { root, autosaver } = useSession.getState();
  await autosaver?.exchange();
  const users = await call('content.uses', { root, files: entries.map(({ file }) => file) });
  await autosaver?.exchange();
  return users;
}

interface Search {
  users?: string[];
  failure?: unknown;
}

export function useGameUses(entries: readonly Entry[]): Search {
  const [search, setSearch] = useState<Search>({});
  useEffect(() => {
    findUses(entries).then(
      (users) => setSearch({ users }),
      (failure: unknown) => setSearch({ failure }),
    );
  }, [entries]);
  return search;
}

export function Searching({ search: { users, failure } }: { search: Search }) {
  const t = useTranslate();
  if (failure !== undefined) return <FailureAlert failure={failure} />;
  return (
    !users && (
      <div>
        <Typography color="textSecondary" sx={{ mb: 1 }}>
          {t(words.looking)}
        </Typography>
        <LinearProgress aria-label={t(words.looking)} />
      </div>
    )
  );
}

const mostShown = 60;
const row = {
  width: '100%',
  px: 1,
  py: 0.5,
  gap: 1.5,
  display: 'flex',
  justifyContent: 'space-between',
  borderRadius: 1,
};

/** A file that is a record leads to it. */
export function FileList({ files }: { files: readonly string[] }) {
  const [t, workspace] = [useTranslate(), useWorkspace()];
  const visit = (entry: Entry): void => {
    closeDialog();
    showRecord(entry);
  };
  return (
    <Box sx={{ mx: -1, maxHeight: 240, overflow: 'hidden auto' }}>
      {files.slice(0, mostShown).map((file) => {
        const [entry] = entriesInGameFiles(workspace, [file]);
        return entry ? (
          <ButtonBase
            key={file}
            title={inGame(file)}
            onClick={() => visit(entry)}
            sx={{ ...row, font: 'inherit', '&:hover': { bgcolor: 'action.hover' } }}
          >
            <Typography noWrap component="span" color="primary" sx={{ fontWeight: 560 }}>
              {t(nameOf(entry))}
            </Typography>
            <Typography component="span" variant="body2" color="textSecondary" sx={{ flex: 'none' }}>
              {t(entry.table.name)}
            </Typography>
          </ButtonBase>
        ) : (
          <Typography key={file} sx={{ ...row, overflowWrap: 'anywhere' }}>
            {inGame(file)}
          </Typography>
        );
      })}
      {files.length > mostShown && (
        <Typography color="textSecondary" sx={{ px: 1 }}>
          {t(words.more(files.length - mostShown))}
        </Typography>
      )}
    </Box>
  );
}
