import { z } from 'zod';
import { limits } from '../../base/limits';
import { text } from '../../base/text';
import { columnType, narrowed, noOptions, reject } from '../column-type';

/** `[x, y]` from the top left. */
export const tileSchema = z.tuple([z.int(), z.int()]);
export type Tile = z.infer<typeof tileSchema>;

export const tilesSchema = z.array(tileSchema).max(limits.boardSide ** 2);

const notTiles = (typed: string) =>
  text(
    `"${typed}" is not a list of tiles. Write (4, 2) (4, 3).`,
    `"${typed}": 칸 목록으로 읽을 수 없습니다. (4, 2) (4, 3)처럼 적어 주세요.`,
  );

export const tilesType = columnType({
  name: text('Tiles', '칸 목록'),
  options: noOptions,
  values: () => tilesSchema,
  blank: [],
  print: (tiles) => tiles.map(([x, y]) => `(${x}, ${y})`).join(' '),
  parse(written) {
    const typed = narrowed(written);
    const tile = /[([]?\s?(-?\d{1,9})\s?[,:]\s?(-?\d{1,9})\s?[)\]]?/g;
    if (/[^\s,;]/.test(typed.replace(tile, ''))) reject(notTiles(typed));
    return [...typed.matchAll(tile)].map(([, x, y]) => [Number(x), Number(y)]);
  },
});
