import Bolt from '@mui/icons-material/Bolt';
import Favorite from '@mui/icons-material/Favorite';
import Paid from '@mui/icons-material/Paid';
import Shield from '@mui/icons-material/Shield';
import type { RelicEffect } from '#shared/schema/tables/relics';
import type { Icon } from '../../../kit/IconAction';

export const relicLooks: Record<RelicEffect, { icon: Icon; color: string }> = {
  block: { icon: Shield, color: '#4a7fd0' },
  energy: { icon: Bolt, color: '#e07f2a' },
  healOnAttack: { icon: Favorite, color: '#c8405a' },
  gold: { icon: Paid, color: '#c99a1f' },
};
