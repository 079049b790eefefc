import type { Vector } from '#shared/schema/tables/skills';
import type { Rect } from '#shared/stage/geometry';
import { clamp } from '../../../kit/drag';

export interface Camera {
  center: Vector;
  /** CSS pixels to a unit. */
  zoom: number;
}

/** In CSS pixels. */
export interface CanvasSize {
  width: number;
  height: number;
}

export type Viewport = Camera & CanvasSize;

const [leastZoom, mostZoom, mostFramedZoom] = [0.5, 600, 110];

export const toScreen = ({ center, zoom, width, height }: Viewport, [x, y]: Vector): Vector => [
  width / 2 + (x - center[0]) * zoom,
  height / 2 - (y - center[1]) * zoom,
];

export const toWorld = ({ center, zoom, width, height }: Viewport, [x, y]: Vector): Vector => [
  center[0] + (x - width / 2) / zoom,
  center[1] - (y - height / 2) / zoom,
];

/** Takes in the rectangle, with room around it for the rulers and the damage numbers. */
export function framing({ center, size }: Rect, { width, height }: CanvasSize): Camera {
  const zoom = Math.min((width - 48) / (size[0] + 1), (height - 36) / (size[1] + 1.2));
  return { center: [center[0], center[1] + 0.2], zoom: clamp(zoom, leastZoom, mostFramedZoom) };
}

/** The point under `pointer` stays under it. */
export function zoomed(view: Viewport, factor: number, pointer: Vector): Camera {
  const zoom = clamp(view.zoom * factor, leastZoom, mostZoom);
  const [before, after] = [toWorld(view, pointer), toWorld({ ...view, zoom }, pointer)];
  return { zoom, center: [view.center[0] + before[0] - after[0], view.center[1] + before[1] - after[1]] };
}
