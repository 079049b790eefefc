// A workspace whose tables are a game's own files.
import { join } from 'node:path';
import { Failure } from '#shared/base/failure';
import { asObject } from '#shared/base/json/value';
import { offersOf, tablesFor, type TableOffer } from '#shared/storage/game/offers';
import type { EngineName } from '#shared/storage/game/model';
import { canonicalPlace, existingFolder, findUpwards } from '../../disk/paths';
import { chooseLink, linkingTo } from '../../links/links';
import { initWorkspace, type Created } from '../../workspace/create';
import { sharedGameLink } from '../folder';
import { GameDisk } from './disk';
import { contentText } from './messages';
import { findProject, isSurelyProject } from './project';
import { Survey, type Pace } from './survey';

export interface FoundGame {
  /** The folder that was named, or the project that it lies in. */
  folder: string;
  engine: EngineName;
  /** The project's folder. */
  project: string;
  tables: TableOffer[];
}

function gameAround(named: string): string {
  const folder = existingFolder(named);
  const around = findProject(folder) ? folder : findUpwards(folder, isSurelyProject);
  if (around === null) throw new Failure('invalid', contentText.noProject(folder));
  return around;
}

/** It only reads. */
export async function findGame(named: string, pace?: Pace): Promise<FoundGame> {
  const folder = gameAround(named);
  const content = await new Survey(folder, pace).update(new GameDisk(folder));
  return {
    folder,
    engine: content.engine,
    project: join(folder, content.model.project, '.'),
    tables: offersOf(content),
  };
}

/** `ticked` are the keys of the tables that she wants. */
export async function initFromGame(
  target: string,
  name: string,
  game: FoundGame,
  ticked: readonly string[],
): Promise<Created> {
  const { settings, afterwards } = linkingTo(canonicalPlace(target), 'game', game.folder);
  const leftOut = game.tables.flatMap(({ key, isTicked }) => (isTicked && !ticked.includes(key) ? key : []));
  const created = await initWorkspace(target, 'blank', name, (manifest) => ({
    ...manifest,
    uses: { ...asObject(manifest.uses), cards: false },
    links: { game: settings[0]?.value },
    tables: tablesFor(game.tables.filter(({ key }) => ticked.includes(key))),
    leftOut: leftOut.length > 0 ? leftOut : undefined,
  }));
  await afterwards();
  return created;
}

/** Says where the workspace's game is on this PC, which also allows writing there. Returns that folder. */
export async function confirmGame(root: string, named: string): Promise<string> {
  const shared = sharedGameLink(root);
  if (shared === undefined) throw new Failure('invalid', contentText.noGame);
  const folder = gameAround(named);
  await chooseLink(root, 'game', folder, shared);
  return folder;
}
