import { Box } from '@mui/material';
import { useVirtualizer } from '@tanstack/react-virtual';
import { useEffect, useLayoutEffect, useRef, useState, type KeyboardEvent } from 'react';
import { nameOf } from '#shared/workspace/entry';
import { ActionMenu } from '../../../kit/ActionMenu';
import { clamp } from '../../../kit/drag';
import { chordOf } from '../../../kit/keys';
import { useLatest } from '../../../kit/use-latest';
import { useWidth } from '../../../kit/use-width';
import { useView } from '../../../session/navigation';
import { steadyReading } from '../grid/cell-texts';
import { isMenuKey } from '../grid/grid-keys';
import { select, selectedRows, type GridModel } from '../grid/grid-model';
import { recordMessages } from '../messages';
import { askToDelete } from '../record-actions';
import { rowActionsOf } from '../slots';
import { CardFace } from './CardFace';
import { pictureActions } from './pictures/picture-actions';

const [leastWidth, gap] = [156, 18];

const optionId = (row: number): string => `face-${row}`;
const facesPerFrame = 3;

/** A screenful of faces takes too long for one frame, so those that come into view are drawn a few at a time. */
function useDrawn(wanted: readonly string[]): ReadonlySet<string> {
  const [drawn, setDrawn] = useState<ReadonlySet<string>>(new Set());
  const draw = useLatest(() => {
    const next = wanted.filter((key) => !drawn.has(key)).slice(0, facesPerFrame);
    setDrawn(new Set([...wanted.filter((key) => drawn.has(key)), ...next]));
  });
  const isBehind = wanted.some((key) => !drawn.has(key));
  useEffect(() => {
    const frame = isBehind ? requestAnimationFrame(draw) : 0;
    return () => cancelAnimationFrame(frame);
  }, [isBehind, drawn, draw]);
  return drawn;
}

/** The faces of the table's rows, in its order and with its selection. */
export function Gallery({ model }: { model: GridModel }) {
  const { rows, active, corner, range, reading } = model;
  const scroller = useRef<HTMLDivElement>(null);
  const width = useWidth(scroller);
  const [menuAt, setMenuAt] = useState<{ left: number; top: number }>();

  const across = Math.max(1, Math.floor((width - gap) / (leastWidth + Math.max(0, width - 900) / 16 + gap)));
  const faceWidth = Math.max(leastWidth, (width - gap) / across - gap);
  const lineHeight = Math.round(faceWidth * 1.4 + gap);
  const lines = useVirtualizer({
    count: Math.ceil(rows.length / across),
    getScrollElement: () => scroller.current,
    estimateSize: () => lineHeight,
    paddingStart: gap,
    overscan: 1,
  });
  useLayoutEffect(() => lines.measure(), [lines, lineHeight]);

  const { workspace } = steadyReading(model.kind, reading);
  const inView = (width > 0 ? lines.getVirtualItems() : []).flatMap(({ index: line }) =>
    rows.slice(line * across, (line + 1) * across).map((entry, place) => ({ entry, line, place })),
  );
  const drawn = useDrawn(inView.map(({ entry }) => entry.key));

  const cornerLine = Math.floor(corner.row / across);
  const { arriving } = useView(model.kind);
  useEffect(() => {
    const { current: element } = scroller;
    const top = cornerLine * lineHeight;
    if (element)
      element.scrollTop = Math.min(top, Math.max(element.scrollTop, top + lineHeight + gap - element.clientHeight));
  }, [cornerLine, lineHeight, arriving]);

  const goTo = (row: number, extend: boolean): void => {
    const cell = { row: clamp(row, 0, rows.length - 1), column: 0 };
    select(model, extend ? active : cell, extend ? cell : undefined);
  };
  const onKeyDown = (event: KeyboardEvent): void => {
    const steps: Partial<Record<string, number>> = {
      ArrowLeft: -1,
      ArrowRight: 1,
      ArrowUp: -across,
      ArrowDown: across,
      PageUp: -2 * across,
      PageDown: 2 * across,
      Home: -rows.length,
      End: rows.length,
    };
    const step = steps[event.key];
    if (menuAt) return;
    if (isMenuKey(chordOf(event))) {
      event.preventDefault();
      const { left, top } = (
        document.getElementById(optionId(active.row)) ?? event.currentTarget
      ).getBoundingClientRect();
      setMenuAt({ left: left + gap, top: top + gap });
    }
    if (event.key === 'Delete') askToDelete(selectedRows(model));
    if (step === undefined) return;
    event.preventDefault();
    goTo((event.shiftKey ? corner : active).row + step, event.shiftKey);
  };

  return (
    <Box
      ref={scroller}
      role="listbox"
      tabIndex={0}
      aria-multiselectable
      aria-label={recordMessages.gallery[reading.language]}
      aria-activedescendant={inView.some(({ line }) => line === cornerLine) ? optionId(corner.row) : undefined}
      onKeyDown={onKeyDown}
      sx={{
        flex: 1,
        minHeight: 0,
        overflow: 'hidden scroll',
        outline: 0,
        bgcolor: 'background.default',
        '& [role=option]': { position: 'absolute', aspectRatio: '5 / 7', borderRadius: '11px', cursor: 'pointer' },
        '& [role=option]:empty': { bgcolor: 'action.selected' },
        '&:not(:focus-within) [aria-selected=true]': { outlineColor: 'text.secondary' },
        '& [aria-selected=true]': { outline: '3px solid', outlineColor: 'primary.main', outlineOffset: 4 },
      }}
    >
      <div style={{ position: 'relative', height: lines.getTotalSize() }}>
        {inView.map(({ entry, line, place }) => {
          const row = line * across + place;
          return (
            <div
              key={entry.key}
              id={optionId(row)}
              role="option"
              aria-label={drawn.has(entry.key) ? undefined : nameOf(entry)[reading.language]}
              aria-selected={row >= range.top && row <= range.bottom}
              onClick={({ shiftKey }) => goTo(row, shiftKey)}
              onContextMenu={(event) => {
                event.preventDefault();
                goTo(row, false);
                setMenuAt({ left: event.clientX, top: event.clientY });
              }}
              style={{ top: gap + line * lineHeight, left: gap + place * (faceWidth + gap), width: faceWidth }}
            >
              {entry.kind === 'cards' && drawn.has(entry.key) && (
                <CardFace card={entry.value} entry={entry} workspace={workspace} />
              )}
            </div>
          );
        })}
      </div>
      {menuAt && (
        <ActionMenu
          anchorPosition={menuAt}
          items={[...rowActionsOf(rows[active.row]), ...pictureActions(model)]}
          onClose={() => setMenuAt(undefined)}
        />
      )}
    </Box>
  );
}
