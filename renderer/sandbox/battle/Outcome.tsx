import { Box, Button } from '@mui/material';
import type { BattleView } from '#shared/battle/view';
import { resultNames } from '#shared/i18n/battle';
import { battleMessages as messages } from '../../i18n/battle';
import { useTranslate } from '../../i18n/use-language';
import { useStrayFocus } from '../../widgets/keep-focus';
import { arenaColors } from '../look/colors';
import { isAssisted, reseed, startAgain, type OpenBattle } from './battle-state';
import { cardWidth } from './hand-style';

/** It takes the hand's place, so that the field stays in view. */
export function Outcome({ open, view }: { open: OpenBattle; view: BattleView }) {
  const t = useTranslate();
  const { request, now } = open;
  const color =
    view.result === 'victory' ? arenaColors.gold : view.result === 'defeat' ? arenaColors.enemy : arenaColors.faint;
  return (
    <Box
      ref={useStrayFocus()}
      sx={{
        flex: 'none',
        height: `calc(${cardWidth} * 1.4 + 28px)`,
        display: 'grid',
        placeContent: 'center',
        justifyItems: 'center',
        gap: 0.5,
      }}
      style={{ background: `radial-gradient(ellipse 45% 60% at 50% 45%, ${color}2a, transparent)` }}
    >
      <Box
        component="h2"
        role="status"
        sx={{
          m: 0,
          color,
          fontSize: ['victory', 'defeat'].includes(view.result) ? 40 : 20,
          fontWeight: 850,
          lineHeight: 1.15,
          textShadow: '0 3px 12px #000',
        }}
      >
        {t(resultNames[view.result])}
      </Box>
      <Box sx={{ mb: 1, color: arenaColors.faint }}>
        {t(messages.summary(now.battle.heroTurns, now.battle.heroPlays))}
      </Box>
      <Box sx={{ display: 'flex', gap: 1 }}>
        {request.exit ? (
          <Button className="end" variant="contained" onClick={() => request.exit?.(now, isAssisted(open))}>
            {t(messages.proceed)}
          </Button>
        ) : (
          <>
            <Button className="end" variant="contained" onClick={() => reseed(open)}>
              {t(messages.newSeed)}
            </Button>
            <Button color="inherit" variant="outlined" onClick={() => startAgain(open)}>
              {t(messages.restart)}
            </Button>
          </>
        )}
      </Box>
    </Box>
  );
}
