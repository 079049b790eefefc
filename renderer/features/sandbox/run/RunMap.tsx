import { ButtonBase } from '@mui/material';
import { styled } from '@mui/material/styles';
import type { CSSProperties } from 'react';
import type { IconType } from 'react-icons';
import { GiCampfire, GiCrossedSwords, GiCrownedSkull, GiHornedSkull, GiSwapBag } from 'react-icons/gi';
import { leadsTo } from '#shared/battle/run/run-state';
import { nodeNames, type NodeKind } from '#shared/schema/types/run-map';
import { useTranslate } from '../../../kit/use-language';
import { arenaColors } from '../look/colors';
import { runMessages as messages } from './messages';

export const nodeLooks: Record<NodeKind, { icon: IconType; color: string }> = {
  combat: { icon: GiCrossedSwords, color: '#66779c' },
  elite: { icon: GiHornedSkull, color: '#b8508f' },
  shop: { icon: GiSwapBag, color: '#c99a1f' },
  rest: { icon: GiCampfire, color: '#e0702a' },
  boss: { icon: GiCrownedSkull, color: '#c8323a' },
};

const Chart = styled('div')({
  position: 'relative',
  height: '100%',
  minWidth: 'calc(var(--floors) * var(--size) * 1.25)',
  '& > svg': { position: 'absolute', inset: 0, width: '100%', height: '100%' },
  '& line': { stroke: '#ffffff30', strokeWidth: 2, strokeDasharray: '1 7', strokeLinecap: 'round' },
  '& line.open': { stroke: '#fff', strokeWidth: 3 },
  '& line.taken': { stroke: arenaColors.gold, strokeWidth: 3, strokeDasharray: 'none' },
  '& .node': {
    position: 'absolute',
    translate: '-50% -50%',
    width: 'var(--size)',
    height: 'var(--size)',
    display: 'grid',
    placeItems: 'center',
    font: 'inherit',
    color: '#fff',
    borderRadius: '50%',
    background: 'radial-gradient(circle at 40% 28%, var(--tint), color-mix(in srgb, var(--tint) 30%, #090b12))',
    boxShadow: '0 0 0 2px #ffffff38, 0 4px 10px #000a',
  },
  '& .node svg': { width: '64%', height: '64%', filter: 'drop-shadow(0 1px 1px #000a)' },
  '& .node small': {
    position: 'absolute',
    top: '112%',
    fontSize: 12,
    fontWeight: 650,
    whiteSpace: 'nowrap',
    textShadow: '0 1px 3px #000',
  },
  '& .node.boss': { scale: '1.3' },
  '& .node.missed': { filter: 'grayscale(1) brightness(0.5)' },
  '& .node.taken': { boxShadow: `0 0 0 3px ${arenaColors.gold}` },
  '& .node.open': { boxShadow: '0 0 0 3px #fff, 0 0 22px 5px #ffe9a8aa' },
  '& .node.open:is(:hover, .Mui-focusVisible)': {
    filter: 'brightness(1.25)',
    outline: `3px solid ${arenaColors.gold}`,
    outlineOffset: 5,
  },
  '@keyframes beckon': { to: { boxShadow: '0 0 0 3px #fff, 0 0 8px 0 #ffe9a855' } },
  '@media (prefers-reduced-motion: no-preference)': { '& .node.open': { animation: 'beckon 0.9s 6 alternate' } },
});

interface Props {
  floors: readonly (readonly { node: NodeKind }[])[];
  /** Of a node, in pixels. */
  size: number;
  path?: readonly number[];
  /** The places that can be chosen on the floor after the path. */
  open?: readonly number[];
  onChoose?: (place: number) => void;
}

export function RunMap({ floors, size, path = [], open = [], onChoose }: Props) {
  const t = useTranslate();
  const nodes = floors.map((floor, at) =>
    floor.map(({ node }, place) => ({
      node,
      at,
      place,
      left: `${(100 * (at + 0.5)) / floors.length}%`,
      top: `${(100 * (place + 0.5)) / floor.length}%`,
      state:
        at < path.length
          ? path[at] === place
            ? 'taken'
            : 'missed'
          : at === path.length && open.includes(place)
            ? 'open'
            : '',
    })),
  );
  const ways = nodes.flatMap((floor, at) => {
    const next = nodes[at + 1] ?? [];
    return floor.flatMap((from) =>
      next.filter((to) => leadsTo(from.place, floor.length, to.place, next.length)).map((to) => ({ from, to })),
    );
  });
  const style: CSSProperties & Record<`--${string}`, string | number> = {
    '--size': `${size}px`,
    '--floors': floors.length,
  };
  return (
    <div style={{ flex: 1, minHeight: 0, width: '100%', overflow: 'auto hidden' }}>
      <Chart style={style}>
        <svg aria-hidden>
          {ways.map(({ from, to }, index) => (
            <line
              key={index}
              x1={from.left}
              y1={from.top}
              x2={to.left}
              y2={to.top}
              className={from.state === 'taken' ? to.state : ''}
            />
          ))}
        </svg>
        {nodes.flat().map(({ node, at, place, left, top, state }) => {
          const { icon: NodeIcon, color } = nodeLooks[node];
          const look: CSSProperties & { '--tint': string } = { left, top, '--tint': color };
          return (
            <ButtonBase
              key={`${at} ${place}`}
              className={`node ${node} ${state}`}
              style={look}
              aria-label={t(messages.node(at + 1, nodeNames[node]))}
              disabled={state !== 'open'}
              autoFocus={state === 'open' && place === open[0]}
              onClick={() => onChoose?.(place)}
            >
              <NodeIcon />
              {onChoose && <small>{t(nodeNames[node])}</small>}
            </ButtonBase>
          );
        })}
      </Chart>
    </div>
  );
}
