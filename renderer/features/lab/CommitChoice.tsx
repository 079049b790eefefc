import { Autocomplete, Box, TextField } from '@mui/material';
import { useEffect, useState } from 'react';
import { inBackground } from '../../kit/app-state';
import { call } from '../../kit/host/host';
import { monospace } from '../../kit/theme';
import { useTranslate } from '../../kit/use-language';
import { useSession } from '../../session/session-state';
import { setLab, useLab, type ComparedCommit } from './lab-state';
import { labMessages as messages } from './messages';

/** A recent commit from the list, or any hash, branch or tag typed in. Empty means the last commit. */
export function CommitChoice() {
  const t = useTranslate();
  const root = useSession((session) => session.root);
  const head = useSession((session) => session.head?.commit);
  const against = useLab((lab) => lab.against);
  const [recent, setRecent] = useState<ComparedCommit[]>([]);
  useEffect(() => {
    if (head) inBackground(call('git.commits', { root, ref: null }).then(setRecent));
  }, [root, head]);

  async function choose(chosen: ComparedCommit | string | null): Promise<void> {
    const [commit] =
      typeof chosen === 'string' ? await call('git.commits', { root, ref: chosen.trim() || 'HEAD' }) : [chosen];
    setLab({ against: commit ?? undefined });
  }
  return (
    <Autocomplete
      freeSolo
      forcePopupIcon
      selectOnFocus
      clearOnBlur
      disabled={!head}
      options={recent}
      value={against ?? null}
      sx={{ width: 200, flex: 'none' }}
      slotProps={{ popper: { placement: 'bottom-start', style: { width: 480 } } }}
      getOptionLabel={(option) => (typeof option === 'string' ? option : `${option.stamp} ${option.subject}`)}
      onChange={(_, chosen) => inBackground(choose(chosen))}
      renderInput={(field) => (
        <TextField
          {...field}
          label={t(messages.against)}
          placeholder={t(messages.lastCommit)}
          slotProps={{ ...field.slotProps, inputLabel: { ...field.slotProps.inputLabel, shrink: true } }}
        />
      )}
      renderOption={({ key, ...props }, { stamp, subject, date }) => (
        <Box component="li" key={key} {...props} sx={{ gap: 1.5, whiteSpace: 'nowrap' }}>
          <Box sx={{ fontFamily: monospace, fontSize: 12, color: 'text.secondary' }}>{stamp}</Box>
          <Box sx={{ flex: 1, overflow: 'hidden', textOverflow: 'ellipsis' }}>{subject}</Box>
          <Box sx={{ fontSize: 12, color: 'text.secondary' }}>{date.slice(0, 10)}</Box>
        </Box>
      )}
    />
  );
}
