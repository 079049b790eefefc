// Where each kind's records stand in the files, and how one is put there or taken out.
import { z } from 'zod';
import { asList, asObject, keysOf, own, valueAt, withKey, withValueAt } from '../json/value';
import type { Json, JsonObject, JsonPath } from '../json/value';
import { linksSchema } from '../links/links';
import { keyOrderOf } from '../model/fields';
import { kinds, type Kind } from '../model/kinds';
import { constantDefaults, statusDefaults } from '../model/rules';
import { fileStem, isSkillFile, manifestFile, relicsFile, rulesFile } from './paths';
import { flattenSkill, nestSkill } from './skill-storage';

export interface StoredRecord {
  id: string;
  raw: JsonObject;
}

/** Undefined is a record that does not exist. */
export interface StoredEdit {
  before?: StoredRecord;
  after?: StoredRecord;
}

interface Storage {
  /** The file that all the kind's records share. Without one, each has its own. */
  sharedFile?: string;
  fileFor(record: StoredRecord): string;
  read(document: JsonObject, file: string): (StoredRecord & { at: JsonPath })[];
  /** The document with `before` turned into `after`. Undefined is a record, or a file, that does not exist. */
  write(
    document: JsonObject,
    before: StoredRecord | undefined,
    after: StoredRecord | undefined,
  ): JsonObject | undefined;
  /** The same for many records of a shared file, which is then copied once and not for each. */
  writeAll?(document: JsonObject, edits: readonly StoredEdit[]): JsonObject;
}

const writing = (writeAll: NonNullable<Storage['writeAll']>): Pick<Storage, 'write' | 'writeAll'> => ({
  writeAll,
  write: (document, before, after) => writeAll(document, [{ before, after }]),
});

const ownFile = (kind: Kind, folderOf: (raw: JsonObject) => string): Storage => ({
  fileFor: ({ id, raw }) => `${folderOf(raw)}/${id}.json`,
  read: (raw, file) => [{ id: typeof raw.id === 'string' && raw.id !== '' ? raw.id : fileStem(file), raw, at: [] }],
  write(_document, before, after) {
    if (!after || after.id === before?.id) return after?.raw;
    return withKey(after.raw, 'id', after.id, keyOrderOf(kind));
  },
});

const skillFiles = ownFile('skills', () => 'skills');

const skills: Storage = {
  ...skillFiles,
  read: (document, file) => skillFiles.read(flattenSkill(document), file),
  write(document, before, after) {
    const flat = skillFiles.write(document, before, after);
    return flat && nestSkill(flat, document);
  },
};

/** A renamed record keeps its place, and a new one goes last. */
function withSection(document: JsonObject, section: string, edits: readonly StoredEdit[]): JsonObject {
  const records = Object.entries(asObject(own(document, section)));
  const places = new Map(records.map(([id], at) => [id, at]));
  for (const { before, after } of edits) {
    const id = before?.id ?? after?.id ?? '';
    records[places.get(id) ?? records.length] = [after?.id ?? id, after?.raw];
    places.delete(id);
  }
  return withKey(document, section, Object.fromEntries(records.filter(([, raw]) => raw !== undefined)));
}

const keyed = (file: string, section: string, builtIn: readonly string[] = []): Storage => ({
  sharedFile: file,
  fileFor: () => file,
  read(document) {
    const records = asObject(own(document, section));
    const ids = new Set([...builtIn, ...keysOf(records)]);
    return [...ids].map((id) => ({ id, raw: asObject(own(records, id)), at: [section, id] }));
  },
  ...writing((document, edits) => withSection(document, section, edits)),
});

const relicEntries = keyed(relicsFile, 'relics');

