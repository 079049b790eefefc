import { Alert, Box, LinearProgress, Typography } from '@mui/material';
import { useEffect, useState, type ReactNode } from 'react';
import type { RecordChange } from '#shared/changes/compare';
import { fieldDifferences } from '#shared/changes/describe';
import { recordHistory, type HistoryItem } from '#shared/changes/history';
import type { Text } from '#shared/i18n/text';
import type { Entry } from '#shared/workspace/entry';
import { call } from '../host/host';
import { changeMessages as messages } from '../i18n/changes';
import { shellMessages } from '../i18n/shell';
import { useLanguage } from '../i18n/use-language';
import { useChanges } from '../session/derived';
import { useSession, useWorkspace } from '../session/session-state';
import { explain } from '../shell/app-state';
import { monospace } from '../shell/theme';
import { Difference } from './Difference';
import { GitNotice } from './GitNotice';

function Moment({
  title,
  byline,
  change,
  color,
}: {
  title: string;
  byline?: ReactNode;
  change: RecordChange;
  color: string;
}) {
  const language = useLanguage();
  const workspace = useWorkspace();
  const dot = {
    content: '""',
    position: 'absolute',
    left: -5,
    top: 5,
    width: 9,
    height: 9,
    borderRadius: '50%',
    bgcolor: color,
  };
  return (
    <Box
      component="li"
      sx={{
        position: 'relative',
        pl: 2,
        pb: 2,
        borderLeft: 1,
        borderColor: 'divider',
        '&::before': dot,
        '&:last-child': { borderColor: 'transparent' },
      }}
    >
      <Typography sx={{ fontWeight: 600 }}>{title}</Typography>
      <Typography variant="caption" component="p" color="textSecondary">
        {byline}
      </Typography>
      {!change.before && (
        <Typography variant="body2" sx={{ mt: 0.5 }}>
          {messages.created[language]}
        </Typography>
      )}
      {fieldDifferences(workspace, change, language).map(({ key, label, from, to }) => (
        <Typography key={key} variant="body2" sx={{ mt: 0.5, lineHeight: 1.8 }}>
          {label} <Difference from={from} to={to} />
        </Typography>
      ))}
    </Box>
  );
}

export function History({ entry }: { entry: Entry }) {
  const language = useLanguage();
  const root = useSession((session) => session.root);
  const git = useSession((session) => session.git);
  const commit = useSession((session) => session.head?.commit);
  const working = useChanges()?.records.find(
    ({ after }) => after?.kind === entry.kind && after.file === entry.file && after.id === entry.id,
  );
  // Git knows a record that was renamed or moved since by its old name.
  const { kind, id, file } = working?.before ?? entry;
  const [loaded, setLoaded] = useState<{ items: HistoryItem[]; failure?: Text }>();

  useEffect(() => {
    let isWanted = true;
    const revisions = commit ? call('git.history', { root, path: file }) : Promise.resolve([]);
    revisions.then(
      (found) => isWanted && setLoaded({ items: recordHistory(kind, id, found) }),
      (error: unknown) => isWanted && setLoaded({ items: [], failure: explain(error) }),
    );
    return () => void (isWanted = false);
  }, [root, commit, kind, id, file]);

  if (git && git.status !== 'ready') return <GitNotice git={git} />;
  if (!loaded) return <LinearProgress aria-label={shellMessages.loading[language]} />;
  if (loaded.failure)
    return (
      <Alert severity="error" sx={{ m: 2 }}>
        {loaded.failure[language]}
      </Alert>
    );
  if (!working && loaded.items.length === 0)
    return (
      <Typography color="textSecondary" sx={{ p: 2 }}>
        {messages.noHistory[language]}
      </Typography>
    );

  const dates = new Intl.DateTimeFormat(language, { dateStyle: 'medium', timeStyle: 'short' });
  return (
    <Box component="ol" sx={{ m: 0, p: 2, pl: 2.5, listStyle: 'none' }}>
      {working && <Moment title={messages.uncommitted[language]} change={working} color="warning.main" />}
      {loaded.items.map(({ revision: { stamp, author, date, subject }, change }) => (
        <Moment
          key={stamp}
          title={subject}
          change={change}
          color="primary.main"
          byline={
            <>
              <span style={{ fontFamily: monospace }}>{stamp}</span> · {author} · {dates.format(new Date(date))}
            </>
          }
        />
      ))}
    </Box>
  );
}
