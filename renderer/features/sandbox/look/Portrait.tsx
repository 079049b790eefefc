import { styled } from '@mui/material/styles';
import type { CSSProperties } from 'react';
import type { Side } from '#shared/schema/tables/units';
import { findEntry } from '#shared/workspace/workspace';
import { useWorkspace } from '../../../session/session-state';
import { colorOf } from '../../records/cards/colors';
import { arenaColors } from './colors';
import { faceOf } from './faces';

const Disc = styled('span')({
  flex: 'none',
  display: 'grid',
  placeItems: 'center',
  aspectRatio: '1',
  borderRadius: '50%',
  color: '#fff',
  background: 'radial-gradient(circle at 40% 28%, var(--tint), color-mix(in srgb, var(--tint) 32%, #090b12))',
  boxShadow: '0 0 0 2px var(--rim), 0 3px 8px #0009',
  '& svg': { width: '68%', height: '68%', filter: 'drop-shadow(0 1px 1px #000a)' },
});

interface Props {
  /** The id of a unit or a summon of the workspace. */
  unit: string;
  side: Side;
  size: number | string;
}

export function Portrait({ unit, side, size }: Props) {
  const workspace = useWorkspace();
  const fighter = findEntry(workspace, 'units', unit)?.value;
  const record = fighter ?? findEntry(workspace, 'summons', unit)?.value;
  const { icon: FaceIcon, color } = faceOf([unit, record?.name, record?.nameKo], fighter?.side === 'hero');
  const style: CSSProperties & Record<`--${string}`, string> = {
    width: size,
    '--tint': (fighter?.class && colorOf(workspace, 'classes', fighter.class)) || color,
    '--rim': fighter && fighter.rank !== 'normal' ? arenaColors.gold : arenaColors[side],
  };
  return (
    <Disc className="portrait" aria-hidden style={style}>
      <FaceIcon />
    </Disc>
  );
}
