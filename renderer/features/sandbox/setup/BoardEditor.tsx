import { Box, Typography } from '@mui/material';
import { useState, type KeyboardEvent, type PointerEvent } from 'react';
import { limits } from '#shared/base/limits';
import {
  boardSizeOf,
  moved,
  painted,
  resized,
  seatAt,
  terrainAt,
  terrains,
  tilesBetween,
  type Terrain,
} from '#shared/battle/sandbox/arena';
import { encounterColumns, type Encounter } from '#shared/schema/tables/encounters';
import type { Tile } from '#shared/schema/types/tiles';
import { nameOfId } from '#shared/workspace/workspace';
import { clamp } from '../../../kit/drag';
import { followDrag } from '../../../kit/follow-drag';
import { chordOf } from '../../../kit/keys';
import { Segments } from '../../../kit/Segments';
import { useTranslate } from '../../../kit/use-language';
import { useWorkspace } from '../../../session/session-state';
import { ArenaBoard } from '../encounters/ArenaBoard';
import { OnTile, tileUnder } from '../look/Board';
import { arenaColors } from '../look/colors';
import { setupMessages as messages } from './messages';
import { useSetup, type ShownEncounter } from './setup-state';
import { WholeInput } from './WholeInput';

const brushes = [...terrains, 'floor'] as const;
const arrows: Partial<Record<string, Tile>> = {
  ArrowLeft: [-1, 0],
  ArrowRight: [1, 0],
  ArrowUp: [0, -1],
  ArrowDown: [0, 1],
};

export function BoardEditor({ shown: { encounter, edit } }: { shown: ShownEncounter }) {
  const t = useTranslate();
  const workspace = useWorkspace();
  const size = boardSizeOf(workspace, encounter);
  const selected = useSetup((state) => state.selected);
  const [brush, setBrush] = useState<(typeof brushes)[number]>('walls');
  const [[x, y], setCursor] = useState<Tile>(encounter.party[0]?.at ?? [0, 0]);
  const [usesKeys, setUsesKeys] = useState(false);
  /** Where the unit that the keyboard has picked up stands. */
  const [held, setHeld] = useState<Tile>();
  const within = (column: number, row: number): Tile => [
    clamp(column, 0, size.width - 1),
    clamp(row, 0, size.height - 1),
  ];
  const cursor = within(x, y);

  /** A stroke that begins on the brush's own terrain rubs it out. */
  const paintFor = (tile: Tile): Terrain | undefined =>
    brush === 'floor' || terrainAt(encounter, tile) === brush ? undefined : brush;
  const change = (next: Encounter): void => {
    if (next !== encounter) edit(next);
  };

  const onPointerDown = (press: PointerEvent<HTMLElement>): void => {
    const board = press.currentTarget;
    const first = tileUnder(board, press);
    if (!first || press.button !== 0) return;
    const [seat, paint] = [seatAt(encounter, first), paintFor(first)];
    let [shown, last] = [seat ? encounter : painted(encounter, first, paint), first];
    setUsesKeys(false);
    setHeld(undefined);
    setCursor(first);
    if (seat) useSetup.setState({ selected: seat });
    change(shown);
    const onMove = (move: globalThis.PointerEvent): void => {
      const tile = tileUnder(board, move);
      if (!tile || String(tile) === String(last)) return;
      const next = seat
        ? moved(encounter, seat, tile)
        : tilesBetween(last, tile).reduce((sofar, each) => painted(sofar, each, paint), shown);
      last = tile;
      if (next !== encounter) edit((shown = next));
    };
    followDrag(press, onMove, () => setCursor(last));
  };

  const act = (): void => {
    const [carried, seat] = [held && seatAt(encounter, held), seatAt(encounter, cursor)];
    setHeld(!carried && seat ? cursor : undefined);
    if (carried) change(moved(encounter, carried, cursor));
    else if (seat) useSetup.setState({ selected: seat });
    else change(painted(encounter, cursor, paintFor(cursor)));
  };
  const walk = (to: Tile, paints: boolean): void => {
    const paint = brush === 'floor' ? undefined : brush;
    setCursor(to);
    if (paints) change(painted(painted(encounter, cursor, paint), to, paint));
  };

  const onKeyDown = (event: KeyboardEvent): void => {
    const chord = chordOf(event);
    const [step, chosen] = [arrows[chord.replace(/^Shift\+/, '')], brushes[Number(chord) - 1]];
    if (step) walk(within(cursor[0] + step[0], cursor[1] + step[1]), event.shiftKey);
    else if (chosen) setBrush(chosen);
    else if (event.key === ' ' || chord === 'Enter') act();
    else if (chord === 'Escape') setHeld(undefined);
    else return;
    event.preventDefault();
    setUsesKeys(true);
  };

  const there = seatAt(encounter, cursor);
  const thereName = there
    ? nameOfId(workspace, 'units', there.member.unit)
    : messages.brushes[terrainAt(encounter, cursor) ?? 'floor'];
  const selectedAt = selected && encounter[selected.lineup][selected.index]?.at;
  return (
    <>
      <Box sx={{ display: 'flex', alignItems: 'center', gap: 1 }}>
        <Segments
          label={messages.brush}
          value={brush}
          choices={messages.brushes}
          onChange={(chosen) => setBrush(chosen)}
        />
        <Box sx={{ flex: 1 }} />
        {(['width', 'height'] as const).map((key) => (
          <WholeInput
            key={key}
            label={encounterColumns[key].name}
            value={size[key]}
            width={68}
            least={1}
            most={limits.boardSide}
            onChange={(next) => edit(resized(workspace, encounter, { ...size, [key]: next }))}
          />
        ))}
      </Box>
      <ArenaBoard
        arena={encounter}
        cursor={cursor}
        role="application"
        aria-label={t(messages.board)}
        tabIndex={0}
        onFocus={({ target }) => setUsesKeys(target.matches(':focus-visible'))}
        onBlur={() => setUsesKeys(false)}
        {...{ onPointerDown, onKeyDown }}
      >
        {selectedAt && (
          <OnTile
            at={selectedAt}
            style={{
              borderRadius: 6,
              background: held && '#ffffff40',
              boxShadow: 'inset 0 0 0 2px #fff9',
              pointerEvents: 'none',
            }}
          />
        )}
        {usesKeys && <OnTile at={cursor} style={{ borderRadius: 6, boxShadow: `0 0 0 3px ${arenaColors.gold}` }} />}
      </ArenaBoard>
      <Typography noWrap variant="body2" color="textSecondary" sx={{ flex: 'none', textAlign: 'center' }}>
        <span aria-live="polite">{usesKeys && `(${cursor.join(', ')}) ${t(thereName)} · `}</span>
        {t(usesKeys ? messages.keyHint : messages.pointerHint)}
      </Typography>
    </>
  );
}
