import { setImmediate as breathe } from 'node:timers/promises';
import { Failure } from '#shared/base/failure';
import { inGame, underGame } from '#shared/base/paths';
import { text } from '#shared/base/text';
import type { contentCalls } from '#shared/contract/content';
import { unusable } from '#shared/stage/art/image-file';
import { artText } from '#shared/stage/art/messages';
import { gameMessages } from '#shared/storage/game/messages';
import { recentFolders } from '../../config/preferences';
import type { HandlersOf, HostContext } from '../../host-context';
import { claimFolder } from '../../workspace/create';
import { isWorkspace } from '../../workspace/manifest';
import { gameFolderOf } from '../folder';
import { confirmGame, findGame, initFromGame } from './create';
import { readGamePicture } from './picture';
import { findProject } from './project';
import { filesUsing } from './uses';

const cancelled = text('Cancelled.', '취소했습니다.');

interface Search {
  folder: string;
  progress: { done: number; total: number } | null;
}

/** `searches` has the one that each window waits for. */
export const contentHandlers = (
  { workspaces }: HostContext,
  searches = new Map<string, Search>(),
): HandlersOf<keyof typeof contentCalls> => ({
  'content.isGame': ({ folder }) => !isWorkspace(workspaces.allowed(folder)) && findProject(folder) !== undefined,
  'content.find': async ({ folder }, window) => {
    const search: Search = { folder, progress: null };
    searches.set(window, search);
    const game = await findGame(workspaces.allowed(folder), async (done, total) => {
      search.progress = { done, total };
      await breathe();
      if (searches.get(window) !== search) throw new Failure('refused', cancelled);
    });
    workspaces.grant(game.folder);
    return { ...game, workspace: recentFolders().find((root) => gameFolderOf(root) === game.folder) };
  },
  'content.progress': (_, window) => searches.get(window)?.progress ?? null,
  'content.cancel': ({ folder }, window) => {
    if (searches.get(window)?.folder === folder) searches.delete(window);
    return null;
  },
  'content.create': async ({ folder, parent, name, ticked }) => {
    const game = await findGame(workspaces.allowed(folder));
    const { root } = await initFromGame(claimFolder(workspaces.allowed(parent), name), name, game, ticked);
    return { root: workspaces.grant(root) };
  },
  'content.confirm': async ({ root, folder }) => {
    const session = workspaces.session(root);
    await confirmGame(session.root, folder === gameFolderOf(session.root) ? folder : workspaces.allowed(folder));
    await session.look();
    session.announce('gitChanged');
    return null;
  },
  'content.picture': ({ root, file }) => {
    const { game } = workspaces.session(root).store.snapshot.game;
    const path = game?.paths.find((each) => underGame(each) === file);
    if (!game || path === undefined) throw unusable(inGame(file), artText.missing);
    return readGamePicture(game.folder, path);
  },
  'content.uses': async ({ root, files }) => {
    const session = workspaces.session(root);
    const { game: known } = session.store.snapshot;
    const game = await session.store.read(() => known.game);
    if (!game) throw new Failure('refused', gameMessages.notAtHand);
    const users = await filesUsing(game, files);
    known.adopt(users);
    await session.look();
    return users;
  },
});
