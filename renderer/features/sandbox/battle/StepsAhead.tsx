// Over a battle that was played already, by the lab or in a scenario, until its end is reached.
import Pause from '@mui/icons-material/Pause';
import PlayArrow from '@mui/icons-material/PlayArrow';
import { Box, Button, Typography } from '@mui/material';
import { resultNames } from '#shared/battle/messages';
import { useTranslate } from '../../../kit/use-language';
import { arenaColors } from '../look/colors';
import { goToStep, watch } from './battle-state';
import { battleMessages as messages } from './messages';
import type { OpenBattle } from './open-battle';
import { stopPlayback, usePlayback } from './playback';

export function StepsAhead({ open: { kept, now, whole } }: { open: OpenBattle }) {
  const t = useTranslate();
  const isWatching = usePlayback(({ sequel }) => sequel !== undefined);
  const { taken, battle } = whole.played;
  if (kept.isPlayed || now === whole.played) return null;
  return (
    <Box
      sx={{
        flex: 'none',
        order: -2,
        px: 1.5,
        py: 0.5,
        display: 'flex',
        alignItems: 'center',
        gap: 1,
        background: arenaColors.panel,
        borderBottom: `1px solid ${arenaColors.line}`,
      }}
    >
      <Button
        variant="contained"
        startIcon={isWatching ? <Pause /> : <PlayArrow />}
        onClick={isWatching ? stopPlayback : watch}
        sx={{ flex: 'none', minWidth: 104 }}
      >
        {t(isWatching ? messages.pause : messages.watch)}
      </Button>
      <Button color="inherit" sx={{ flex: 'none' }} onClick={() => goToStep(Infinity)}>
        {t(messages.toEnd)}
      </Button>
      <Typography noWrap variant="body2" sx={{ color: arenaColors.faint }}>
        {t(messages.ahead(taken.length, battle.result === 'ongoing' ? undefined : resultNames[battle.result]))}
      </Typography>
    </Box>
  );
}
