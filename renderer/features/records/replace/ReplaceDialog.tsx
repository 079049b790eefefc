import FindReplace from '@mui/icons-material/FindReplace';
import {
  Box,
  Button,
  Checkbox,
  Chip,
  Dialog,
  DialogActions,
  DialogContent,
  DialogTitle,
  Typography,
} from '@mui/material';
import { useEffect, useMemo, useState, type KeyboardEvent } from 'react';
import { isSkillFile } from '#shared/base/paths';
import type { Text } from '#shared/base/text';
import { isLockInForce } from '#shared/lock/in-force';
import { fieldOfColumn } from '#shared/lock/locked';
import type { Column } from '#shared/schema/column';
import { choiceText } from '#shared/schema/types/choice';
import { findMatches, type TextMatch } from '#shared/workspace/commands/find-matches';
import { planReplace, replaceMatches } from '#shared/workspace/commands/replace-matches';
import type { Entry } from '#shared/workspace/entry';
import { nameOfId } from '#shared/workspace/workspace';
import { closeDialog, notify, openDialog } from '../../../kit/app-state';
import { EmptyState } from '../../../kit/EmptyState';
import { FailureAlert } from '../../../kit/FailureAlert';
import { enterPendingText } from '../../../kit/focus';
import { chordOf } from '../../../kit/keys';
import { shellMessages } from '../../../kit/messages';
import { Segments } from '../../../kit/Segments';
import { useLanguage, useTranslate } from '../../../kit/use-language';
import { useSameJson } from '../../../kit/use-same-json';
import { VirtualList } from '../../../kit/VirtualList';
import { edit, undo } from '../../../session/edit';
import { useWorkspace } from '../../../session/session-state';
import { MatchRow } from './MatchRow';
import { replaceMessages as messages } from './messages';
import { QueryFields } from './QueryFields';
import {
  allTicked,
  choicesWithin,
  isTicked,
  namedTables,
  readQuery,
  updateQuery,
  useSearch,
  withTick,
  type FindQuery,
} from './search';

const typingPause = 180;

const lockOn = ({ file }: Entry, { key }: Column): Text | undefined =>
  isSkillFile(file) && fieldOfColumn(key) !== undefined ? messages.locked : undefined;

