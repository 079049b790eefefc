import Add from '@mui/icons-material/Add';
import Close from '@mui/icons-material/Close';
import { Box, Chip, Typography } from '@mui/material';
import { z } from 'zod';
import type { Table } from '#shared/schema/table';
import { columnForKey, offeredKeysOf } from '#shared/workspace/offered-keys';
import { IconAction } from '../../../kit/IconAction';
import { useTranslate } from '../../../kit/use-language';
import { createKept } from '../../../session/kept';
import { useWorkspace } from '../../../session/session-state';
import { askToAddColumn } from './column-actions';
import { offeredKeyWords as words } from './messages';

/** As `table/key`. */
const useDeclined = createKept<{ keys: string[] }>('offeredKeys', { keys: [] }, { keys: z.array(z.string()) });

const mostShown = 6;

/** Offers as columns the keys that files hold and the table lacks. */
export function OfferedKeys({ table }: { table: Table }) {
  const [t, workspace] = [useTranslate(), useWorkspace()];
  const declined = useDeclined((state) => state.keys);
  const all = offeredKeysOf(workspace, table.id).filter((key) => !declined.includes(`${table.id}/${key}`));
  const keys = all.slice(0, mostShown);
  if (keys.length === 0) return null;
  return (
    <Box
      sx={{
        flex: 'none',
        pl: 1.5,
        pr: 0.75,
        py: 0.25,
        display: 'flex',
        flexWrap: 'wrap',
        alignItems: 'center',
        gap: 0.75,
        borderTop: 1,
        borderColor: 'divider',
        bgcolor: 'background.default',
      }}
    >
      <Typography variant="body2" color="textSecondary">
        {t(words.found(all.length))}
      </Typography>
      {keys.map((key) => (
        <Chip
          key={key}
          variant="outlined"
          icon={<Add />}
          label={key}
          aria-label={t(words.add(key))}
          onClick={() => askToAddColumn(table, columnForKey(workspace, table.id, key))}
        />
      ))}
      <Box sx={{ flex: 1 }} />
      <IconAction
        icon={Close}
        label={words.ignore}
        onClick={() => useDeclined.setState({ keys: [...declined, ...keys.map((key) => `${table.id}/${key}`)] })}
      />
    </Box>
  );
}
