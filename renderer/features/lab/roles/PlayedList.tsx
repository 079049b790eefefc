// What the rows come to in a battle: which play, which do not yet, and why.
import CheckCircle from '@mui/icons-material/CheckCircle';
import PendingOutlined from '@mui/icons-material/PendingOutlined';
import { Box, ListItemButton, Typography } from '@mui/material';
import { useState } from 'react';
import { joinTexts, type Text } from '#shared/base/text';
import { sideNames } from '#shared/schema/tables/units';
import { rulesText, textOfRecord } from '#shared/workspace/card-text';
import { nameOf, type Entry } from '#shared/workspace/entry';
import { vocabularyOf } from '#shared/workspace/vocabulary';
import type { Workspace } from '#shared/workspace/workspace';
import { useTranslate } from '../../../kit/use-language';
import { CardFace } from '../../records/cards/CardFace';
import { roleMessages as messages } from './messages';

const mostListed = 150;

export const playingCount = (played: readonly Entry[]): Text =>
  messages.playing(played.filter(({ whyIdle }) => !whyIdle).length, played.length);

/** In generated words, whatever the game's own text says. */
export function doingOf(workspace: Workspace, entry: Entry): Text {
  if (entry.kind === 'cards') return rulesText({ ...entry.value, text: '', textKo: '' }, vocabularyOf(workspace));
  const does = textOfRecord(workspace, entry);
  if (entry.kind !== 'units') return does;
  const { side, hp, energy } = entry.value;
  const stats = side === 'hero' ? messages.hero(hp, energy) : { en: `${hp} HP`, ko: `HP ${hp}` };
  return joinTexts([sideNames[side], stats, ...(does.en === '' ? [] : [does])], ' · ');
}

export function PlayedList({ workspace, played }: { workspace: Workspace; played: readonly Entry[] }) {
  const t = useTranslate();
  const [chosen, choose] = useState<string>();
  const listed = played.toSorted((a, b) => Number(!a.whyIdle) - Number(!b.whyIdle)).slice(0, mostListed);
  const shown = played.find(({ id }) => id === chosen) ?? played.find(({ whyIdle }) => !whyIdle) ?? played[0];
  return (
    <>
      <Box sx={{ px: 2, py: 1.5, flex: 'none', display: 'flex', alignItems: 'center', gap: 2 }}>
        {shown?.kind === 'cards' && (
          <Box sx={{ width: 132, flex: 'none' }}>
            <CardFace card={shown.value} entry={shown} workspace={workspace} />
          </Box>
        )}
        <Typography role="status" variant="h6" component="p">
          {t(playingCount(played))}
        </Typography>
      </Box>
      <Box sx={{ minHeight: 0, overflow: 'hidden auto' }}>
        {listed.map((entry) => (
          <ListItemButton
            key={entry.id}
            selected={entry === shown && entry.kind === 'cards'}
            onClick={() => choose(entry.id)}
            sx={{ py: 0.5, gap: 1, alignItems: 'flex-start' }}
          >
            {entry.whyIdle ? (
              <PendingOutlined color="warning" titleAccess={t(messages.notYet)} sx={{ mt: 0.25 }} />
            ) : (
              <CheckCircle color="success" titleAccess={t(messages.plays)} sx={{ mt: 0.25 }} />
            )}
            <Box sx={{ minWidth: 0, overflowWrap: 'anywhere' }}>
              <Typography sx={{ fontWeight: 600 }}>{t(nameOf(entry))}</Typography>
              <Typography variant="body2" color="textSecondary">
                {t(entry.whyIdle ?? doingOf(workspace, entry))}
              </Typography>
            </Box>
          </ListItemButton>
        ))}
        {played.length > mostListed && (
          <Typography sx={{ p: 2 }}>{t(messages.more(played.length - mostListed))}</Typography>
        )}
      </Box>
    </>
  );
}
