import { Box } from '@mui/material';
import type { RelicEffect } from '#shared/schema/tables/relics';
import { relicLooks } from '../../records/relic-looks';

export function RelicIcon({ effect, size = 26 }: { effect: RelicEffect; size?: number }) {
  const { icon: Glyph, color } = relicLooks[effect];
  return (
    <Box
      component="span"
      sx={{
        flex: 'none',
        display: 'grid',
        placeItems: 'center',
        borderRadius: '30%',
        boxShadow: '0 0 0 1.5px #e8c877',
      }}
      style={{ width: size, height: size, background: `linear-gradient(150deg, ${color}, #151827 130%)` }}
    >
      <Glyph style={{ fontSize: size * 0.64, color: '#fff' }} />
    </Box>
  );
}
