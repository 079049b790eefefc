import { useLayoutEffect, useState, type RefObject } from 'react';
import { flushSync } from 'react-dom';
import { clamp } from '../../../kit/drag';
import { useView } from '../../../session/navigation';
import { leftOf, rowHeight, selectsWholeRows, type GridModel } from './grid-model';
import { endWidth } from './layout';

const overscan = 2;
const sideMargin = 60;

interface Port {
  top: number;
  height: number;
  left: number;
  width: number;
}

/** Selecting whole columns is no reason to leave the place. */
const selectsWholeColumns = ({ range, rows }: GridModel): boolean =>
  range.top === 0 && range.bottom === rows.length - 1 && range.bottom > 0;

/** A step scrolls as little as it must. A jump to a row out of view puts it in the middle. */
function topForCorner({ top, height }: Port, model: GridModel, isJump: boolean): number {
  if (selectsWholeColumns(model)) return top;
  const rowTop = model.corner.row * rowHeight;
  const nearest = clamp(top, rowTop + 2 * rowHeight - height, rowTop);
  return isJump && nearest !== top ? rowTop - height / 2 : nearest;
}

const portOf = (frame: HTMLElement): Port => ({
  top: frame.scrollTop,
  height: frame.clientHeight,
  left: frame.scrollLeft,
  width: frame.clientWidth,
});

function scrollToCorner(frame: HTMLElement, model: GridModel, isJump: boolean): void {
  const { corner } = model;
  if (selectsWholeColumns(model)) return;
  frame.scrollTop = topForCorner(portOf(frame), model, isJump);
  if (corner.column === 0 && isJump) frame.scrollLeft = 0;
  if (corner.column === 0 || selectsWholeRows(model)) return;
  const [left, right] = [leftOf(model, corner.column), leftOf(model, corner.column + 1)];
  // Past the button that adds a column. A cell that is in view stays put, or a double click would lose it.
  const least = right - frame.clientWidth > frame.scrollLeft ? right + endWidth - frame.clientWidth : frame.scrollLeft;
  frame.scrollLeft = Math.min(left - leftOf(model, 1), least);
}

const lineAt = (offset: number): number => Math.floor(offset / rowHeight);

const unlessSame = (next: Port) => (port: Port) =>
  lineAt(port.top) === lineAt(next.top) &&
  (['height', 'left', 'width'] as const).every((key) => port[key] === next[key])
    ? port
    : next;

interface InView {
  rows: { index: number; key: number }[];
  /** How many columns to draw. Those further right are out of sight. */
  reach: number;
  isScrolledSideways: boolean;
  /** How many rows make a page. */
  page: number;
}

/** A row's key is its index less this. After a leap the rows on the page take other texts, and are not built anew. */
function useKeyOffset(first: number, count: number): number {
  const [last, setLast] = useState({ first, offset: 0 });
  const offset = Math.abs(first - last.first) < count / 2 ? last.offset : last.offset + first - last.first;
  if (first !== last.first) setLast({ first, offset });
  return offset;
}

/** What to draw. It also keeps the selection in view. */
export function useRowsInView(frame: RefObject<HTMLElement | null>, model: GridModel): InView {
  const { corner, rowCount } = model;
  const { arriving = false, sort, search, filters } = useView(model.kind);
  const [port, setPort] = useState<Port>({ top: 0, height: innerHeight - 200, left: 0, width: innerWidth / 2 });

  // Only a new selection or order scrolls, never an edit. Where it will go is foreseen, or the rows would be drawn twice.
  const causes = [corner.row, corner.column, arriving, sort, search, filters];
  const [followed, follow] = useState<unknown[]>([]);
  if (causes.some((cause, at) => cause !== followed[at])) {
    follow(causes);
    setPort(unlessSame({ ...port, top: topForCorner(port, model, arriving) }));
  }
  useLayoutEffect(() => {
    if (!frame.current) return;
    scrollToCorner(frame.current, model, arriving);
    // oxlint-disable-next-line react/set-state-in-effect -- changes nothing unless the foresight was wrong
    setPort(unlessSame(portOf(frame.current)));
    // oxlint-disable-next-line react-hooks/exhaustive-deps
  }, [followed]);

  useLayoutEffect(() => {
    const element = frame.current;
    if (!element) return undefined;
    const measure = (): void => setPort(unlessSame(portOf(element)));
    const onScroll = (): void => flushSync(measure);
    const observer = new ResizeObserver(measure);
    observer.observe(element);
    element.addEventListener('scroll', onScroll, { passive: true });
    return () => {
      observer.disconnect();
      element.removeEventListener('scroll', onScroll);
    };
  }, [frame]);

  const lines = lineAt(port.height);
  const top = Math.max(0, Math.min(lineAt(port.top), rowCount - lines));
  const [first, end] = [Math.max(0, top - overscan), Math.min(rowCount, top + lines + 1 + overscan)];
  const offset = useKeyOffset(first, lines);
  return {
    rows: Array.from({ length: end - first }, (_, at) => ({ index: first + at, key: first + at - offset })),
    reach: model.columns.filter((_, at) => leftOf(model, at) < port.left + port.width + sideMargin).length,
    isScrolledSideways: port.left > 0,
    page: Math.max(1, lines - 2),
  };
}
