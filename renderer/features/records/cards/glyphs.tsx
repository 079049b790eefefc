import Air from '@mui/icons-material/Air';
import AutoAwesome from '@mui/icons-material/AutoAwesome';
import Bloodtype from '@mui/icons-material/Bloodtype';
import Bolt from '@mui/icons-material/Bolt';
import Code from '@mui/icons-material/Code';
import DirectionsRun from '@mui/icons-material/DirectionsRun';
import Favorite from '@mui/icons-material/Favorite';
import Flare from '@mui/icons-material/Flare';
import KeyboardDoubleArrowUp from '@mui/icons-material/KeyboardDoubleArrowUp';
import Pets from '@mui/icons-material/Pets';
import Security from '@mui/icons-material/Security';
import Shield from '@mui/icons-material/Shield';
import Storm from '@mui/icons-material/Storm';
import Style from '@mui/icons-material/Style';
import { SvgIcon, type SvgIconProps } from '@mui/material';
import type { Action } from '#shared/rules/tree';
import type { Card } from '#shared/schema/tables/cards';
import type { Icon } from '../../../kit/IconAction';

export const Sword = (props: SvgIconProps) => (
  <SvgIcon {...props}>
    <path
      transform="rotate(45 12 12)"
      d="M12-2l2.3 3.2V15H9.7V1.2zM6.8 15.6h10.4v2.2H6.8zM10.9 18.3h2.2v4h-2.2zM12 22.2a1.8 1.8 0 1 0 0 3.6a1.8 1.8 0 1 0 0-3.6"
    />
  </SvgIcon>
);

const glyphs: Partial<Record<Action['type'], Icon>> = {
  DAMAGE: Sword,
  AREA_DAMAGE: Flare,
  SHIELD: Shield,
  SHIELD_STRIKE: Security,
  HEAL: Favorite,
  BUFF: KeyboardDoubleArrowUp,
  AREA_BUFF: KeyboardDoubleArrowUp,
  GAIN: KeyboardDoubleArrowUp,
  DEBUFF: Storm,
  APPLY: Storm,
  LOSE_HP: Bloodtype,
  DISCARD: Style,
  AREA_DEBUFF: Storm,
  DRAW: Style,
  PUSH: Air,
  PULL: Air,
  MOVE: DirectionsRun,
  SUMMON: Pets,
  SACRIFICE: Bloodtype,
  NEEDS_CODE: Code,
};

/** A sign for the first thing that the card does. */
export function glyphOf({ effects: [first], range }: Card): Icon {
  if (first?.type === 'DAMAGE' && range[1] > 2) return Bolt;
  return (first && glyphs[first.type]) ?? AutoAwesome;
}
