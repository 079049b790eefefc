// The board, as large as its parent allows. Its children are placed with `OnTile`.
import { styled } from '@mui/material/styles';
import {
  memo,
  useEffect,
  useRef,
  type ComponentProps,
  type CSSProperties,
  type MouseEvent,
  type ReactNode,
  type RefObject,
} from 'react';
import { GiSpikes } from 'react-icons/gi';
import type { Setup } from '#shared/battle/setup';
import type { Tile } from '#shared/schema/types/tiles';
import { clamp } from '../../../kit/drag';

export type BoardTerrain = Pick<Setup, 'walls' | 'pits' | 'hazards'> & { width: number; height: number };

/** The least size of a tile, in px, on a board that scrolls. */
const scrolledTile = 32;

const Frame = styled('div')({
  flex: 1,
  minWidth: 0,
  minHeight: 0,
  containerType: 'size',
  display: 'grid',
  placeItems: 'center',
  '& [data-board]': {
    '--tile': 'round(down, min(100cqw / var(--columns), 100cqh / var(--rows), 96px), 1px)',
    position: 'relative',
    display: 'grid',
    gridTemplate: 'repeat(var(--rows), var(--tile)) / repeat(var(--columns), var(--tile))',
    borderRadius: 4,
    background: '#161b29',
    boxShadow: '0 0 0 3px #0a0d15, 0 0 0 4px #3a4560, 0 10px 30px #000a',
    touchAction: 'none',
    userSelect: 'none',
  },
  // The cursor shows where the focus is.
  '& [role=application]': { outline: 0 },
  '&[data-scrolls=true]': { overflow: 'auto', placeItems: 'safe center' },
  '&[data-scrolls=true] [data-board]': {
    '--tile': `max(${scrolledTile}px, round(down, min(100cqw / var(--columns), 100cqh / var(--rows)), 1px))`,
  },
  '& .tile': { margin: '1px 0 0 1px', borderRadius: '7%', background: '#303a52', boxShadow: 'inset 0 1px #ffffff10' },
  '& .odd': { background: '#2a334a' },
  '& .walls': { background: 'linear-gradient(#8790a5, #6a7389 68%, #414859 69%)', boxShadow: 'inset 0 2px #ffffff40' },
  '& .pits': { background: '#04050a', boxShadow: 'inset 0 calc(var(--tile) / 6) 0 #1a2030' },
  '& .hazards': { color: '#ff9a52', background: 'radial-gradient(#6e3420, #3a2a33)' },
  '& .tile svg': { display: 'block', width: '64%', height: '64%', margin: '18%' },
});

const Tiles = memo(function Tiles({ width, height, ...features }: BoardTerrain) {
  const kinds = new Map(
    (['hazards', 'pits', 'walls'] as const).flatMap((kind) =>
      features[kind].map((tile) => [tile.join(), kind] as const),
    ),
  );
  return Array.from({ length: width * height }, (_, index) => {
    const [x, y] = [index % width, Math.floor(index / width)];
    const kind = kinds.get(`${x},${y}`);
    return (
      <div key={index} data-tile={`${x},${y}`} className={`tile ${kind ?? ((x + y) % 2 ? 'odd' : '')}`}>
        {kind === 'hazards' && <GiSpikes aria-hidden />}
      </div>
    );
  });
});

export interface BoardProps extends ComponentProps<'div'> {
  terrain: BoardTerrain;
  /** With either, a large board scrolls rather than shrinks, and follows the tile: `centre` with room around it. */
  centre?: Tile;
  cursor?: Tile;
}

function useFollow(frame: RefObject<HTMLElement | null>, tile: Tile | undefined, margin: number): void {
  const [x, y] = tile ?? [];
  useEffect(() => {
    const view = frame.current;
    if (view?.dataset.scrolls !== 'true' || x === undefined || y === undefined) return;
    const scrolled = (now: number, place: number, length: number): number =>
      clamp(now, (place + 1 + margin) * scrolledTile - length, (place - margin) * scrolledTile);
    view.scrollTo(scrolled(view.scrollLeft, x, view.clientWidth), scrolled(view.scrollTop, y, view.clientHeight));
  }, [frame, x, y, margin]);
}

export function Board({ terrain, centre, cursor, children, ...board }: BoardProps) {
  const frame = useRef<HTMLDivElement>(null);
  useFollow(frame, cursor, 0);
  useFollow(frame, centre, 4);
  const { width, height, walls, pits, hazards } = terrain;
  const style: CSSProperties & Record<`--${string}`, number> = { '--columns': width, '--rows': height };
  return (
    <Frame ref={frame} data-scrolls={(centre ?? cursor) !== undefined && (width > 18 || height > 14)}>
      <div {...board} data-board={`${width},${height}`} style={style}>
        <Tiles {...{ width, height, walls, pits, hazards }} />
        {children}
      </div>
    </Frame>
  );
}

export function OnTile({ at: [x, y], style, ...box }: ComponentProps<'div'> & { at: Tile; children?: ReactNode }) {
  const place: CSSProperties = { position: 'absolute', left: 0, top: 0, width: 'var(--tile)', height: 'var(--tile)' };
  return <div {...box} style={{ ...place, translate: `${x * 100}% ${y * 100}%`, ...style }} />;
}

/** The tile under a pointer, of the board that is `within` or inside it. */
export function tileUnder(
  within: Element,
  { clientX, clientY }: Pick<MouseEvent, 'clientX' | 'clientY'>,
): Tile | undefined {
  const board = within.closest<HTMLElement>('[data-board]') ?? within.querySelector<HTMLElement>('[data-board]');
  if (!board) return undefined;
  const seen = (board.parentElement ?? board).getBoundingClientRect();
  if (clientX < seen.left || clientX >= seen.right || clientY < seen.top || clientY >= seen.bottom) return undefined;
  const [columns = 0, rows = 0] = (board.dataset.board ?? '').split(',').map(Number);
  const { left, top, width, height } = board.getBoundingClientRect();
  const [x, y] = [Math.floor(((clientX - left) / width) * columns), Math.floor(((clientY - top) / height) * rows)];
  return x >= 0 && y >= 0 && x < columns && y < rows ? [x, y] : undefined;
}
