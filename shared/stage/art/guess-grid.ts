// Whether a lone image is a sheet of equal cells, and of how many.
import { mostArtFrames, type Art } from './art';
import type { Mask } from './mask';

export type SpriteGrid = NonNullable<Art['grid']>;

const [smallestCell, faintestAlpha] = [8, 16];
/** A line between cells cuts through at most this share of what an average line does. */
const mostCut = 0.2;
const leastFilled = 0.75;

/** For each column or row: how much is drawn in it, and how much of that carries on from the one before. */
function profileOf({ alpha, columns, rows }: Mask, isAcross: boolean): { drawn: number[]; joined: number[] } {
  const [drawn, joined] = [new Uint32Array(isAcross ? columns : rows), new Uint32Array(isAcross ? columns : rows)];
  for (let at = 0; at < alpha.length; at++) {
    const value = alpha[at] ?? 0;
    if (value < faintestAlpha) continue;
    const line = isAcross ? at % columns : Math.floor(at / columns);
    drawn[line] = (drawn[line] ?? 0) + value;
    if (line > 0) joined[line] = (joined[line] ?? 0) + Math.min(value, alpha[at - (isAcross ? 1 : columns)] ?? 0);
  }
  return { drawn: [...drawn], joined: [...joined] };
}

const sumOf = (values: readonly number[]): number => values.reduce((sum, value) => sum + value, 0);

/** The numbers of equal bands that leave the drawings whole, and few bands empty. */
function cleanDivisions(mask: Mask, isAcross: boolean): number[] {
  const side = isAcross ? mask.width : mask.height;
  const { drawn, joined } = profileOf(mask, isAcross);
  const usual = sumOf(joined) / joined.length;
  const isClean = (count: number): boolean => {
    const starts = Array.from({ length: count }, (_, band) => Math.round((band * drawn.length) / count));
    const filled = starts.filter((start, band) => drawn.slice(start, starts[band + 1]).some(Boolean)).length;
    const cut = sumOf(starts.map((start) => joined[start] ?? 0));
    return filled >= count * leastFilled && cut <= usual * mostCut * (count - 1);
  };
  const counts = Array.from({ length: Math.floor(side / smallestCell) }, (_, index) => index + 1);
  return [1, ...counts.filter((count) => count > 1 && side % count === 0 && isClean(count))];
}

function filledCells({ alpha, columns, rows }: Mask, grid: SpriteGrid): boolean[] {
  const filled = Array.from({ length: grid.columns * grid.rows }, () => false);
  for (let at = 0; at < alpha.length; at++) {
    if (!alpha[at]) continue;
    const row = Math.floor((Math.floor(at / columns) * grid.rows) / rows);
    filled[row * grid.columns + Math.floor(((at % columns) * grid.columns) / columns)] = true;
  }
  return filled;
}

/** "(16 x 16)" is a cell's size, "4x2" the columns and rows, and "strip8" the frames of one row. */
function gridInName(name: string, { width, height }: Mask): SpriteGrid | undefined {
  const strip = Number(/strip(\d+)/i.exec(name)?.[1]);
  if (strip > 0 && width % strip === 0) return { columns: strip, rows: 1 };
  const [, across = 0, down = 0] = /(\d+)[ _]?[x×][ _]?(\d+)/i.exec(name)?.map(Number) ?? [];
  if (width % across !== 0 || height % down !== 0 || (across === width && down === height)) return undefined;
  const isCount = Math.max(across, down) < 16 && Math.min(width / across, height / down) >= 16;
  return isCount || Math.min(across, down) < smallestCell
    ? { columns: across, rows: down }
    : { columns: width / across, rows: height / down };
}

function gridInAlpha(mask: Mask): SpriteGrid | undefined {
  const downs = cleanDivisions(mask, false);
  const stretchOf = ({ columns, rows }: SpriteGrid): number =>
    Math.abs(Math.log2(mask.width / columns / (mask.height / rows)));
  // The finest grid wins, except that square cells are not cut in half: an effect may have a gap down its middle.
  const scoreOf = (grid: SpriteGrid): number => Math.log2(grid.columns * grid.rows) + (stretchOf(grid) === 0 ? 1.1 : 0);
  return cleanDivisions(mask, true)
    .flatMap((columns) => downs.map((rows) => ({ columns, rows })))
    .filter((grid) => grid.columns * grid.rows !== 2 || stretchOf(grid) === 0)
    .filter(({ columns, rows }) => columns * rows <= mostArtFrames)
    .toSorted((a, b) => scoreOf(b) - scoreOf(a))[0];
}

/** Undefined for a single picture. */
export function guessGrid(name: string, mask: Mask): SpriteGrid | undefined {
  const named = gridInName(name, mask);
  const grid = named && named.columns * named.rows <= mostArtFrames ? named : gridInAlpha(mask);
  if (!grid || grid.columns * grid.rows === 1) return undefined;
  const count = filledCells(mask, grid).lastIndexOf(true) + 1;
  return count > 1 && count < grid.columns * grid.rows ? { ...grid, count } : grid;
}
