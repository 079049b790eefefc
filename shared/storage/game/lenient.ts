// A game's file may hold what its script's hints would not let anyone type: a number past its range, an enum's
// number that has no name. The engine loads those, so they are read too. Only a value that is changed is judged.
import { asList, sameJson, valueAt, type Json, type JsonPath } from '../../base/json/value';
import type { Text } from '../../base/text';
import { firstFault } from '../../rules/faults';
import { partsOf, typeOf, type Column, type Shape } from '../../schema/column';
import { gameMessages } from './messages';
import type { GameModel } from './model';
import { shapesAlong } from './parts';
import { valueEdits } from './value-edits';

function lenient<Edited extends Shape>(edited: Edited): Edited {
  const shape: Shape = edited;
  if (shape.type === 'choice') return { ...edited, type: 'text' };
  if (shape.type === 'choices') return { ...edited, type: 'list', of: { type: 'text' } };
  if (shape.type === 'list') return { ...edited, of: lenient(shape.of) };
  if (shape.type === 'dictionary') return { ...edited, keys: lenient(shape.keys), of: lenient(shape.of) };
  if (shape.type === 'record') return { ...edited, columns: shape.columns.map(lenient) };
  return { ...edited, min: undefined, max: undefined };
}

export const lenientClasses = (classes: GameModel['classes']): GameModel['classes'] =>
  Object.fromEntries(Object.entries(classes).map(([name, { columns }]) => [name, { columns: columns.map(lenient) }]));

/** The first of the changed values that its script does not allow. One that `first` had may always come back. */
export function faultInChanged(
  columns: readonly Column[],
  from: Json,
  to: Json,
  first: Json = from,
  hasFile: (link: string) => boolean = () => true,
): { path: JsonPath; message: Text } | undefined {
  for (const edit of valueEdits(columns, from, to)) {
    const places = 'items' in edit ? edit.items.flatMap((item, at) => (typeof item === 'number' ? [] : [[at]])) : [[]];
    for (const path of places.map((place) => [...edit.path, ...place])) {
      const [shape, value] = [shapesAlong(columns, to, path)[path.length - 1], valueAt(to, path)];
      const earlier = [valueAt(first, path), ...asList(valueAt(first, path.slice(0, -1)))];
      if (
        !shape ||
        value === undefined ||
        (value === null && shape.nullable) ||
        earlier.some((each) => sameJson(each, value))
      )
        continue;
      const { error } = typeOf(shape).values(shape).safeParse(value);
      if (error) return { path, message: firstFault(error, value).message };
      for (const { shape: inner, value: link } of partsOf(shape, value, [])) {
        if (!['file', 'sprite', 'object'].includes(inner.type) || typeof link !== 'string' || hasFile(link)) continue;
        if (!JSON.stringify([from, first]).includes(JSON.stringify(link)))
          return { path, message: gameMessages.noSuchFile(link) };
      }
    }
  }
  return undefined;
}
