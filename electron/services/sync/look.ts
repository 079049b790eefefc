// One look at a linked project: what differs, and the means to pull and push it.
import { isUtf8 } from 'node:buffer';
import { createHash } from 'node:crypto';
import { basename, dirname, join } from 'node:path';
import { Failure } from '#shared/base/failure';
import type { Language } from '#shared/base/text';
import type { Link, LinkKind } from '#shared/storage/links';
import { mappingOf } from '#shared/transfer/godot/mapping';
import { mayMention, projectFile } from '#shared/transfer/godot/place';
import { godotProject } from '#shared/transfer/sync/godot';
import { syncText } from '#shared/transfer/sync/messages';
import { recordView, type Project } from '#shared/transfer/sync/project';
import { relicsProject } from '#shared/transfer/sync/relics';
import { compareSides, type RecordDivergence } from '#shared/transfer/sync/three-way';
import { unityProject } from '#shared/transfer/sync/unity';
import { listId, type LinkView } from '#shared/transfer/sync/view';
import { withEveryPart } from '#shared/workspace/with-every-part';
import type { Workspace } from '#shared/workspace/workspace';
import { asFailure } from '../disk/errors';
import { fileSignatureOf } from '../disk/version';
import { requireGame } from '../game/scan';
import { gameInFolder } from '../transfer/godot';
import { fileOnDisk, folderOnDisk } from '../transfer/sources';
import { BaselineAt } from './baselines';
import { PushesTo } from './pushes';
import { relicsIn } from './transfers';

export interface Looking {
  root: string;
  workspace: Workspace;
  language: Language;
  /** Gets the version of each file and folder, from before it is read. */
  versions: Map<string, string>;
}

/** `path` is the link's. Throws a `Failure` that says why a project cannot be compared. */
type Opener = (path: string, looking: Looking) => Project | Promise<Project>;

export async function godotAt(path: string, workspace: Workspace, versions = new Map<string, string>()) {
  const folder = folderOnDisk(path);
  for (const name of folder.files.filter(mayMention)) {
    for (let part = name; part !== '.' && !versions.has(join(path, part)); part = dirname(part))
      versions.set(join(path, part), fileSignatureOf(join(path, part)));
  }
  const { game, mapping, within } = await gameInFolder(folder, mappingOf(workspace));
  // Any folder would otherwise look like a game that has deleted all its cards.
  if (within !== '' || (game.records.length === 0 && !folder.files.includes(projectFile)))
    throw new Failure('invalid', syncText.notGodot(path));
  return { game, mapping };
}

const openers: Record<LinkKind, Opener> = {
  async godot(path, { workspace, language, versions }) {
    const { game, mapping } = await godotAt(path, workspace, versions);
    return godotProject(withEveryPart(workspace), game, mapping, language);
  },
  async unity(_, { root, workspace, versions }) {
    const { log, comparison, files } = await requireGame(root, workspace);
    for (const [file, version] of files.versionsWithout(comparison.assets.others)) versions.set(file, version);
    return unityProject(log, comparison);
  },
  relics(path, { workspace }) {
    const file = fileOnDisk(path);
    const project = relicsProject(workspace, relicsIn(file), basename(path));
    if (isUtf8(file.bytes)) return project;
    return {
      ...project,
      notes: () => [...project.notes(), { group: 'unreadable', text: syncText.becomesUtf8(basename(path)) }],
    };
  },
};

export async function lookAt(
  link: Link,
  looking: Looking,
): Promise<{ view: LinkView; project?: Project; divergences?: RecordDivergence[] }> {
  const { kind, path, isReachable } = link;
  const blank: LinkView = { link, version: '', shared: 0, records: [], notes: [] };
  if (path !== null) looking.versions.set(path, fileSignatureOf(path));
  if (path === null || !isReachable) return { view: blank };
  try {
    const pushes = new PushesTo(looking.root, kind, path);
    await pushes.recover();
    const project = await openers[kind](path, looking);
    const baseline = await new BaselineAt(looking.root, kind, path).settle(project.pairings);
    const divergences = compareSides(project.pairings, baseline);
    const records = divergences.map((divergence) => recordView(project, divergence));
    const version = createHash('sha256')
      .update(JSON.stringify([path, records]))
      .digest('hex');
    const shared = project.pairings.filter(({ here, game, id }) => here && game && id !== listId).length;
    return {
      project,
      divergences,
      view: { link, version, shared, records, notes: project.notes(), lastPush: pushes.latest() },
    };
  } catch (error) {
    return { view: { ...blank, failure: asFailure(error).text } };
  }
}
