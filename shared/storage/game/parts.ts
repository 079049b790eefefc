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

/** A value that `list` gives in another form than a cell holds it. */
export interface Restated {
  path: JsonPath;
  held: string;
  listed: Json;
}

/** A link is listed as its file, and one into a package, built in or gone has none. An enum with no name is a number. */
export const restatedIn = (part: Part): Restated[] =>
  partsOf(part.shape, part.value, part.path).flatMap(({ shape, value: held, path }): Restated | [] => {
    if (typeof held !== 'string') return [];
    if (shape.type === 'choice') {
      const isNameless = /^-?\d+$/.test(held) && !shape.choices.some(({ value }) => value === held);
      return isNameless ? { path, held, listed: Number(held) } : [];
    }
    const listed = held.startsWith('guid:') ? null : fileOfLink(held);
    return ['file', 'sprite', 'object'].includes(shape.type) && listed !== held ? { path, held, listed } : [];
  });