/** Presents the file's `startingRelic` and `relicPool` as two fields of each relic. */
const relics: Storage = {
  ...relicEntries,
  read(document, file) {
    const pool = new Set(asList(document.relicPool));
    return relicEntries.read(document, file).map(({ id, raw, at }) => ({
      id,
      at,
      raw: { ...raw, starting: document.startingRelic === id || undefined, inPool: pool.has(id) || undefined },
    }));
  },
  ...writing((document, edits) => {
    const entries = edits.map(({ before, after }) => {
      // An entry's own keys of these names are someone else's data.
      const { starting, inPool } = asObject(before && valueAt(document, ['relics', before.id]));
      return { before, after: after && { id: after.id, raw: { ...after.raw, starting, inPool } } };
    });
    const written = { ...withSection(document, 'relics', entries) };
    const replaced = new Map<Json, string[]>();
    const joining: string[] = [];
    for (const { before, after } of edits) {
      const [wasStarting, starts] = [before?.raw.starting === true, after?.raw.starting === true];
      if (wasStarting && written.startingRelic === before?.id) written.startingRelic = starts ? after?.id : '';
      else if (starts && !wasStarting) written.startingRelic = after?.id;

      const pooled = after?.raw.inPool === true ? [after.id] : [];
      if (before?.raw.inPool === true) replaced.set(before.id, pooled);
      else joining.push(...pooled);
    }
    const pool = asList(document.relicPool).flatMap((id): Json[] => replaced.get(id) ?? [id]);
    const pooled = new Set(pool);
    const added = joining.filter((id) => !pooled.has(id));
    return replaced.size + added.length > 0 ? { ...written, relicPool: [...pool, ...added] } : written;
  }),
};

const constants: Storage = {
  sharedFile: rulesFile,
  fileFor: () => rulesFile,
  read: (document) =>
    Object.keys(constantDefaults).map((id) => {
      const at = id.split('.');
      const value = valueAt(document, at);
      return { id, at, raw: value === undefined ? {} : { value } };
    }),
  write: (document, _before, after) =>
    after ? asObject(withValueAt(document, after.id.split('.'), after.raw.value)) : document,
};

export const storageOf: Record<Kind, Storage> = {
  cards: ownFile('cards', ({ pool }) => `cards/${typeof pool === 'string' && pool !== '' ? pool : 'shared'}`),
  summons: ownFile('summons', () => 'summons'),
  units: ownFile('units', () => 'units'),
  encounters: ownFile('encounters', () => 'encounters'),
  decks: ownFile('decks', () => 'decks'),
  runs: ownFile('runs', () => 'runs'),
  skills,
  relics,
  pools: keyed(rulesFile, 'pools'),
  classes: keyed(rulesFile, 'classes'),
  archetypes: keyed(rulesFile, 'archetypes'),
  elements: keyed(rulesFile, 'elements'),
  tags: keyed(rulesFile, 'tags'),
  statuses: keyed(rulesFile, 'statuses', Object.keys(statusDefaults)),
  classCombos: keyed(rulesFile, 'classCombos'),
  constants,
};

const placeOf = (kind: Kind): string => storageOf[kind].sharedFile ?? `${kind}/`;
const kindsByPlace = new Map(
  kinds.map(placeOf).map((place) => [place, kinds.filter((kind) => placeOf(kind) === place)]),
);

export const kindsIn = (file: string): readonly Kind[] =>
  kindsByPlace.get(file.slice(0, file.indexOf('/') + 1) || file) ?? [];

export const holdsKind = (file: string, kind: Kind): boolean => kindsIn(file).includes(kind);

const anyObject = z.object({});
const section = z.record(z.string(), anyObject).optional();

export const constantGroups = [...new Set(Object.keys(constantDefaults).map((id) => id.split('.')[0] ?? id))];
export const ruleSections = kindsIn(rulesFile).filter((kind) => kind !== 'constants');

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

/** The shape that a file needs before records can be found in it, or written to it. */
export const outlineOf = (file: string): z.ZodType => outlines[file] ?? (isSkillFile(file) ? skillOutline : anyObject);
