import ArrowBack from '@mui/icons-material/ArrowBack';
import ArrowForward from '@mui/icons-material/ArrowForward';
import InfoOutlined from '@mui/icons-material/InfoOutlined';
import SearchOff from '@mui/icons-material/SearchOff';
import TaskAlt from '@mui/icons-material/TaskAlt';
import { Alert, Box, Button, LinearProgress, TextField, Tooltip } from '@mui/material';
import { useEffect, useRef } from 'react';
import { recordsMatching } from '#shared/transfer/sync/search';
import {
  isContested,
  isSafe,
  isUndecided,
  picksOf,
  type Direction,
  type LinkView,
  type RowPick,
} from '#shared/transfer/sync/view';
import { useApp } from '../../../kit/app-state';
import { EmptyState } from '../../../kit/EmptyState';
import { isFocusLost } from '../../../kit/focus';
import { Segments } from '../../../kit/Segments';
import { useTranslate } from '../../../kit/use-language';
import { VirtualList } from '../../../kit/VirtualList';
import { useWorkspace } from '../../../session/session-state';
import { syncMessages as messages } from './messages';
import { NoteList } from './NoteList';
import { ComparisonColumns } from './parts';
import { RecordRows } from './RecordRows';
import { pushOrPull } from './sync-actions';
import { useSync, type SyncFilter } from './sync-state';

/** A row goes once it is settled, and would take the keyboard's place with it. */
function useKeptFocus() {
  const box = useRef<HTMLDivElement>(null);
  const isBusy = useSync((state) => state.isBusy);
  const hasDialog = useApp((state) => state.dialog !== undefined);
  useEffect(() => {
    if (isBusy === false && !hasDialog && isFocusLost())
      box.current?.querySelector<HTMLElement>('[role=list]')?.focus();
  }, [isBusy, hasDialog]);
  return box;
}

const setPart = (part: SyncFilter): void => useSync.setState({ part });
const setSearch = (search: string): void => useSync.setState({ search });

/** A link that is within reach: its differences, and what will not reach players. */
export function LinkComparison({ view }: { view: LinkView }) {
  const t = useTranslate();
  const box = useKeptFocus();
  const isBusy = useSync((state) => state.isBusy === true);
  const part = useSync((state) => state.part ?? 'all');
  const search = useSync((state) => state.search ?? '');
  const { link, records, notes } = view;
  const isLocked = link.kind === 'unity';
  const found = recordsMatching(useWorkspace(), records, search);
  const contested = found.filter(({ rows }) => rows.some(isContested));
  const listed = part === 'choices' ? contested : found;
  const leavesOut = notes.some(({ group }) => group === 'inexpressible' || group === 'unreadable');
  const onMove = (direction: Direction, picks: RowPick[]): void => pushOrPull(view, direction, picks);
  // While busy it keeps its look and the focus, and does nothing.
  const moving = (direction: Direction, picks: RowPick[]) => ({
    disabled: picks.length === 0,
    'aria-disabled': isBusy,
    onClick: () => onMove(direction, picks),
  });
  const [pulls, pushes] = [picksOf(found, 'pull', isSafe), picksOf(found, 'push', isSafe)];
  const [theirs, ours] = [picksOf(found, 'pull', isUndecided), picksOf(found, 'push', isUndecided)];
  const undecided = picksOf(found, 'pull', ({ side }) => side === 'unknown').length;

  return (
    <Box ref={box} sx={{ flex: 1, minHeight: 0, display: 'flex', flexDirection: 'column' }}>
      <Box
        sx={{
          px: 2.5,
          pb: 1.5,
          display: 'flex',
          flexWrap: 'wrap',
          alignItems: 'center',
          gap: 1,
          borderBottom: 1,
          borderColor: 'divider',
        }}
      >
        <Segments<SyncFilter>
          label={messages.views}
          value={part}
          choices={{
            all: messages.differences(found.length),
            choices: messages.choices(contested.length),
            notes: messages.notes(notes.length),
          }}
          onChange={setPart}
        />
        {part !== 'notes' && (records.length > 5 || search !== '') && (
          <TextField
            fullWidth={false}
            sx={{ width: 180 }}
            placeholder={t(messages.search)}
            slotProps={{ htmlInput: { 'aria-label': t(messages.search) } }}
            value={search}
            onChange={(event) => setSearch(event.target.value)}
          />
        )}
        <Tooltip title={t(messages.safeHint)} describeChild disableInteractive>
          <Box sx={{ ml: 'auto', display: 'flex', gap: 1 }}>
            <Button variant="outlined" color="success" startIcon={<ArrowBack />} {...moving('pull', pulls)}>
              {t((isLocked ? messages.proposeSafe : messages.pullSafe)(pulls.length))}
            </Button>
            <Button variant="contained" endIcon={<ArrowForward />} {...moving('push', pushes)}>
              {t(messages.pushSafe(pushes.length))}
            </Button>
          </Box>
        </Tooltip>
      </Box>
      {isBusy && <LinearProgress aria-label={t(messages.comparing)} sx={{ flex: 'none', height: 2, mb: '-2px' }} />}
      {part !== 'notes' && theirs.length + ours.length > 0 && (
        <Alert
          square
          severity="warning"
          sx={{
            flex: 'none',
            px: 2.5,
            alignItems: 'center',
            '& .MuiAlert-action': { flex: 'none', gap: 1, pt: 0, mr: 0 },
          }}
          action={
            <>
              <Button variant="outlined" color="inherit" {...moving('pull', theirs)}>
                {t(messages.takeTheirs(theirs.length))}
              </Button>
              <Button variant="outlined" color="inherit" {...moving('push', ours)}>
                {t(messages.sendOurs(ours.length))}
              </Button>
            </>
          }
        >
          {t(messages.firstSync(undecided))}
        </Alert>
      )}
      {part === 'notes' ? (
        <NoteList notes={notes} />
      ) : listed.length > 0 ? (
        <>
          <ComparisonColumns
            aria-hidden
            sx={{ py: 0.75, fontSize: 12, fontWeight: 600, color: 'text.secondary', bgcolor: 'action.hover' }}
          >
            <span>{t(messages.field)}</span>
            <Box sx={{ px: 1 }}>{t(isLocked ? messages.approved : messages.here)}</Box>
            <span />
            <Box sx={{ px: 1 }}>{t(messages.inGame)}</Box>
          </ComparisonColumns>
          <VirtualList label={messages.records} items={listed}>
            {(record) => <RecordRows key={record.key} record={record} isBusy={isBusy} onMove={onMove} />}
          </VirtualList>
        </>
      ) : records.length === 0 ? (
        <EmptyState
          icon={leavesOut ? InfoOutlined : TaskAlt}
          title={leavesOut ? messages.partlyInStep : messages.inStep}
          detail={messages.inStepDetail(view.shared)}
        >
          {notes.length > 0 && <Button onClick={() => setPart('notes')}>{t(messages.seeNotes)}</Button>}
        </EmptyState>
      ) : found.length === 0 ? (
        <EmptyState icon={SearchOff} title={messages.noMatch} detail={messages.noMatchDetail(records.length)}>
          <Button onClick={() => setSearch('')}>{t(messages.showAll)}</Button>
          {notes.length > 0 && <Button onClick={() => setPart('notes')}>{t(messages.seeNotes)}</Button>}
        </EmptyState>
      ) : (
        <EmptyState icon={TaskAlt} title={messages.noChoices} detail={messages.noChoicesDetail} />
      )}
    </Box>
  );
}
