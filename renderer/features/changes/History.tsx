import { Alert, Box, LinearProgress, Typography } from '@mui/material';
import { useEffect, useState, type ReactNode } from 'react';
import type { Text } from '#shared/base/text';
import { roleOf } from '#shared/schema/built-in';
import { stageChangeOf, stageDifferences } from '#shared/stage/stage-change';
import {
  recordHistory,
  revisionsThroughMoves,
  withStageHistory,
  withSurroundings,
  type HistoryItem,
} from '#shared/transfer/git/history';
import { fieldDifferences } from '#shared/workspace/changes/describe';
import type { Entry } from '#shared/workspace/entry';
import { tableOf, textOf } from '#shared/workspace/workspace';
import { explain } from '../../kit/app-state';
import { call } from '../../kit/host/host';
import { shellMessages } from '../../kit/messages';
import { monospace } from '../../kit/theme';
import { useLanguage } from '../../kit/use-language';
import { useChanges } from '../../session/derived';
import { currentWorkspace, useSession, useWorkspace } from '../../session/session-state';
import { Difference } from './Difference';
import { GitNotice } from './GitNotice';
import { changeMessages as messages } from './messages';

function Moment({
  title,
  byline,
  change,
  color,
}: {
  title: string;
  byline?: ReactNode;
  change: HistoryItem['change'];
  color: string;
}) {
  const language = useLanguage();
  const workspace = useWorkspace();
  const differences =
    'paths' in change ? stageDifferences(change, language) : fieldDifferences(workspace, change, language);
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
      {differences.map(({ label, from, to }) => (
        <Typography key={label} variant="body2" sx={{ mt: 0.5, lineHeight: 1.8 }}>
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
  const commit = useSession(({ head }) => head && [head.commit, head.game].join());
  const changes = useChanges();
  const working = changes?.records.find(
    ({ after }) => after?.kind === entry.kind && after.file === entry.file && after.id === entry.id,
  );
  // Git knows a record that was renamed or moved since by its old name.
  const { kind, id, file: carriedTo } = working?.before ?? entry;
  const file = changes?.carried.find(({ path }) => path === carriedTo)?.origin ?? carriedTo;
  const stageFile = roleOf(entry.table)?.stageFileOf?.(id);
  const committed = useSession(({ head }) => head?.files.get(stageFile ?? '')?.text ?? null);
  const current = useSession(({ workspace }) => textOf(workspace, stageFile ?? ''));
  const uncommitted = [working, stageChangeOf(stageFile ?? '', committed, current)].flatMap((change) => change ?? []);
  const [loaded, setLoaded] = useState<{ items: HistoryItem[]; failure?: Text }>();

  useEffect(() => {
    let isWanted = true;
    const revisionsOf = (path?: string) => (commit && path ? call('git.history', { root, path }) : Promise.resolve([]));
    Promise.all([
      revisionsThroughMoves(tableOf(currentWorkspace(), kind), file, revisionsOf).then((own) =>
        withSurroundings(currentWorkspace(), kind, own, (stamps, paths) => call('git.around', { root, stamps, paths })),
      ),
      revisionsOf(stageFile),
    ]).then(
      ([own, ofStage]) =>
        isWanted &&
        setLoaded({
          items: withStageHistory(recordHistory(currentWorkspace().schema, kind, id, own), stageFile ?? '', ofStage),
        }),
      (error: unknown) => isWanted && setLoaded({ items: [], failure: explain(error) }),
    );
    return () => void (isWanted = false);
  }, [root, commit, kind, id, file, stageFile]);

  if (git && git.status !== 'ready') return <GitNotice git={git} />;
  if (!loaded) return <LinearProgress aria-label={shellMessages.loading[language]} />;
  if (loaded.failure)
    return (
      <Alert severity="error" sx={{ m: 2 }}>
        {loaded.failure[language]}
      </Alert>
    );
  if (uncommitted.length === 0 && loaded.items.length === 0)
    return (
      <Typography color="textSecondary" sx={{ p: 2 }}>
        {messages.noHistory[language]}
      </Typography>
    );

  const dates = new Intl.DateTimeFormat(language, { dateStyle: 'medium', timeStyle: 'short' });
  return (
    <Box component="ol" sx={{ m: 0, p: 2, pl: 2.5, listStyle: 'none' }}>
      {uncommitted.map((change, index) => (
        <Moment key={index} title={messages.uncommitted[language]} change={change} color="warning.main" />
      ))}
      {loaded.items.map(({ revision: { stamp, author, date, subject }, change }) => (
        <Moment
          key={`${stamp} ${'paths' in change}`}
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
