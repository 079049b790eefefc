import { z } from 'zod';
import { valueAt, type Json, type JsonPath } from '../base/json/value';
import { schemaOfWord } from '../rules/read-tree';

/** Where a path leaves its schema, and the keys that the schema has there. */
interface Stray {
  depth: number;
  known: string[];
}

function shapeOf(declared: z.core.$ZodType, value: Json | undefined): z.core.$ZodType | undefined {
  const schema = schemaOfWord(declared, value);
  if (schema instanceof z.ZodPipe) return shapeOf(schema.in, value);
  const wraps = schema instanceof z.ZodDefault || schema instanceof z.ZodPrefault || schema instanceof z.ZodOptional;
  return wraps ? shapeOf(schema.unwrap(), value) : schema;
}

const partsOf = (schema: z.core.$ZodType): Map<string, z.core.$ZodType> =>
  new Map(schema instanceof z.ZodObject ? Object.entries<z.core.$ZodType>(schema.shape) : []);

/** Undefined when the schema has a place for the path, or when `value` holds an effect of no known type on the way. */
export function strayFrom(
  schema: z.core.$ZodType,
  value: Json | undefined,
  path: JsonPath,
  depth = 0,
): Stray | undefined {
  const [step, shape] = [path[depth], shapeOf(schema, value)];
  // What a game's class or dictionary holds is checked with its value.
  const isOpen = shape instanceof z.ZodCustom || shape instanceof z.ZodRecord || shape instanceof z.ZodLazy;
  if (step === undefined || !shape || isOpen) return undefined;
  const parts = partsOf(shape);
  const part =
    typeof step === 'string'
      ? parts.get(step)
      : shape instanceof z.ZodArray
        ? shape.element
        : shape instanceof z.ZodTuple
          ? shape.def.items[step]
          : undefined;
  return part ? strayFrom(part, valueAt(value, [step]), path, depth + 1) : { depth, known: [...parts.keys()] };
}
