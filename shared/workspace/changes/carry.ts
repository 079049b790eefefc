// Records as they would stand under another version of the schema: moved, with their keys renamed and values converted.
import { rewriteJson } from '../../base/json/rewrite';
import { asObject, keysOf, own, sameJson, withKey, type Json, type JsonObject } from '../../base/json/value';
import { manifestFile } from '../../base/paths';
import { remembering } from '../../base/remember';
import type { Language } from '../../base/text';
import { typeOf, type Column, type Shape } from '../../schema/column';
import { findColumn, keyOrderOf, sharedFileOf, type Table } from '../../schema/table';
import type { FileState } from '../../storage/files';
import { parseFile } from '../../storage/parse-file';
import { holds, storageOf, type StoredEdit } from '../../storage/records';
import { itemShapeOf } from '../commands/convert-value';
import { valueAfter } from '../commands/plan-values';
import type { Entry } from '../entry';
import { entriesInFile, storedEntriesOf, findEntry, findTable, textOf, withFiles, type Workspace } from '../workspace';
import { compareKind } from './compare';
import { holdSameValues, manifestOf, pairChoices, pairColumns, pairTables, type Pair, type TablePair } from './lineage';

/** A value that the other version has no place for. Without `column` it is the whole record. */
export interface Loss {
  entry: Entry;
  column?: Column;
  value: string;
}

export interface CarriedFile {
  /** Where it was. */
  origin: string;
  path: string;
  /** Null where its table is gone. */
  text: string | null;
  losses: Loss[];
}

/** `to`, with each of its choices and nested parts saying which it was in `from`. */
function withOrigins<Edited extends Shape>(from: Shape | undefined, edited: Edited): Edited {
  const old = from && (itemShapeOf(from) ?? from);
  const to: Shape = edited;
  if (to.type === 'list') return { ...edited, of: withOrigins(old, to.of) };
  if (old && 'choices' in old && 'choices' in to) {
    const pairs = pairChoices(old.choices, to.choices);
    return {
      ...edited,
      choices: pairs.flatMap(({ before, after }) => (after ? { ...after, from: before?.value } : [])),
    };
  }
  if (old?.type !== 'record' || to.type !== 'record') return edited;
  const parts = pairColumns(old.columns, to.columns).flatMap(({ before, after }) =>
    after ? { ...withOrigins(before, after), from: before?.key } : [],
  );
  return { ...edited, columns: parts };
}

interface Step extends Pair<Column> {
  isOnlyRenamed: boolean;
}

interface Passage extends Pair<Table> {
  before: Table;
  steps: Step[];
}

function passageOf({ before, after, columns }: TablePair): Passage[] {
  const steps = columns.flatMap(({ before: from, after: to }): Step[] => {
    const isOnlyRenamed = from !== undefined && to !== undefined && holdSameValues(from, to);
    return isOnlyRenamed && from.key === to.key
      ? []
      : [{ before: from, after: to && withOrigins(from, to), isOnlyRenamed }];
  });
  return before && (before.id !== after?.id || steps.length > 0) ? [{ before, after, steps }] : [];
}

const passages = remembering<Passage[]>();
const noManifest = {};
const passagesBetween = (from: JsonObject = noManifest, to: JsonObject = noManifest): Passage[] =>
  passages(from, [to], () => pairTables(from, to).flatMap(passageOf));

const folderOf = ({ storage }: Table): string => (storage.in === 'files' ? storage.folder : '');

/** The path that a file of one table has in another. */
export const pathUnder = (from: Table, to: Table, path: string): string =>
  folderOf(to) + path.slice(folderOf(from).length);

export interface CarryOptions {
  /** Versions whose values have been converted already. They have the records that a name may mean. */
  models: readonly Workspace[];
  /** Whether a value that cannot be converted stays as it is, for Problems to list. */
  keeps?(table: Table, column: Column): boolean;
}

