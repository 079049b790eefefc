// What stands inside a game's lists, dictionaries and nested objects.
import { asObject, own, valueAt, type Json, type JsonPath } from '../../base/json/value';
import type { Column, Part } from '../../schema/column';
import { classKey } from './model';

type PartShape = Part['shape'];

/** Undefined where the value has no named parts. */
export function columnsInside(shape: PartShape, value: Json | undefined): readonly Column[] | undefined {
  if (shape.type === 'record') return shape.columns;
  if (shape.type !== 'object') return undefined;
  const named = own(asObject(value), classKey);
  return shape.columnsOf?.(typeof named === 'string' ? named : (shape.classes[0] ?? ''));
}

export function partAt(shape: PartShape, value: Json | undefined, step: string | number): PartShape | undefined {
  if (shape.type === 'list') return typeof step === 'number' ? shape.of : undefined;
  if (shape.type === 'dictionary') return shape.of;
  return columnsInside(shape, value)?.find(({ key }) => key === step);
}

/** The shape at each step of the path, as far as they are known. */
export function shapesAlong(columns: readonly Column[], values: Json, path: JsonPath): PartShape[] {
  const shapes: PartShape[] = [];
  for (const [depth, step] of path.entries()) {
    const shape = partAt(shapes.at(-1) ?? { type: 'record', columns }, valueAt(values, path.slice(0, depth)), step);
    if (!shape) break;
    shapes.push(shape);
  }
  return shapes;
}
