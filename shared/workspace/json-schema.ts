// The JSON Schema of a file, for completion and errors in the JSON editor.
import { z } from 'zod';
import { asObject, isList, isObject, own, valueAt, type Json, type JsonObject } from '../base/json/value';
import { manifestFile } from '../base/paths';
import type { Language, Text } from '../base/text';
import { usesSchema } from '../rules/game-parts';
import { lexicon } from '../rules/tree';
import {
  defaultOf,
  hasPart,
  holdsRules,
  ownTypes,
  traitsSchema,
  typeOf,
  type Column,
  type Shape,
} from '../schema/column';
import type { Kind } from '../schema/kind';
import { validatorFor } from '../schema/read-record';
import { hasSchema, headingSchema } from '../schema/schema';
import { sectionsOf, sharedFileOf, type Table } from '../schema/table';
import { unitColumns } from '../schema/tables/units';
import { constantGroups, manifestSchema } from '../storage/file-shapes';
import { tablesAt } from '../storage/records';
import { nameOf } from './entry';
import { reservedIdOf } from './references';
import { ruleDefinitions, treeJsonSchema, treesJsonSchema } from './rule-json-schema';
import { shownEntries } from './shown-entries';
import type { Workspace } from './workspace';

export const toJsonSchema = (schema: z.ZodType): JsonObject => {
  const { $schema: _, ...converted } = z.toJSONSchema(schema, { io: 'input', target: 'draft-7' });
  return asObject(converted);
};

const objectOf = (properties: JsonObject): JsonObject => ({ type: 'object', properties });
const partReferences: Partial<Record<string, Kind>> = {
  status: 'statuses',
  unit: 'units',
  readyDeck: 'decks',
  encounter: 'encounters',
};
const partNames: Partial<Record<string, Text>> = Object.fromEntries(
  Object.entries({ ...unitColumns, ...lexicon.action.BUFF?.slots }).map(([key, { name }]) => [key, name]),
);

class SchemaWriter {
  constructor(
    private readonly workspace: Workspace,
    private readonly language: Language,
  ) {}

  /** Ids are offered, not enforced: an unknown one is saved, and is a Problem. */
  ids(kind: Kind): JsonObject {
    const known = shownEntries(this.workspace, kind).map((entry) => ({
      body: entry.id,
      description: nameOf(entry)[this.language],
    }));
    const special = reservedIdOf(kind) === undefined ? [] : [{ body: reservedIdOf(kind) }];
    return { type: 'string', defaultSnippets: [...known, ...special] };
  }

  /** Names the parts of line-ups and maps, and offers the ids that they can hold. */
  private described(schema: Json | undefined, key?: string): Json | undefined {
    if (isList(schema)) return schema.map((item) => this.described(item) ?? null);
    if (!isObject(schema)) return schema;
    const children = Object.entries(schema).map(([name, child]): [string, Json | undefined] => {
      if (name === 'default') return [name, child];
      if (name !== 'properties') return [name, this.described(child)];
      const parts = Object.entries(asObject(child));
      return [name, Object.fromEntries(parts.map(([part, inner]) => [part, this.described(inner, part)]))];
    });
    if (key === undefined) return Object.fromEntries(children);
    const kind = partReferences[key];
    return {
      ...Object.fromEntries(children),
      ...(kind && this.ids(kind)),
      description: partNames[key]?.[this.language],
    };
  }

  private shape(shape: Shape): JsonObject {
    if (shape.type === 'record') return this.object(shape.columns);
    if (shape.type === 'reference') return { ...this.ids(shape.to), minLength: 1 };
    const { sort } = typeOf(shape);
    if (sort) return sort === 'condition' ? { allOf: [treeJsonSchema(sort)] } : treesJsonSchema(sort);
    const plain = toJsonSchema(typeOf(shape).values(shape));
    return shape.type === 'list' ? { ...plain, items: this.shape(shape.of) } : asObject(this.described(plain));
  }

  object(columns: readonly Column[]): JsonObject {
    const stored = columns.filter((column) => !typeOf(column).isComputed);
    const properties = stored.map((column) => {
      const description = [column.name, column.help].flatMap((words) => words?.[this.language] ?? []).join('. ');
      const type = column.nullable && { type: ['string', 'null'] };
      return [column.key, { ...this.shape(column), ...type, default: defaultOf(column), description }] as const;
    });
    return objectOf(Object.fromEntries(properties));
  }

