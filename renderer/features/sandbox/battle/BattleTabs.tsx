// The battles that are open, while there are several.
import { Box, Chip } from '@mui/material';
import { GiCrossedSwords, GiMountainRoad } from 'react-icons/gi';
import { useTranslate } from '../../../kit/use-language';
import { isOfRun, useSandbox } from '../sandbox-state';
import { battleMessages as messages } from './messages';
import { closeBattle, showBattle } from './opening';

export function BattleTabs() {
  const t = useTranslate();
  const { battles, shown } = useSandbox();
  if (battles.length < 2) return null;
  return (
    <Box
      role="group"
      aria-label={t(messages.openBattles)}
      sx={{ flex: 'none', px: 1, pt: 0.75, display: 'flex', gap: 0.75, overflowX: 'auto' }}
    >
      {battles.map((kept) => (
        <Chip
          key={kept.id}
          size="small"
          icon={isOfRun(kept) ? <GiMountainRoad /> : <GiCrossedSwords />}
          label={t(kept.title)}
          color={kept.id === shown ? 'primary' : 'default'}
          variant={kept.id === shown ? 'filled' : 'outlined'}
          aria-current={kept.id === shown}
          sx={{ maxWidth: 240, pl: 0.5, transition: 'none' }}
          onClick={() => showBattle(kept)}
          // A run's battle has to be fought out, or the run abandoned.
          onDelete={isOfRun(kept) ? undefined : () => closeBattle(kept)}
        />
      ))}
    </Box>
  );
}
