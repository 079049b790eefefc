import { Box, Typography } from '@mui/material';
import { runsOf } from '#shared/base/repeats';
import type { Matchup } from '#shared/lab/matchup';
import { findEntry, nameOfId } from '#shared/workspace/workspace';
import { useTranslate } from '../../kit/use-language';
import { useSavedWorkspace } from '../../session/session-state';
import { setupMessages } from '../sandbox/setup/messages';

/** Who fights, since a chosen deck's hero may have taken someone's place. */
export function Lineups({ matchup: { setup } }: { matchup: Matchup }) {
  const t = useTranslate();
  const workspace = useSavedWorkspace();
  const namesOf = (wanted: string): string => {
    const ids = setup.units.flatMap(({ unit, side }) =>
      (side ?? findEntry(workspace, 'units', unit)?.value.side) === wanted ? [unit] : [],
    );
    return runsOf(
      ids.toSorted((a, b) => ids.indexOf(a) - ids.indexOf(b)),
      () => true,
    )
      .map(({ item: id, times }) => t(nameOfId(workspace, 'units', id)) + (times > 1 ? ` ×${times}` : ''))
      .join(', ');
  };
  return (
    <Typography noWrap color="textSecondary" sx={{ px: 0.5, my: -0.5 }}>
      <Box component="b" sx={{ color: 'text.primary' }}>
        {namesOf('hero')}
      </Box>
      {` ${t(setupMessages.versus)} ${namesOf('enemy')}`}
    </Typography>
  );
}
