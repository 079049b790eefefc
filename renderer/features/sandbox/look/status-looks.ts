import type { IconType } from 'react-icons';
import {
  GiBiceps,
  GiBrokenBone,
  GiBrokenHeart,
  GiDodging,
  GiEnrage,
  GiHealthIncrease,
  GiKnockedOutStars,
  GiPoisonBottle,
  GiRunningShoe,
  GiShield,
  GiSnail,
  GiTreeRoots,
} from 'react-icons/gi';
import type { StatusId } from '#shared/schema/tables/statuses';
import { arenaColors } from './colors';

export const statusLooks: Record<StatusId, { icon: IconType; color: string }> = {
  SHIELD: { icon: GiShield, color: arenaColors.shield },
  STRENGTH: { icon: GiBiceps, color: '#ffab66' },
  WEAKNESS: { icon: GiBrokenBone, color: '#d3aef5' },
  HASTE: { icon: GiRunningShoe, color: '#7fe6dc' },
  SLOW: { icon: GiSnail, color: '#a9b9ff' },
  POISON: { icon: GiPoisonBottle, color: '#aee05a' },
  REGEN: { icon: GiHealthIncrease, color: '#6fe3a5' },
  STUN: { icon: GiKnockedOutStars, color: '#ffe066' },
  ROOT: { icon: GiTreeRoots, color: '#d2b07e' },
  BERSERK: { icon: GiEnrage, color: '#ff8a80' },
  EVASION: { icon: GiDodging, color: '#c9e6ff' },
  UNHEALABLE: { icon: GiBrokenHeart, color: '#ff9cc0' },
};
