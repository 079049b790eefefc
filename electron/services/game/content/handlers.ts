import { Failure } from '#shared/base/failure';
import { inGame, underGame } from '#shared/base/paths';
import type { contentCalls } from '#shared/contract/content';
import { unusable } from '#shared/stage/art/image-file';
import { artText } from '#shared/stage/art/messages';
import { gameMessages } from '#shared/storage/game/messages';
import type { HandlersOf, HostContext } from '../../host-context';
import { claimFolder } from '../../workspace/create';
import { gameFolderOf } from '../folder';
import { confirmGame, findGame, initFromGame } from './create';
import { readGamePicture } from './picture';
import { filesUsing } from './uses';

export const contentHandlers = ({ workspaces }: HostContext): HandlersOf<keyof typeof contentCalls> => ({
  'content.find': async ({ folder }) => {
    const game = await findGame(workspaces.allowed(folder));
    workspaces.grant(game.folder);
    return game;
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
