// Her sheet as she knows it, with what each column is read as above it and each cell's fate as its colour.
import ArrowDropDown from '@mui/icons-material/ArrowDropDown';
import InfoOutlined from '@mui/icons-material/InfoOutlined';
import { alpha, styled, type Palette } from '@mui/material/styles';
import { useVirtualizer } from '@tanstack/react-virtual';
import { useId, useMemo, useRef, type KeyboardEvent } from 'react';
import { text, type Text } from '#shared/base/text';
import type { RowReading, SheetReading } from '#shared/transfer/import/sheet-reading';
import { columnLetter } from '#shared/transfer/sheets/grid';
import { useTranslate } from '../../../kit/use-language';
import { toneNames, type SheetMarks, type CellTone } from './sheet-marks';

const messages = {
  sheet: text('Your sheet', '내 시트'),
  allRows: text('All rows', '모든 행'),
  row: (line: number) => text(`Row ${line}`, `${line}행`),
};

const [rowHeight, headHeight, gutter, mostShownColumns] = [28, 52, 92, 300];

export function toneStyles(palette: Palette): Partial<Record<CellTone, object>> {
  const tinted = (color: string, share: number) => ({ backgroundColor: alpha(color, share) });
  const hatch = `repeating-linear-gradient(135deg, transparent 0 5px, ${alpha(palette.text.primary, 0.08)} 5px 7px)`;
  return {
    header: { ...tinted(palette.text.primary, 0.06), fontWeight: 650 },
    new: tinted(palette.success.main, 0.1),
    changed: { ...tinted(palette.primary.main, 0.2), fontWeight: 650 },
    asked: { ...tinted(palette.warning.main, 0.28), fontWeight: 650 },
    kept: { ...tinted(palette.warning.main, 0.08), textDecoration: 'line-through' },
    left: { backgroundImage: hatch, color: palette.text.secondary },
    failed: { ...tinted(palette.error.main, 0.1), color: palette.error.main },
  };
}

const Frame = styled('div')(({ theme: { palette } }) => ({
  flex: 1,
  minHeight: 0,
  overflow: 'auto',
  outline: 'none',
  fontSize: 12.5,
  scrollPadding: `${headHeight}px 0 0 ${gutter}px`,
  '& [role=row]': { display: 'flex', width: 'max-content', height: rowHeight, lineHeight: `${rowHeight - 1}px` },
  '& [role=row] > *': {
    flex: 'none',
    padding: '0 8px',
    overflow: 'hidden',
    whiteSpace: 'nowrap',
    textOverflow: 'ellipsis',
    borderRight: `1px solid ${palette.divider}`,
    borderBottom: `1px solid ${palette.divider}`,
  },
  '& [role=row].head': {
    position: 'sticky',
    top: 0,
    zIndex: 2,
    height: headHeight,
    background: palette.background.default,
  },
  '& [role=row] > .gutter': {
    position: 'sticky',
    left: 0,
    zIndex: 1,
    width: gutter,
    display: 'flex',
    alignItems: 'center',
    justifyContent: 'space-between',
    color: palette.text.secondary,
    background: palette.background.default,
    '& input': { margin: 0, width: 15, height: 15, accentColor: palette.primary.main },
  },
  ...Object.fromEntries(
    Object.entries({ new: palette.success, changed: palette.primary, failed: palette.error }).map(
      ([tone, { main }]) => [`& .gutter[data-tone=${tone}]`, { boxShadow: `inset -3px 0 ${main}` }],
    ),
  ),
  '& [role=row] > [role=columnheader]:not(.gutter)': { padding: '2px 4px', lineHeight: '20px' },
  '& .letter': {
    padding: '0 4px',
    overflow: 'hidden',
    textOverflow: 'ellipsis',
    color: palette.text.secondary,
    fontSize: 11.5,
  },
  '& button': {
    width: '100%',
    height: 24,
    padding: '0 0 0 6px',
    display: 'flex',
    alignItems: 'center',
    font: 'inherit',
    fontWeight: 600,
    cursor: 'pointer',
    color: palette.primary.main,
    background: palette.background.paper,
    border: `1px solid ${alpha(palette.text.primary, 0.2)}`,
    borderRadius: 5,
    '&:hover': { borderColor: 'currentColor' },
    '& span': { flex: 1, overflow: 'hidden', textOverflow: 'ellipsis', textAlign: 'left' },
    '&[data-to=new]': { color: palette.success.main },
    '&[data-to=ignore]': { color: palette.text.secondary, fontWeight: 400, borderStyle: 'dashed' },
  },
  ...Object.fromEntries(
    Object.entries(toneStyles(palette)).map(([tone, style]) => [`& [role=gridcell][data-tone=${tone}]`, style]),
  ),
  '& [aria-selected=true]': { outline: `2px solid ${palette.primary.main}`, outlineOffset: -2 },
}));

