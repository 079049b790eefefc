// What imports and exports do about the baseline.
import { basename, resolve } from 'node:path';
import { Failure } from '#shared/base/failure';
import { keysOf, type JsonObject } from '#shared/base/json/value';
import { isWorkspaceFile } from '#shared/base/paths';
import type { Log } from '#shared/lock/log';
import type { LinkKind } from '#shared/storage/links';
import type { FileUpdate, FolderUpdate } from '#shared/transfer/export/outcome';
import { exportText } from '#shared/transfer/godot/messages';
import type { Reading } from '#shared/transfer/import/reading';
import type { SourceFile } from '#shared/transfer/import/source';
import { isRelicsFile } from '#shared/transfer/relics/read';
import { writeRelics } from '#shared/transfer/relics/write';
import { exportOver } from '#shared/transfer/sync/export';
import { importAsPull } from '#shared/transfer/sync/import';
import type { Project } from '#shared/transfer/sync/project';
import { openRelics, relicPairings, relicsProject, withoutPoolOrder } from '#shared/transfer/sync/relics';
import { keyOf, type Pairing } from '#shared/transfer/sync/three-way';
import { changesInGame, unityPairings } from '#shared/transfer/sync/unity';
import type { UnityComparison } from '#shared/transfer/unity/differences';
import type { UnityPull } from '#shared/transfer/unity/pull';
import type { Workspace } from '#shared/workspace/workspace';
import { canonical, canonicalPlace, isFile, pathWithin } from '../disk/paths';
import { linkingTo, linkOf } from '../links/links';
import type { FoundSource, ImportContext } from '../transfer/format';
import { fileOnDisk, textOfSource } from '../transfer/sources';
import { BaselineAt } from './baselines';
import { PushesTo } from './pushes';

interface Context {
  root: string;
  workspace: Workspace;
}

/** `within` is the folder's own place in the Godot project. */
export const projectAround = (folder: string, within: string): string =>
  resolve(folder, '../'.repeat(within.split('/').length - 1));

export const relicsIn = (file: SourceFile): Workspace => openRelics(file.name, textOfSource(file));

/**
 * An import of a game's files, at `paths`, as a pull. Only files that are not linked and were never synced are taken
 * as they are. Dropped ones have no path, and may well be the linked game's.
 */
export function pullOnImport<Paired extends Pairing>(
  project: Project<Paired>,
  { kind, place, paths }: { kind: LinkKind; place: string | null; paths: readonly (string | undefined)[] },
  { root, workspace, answerTo = () => undefined }: ImportContext,
) {
  const link = linkOf(root, workspace, kind);
  const linked = link?.path ? canonicalPlace(link.path) : null;
  const isInLinked = (path: string | undefined): boolean =>
    path !== undefined && linked !== null && pathWithin(linked, canonicalPlace(path)) !== null;
  const isLinked = paths.every(isInLinked) && (place === null || canonicalPlace(place) === linked);
  const asksUnknown = isLinked || (link !== undefined && paths.every((path) => path === undefined));
  const at = new BaselineAt(root, kind, isLinked ? linked : place);
  const baseline = asksUnknown || at.exists ? at.peek(project.pairings) : undefined;
  const pull = importAsPull(project, { baseline, asksUnknown, answerTo });
  /** Undefined for a record that is not to come in. */
  const taken = (record: Pick<Pairing, 'kind' | 'id'>, values: JsonObject): JsonObject | undefined => {
    const override = pull.overrides.get(keyOf(record));
    const all = { ...values, ...override };
    return override === null ? undefined : Object.fromEntries(keysOf(all).map((key) => [key, all[key]]));
  };
  async function afterwards(): Promise<void> {
    await at.noteImport(pull);
    if (at.place !== '') await new PushesTo(root, kind, at.place).recover();
  }
  return { held: pull.held, taken, afterwards };
}

