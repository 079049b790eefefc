import { createElement } from 'react';
import type { IconType } from 'react-icons';
import {
  GiBiceps,
  GiBrokenBone,
  GiBrokenHeart,
  GiCrackedShield,
  GiDodging,
  GiEnrage,
  GiFlame,
  GiHealthIncrease,
  GiKnockedOutStars,
  GiPoisonBottle,
  GiRunningShoe,
  GiShield,
  GiSnail,
  GiSparkles,
  GiSpiralBottle,
  GiTreeRoots,
} from 'react-icons/gi';
import { statusIcons } from '#shared/schema/tables/statuses';
import { findEntry, type Workspace } from '#shared/workspace/workspace';
import { arenaColors } from './colors';

const drawn: Record<(typeof statusIcons)[number], IconType> = {
  shield: GiShield,
  crack: GiCrackedShield,
  arm: GiBiceps,
  bone: GiBrokenBone,
  shoe: GiRunningShoe,
  snail: GiSnail,
  bottle: GiPoisonBottle,
  cross: GiHealthIncrease,
  stars: GiKnockedOutStars,
  roots: GiTreeRoots,
  rage: GiEnrage,
  dodge: GiDodging,
  heart: GiBrokenHeart,
  flame: GiFlame,
  sparkle: GiSparkles,
  swirl: GiSpiralBottle,
};

export function statusColor(workspace: Workspace, id: string): string {
  const status = findEntry(workspace, 'statuses', id)?.value;
  return status?.color || (status?.absorbs ? arenaColors.shield : status?.helpful ? '#7fe6dc' : '#d3aef5');
}

export function StatusIcon({ workspace, id }: { workspace: Workspace; id: string }) {
  const status = findEntry(workspace, 'statuses', id)?.value;
  const icon = status?.icon || (status?.absorbs ? 'shield' : status?.helpful ? 'sparkle' : 'swirl');
  const name = statusIcons.find((each) => each === icon);
  const color = statusColor(workspace, id);
  return name ? (
    createElement(drawn[name], { 'aria-hidden': true, color })
  ) : (
    <span aria-hidden style={{ color }}>
      {icon}
    </span>
  );
}