  record(table: Table, omitted: readonly string[] = []): JsonObject {
    const within = (keys: readonly string[]) => table.columns.filter(({ key }) => keys.includes(key));
    const sections = Object.entries(sectionsOf(table));
    const elsewhere = [...omitted, ...sections.flatMap(([, keys]) => keys)];
    return objectOf({
      ...asObject(this.object(table.columns.filter(({ key }) => !elsewhere.includes(key))).properties),
      ...Object.fromEntries(sections.map(([name, keys]) => [name, this.object(within(keys))])),
    });
  }

  /** What one table puts at the top of a file that it shares. */
  share(table: Table): JsonObject {
    const { storage } = table;
    if ('folder' in storage) return {};
    if (storage.in === 'numbers')
      return Object.fromEntries(constantGroups.map((group) => [group, constantsIn(table, group)]));
    const omitted = storage.in === 'relics' ? ['id', 'starting', 'inPool'] : ['id'];
    const records = { [storage.section]: { type: 'object', additionalProperties: this.record(table, omitted) } };
    const id = this.ids(table.id);
    return storage.in === 'relics'
      ? { ...records, startingRelic: id, relicPool: { type: 'array', items: id } }
      : records;
  }
}

function constantsIn(table: Table, group: string): JsonObject {
  const ids = (table.fixedIds ?? []).filter((id) => id.startsWith(`${group}.`));
  const valueOf = (id: string) => valueAt(toJsonSchema(validatorFor(table, id)), ['properties', 'value']);
  return objectOf(
    Object.fromEntries(ids.map((id) => [id.slice(group.length + 1), { ...asObject(valueOf(id)), default: undefined }])),
  );
}

/** A column's options are offered once it says its type. Lists and records hold columns again. */
function columnJsonSchema({ schema }: Workspace, language: Language): JsonObject {
  const column = { $ref: '#/definitions/column' };
  const tableIds = schema.tables.map(({ id, name }) => ({ body: id, description: name[language] }));
  const inner = {
    of: column,
    columns: { type: 'array', items: column },
    to: { type: 'string', defaultSnippets: tableIds },
  };
  const optionsOf = (type: Shape['type']): JsonObject => {
    const options = Object.entries(asObject(toJsonSchema(typeOf({ type }).options).properties));
    return objectOf(Object.fromEntries(options.map(([key, option]) => [key, own(inner, key) ?? option])));
  };
  return {
    ...objectOf({
      ...asObject(toJsonSchema(traitsSchema.omit({ default: true })).properties),
      type: { enum: ownTypes, enumDescriptions: ownTypes.map((type) => typeOf({ type }).name[language]) },
      default: {},
      removed: { type: 'boolean' },
    }),
    allOf: ownTypes.map((type) => ({
      if: { properties: { type: { const: type } }, required: ['type'] },
      // oxlint-disable-next-line unicorn/no-thenable -- JSON Schema's own keyword
      then: optionsOf(type),
    })),
  };
}

function manifestJsonSchema(workspace: Workspace, language: Language): JsonObject {
  const plain = toJsonSchema(manifestSchema);
  // Before that format, keys of these names are someone else's data.
  if (!hasSchema(workspace.files.get(manifestFile)?.document)) return plain;
  const heading = toJsonSchema(headingSchema);
  const columns = { type: 'array', items: { $ref: '#/definitions/column' } };
  const table = { ...heading, properties: { ...asObject(heading.properties), columns } };
  return {
    ...plain,
    properties: {
      ...asObject(plain.properties),
      uses: toJsonSchema(usesSchema),
      tables: { type: 'array', items: table },
    },
    definitions: { column: columnJsonSchema(workspace, language) },
  };
}

export function jsonSchemaOf(workspace: Workspace, file: string, language: Language): JsonObject {
  if (file === manifestFile) return manifestJsonSchema(workspace, language);
  const writer = new SchemaWriter(workspace, language);
  const tables = tablesAt(workspace.schema, file);
  const [first] = tables;
  if (!first) return {};
  const schema =
    sharedFileOf(first) === undefined
      ? writer.record(first)
      : objectOf(Object.fromEntries(tables.flatMap((table) => Object.entries(writer.share(table)))));
  const hasRules = tables.some(({ columns }) => columns.some((column) => hasPart(column, holdsRules)));
  return hasRules ? { ...schema, definitions: ruleDefinitions(language, (kind) => writer.ids(kind)) } : schema;
}