/** Undefined for a file with a fault, which the import names while it takes what it can. */
function soundRelicsIn(file: SourceFile): Workspace | undefined {
  try {
    return relicsIn(file);
  } catch (error) {
    if (error instanceof Failure && error.code === 'invalid') return undefined;
    throw error;
  }
}

/** A file that is imported in passing does not take the place of a link that works, and none of several is linked. */
export function pullRelics(file: SourceFile, reading: Reading, context: ImportContext, isAlone: boolean): FoundSource {
  const { root, workspace } = context;
  const path = file.path === undefined ? null : canonical(file.path);
  if (path !== null && isWorkspaceFile(pathWithin(root, path) ?? '')) return reading;
  const current = linkOf(root, workspace, 'relics');
  const isTaken = current?.isReachable && canonical(current.path ?? '') !== path;
  const link = path === null || isTaken || !isAlone ? undefined : linkingTo(root, 'relics', path);
  // What changed here could not be told from a linked file that has a fault.
  const game = current?.isReachable && path !== null && !isTaken ? relicsIn(file) : soundRelicsIn(file);
  if (!game) return { ...reading, ...link };
  const project = withoutPoolOrder(relicsProject(workspace, game, file.name));
  const pull = pullOnImport(project, { kind: 'relics', place: path, paths: [file.path] }, context);
  return {
    ...reading,
    records: reading.records.flatMap((record) => {
      const values = pull.taken({ kind: 'relics', id: record.id ?? '' }, record.values);
      return values ? { ...record, values } : [];
    }),
    held: pull.held,
    settings: link?.settings ?? [],
    async afterwards() {
      await link?.afterwards();
      await pull.afterwards();
    },
  };
}

export async function afterRelicsExport(path: string, { root, workspace }: Context): Promise<void> {
  if (isFile(path))
    await new BaselineAt(root, 'relics', path).settle(relicPairings(workspace, relicsIn(fileOnDisk(path))));
}

/** A push of all that changed here. `file` is that of the records that have none of their own. */
export const pushOnExport = (root: string, kind: LinkKind, place: string, project: Project, file?: string) => ({
  ...exportOver(project, new BaselineAt(root, kind, place).peek(project.pairings), file),
  tracking: { kind, place, pairingsWith: project.pairingsWith },
});

/** Undefined for a file that never held relics, which is replaced like any other. */
export function updateRelics(path: string, { root, workspace }: Context): FolderUpdate | undefined {
  const [file, name] = [fileOnDisk(path), basename(path)];
  try {
    return pushOnExport(root, 'relics', path, relicsProject(workspace, relicsIn(file), name), name);
  } catch (error) {
    if (!(error instanceof Failure)) throw error;
    if (!new BaselineAt(root, 'relics', path).exists && !isRelicsFile(file.text ?? '')) return undefined;
    const pairingsWith = (files: readonly FileUpdate[]) =>
      relicPairings(workspace, workspace).map((each) => (files.length > 0 ? each : { ...each, isOpaque: true }));
    // Someone may be half-way through an edit.
    return {
      files: [{ path: name, content: writeRelics(workspace), needs: name }],
      questions: [{ id: name, kind: 'overwrite', text: exportText.overwrite(name), details: [error.text] }],
      tracking: { kind: 'relics', place: path, pairingsWith },
    };
  }
}

/** What a pull from a Unity project would propose. `folder` is null for files that are in no project. */
export const changesInUnity = (root: string, folder: string | null, log: Log, comparison: UnityComparison): UnityPull =>
  changesInGame(log, comparison, new BaselineAt(root, 'unity', folder).peek(unityPairings(log, comparison)));

/** Only what the game holds of the approved values is settled: a value that was merely proposed is still the game's change. */
export async function settleUnity(root: string, folder: string, log: Log, comparison: UnityComparison): Promise<void> {
  await new BaselineAt(root, 'unity', folder).settle(unityPairings(log, comparison));
}
