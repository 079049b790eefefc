import { fileStem, isDataFile, manifestFile, ownFolder } from '../../base/paths';
import { baseIdOf } from '../../schema/inheritance';
import type { Kind } from '../../schema/kind';
import type { Schema } from '../../schema/schema';
import type { Table } from '../../schema/table';
import { stageChangeOf, type StageChange } from '../../stage/stage-change';
import type { Revision, Surroundings } from '../../storage/files';
import { storageOf, tablesAt } from '../../storage/records';
import { carryWorkspace } from '../../workspace/changes/carry';
import { compareKind, type RecordChange } from '../../workspace/changes/compare';
import { withCurrentNames } from '../../workspace/earlier-names';
import {
  allEntries,
  emptyWorkspace,
  entriesOf,
  findEntry,
  openWorkspace,
  tableOf,
  textOf,
  withFiles,
  type Workspace,
} from '../../workspace/workspace';

export interface HistoryItem<Change = RecordChange | StageChange> {
  revision: Revision;
  change: Change;
}

/** With the manifest and the record's bases as they stood on either side of the commit. */
export interface SurroundedRevision extends Revision {
  around?: Surroundings;
}

const commitSides = ['before', 'after'] as const;

/** Reads one side of a commit by the tables of its time, or by today's where its manifest is not known. */
function versionReader(today: Schema) {
  const byManifest = new Map<string, Workspace>();
  return (revision: SurroundedRevision, side: keyof Surroundings) => {
    const beside = revision.around?.[side] ?? [];
    const manifest = beside.find(({ path }) => path === manifestFile);
    const opened = manifest && (byManifest.get(manifest.text ?? '') ?? openWorkspace([manifest]));
    if (opened) byManifest.set(manifest.text ?? '', opened);
    const empty = opened && !opened.files.get(manifestFile)?.fault ? opened : emptyWorkspace(today);
    const own = revision[side] && withCurrentNames(empty.schema, revision[side]);
    const bases = beside
      .filter((file) => file !== manifest && file.path !== own?.path)
      .map((file) => withCurrentNames(empty.schema, file));
    const workspace = withFiles(empty, own ? [...bases, own] : []);
    return { workspace, path: own?.path, isReadable: !own || !workspace.files.get(own.path)?.fault };
  };
}

/** Asks for the manifest and then for the bases that each round brings to light. */
export async function withSurroundings(
  today: Workspace,
  kind: Kind,
  revisions: readonly Revision[],
  filesAround: (stamps: string[], paths: string[]) => Promise<Surroundings[]>,
): Promise<SurroundedRevision[]> {
  // A game's records are read by today's scripts, and have no bases.
  if (tableOf(today, kind).storage.in === 'game') return [...revisions];
  const read = versionReader(today.schema);
  const baseFilesIn = (version: Workspace): string[] =>
    allEntries(version).flatMap((entry) => {
      const id = baseIdOf(entry);
      if (id === undefined || findEntry(version, entry.kind, id)) return [];
      // A base that has been renamed or moved since most likely stood beside its variant.
      return [findEntry(today, kind, id)?.file ?? [], storageOf(entry.table).fileFor({ ...entry, id })].flat();
    });
  const stamps = revisions.map(({ stamp }) => stamp);
  let surrounded: SurroundedRevision[] = [...revisions];
  const paths = new Set(revisions.length > 0 ? [manifestFile] : []);
  for (let asked = 0; paths.size > asked;) {
    asked = paths.size;
    const found = await filesAround(stamps, [...paths]);
    surrounded = revisions.map((revision, at) => ({ ...revision, around: found[at] }));
    const versions = surrounded.flatMap((revision) => commitSides.map((side) => read(revision, side).workspace));
    for (const path of versions.flatMap(baseFilesIn).filter(isDataFile)) paths.add(path);
  }
  return surrounded;
}

/**
 * The commits, among those that touched its file, that changed a record. Newest first, and through its renames and those
 * of its table and columns. Each is told in the columns of its time.
 */
export function recordHistory(
  schema: Schema,
  kind: Kind,
  currentId: string,
  revisions: readonly SurroundedRevision[],
): HistoryItem<RecordChange>[] {
  const items: HistoryItem<RecordChange>[] = [];
  const read = versionReader(schema);
  const tableIds = [kind, ...(schema.byId.get(kind)?.was ?? [])];
  const earlier = revisions.map((revision) => read(revision, 'before'));
  let id = currentId;
  for (const [index, revision] of revisions.entries()) {
    const { workspace: after, path, isReadable } = read(revision, 'after');
    const table = tablesAt(after.schema, path ?? '').find((each) => tableIds.includes(each.id));
    if (!table || !isReadable) continue;
    // A commit with conflict markers neither removes nor adds a record.
    const last = earlier.slice(index).find((version) => version.isReadable);
    const manifest = textOf(after, manifestFile);
    const isCarried = last && manifest !== null && last.workspace.files.has(manifestFile);
    const before = isCarried
      ? carryWorkspace(last.workspace, manifest, { models: [after] }).workspace
      : last?.workspace;
    // Its file is known by its name, since it moves with its table.
    const inFile = (version: Workspace | undefined, file = '') =>
      version ? entriesOf(version, table.id).filter((entry) => fileStem(entry.file) === fileStem(file)) : [];
    const changes = compareKind(table.id, inFile(before, last?.path), inFile(after, path));
    const change = changes.find((candidate) => candidate.after?.id === id);
    if (!change) continue;
    items.push({ revision, change });
    id = change.before?.id ?? id;
  }
  return items;
}

/** A skill's history, with the commits that changed its art or preview settings put in by date. */
export function withStageHistory(
  items: readonly HistoryItem[],
  file: string,
  revisions: readonly Revision[],
): HistoryItem[] {
  const creation = items.find(({ change }) => !change.before);
  const waiting = revisions.flatMap((revision) => {
    const change = stageChangeOf(file, revision.before?.text ?? null, revision.after?.text ?? null);
    return change && revision.stamp !== creation?.revision.stamp ? [{ revision, change }] : [];
  });
  const timeOf = ({ revision }: HistoryItem): number => Date.parse(revision.date);
  // Each list keeps git's order, which a rebase can make differ from the dates'.
  const merged = items.flatMap((item) => {
    const older = waiting.findIndex((other) => timeOf(other) < timeOf(item));
    return [...waiting.splice(0, older < 0 ? waiting.length : older), item];
  });
  return [...merged, ...waiting];
}

/** Git does not follow a file that a merge moved, so the folders that its table had before are asked about too. */
export async function revisionsThroughMoves(
  table: Table,
  file: string,
  revisionsOf: (path: string) => Promise<Revision[]>,
): Promise<Revision[]> {
  const earlier = (table.was ?? []).toReversed().map((id) => [ownFolder, id, ...file.split('/').slice(2)].join('/'));
  let revisions: Revision[] = [];
  for (const path of new Set([file, ...earlier])) {
    if (revisions.at(-1)?.before === null) break;
    const known = new Set(revisions.map(({ stamp }) => stamp));
    revisions = [...revisions, ...(await revisionsOf(path)).filter(({ stamp }) => !known.has(stamp))];
  }
  return revisions;
}
