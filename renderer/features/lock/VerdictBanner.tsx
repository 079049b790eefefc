import { Alert, Box, Button } from '@mui/material';
import { useEffect, useMemo } from 'react';
import { z } from 'zod';
import { joinTexts } from '#shared/base/text';
import { verdictsFor, type Verdict } from '#shared/lock/verdicts';
import { shellMessages } from '../../kit/messages';
import { bannerStyle } from '../../kit/theme';
import { useTranslate } from '../../kit/use-language';
import { createKept } from '../../session/kept';
import { showApprovals } from '../../session/navigation';
import { useSession } from '../../session/session-state';
import { titledGistOf } from './gist';
import { ownEmail, useLock, useTeamLog } from './lock-state';
import { proposeMessages as messages } from './messages';

/** Undefined until this PC first reads the log, whose verdicts up to then are no news. */
const useHeard = createKept<{ heard?: string[] }>('verdicts', { heard: undefined }, { heard: z.array(z.string()) });

const hear = (verdicts: readonly Verdict[]): void =>
  useHeard.setState(({ heard = [] }) => ({ heard: [...heard, ...verdicts.map(({ id }) => id)] }));

function show(verdict: Verdict): void {
  hear([verdict]);
  showApprovals({ tab: 'inbox', selected: verdict.item.id });
}

/** Each verdict stays until it is opened or put away: the next toast would take the place of a toast. */
export function VerdictBanner() {
  const t = useTranslate();
  const [{ items }, email, keys] = [useTeamLog(), useSession(ownEmail), useLock((lock) => lock.keys)];
  const isLoaded = useLock((lock) => lock.isLoaded);
  const heard = useHeard((state) => state.heard);
  const verdicts = useMemo(() => {
    const held = keys.map(({ key }) => key);
    return isLoaded && email !== undefined ? verdictsFor(items, email, held) : undefined;
  }, [items, email, keys, isLoaded]);
  useEffect(() => {
    if (verdicts && !heard) hear(verdicts);
  }, [verdicts, heard]);

  const known = new Set(heard);
  const news = heard ? (verdicts ?? []).filter(({ id }) => !known.has(id)) : [];
  if (news.length === 0) return null;
  return (
    <Alert
      severity={news.every((verdict) => verdict.news === 'approved') ? 'success' : 'info'}
      sx={[bannerStyle, { '& .MuiAlert-message': { flex: 1, py: 0.25 } }]}
      closeText={t(shellMessages.close)}
      onClose={() => hear(news)}
    >
      <Box component="ul" sx={{ m: 0, p: 0, maxHeight: 124, overflowY: 'auto' }}>
        {news.map((verdict) => (
          <Box component="li" key={verdict.id} sx={{ display: 'flex', alignItems: 'center', gap: 1 }}>
            <span>{t(messages.verdicts[verdict.news](joinTexts(verdict.item.outcome.map(titledGistOf), '; ')))}</span>
            <Button color="inherit" sx={{ flex: 'none', textDecoration: 'underline' }} onClick={() => show(verdict)}>
              {t(messages.show)}
            </Button>
          </Box>
        ))}
      </Box>
    </Alert>
  );
}