/** Hangul is nearly twice as wide. */
const widthOf = (words = ''): number => words.slice(0, 60).replace(/\P{ASCII}/gu, '..').length * 6.8;

export interface CellPlace {
  line: number;
  at: number;
}

interface Props {
  sheet: SheetReading;
  rows: readonly RowReading[];
  marks: SheetMarks;
  /** What each column is read as. */
  names: readonly Text[];
  active: CellPlace | undefined;
  isTicked: (row: RowReading) => boolean;
  onActive: (place: CellPlace) => void;
  onTick: (rows: readonly RowReading[], isTicked: boolean) => void;
  onColumn: (at: number, anchor: HTMLElement) => void;
}

const canTick = ({ use }: RowReading): boolean => use !== 'header' && use !== 'failed';

export function SheetPicture({ sheet, rows, marks, names, active, isTicked, onActive, onTick, onColumn }: Props) {
  const [t, activeId, scroller] = [useTranslate(), useId(), useRef<HTMLDivElement>(null)];
  const lastTicked = useRef<number>(undefined);
  const virtual = useVirtualizer({
    count: rows.length,
    getScrollElement: () => scroller.current,
    estimateSize: () => rowHeight,
    paddingStart: headHeight,
    scrollPaddingStart: headHeight,
    overscan: 6,
  });
  const contents = useMemo(() => {
    const top = sheet.rows.filter(({ use }) => use !== 'passed').slice(0, 60);
    return sheet.columns
      .slice(0, mostShownColumns)
      .map((_, at) => Math.max(0, ...top.map(({ cells }) => widthOf(cells[at]))));
  }, [sheet]);
  const widths = contents.map((width, at) =>
    Math.min(300, Math.max(76, width + 22, widthOf(names[at] && t(names[at])) + 50)),
  );
  const tickable = useMemo(() => rows.filter(canTick), [rows]);

  const move = (event: KeyboardEvent): void => {
    if (event.target !== event.currentTarget) return;
    const index = rows.findIndex(({ line }) => line === active?.line);
    const steps: Partial<Record<string, [number, number]>> = {
      ArrowUp: [-1, 0],
      ArrowDown: [1, 0],
      ArrowLeft: [0, -1],
      ArrowRight: [0, 1],
      PageUp: [-12, 0],
      PageDown: [12, 0],
      Home: [-rows.length, 0],
      End: [rows.length, 0],
    };
    const [step, here] = [steps[event.key], rows[index]];
    if (event.key === ' ' && here && canTick(here)) onTick([here], !isTicked(here));
    else if (!step) return;
    event.preventDefault();
    const within = (value: number, length: number): number => Math.max(0, Math.min(length - 1, value));
    const [to, at] = [
      within(index + (step?.[0] ?? 0), rows.length),
      within((active?.at ?? 0) + (step?.[1] ?? 0), widths.length),
    ];
    onActive({ line: rows[to]?.line ?? 0, at });
    virtual.scrollToIndex(to);
    requestAnimationFrame(() =>
      document.getElementById(activeId)?.scrollIntoView({ block: 'nearest', inline: 'nearest' }),
    );
  };
  /** With Shift, every row since the last tick. */
  const tick = (row: RowReading, isRange: boolean): void => {
    const [from = 0, to = 0] = [isRange ? (lastTicked.current ?? row.line) : row.line, row.line].sort((a, b) => a - b);
    lastTicked.current = row.line;
    onTick(
      tickable.filter(({ line }) => line >= from && line <= to),
      !isTicked(row),
    );
  };

  const items = virtual.getVirtualItems();
  const isActiveDrawn = items.some(({ index }) => rows[index]?.line === active?.line);
  return (
    <Frame
      ref={scroller}
      role="grid"
      tabIndex={0}
      aria-label={t(messages.sheet)}
      aria-rowcount={rows.length + 1}
      aria-activedescendant={isActiveDrawn ? activeId : undefined}
      onKeyDown={move}
      onFocus={({ target, currentTarget }) =>
        target === currentTarget && !active && onActive({ line: rows[0]?.line ?? 0, at: 0 })
      }
    >
      <div role="rowgroup" style={{ position: 'relative', width: 'max-content', height: virtual.getTotalSize() }}>
        <div role="row" className="head" aria-rowindex={1}>
          <div role="columnheader" className="gutter">
            <input
              type="checkbox"
              aria-label={t(messages.allRows)}
              checked={tickable.some(isTicked)}
              onChange={({ target }) => onTick(tickable, target.checked)}
            />
          </div>
          {widths.map((width, at) => {
            const [{ header = '', destination } = {}, name] = [sheet.columns[at], names[at] && t(names[at])];
            return (
              <div key={at} role="columnheader" style={{ width }}>
                <div className="letter">{header ? `${columnLetter(at)} · ${header}` : columnLetter(at)}</div>
                <button
                  type="button"
                  aria-haspopup="dialog"
                  aria-label={`${header || columnLetter(at)}: ${name}`}
                  data-to={destination?.to}
                  onClick={({ currentTarget }) => onColumn(at, currentTarget)}
                >
                  <span>{name}</span>
                  <ArrowDropDown />
                </button>
              </div>
            );
          })}
        </div>
        {items.map(({ index, start }) => {
          const row = rows[index];
          if (!row) return null;
          const [rowTone, note] = [marks.rowTone(row), marks.noteOn(row)];
          return (
            <div key={row.line} role="row" aria-rowindex={index + 2} style={{ position: 'absolute', top: start }}>
              <div
                role="rowheader"
                className="gutter"
                data-tone={rowTone}
                title={toneNames[rowTone] && t(toneNames[rowTone])}
              >
                <input
                  type="checkbox"
                  tabIndex={-1}
                  aria-label={t(messages.row(row.line))}
                  disabled={!canTick(row)}
                  checked={canTick(row) && isTicked(row)}
                  style={{ visibility: row.use === 'header' ? 'hidden' : undefined }}
                  onChange={({ nativeEvent }) => tick(row, nativeEvent instanceof MouseEvent && nativeEvent.shiftKey)}
                />
                {note && <InfoOutlined color="warning" titleAccess={t(note)} sx={{ fontSize: 15 }} />}
                {row.line}
              </div>
              {widths.map((width, at) => {
                const isActive = active?.line === row.line && active.at === at;
                const tone = marks.toneOf(row, at);
                return (
                  <div
                    key={at}
                    id={isActive ? activeId : undefined}
                    role="gridcell"
                    aria-selected={isActive}
                    data-tone={canTick(row) && !isTicked(row) && tone !== 'asked' ? 'left' : tone}
                    title={tone === 'left' || tone === 'failed' ? t(marks.fateOf(row, at)) : undefined}
                    style={{ width }}
                    onMouseDown={() => onActive({ line: row.line, at })}
                  >
                    {row.cells[at]?.slice(0, 200)}
                  </div>
                );
              })}
            </div>
          );
        })}
      </div>
    </Frame>
  );
}