function carryRecord(
  source: Workspace,
  entry: Entry,
  passage: Passage,
  path: string,
  options: CarryOptions,
  losses: Loss[],
) {
  const { before: table, after: target = table, steps } = passage;
  const values = steps.map(({ before: from, after: to, isOnlyRenamed }): Json | undefined => {
    const stored = own(entry.raw, from?.key ?? to?.key ?? '');
    // What stands under a new column's key may be another column's, which is on its way out.
    if (!from && findColumn(table, to?.key ?? '')) return undefined;
    if (isOnlyRenamed || (!from && stored === undefined)) return stored;
    const model = options.models.find((version) => {
      const column = to && findColumn(findTable(version, target.id) ?? table, to.key);
      return column?.type === to?.type;
    });
    const workspace = model && to && typeOf(to).targets?.(to).length ? model : source;
    // Only a table's rows have their formulas' results, and what they inherit.
    const row = findEntry(source, entry.kind, entry.id);
    const convert = (language: Language) => {
      const lost: string[] = [];
      return {
        lost,
        value: valueAfter(
          { workspace, language, lose: (value) => lost.push(value) },
          row?.file === entry.file ? row : entry,
          from,
          to,
        ),
      };
    };
    let converted = convert('en');
    // A choice became text in the language of whoever retyped it.
    const twin = model && entriesInFile(model, path).find(({ kind, id }) => kind === target.id && id === entry.id);
    const known = twin && to && own(twin.raw, to.key);
    if (known !== undefined && !sameJson(known, converted.value)) {
      const inKorean = convert('ko');
      if (sameJson(known, inKorean.value)) converted = inKorean;
    }
    if (converted.lost.length > 0 && (!from || (to && options.keeps?.(table, from)))) return stored;
    losses.push(...converted.lost.map((value) => ({ entry, column: from, value })));
    return converted.value;
  });

  // All at once, since one column may take the key that another gives up.
  const newKeys = new Map(steps.flatMap(({ before, after }) => (before ? [[before.key, after?.key] as const] : [])));
  const arriving = new Set(newKeys.values());
  const renamed = Object.entries(entry.raw).flatMap(([key, value]) => {
    const newKey = newKeys.has(key) ? newKeys.get(key) : key;
    return newKey === undefined || (!newKeys.has(key) && arriving.has(key)) ? [] : [[newKey, value] as const];
  });
  return steps.reduce<JsonObject>((raw, { before, after }, at) => {
    // A file that is ahead of its manifest holds the value under the new key already.
    const early = before && after && !findColumn(table, after.key) ? own(entry.raw, after.key) : undefined;
    return after ? withKey(raw, after.key, values[at] ?? early ?? values[at], keyOrderOf(target)) : raw;
  }, Object.fromEntries(renamed));
}

function withRecords(table: Table, document: JsonObject, edits: readonly StoredEdit[]): JsonObject {
  const store = storageOf(table);
  if (edits.length === 0) return document;
  return store.writeAll?.(document, edits) ?? asObject(store.write(document, edits[0]?.before, edits[0]?.after));
}

function carryFile(source: Workspace, origin: string, inFile: readonly Passage[], path: string, options: CarryOptions) {
  const { text = '', document } = source.files.get(origin) ?? {};
  const entries = entriesInFile(source, origin);
  if (inFile.some(({ after }) => !after))
    return { origin, path, text: null, losses: entries.map((entry) => ({ entry, value: entry.id })) };
  const losses: Loss[] = [];
  const carried = inFile.reduce((sofar, passage) => {
    const edits = entries.flatMap((before) => {
      if (before.kind !== passage.before.id) return [];
      const raw = carryRecord(source, before, passage, path, options, losses);
      return sameJson(raw, before.raw) ? [] : { before, after: { id: before.id, raw } };
    });
    return withRecords(passage.before, sofar, edits);
  }, document ?? {});
  const isSame = !document || carried === document;
  return isSame && path === origin
    ? undefined
    : { origin, path, text: isSame ? text : rewriteJson(text, carried), losses };
}

const carriedFiles = remembering<CarriedFile | undefined>();

/** Those of the files that would be different under `manifest`. */
export function carryFiles(
  source: Workspace,
  paths: Iterable<string>,
  manifest: JsonObject | undefined,
  options: CarryOptions,
): CarriedFile[] {
  const all = passagesBetween(manifestOf(source), manifest);
  return [...(all.length > 0 ? paths : [])].flatMap((origin) => {
    const [file, inFile] = [source.files.get(origin), all.filter(({ before }) => holds(before, origin))];
    const [first] = inFile;
    if (!file || !first) return [];
    const path = first.after ? pathUnder(first.before, first.after, origin) : origin;
    const inputs = [all, options.keeps, ...options.models.map(({ files }) => files.get(path))];
    return carriedFiles(file, inputs, () => carryFile(source, origin, inFile, path, options)) ?? [];
  });
}

