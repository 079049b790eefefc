// What stands inside a game's lists, dictionaries and nested objects.
import { valueAt, type Json, type JsonPath } from '../../base/json/value';
import { shapeInside, type Column, type Part } from '../../schema/column';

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
