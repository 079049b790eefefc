// The sign and colour of a status, a relic, a potion or any other record with rules.
import { Box } from '@mui/material';
import { createElement } from 'react';
import type { IconType } from 'react-icons';
import {
  GiBiceps,
  GiBrokenBone,
  GiBrokenHeart,
  GiBroadsword,
  GiCardDraw,
  GiCrackedShield,
  GiDodging,
  GiEnrage,
  GiFlame,
  GiHealthIncrease,
  GiKnockedOutStars,
  GiPoisonBottle,
  GiPowerLightning,
  GiRoundBottomFlask,
  GiRunningShoe,
  GiShield,
  GiSnail,
  GiSparkles,
  GiSpiralBottle,
  GiTreeRoots,
  GiTwoCoins,
} from 'react-icons/gi';
import { asString, type JsonObject } from '#shared/base/json/value';
import type { Text } from '#shared/base/text';
import { actionWords } from '#shared/rules/tree';
import { nodesIn } from '#shared/rules/walk';
import type { Kind } from '#shared/schema/kind';
import { statusIcons } from '#shared/schema/tables/statuses';
import { nameOf, type Entry } from '#shared/workspace/entry';
import { entriesOf, findEntry, type Workspace } from '#shared/workspace/workspace';
import type { Icon } from '../../../kit/IconAction';
import { hashedColor } from '../cards/colors';
import { relicLooks } from './relic-looks';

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

/** For a record with no icon of its own, by a word that its rules use. */
const signsOfWords: [IconType, string[]][] = [
  [GiBroadsword, ['DAMAGE', 'AREA_DAMAGE', 'SHIELD_STRIKE']],
  [GiShield, ['SHIELD', 'shieldGain', 'incoming', 'hpLoss', 'beingDamaged']],
  [GiBiceps, ['damageDealt']],
  [GiCrackedShield, ['damageTaken']],
  [GiHealthIncrease, ['HEAL', 'healing', 'restHealing', 'maxHp']],
  [GiBrokenHeart, ['LOSE_HP', 'SACRIFICE']],
  [GiPowerLightning, ['energy', 'cost', 'x']],
  [GiCardDraw, ['DRAW', 'CREATE', 'REPLAY', 'draw', 'drawing']],
  [GiTwoCoins, ['gold', 'goldReward', 'shopPrice']],
  [GiKnockedOutStars, ['acting']],
];

function signOfRules({ value }: Entry): IconType | undefined {
  const { abilities, effects }: JsonObject = value;
  return [...nodesIn('action', effects), ...nodesIn('ability', abilities)]
    .filter(({ sort }) => sort === 'action' || sort === 'quantity' || sort === 'attempt')
    .map(({ node }) => signsOfWords.find(([, words]) => words.includes(asString(node.stat ?? node.type)))?.[0])
    .find(Boolean);
}

/** A longer text in a column of that name is a file or a note. */
const mostLetters = 8;

interface RecordProps {
  workspace: Workspace;
  kind: Kind;
  id: string;
}

function usualLook(entry: Entry | undefined, id: string): { sign: IconType | Icon; color: string } {
  const sign = entry && signOfRules(entry);
  if (entry?.kind === 'relics' && entry.value.abilities.length === 0) {
    const { icon, color } = relicLooks[entry.value.effect];
    return { sign: icon, color };
  }
  if (entry?.kind === 'battlePotions') return { sign: GiRoundBottomFlask, color: hashedColor(id) };
  if (entry?.kind !== 'statuses') return { sign: sign ?? GiSparkles, color: hashedColor(id) };
  const { absorbs, helpful, kind } = entry.value;
  if (absorbs) return { sign: GiShield, color: '#8fc7ff' };
  if (kind !== 'status') return { sign: sign ?? GiSparkles, color: '#ffd76a' };
  return helpful ? { sign: sign ?? GiSparkles, color: '#7fe6dc' } : { sign: sign ?? GiSpiralBottle, color: '#d3aef5' };
}

/** Its own `icon` and `color`, where its table has such columns. */
export function ruleLook({ workspace, kind, id }: RecordProps): { sign: IconType | Icon | string; color: string } {
  const entry = findEntry(workspace, kind, id);
  const [usual, own]: [ReturnType<typeof usualLook>, JsonObject] = [
    usualLook(entry, id),
    { ...entry?.value, ...entry?.fields },
  ];
  const [icon, color] = [asString(own.icon), asString(own.color)];
  const name = statusIcons.find((each) => each === icon);
  const letters = icon.length <= mostLetters && !/[./]/.test(icon) ? icon : '';
  return {
    sign: name ? drawn[name] : letters || usual.sign,
    color: CSS.supports('color', color) ? color : usual.color,
  };
}

/** The game's own word for what absorbs damage. */
export function shieldNameIn(workspace: Workspace): Text {
  const status = entriesOf(workspace, 'statuses').find(({ value }) => value.absorbs);
  return status ? nameOf(status) : actionWords.SHIELD.name;
}

export function RuleSign({ color, ...record }: RecordProps & { color?: string }) {
  const look = ruleLook(record);
  const style = { color: color ?? look.color };
  return typeof look.sign === 'string' ? (
    <span aria-hidden style={style}>
      {look.sign}
    </span>
  ) : (
    createElement(look.sign, { 'aria-hidden': true, style })
  );
}

/** A relic or a potion, as a thing that is held. */
export function ItemIcon({ size = 26, ...record }: RecordProps & { size?: number }) {
  const background = `linear-gradient(150deg, ${ruleLook(record).color}, #151827 130%)`;
  return (
    <Box
      component="span"
      sx={{
        flex: 'none',
        display: 'grid',
        placeItems: 'center',
        lineHeight: 1,
        borderRadius: record.kind === 'relics' ? '30%' : '50%',
        boxShadow: '0 0 0 1.5px #e8c877',
        '& > svg': { fontSize: 'inherit' },
      }}
      style={{ width: size, height: size, fontSize: size * 0.64, background }}
    >
      <RuleSign {...record} color="#fff" />
    </Box>
  );
}
