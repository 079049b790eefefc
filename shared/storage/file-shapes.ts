// The shape that a file needs before records can be found in it, or written to it.
import { z } from 'zod';
import { asObject, type Json } from '../base/json/value';
import { isSkillFile, manifestFile, relicsFile, rulesFile } from '../base/paths';
import { usesSchema } from '../rules/game-parts';
import { builtIn } from '../schema/built-in';
import { hasSchema, tablesSchema } from '../schema/schema';
import { constantDefaults } from '../schema/tables/constants';
import { linksSchema } from './links';

const anyObject = z.object({});
const section = z.record(z.string(), anyObject).optional();

export const constantGroups = [...new Set(Object.keys(constantDefaults).map((id) => id.split('.')[0] ?? id))];
const ruleSections = Object.values(builtIn).flatMap(({ storage }) => (storage.in === 'section' ? storage.section : []));

export const manifestSchema = z.object({
  format: z.int().min(1).default(1),
  name: z.string().default(''),
  links: linksSchema.optional(),
});
const relicListsSchema = z.object({
  startingRelic: z.string().optional(),
  relicPool: z.array(z.string()).optional(),
});

const outlines: Partial<Record<string, z.ZodType>> = {
  [manifestFile]: manifestSchema,
  [relicsFile]: relicListsSchema.extend({ relics: section }),
  [rulesFile]: z.object({
    ...Object.fromEntries(ruleSections.map((name) => [name, section])),
    ...Object.fromEntries(constantGroups.map((name) => [name, anyObject.optional()])),
  }),
};

const skillOutline = z.object({ fields: anyObject.optional(), code: anyObject.optional() });

const withTables = manifestSchema.extend({ uses: usesSchema.optional(), tables: tablesSchema.optional() });

export function fileShapeOf(file: string, content: Json): z.ZodType {
  if (file === manifestFile && hasSchema(asObject(content))) return withTables;
  return outlines[file] ?? (isSkillFile(file) ? skillOutline : anyObject);
}
