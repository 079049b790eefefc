import { Chip } from '@mui/material';
import { appliedAtText, progressNames } from '#shared/transfer/unity/messages';
import { useTranslate } from '../../../kit/use-language';
import { useGame } from '../../lock/game-state';

const colors = { awaiting: 'warning', written: 'info', superseded: 'default', applied: 'success' } as const;

/** How far an approval has got in the linked game. */
export function GameProgress({ id }: { id: string }) {
  const t = useTranslate();
  const progress = useGame((game) => game.progress[id]);
  if (!progress) return null;
  const { state, appliedAt } = progress;
  const label = t(appliedAt === null ? progressNames[state] : appliedAtText(appliedAt));
  return (
    <Chip
      component="span"
      variant="outlined"
      color={colors[state]}
      label={label}
      sx={{ justifySelf: 'start', cursor: 'inherit' }}
    />
  );
}
