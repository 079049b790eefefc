import Bolt from '@mui/icons-material/Bolt';
import Favorite from '@mui/icons-material/Favorite';
import Paid from '@mui/icons-material/Paid';
import Shield from '@mui/icons-material/Shield';
import { Box } from '@mui/material';
import type { RelicEffect } from '#shared/schema/tables/relics';
import type { Icon } from '../../../kit/IconAction';

export const relicLooks: Record<RelicEffect, { icon: Icon; color: string }> = {
  block: { icon: Shield, color: '#4a7fd0' },
  energy: { icon: Bolt, color: '#e07f2a' },
  healOnAttack: { icon: Favorite, color: '#c8405a' },
  gold: { icon: Paid, color: '#c99a1f' },
};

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
