// One frame of a projectile's flight. The whole way counts, since a fast one goes further than a wall is thick.
import type { Vector } from '../../schema/tables/skills';
import { hasSize } from '../boxes';
import type { Scene } from '../frame';
import { dummyRect, firstTouch, nearestOf, overlaps, tolerance, type Rect } from '../geometry';

export interface Flight {
  center: Vector;
  /** The dummies that it may hit, and where it was for each. */
  touched: { enemy: number; place: Vector }[];
  isOver: boolean;
}

interface Touch {
  /** From 0 to 1 along the way. */
  at: number;
  /** Where the frame would have it, unless that is clear past what it touched. */
  place: Vector;
}

/** `rangeEndsAt` is how far along the way its range runs out, on the frame that it does. */
export function fly(
  box: Rect,
  to: Vector,
  { dummies, walls }: Scene,
  { pierces, rangeEndsAt }: { pierces: boolean; rangeEndsAt: number | undefined },
): Flight {
  const [[x, y], arrived] = [box.center, { center: to, size: box.size }];
  const pointAt = (at: number): Vector => [x + (to[0] - x) * at, y + (to[1] - y) * at];
  const touch = (at: number, rect: Rect): Touch => ({ at, place: overlaps(arrived, rect) ? to : pointAt(at) });
  function touchesOf(rect: Rect): Touch[] {
    const at = firstTouch(box, to, rect);
    // What it is only leaving was touched on the frame before.
    return at === undefined || (at === 0 && !overlaps(arrived, rect)) ? [] : [touch(at, rect)];
  }

  const spent = rangeEndsAt === undefined ? undefined : touch(rangeEndsAt, { ...box, center: pointAt(rangeEndsAt) });
  const reach = spent && spent.place !== to ? spent.at : 1;
  const [wall] = walls
    .flatMap(touchesOf)
    .filter(({ at }) => at <= reach)
    .sort((a, b) => a.at - b.at);
  const touched = (hasSize(box) ? dummies : [])
    .flatMap((dummy, enemy) => touchesOf(dummyRect(dummy)).map((found) => ({ ...found, enemy, dummy })))
    .filter(({ at }) => at <= (wall?.at ?? reach) + tolerance);
  const end = wall ?? spent;
  if (pierces || touched.length === 0) return { center: end?.place ?? to, touched, isOver: end !== undefined };

  const soonest = Math.min(...touched.map(({ at }) => at));
  const first = touched.filter(({ at }) => at <= soonest + tolerance);
  const struck = first.splice(
    nearestOf(
      first.map(({ dummy }) => dummy),
      pointAt(soonest),
    ) ?? 0,
    1,
  );
  return { center: struck[0]?.place ?? to, touched: struck, isOver: true };
}
