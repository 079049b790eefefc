// Who will fight whom, before anything is saved.
import { Alert, Box, Chip, Typography } from '@mui/material';
import { useMemo } from 'react';
import { addFirstBattles, hasPlayingCards } from '#shared/battle/sandbox/first-battles';
import { nameOf, type Entry } from '#shared/workspace/entry';
import { standInMove } from '#shared/workspace/roles/suggest';
import { entriesOf, findEntry, withChanges, type Workspace } from '#shared/workspace/workspace';
import { useTranslate } from '../../../kit/use-language';
import { CardFace } from '../../records/cards/CardFace';
import { roleMessages as messages } from './messages';
import { doingOf } from './PlayedList';

export function FirstBattles({ workspace: before }: { workspace: Workspace }) {
  const t = useTranslate();
  const workspace = useMemo(() => withChanges(before, addFirstBattles(before)), [before]);
  const encounters = entriesOf(workspace, 'encounters');
  const member = encounters[0]?.value.party[0];
  const hero = findEntry(workspace, 'units', member?.unit ?? '');
  const ready = findEntry(workspace, 'decks', member?.readyDeck ?? '');
  const deck = member?.deck ?? (ready ?? hero)?.value.deck ?? [];
  const cards = [...new Set(deck)].flatMap((id) => findEntry(workspace, 'cards', id) ?? []);
  const idle = deck.filter((id) => findEntry(workspace, 'cards', id)?.whyIdle).length;
  const hasStandInMoves = workspace.schema.tables.some(
    ({ plays }) => plays?.as === 'units' && plays.line === standInMove,
  );
  const standIn = (entry: Entry | undefined) =>
    entry &&
    !findEntry(before, entry.kind, entry.key) && (
      <Chip color="warning" variant="outlined" label={t(messages.standIn)} sx={{ ml: 1 }} />
    );
  if (!hero || !hasPlayingCards(before)) return <Alert severity="warning">{t(messages.nothingPlays)}</Alert>;

  return (
    <>
      <div>
        <Typography variant="h6" component="h3">
          {t(nameOf(hero))} {standIn(hero) || standIn(ready)}
        </Typography>
        <Typography color="textSecondary">{t(doingOf(workspace, hero))}</Typography>
      </div>
      <Box sx={{ display: 'flex', flexWrap: 'wrap', gap: 1.5 }}>
        {cards.slice(0, 20).map((card) => (
          <Box key={card.id} sx={{ width: 104, textAlign: 'center' }}>
            <CardFace card={card.value} entry={card} workspace={workspace} />×
            {deck.filter((id) => id === card.id).length}
          </Box>
        ))}
      </Box>
      {idle > 0 && <Alert severity="warning">{t(messages.idleInDeck(idle))}</Alert>}
      {hasStandInMoves && <Alert severity="warning">{t(messages.standInMoves(standInMove))}</Alert>}
      <Typography variant="subtitle2" component="h3">
        {t(messages.encounters)}
      </Typography>
      <Box sx={{ display: 'flex', flexWrap: 'wrap', gap: 1 }}>
        {encounters.slice(0, 20).map((encounter) => (
          <div key={encounter.key}>
            <Chip label={t(nameOf(encounter))} />
            {standIn(findEntry(workspace, 'units', encounter.value.enemies[0]?.unit ?? ''))}
          </div>
        ))}
      </Box>
    </>
  );
}