function ReplaceDialog() {
  const [t, language] = [useTranslate(), useLanguage()];
  const workspace = useWorkspace();
  const { query: typed, ticks } = useSearch();
  // A word's first letter matches nearly everything, so the search waits for a pause.
  const [query, setQuery] = useState(typed);
  useEffect(() => {
    const timer = setTimeout(() => setQuery(typed), typingPause);
    return () => clearTimeout(timer);
  }, [typed]);
  const [failure, setFailure] = useState<unknown>();
  const [showsRefused, setShowsRefused] = useState(false);

  const { sought, scope, replacement, kind, column } = useMemo(() => readQuery(workspace, query), [workspace, query]);
  // Typing the replacement does not search again.
  const [soughtNow, scopeNow] = [useSameJson(sought), useSameJson(scope)];
  const matches = useMemo(
    () => (soughtNow ? findMatches(workspace, soughtNow, scopeNow) : []),
    [workspace, soughtNow, scopeNow],
  );
  const { ready, refused } = useMemo(() => {
    const ticked = replacement === undefined ? [] : matches.filter((match) => isTicked(ticks, match));
    return planReplace(workspace, ticked, replacement ?? '', isLockInForce(workspace) ? lockOn : undefined);
  }, [workspace, matches, ticks, replacement]);
  const records = useMemo(() => new Set(matches.map(({ entry }) => entry)).size, [matches]);
  const tickCount = useMemo(() => matches.filter((match) => isTicked(ticks, match)).length, [matches, ticks]);
  const isFiltered = showsRefused && refused.size > 0;

  const show = (stored: string): string => {
    if (query.what === 'record' && kind) return t(nameOfId(workspace, kind, stored));
    return query.what === 'choice' ? choiceText(choicesWithin(column), stored, language) : stored;
  };
  const tick = (match: TextMatch, isOn: boolean): void => {
    const neighbours = matches.filter(({ place }) => place === match.place);
    useSearch.setState({ ticks: withTick(ticks, match, neighbours, isOn) });
  };
  const chooseWhat = (what: FindQuery['what']): void => {
    const [first] = namedTables(workspace);
    updateQuery({ what, find: '', replacement: '', kind: kind ?? first?.id ?? '' });
  };
  // Only what she has seen is replaced.
  const canReplace = ready.length > 0 && query === typed;
  const replace = (): void => {
    if (!canReplace || replacement === undefined) return;
    try {
      edit(replaceMatches(ready, replacement));
    } catch (error) {
      return setFailure(error);
    }
    useSearch.setState({ ticks: allTicked });
    closeDialog();
    notify(messages.replaced(ready.length), { label: shellMessages.undo, run: undo });
  };
  const onKeyDown = (event: KeyboardEvent): void => {
    if (chordOf(event) === 'Ctrl+Enter') replace();
  };

  return (
    <Dialog
      open
      fullWidth
      maxWidth="md"
      transitionDuration={100}
      onClose={closeDialog}
      onKeyDown={onKeyDown}
      slotProps={{ paper: { sx: { height: 720 } } }}
    >
      <Box sx={{ display: 'flex', alignItems: 'center', justifyContent: 'space-between', pr: 3 }}>
        <DialogTitle>{t(messages.title)}</DialogTitle>
        <Segments label={messages.what} value={typed.what} choices={messages.whats} onChange={chooseWhat} />
      </Box>
      <DialogContent sx={{ pt: 1, pb: 1, display: 'flex', flexDirection: 'column', gap: 1.5 }}>
        <QueryFields workspace={workspace} query={typed} />
        <Box
          sx={{
            flex: 1,
            minHeight: 120,
            display: 'flex',
            flexDirection: 'column',
            border: 1,
            borderColor: 'divider',
            borderRadius: 1,
            overflow: 'hidden',
          }}
        >
          {matches.length === 0 ? (
            <EmptyState
              icon={FindReplace}
              title={sought ? messages.none : messages.title}
              detail={!sought ? messages.hints[query.what] : query.what === 'text' ? messages.onlyText : undefined}
            />
          ) : (
            <>
              <Box
                sx={{
                  px: 1,
                  py: 0.5,
                  display: 'flex',
                  alignItems: 'center',
                  gap: 1,
                  bgcolor: 'background.default',
                  borderBottom: 1,
                  borderColor: 'divider',
                }}
              >
                <Checkbox
                  checked={tickCount === matches.length}
                  indeterminate={tickCount > 0 && tickCount < matches.length}
                  onChange={() => useSearch.setState({ ticks: { byDefault: tickCount < matches.length, turned: {} } })}
                  slotProps={{ input: { 'aria-label': t(messages.tickAll) } }}
                />
                <Typography role="status" sx={{ flex: 1, fontWeight: 600 }}>
                  {t(messages.found(matches.length, records))}
                </Typography>
                {refused.size > 0 && (
                  <Chip
                    color="warning"
                    variant={isFiltered ? 'filled' : 'outlined'}
                    aria-pressed={isFiltered}
                    label={t(messages.refused(refused.size))}
                    onClick={() => setShowsRefused(!isFiltered)}
                  />
                )}
              </Box>
              <VirtualList
                label={messages.matches}
                items={isFiltered ? matches.filter((match) => refused.has(match)) : matches}
              >
                {(match) => (
                  <MatchRow
                    match={match}
                    show={show}
                    replacement={replacement}
                    isTicked={isTicked(ticks, match)}
                    refusal={refused.get(match)}
                    onTick={(isOn) => tick(match, isOn)}
                  />
                )}
              </VirtualList>
            </>
          )}
        </Box>
        {failure !== undefined && <FailureAlert failure={failure} />}
      </DialogContent>
      <DialogActions>
        <Button color="inherit" onClick={closeDialog}>
          {t(messages.close)}
        </Button>
        <Button variant="contained" disabled={!canReplace} onClick={replace}>
          {t((replacement === '' && ready.length > 0 ? messages.remove : messages.replace)(ready.length))}
        </Button>
      </DialogActions>
    </Dialog>
  );
}

export const replaceCommand = {
  label: messages.command,
  chords: ['Ctrl+H', 'Ctrl+Shift+F'],
  run(): void {
    enterPendingText();
    openDialog(<ReplaceDialog />);
  },
};
