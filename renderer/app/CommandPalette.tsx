import Search from '@mui/icons-material/Search';
import { Box, Dialog, InputBase, Typography } from '@mui/material';
import { useMemo, useState, type KeyboardEvent } from 'react';
import type { Language } from '#shared/base/text';
import { triableKinds } from '#shared/battle/sandbox/trial';
import { shownTables } from '#shared/schema/schema';
import { nameOf, type Entry } from '#shared/workspace/entry';
import { shownEntries } from '#shared/workspace/shown-entries';
import { entriesOf, tableOf, type Workspace } from '#shared/workspace/workspace';
import { sortOf } from '../features/records/sort-of';
import { trialMessages } from '../features/sandbox/setup/messages';
import { tryAction } from '../features/sandbox/setup/try-record';
import { closeDialog } from '../kit/app-state';
import { KeyHint } from '../kit/KeyHint';
import { bestMatches } from '../kit/matching';
import { OptionList } from '../kit/OptionList';
import { useLanguage } from '../kit/use-language';
import type { AppCommand } from '../session/feature';
import { showRecord } from '../session/navigation';
import { useWorkspace } from '../session/session-state';
import { windowMessages } from './messages';

interface Destination {
  label: string;
  hint?: string;
  chord?: string;
  words: string[];
  run(): void;
}

/** Offered only after the word for it, or every card would be listed twice. */
const trialsOf = (workspace: Workspace, language: Language): Destination[] =>
  triableKinds
    .filter((kind) => workspace.schema.uses.has('battles') && !tableOf(workspace, kind).isHidden)
    .flatMap((kind): readonly Entry[] => entriesOf(workspace, kind))
    .map((entry) => {
      const [name, label] = [nameOf(entry), trialMessages.trying(nameOf(entry))];
      const words = Object.values(trialMessages.short).flatMap((verb) =>
        [name.en, name.ko, entry.id].map((word) => `${verb} ${word}`),
      );
      return {
        label: label[language],
        hint: sortOf(workspace, entry, language),
        words,
        run: () => tryAction(entry)?.run(),
      };
    });

function destinationsOf(commands: readonly AppCommand[], workspace: Workspace, language: Language): Destination[] {
  const records = shownTables(workspace.schema).flatMap(({ id }) => shownEntries(workspace, id));
  return [
    ...commands.map((command) => {
      const { label, chords } = command;
      return { label: label[language], chord: chords?.[0], words: [label.en, label.ko], run: () => command.run() };
    }),
    ...records.map((entry) => {
      const name = nameOf(entry);
      const hint = `${sortOf(workspace, entry, language)} · ${entry.id}`;
      return { label: name[language], hint, words: [name.en, name.ko, entry.id], run: () => showRecord(entry) };
    }),
  ];
}

export function CommandPalette({ commands }: { commands: readonly AppCommand[] }) {
  const language = useLanguage();
  const workspace = useWorkspace();
  const [query, setQuery] = useState('');
  const [highlighted, setHighlighted] = useState(0);
  const wantsTrial = Object.values(trialMessages.short).some((verb) =>
    query.toLowerCase().startsWith(`${verb.toLowerCase()} `),
  );
  const destinations = useMemo(
    () => [...destinationsOf(commands, workspace, language), ...(wantsTrial ? trialsOf(workspace, language) : [])],
    [commands, workspace, language, wantsTrial],
  );
  const matches = useMemo(() => bestMatches(destinations, query, ({ words }) => words), [destinations, query]);

  const choose = (index: number): void => {
    const match = matches[index];
    if (!match) return;
    closeDialog();
    match.run();
  };
  const onKeyDown = (event: KeyboardEvent): void => {
    if (!['Enter', 'ArrowDown', 'ArrowUp'].includes(event.key)) return;
    event.preventDefault();
    if (event.key === 'Enter') choose(highlighted);
    else
      setHighlighted((highlighted + (event.key === 'ArrowUp' ? matches.length - 1 : 1)) % Math.max(1, matches.length));
  };

  return (
    <Dialog
      open
      fullWidth
      onClose={closeDialog}
      transitionDuration={0}
      slotProps={{
        container: { sx: { alignItems: 'flex-start' } },
        paper: { 'aria-label': windowMessages.jumpTo[language], sx: { mt: '10vh' } },
      }}
    >
      <InputBase
        autoFocus
        value={query}
        placeholder={windowMessages.jumpTo[language]}
        startAdornment={<Search sx={{ mr: 1, color: 'text.secondary' }} />}
        onKeyDown={onKeyDown}
        onChange={({ target }) => {
          setQuery(target.value);
          setHighlighted(0);
        }}
        inputProps={{
          role: 'combobox',
          'aria-expanded': true,
          'aria-controls': 'palette',
          'aria-activedescendant': `palette-${highlighted}`,
          'aria-label': windowMessages.jumpTo[language],
          spellCheck: false,
        }}
        sx={{ px: 2, py: 1.25, fontSize: 15, borderBottom: 1, borderColor: 'divider' }}
      />
      {matches.length === 0 ? (
        <Typography color="textSecondary" sx={{ p: 3, textAlign: 'center' }}>
          {windowMessages.noMatches[language]}
        </Typography>
      ) : (
        <Box sx={{ '& [role=option]': { py: 0.9 } }}>
          <OptionList
            id="palette"
            maxHeight="min(420px, 60vh)"
            options={matches.map(({ label, hint, chord }) => ({
              label,
              hint: chord ? <KeyHint chord={chord} /> : hint,
            }))}
            highlighted={highlighted}
            onChoose={choose}
          />
        </Box>
      )}
    </Dialog>
  );
}
