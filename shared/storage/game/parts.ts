// What stands inside a game's lists, dictionaries and nested objects.
import { valueAt, type Json, type JsonPath } from '../../base/json/value';
import { partsOf, shapeInside, type Column, type Part } from '../../schema/column';
import { fileOfLink } from '../../schema/types/game-values';

/** The shape at each step of the path, as far as they are known. */
export function shapesAlong(columns: readonly Column[], values: Json, path: JsonPath): Part['shape'][] {
  const shapes: Part['shape'][] = [];
  for (const [depth, step] of path.entries()) {
    const holder = valueAt(values, path.slice(0, depth));
    const shape = shapeInside(shapes.at(-1) ?? { type: 'record', columns }, holder, step);
    if (!shape) break;
    shapes.push(shape);
  }
  return shapes;
}

/** The links in a value that name a part of a file, such as a sprite in a sheet. */
export const linksToParts = (part: Part): { path: JsonPath; link: string }[] =>
  partsOf(part.shape, part.value, part.path).flatMap(({ shape, value, path }) =>
    ['file', 'sprite', 'object'].includes(shape.type) && typeof value === 'string' && fileOfLink(value) !== value
      ? { path, link: value }
      : [],
  );