/** Old paths go first, since a file may arrive where another has left. */
export const statesOf = (carried: readonly CarriedFile[]): FileState[] =>
  Array.from(
    new Map([
      ...carried.map(({ origin }) => [origin, null] as const),
      ...carried.flatMap(({ path, text }) => (text === null ? [] : [[path, text] as const])),
    ]),
    ([path, text]) => ({ path, text }),
  );

export interface Carried {
  workspace: Workspace;
  losses: Loss[];
}

/** The whole workspace under the tables of `manifest`, which becomes its manifest. */
export function carryWorkspace(source: Workspace, manifest: string | null, options: CarryOptions): Carried {
  const headed = withFiles(source, [{ path: manifestFile, text: manifest }]);
  const carried = carryFiles(source, source.files.keys(), manifestOf(headed), options);
  return { workspace: withFiles(headed, statesOf(carried)), losses: carried.flatMap(({ losses }) => losses) };
}

/**
 * Carries a version that came from `base`. Where `manifest` undoes one of its changes, what that change did to the
 * records is undone too. The losses are only of what this version wrote itself.
 */
export function carryVersion(
  base: Workspace,
  version: Workspace,
  manifest: string | null,
  options: CarryOptions,
): Carried {
  const carried = carryWorkspace(version, manifest, options);
  if (passagesBetween(manifestOf(version), manifestOf(carried.workspace)).length === 0 && !bringsBack(version, carried))
    return carried;
  const isUnchanged = passagesBetween(manifestOf(base), manifestOf(version)).length === 0;
  if (isUnchanged && carried.losses.length === 0) return carried;
  const unedited = carryWorkspace(base, textOf(version, manifestFile), { models: [version] }).workspace;
  const markOf = ({ entry, column }: Loss): string =>
    JSON.stringify([entry.kind, entry.id, column?.key, column ? own(entry.raw, column.key) : entry.raw]);
  const roundabout = carryWorkspace(unedited, manifest, options);
  const inherited = new Set(roundabout.losses.map(markOf));
  const direct = carryWorkspace(base, manifest, { models: options.models }).workspace;
  return {
    workspace: withRestored(carried.workspace, roundabout.workspace, direct),
    losses: carried.losses.filter((loss) => !inherited.has(markOf(loss))),
  };
}

const bringsBack = (version: Workspace, { workspace }: Carried): boolean =>
  workspace.schema.tables.some(({ id }) => !findTable(version, id));

/** Where `outcome` is as `roundabout` has it, it becomes as `direct` has it. */
function withRestored(outcome: Workspace, roundabout: Workspace, direct: Workspace): Workspace {
  const differing = [...direct.files.keys()].filter((path) => textOf(direct, path) !== textOf(roundabout, path));
  const states = new Map<string, string | null>();
  for (const path of differing)
    if (!roundabout.files.has(path) && !outcome.files.has(path)) states.set(path, textOf(direct, path));

  for (const table of direct.schema.tables.filter((each) => differing.some((path) => holds(each, path)))) {
    const [olds, news] = [storedEntriesOf(roundabout, table.id), storedEntriesOf(outcome, table.id)];
    const successors = new Map(compareKind(table.id, olds, news).map(({ before, after }) => [before, after]));
    const byKey = (entries: readonly Entry[]) => new Map(entries.map((entry) => [entry.key, entry]));
    const [wanted, present] = [byKey(storedEntriesOf(direct, table.id)), byKey(news)];
    const edits = olds.flatMap((old) => {
      const [before, model] = [successors.has(old) ? successors.get(old) : present.get(old.key), wanted.get(old.key)];
      if (!before || !model) return [];
      const raw = [...new Set([...keysOf(model.raw), ...keysOf(old.raw)])]
        .filter((key) => sameJson(own(before.raw, key), own(old.raw, key)))
        .reduce((sofar, key) => withKey(sofar, key, own(model.raw, key), keyOrderOf(table)), before.raw);
      return sameJson(raw, before.raw) ? [] : { before, after: { id: before.id, raw } };
    });
    for (const some of sharedFileOf(table) ? [edits] : edits.map((edit) => [edit])) {
      const path = some[0]?.before.file ?? '';
      const text = states.get(path) ?? textOf(outcome, path);
      if (text !== null)
        states.set(path, rewriteJson(text, withRecords(table, parseFile(path, text).document ?? {}, some)));
    }
  }
  return withFiles(
    outcome,
    Array.from(states, ([path, text]) => ({ path, text })),
  );
}
