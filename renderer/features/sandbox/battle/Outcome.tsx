import { Box, Button } from '@mui/material';
import { resultNames } from '#shared/battle/messages';
import type { BattleView } from '#shared/battle/view';
import { useStrayFocus } from '../../../kit/keep-focus';
import { useTranslate } from '../../../kit/use-language';
import { arenaColors } from '../look/colors';
import { leaveBattle } from '../run/run-actions';
import { isOfRun } from '../sandbox-state';
import { cardWidth } from './hand-style';
import { battleMessages as messages } from './messages';
import type { OpenBattle } from './open-battle';
import { reseed, startAgain } from './opening';

/** It takes the hand's place, so that the field stays in view. */
export function OutcomePanel({ open, view }: { open: OpenBattle; view: BattleView }) {
  const t = useTranslate();
  const { kept, now } = open;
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
        {isOfRun(kept) ? (
          <Button className="end" variant="contained" onClick={leaveBattle}>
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
