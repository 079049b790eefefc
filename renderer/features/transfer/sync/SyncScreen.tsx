import AddLink from '@mui/icons-material/AddLink';
import FolderOutlined from '@mui/icons-material/FolderOutlined';
import LinkOff from '@mui/icons-material/LinkOff';
import ReportOutlined from '@mui/icons-material/ReportOutlined';
import Undo from '@mui/icons-material/Undo';
import { Alert, Box, Button, Chip, Tab, Tabs, Typography } from '@mui/material';
import { useEffect } from 'react';
import { linkKindsFor, type LinkKind } from '#shared/storage/links';
import type { LinkView } from '#shared/transfer/sync/view';
import { EmptyState } from '../../../kit/EmptyState';
import { FailureAlert } from '../../../kit/FailureAlert';
import { dropDown, MenuButton } from '../../../kit/MenuButton';
import { shellMessages } from '../../../kit/messages';
import { useLanguage, useTranslate } from '../../../kit/use-language';
import { useUses } from '../../../session/game-parts';
import { WaitingNote } from '../parts';
import { LinkComparison } from './Comparison';
import { Invitation } from './Invitation';
import { linkWords, syncMessages as messages } from './messages';
import { linkIcons } from './parts';
import { chooseProject, undoPush, unlink } from './sync-actions';
import { refreshSync, useSync } from './sync-state';

const linkActions = (kind: LinkKind) => [
  { label: messages.locate, run: () => chooseProject(kind, false) },
  { label: messages.relink, run: () => chooseProject(kind, true), endsGroup: true },
  { label: messages.unlink, run: () => unlink(kind) },
];

function Obstacle({ view: { link, failure } }: { view: LinkView }) {
  const t = useTranslate();
  const [title, detail] = failure
    ? [messages.failed, failure]
    : link.path === null
      ? [messages.unplaced, messages.unplacedDetail]
      : [messages.unreachable, messages.unreachableDetail];
  return (
    <EmptyState icon={failure ? ReportOutlined : LinkOff} title={title} detail={detail}>
      <Box sx={{ display: 'flex', gap: 1 }}>
        {linkActions(link.kind).map(({ label, run }, at) => (
          <Button key={label.en} variant={at === 0 && !failure ? 'contained' : 'outlined'} onClick={run}>
            {t(label)}
          </Button>
        ))}
      </Box>
    </EmptyState>
  );
}

function LastPush({ kind, id, time, files }: { kind: LinkKind } & NonNullable<LinkView['lastPush']>) {
  const [t, language] = [useTranslate(), useLanguage()];
  const when = new Date(time).toLocaleString(language, { dateStyle: 'medium', timeStyle: 'short' });
  return (
    <>
      <Typography variant="body2" color="textSecondary" sx={{ ml: 'auto', flex: 'none' }}>
        {t(messages.lastPush(files, when))}
      </Typography>
      <Button startIcon={<Undo />} sx={{ flex: 'none' }} onClick={() => undoPush(kind, id)}>
        {t(messages.undoPush)}
      </Button>
    </>
  );
}

export function SyncScreen() {
  const [t, language] = [useTranslate(), useLanguage()];
  const uses = useUses();
  const { views, failure, shown } = useSync();
  useEffect(() => {
    const refresh = (): void => void refreshSync();
    refresh();
    window.addEventListener('focus', refresh);
    return () => window.removeEventListener('focus', refresh);
  }, [language]);

  if (failure !== undefined)
    return (
      <Box sx={{ flex: 1, p: 3 }}>
        <FailureAlert failure={failure} />
        <Button variant="outlined" sx={{ mt: 2 }} onClick={() => void refreshSync()}>
          {t(shellMessages.tryAgain)}
        </Button>
      </Box>
    );
  if (!views) return <WaitingNote label={messages.comparing} />;
  const view = views.find(({ link }) => link.kind === shown) ?? views[0];
  if (!view) return <Invitation />;
  const { kind, path, isReachable, isChosen } = view.link;
  const unlinked = linkKindsFor(uses).filter((other) => !views.some(({ link }) => link.kind === other));
  const isCompared = isReachable && !view.failure;

  return (
    <Box sx={{ flex: 1, minWidth: 0, display: 'flex', flexDirection: 'column' }}>
      <Box sx={{ px: 1, display: 'flex', alignItems: 'center', gap: 1, borderBottom: 1, borderColor: 'divider' }}>
        <Tabs
          aria-label={t(messages.links)}
          value={kind}
          onChange={(_, next: LinkKind) => useSync.setState({ shown: next, search: '', part: 'all' })}
        >
          {views.map(({ link, records, failure: fault }) => {
            const KindIcon = link.isReachable && !fault ? linkIcons[link.kind] : LinkOff;
            const label = (
              <Box component="span" sx={{ display: 'flex', alignItems: 'center', gap: 0.75 }}>
                <KindIcon fontSize="small" />
                {t(linkWords[link.kind].name)}
                {records.length > 0 && (
                  <Chip component="span" label={records.length} sx={{ height: 18, cursor: 'inherit' }} />
                )}
              </Box>
            );
            return <Tab key={link.kind} value={link.kind} label={label} />;
          })}
        </Tabs>
        {unlinked.length > 0 && (
          <MenuButton
            color="inherit"
            startIcon={<AddLink />}
            label={messages.linkAnother}
            items={unlinked.map((other) => ({ label: linkWords[other].link, run: () => chooseProject(other, true) }))}
          />
        )}
      </Box>
      <Box
        role="tabpanel"
        aria-label={t(linkWords[kind].name)}
        sx={{ flex: 1, minHeight: 0, display: 'flex', flexDirection: 'column' }}
      >
        <Box sx={{ px: 2.5, py: 1, display: 'flex', alignItems: 'center', gap: 1 }}>
          <FolderOutlined fontSize="small" color="action" />
          <Typography noWrap color="textSecondary" title={path ?? undefined}>
            {path ?? '–'}
          </Typography>
          <MenuButton {...dropDown} style={{ flex: 'none' }} label={messages.manage} items={linkActions(kind)} />
          {view.lastPush && <LastPush kind={kind} {...view.lastPush} />}
        </Box>
        {isCompared && !isChosen && (
          <Alert severity="info" sx={{ flex: 'none', mx: 2.5, mb: 1.5, py: 0 }}>
            {t(messages.notChosen)}
          </Alert>
        )}
        {isCompared ? <LinkComparison key={kind} view={view} /> : <Obstacle view={view} />}
      </Box>
    </Box>
  );
}
