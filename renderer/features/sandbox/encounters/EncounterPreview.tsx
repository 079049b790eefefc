import { Box, Button, Typography } from '@mui/material';
import { useMemo } from 'react';
import { withEveryonePlaced } from '#shared/battle/sandbox/arena';
import { nameOf, type Entry } from '#shared/workspace/entry';
import { findEntry } from '#shared/workspace/workspace';
import { useTranslate } from '../../../kit/use-language';
import { useWorkspace } from '../../../session/session-state';
import { CardFace } from '../../records/cards/CardFace';
import { unitMessages } from '../../records/units/messages';
import { ArenaTheme } from '../look/ArenaTheme';
import { RunMap } from '../run/RunMap';
import { trialMessages as messages } from '../setup/messages';
import { chooseEncounter, showSetupTab } from '../setup/setup-state';
import { ArenaBoard } from './ArenaBoard';
import { LaneScene } from './LaneScene';

function Field({ entry }: { entry: Entry<'encounters'> }) {
  const t = useTranslate();
  const workspace = useWorkspace();
  const arena = useMemo(() => withEveryonePlaced(workspace, entry.value), [workspace, entry]);
  const editBoard = (): void => {
    chooseEncounter(arena.mode, entry.key);
    showSetupTab('setup');
  };
  return (
    <>
      {arena.mode === 'grid' ? <ArenaBoard arena={arena} /> : <LaneScene arena={arena} size={48} />}
      <Button onClick={editBoard} sx={{ mt: 1, mb: -0.75, alignSelf: 'center' }}>
        {t(messages.editBoard)}
      </Button>
    </>
  );
}

function Fan({ deck }: { deck: readonly string[] }) {
  const t = useTranslate();
  const workspace = useWorkspace();
  const cards = [...new Set(deck)].flatMap((id) => findEntry(workspace, 'cards', id) ?? []).slice(0, 5);
  if (cards.length === 0) return <Typography sx={{ m: 'auto' }}>{t(unitMessages.emptyDeck)}</Typography>;
  return (
    <Box sx={{ m: 'auto', display: 'flex' }}>
      {cards.map(({ id, value }, index) => {
        const offset = index - (cards.length - 1) / 2;
        return (
          <div
            key={id}
            style={{
              width: 108,
              margin: '0 -31px',
              rotate: `${offset * 7}deg`,
              translate: `0 ${offset ** 2 * 4 - 6}px`,
            }}
          >
            <CardFace card={value} workspace={workspace} />
          </div>
        );
      })}
    </Box>
  );
}

export function EncounterPreview({ entry }: { entry: Entry<'encounters' | 'decks' | 'runs'> }) {
  const t = useTranslate();
  return (
    <ArenaTheme
      role="figure"
      aria-label={t(nameOf(entry))}
      sx={{
        height: entry.kind === 'encounters' ? 250 : 200,
        p: 1.5,
        display: 'flex',
        flexDirection: 'column',
        borderRadius: 2,
        overflow: 'hidden',
      }}
    >
      {entry.kind === 'encounters' && <Field entry={entry} />}
      {entry.kind === 'decks' && <Fan deck={entry.value.deck} />}
      {entry.kind === 'runs' && <RunMap floors={entry.value.map} size={26} />}
    </ArenaTheme>
  );
}
