import { Failure } from '#shared/base/failure';
import { isGameFile } from '#shared/base/paths';
import type { CallInput, CallName, GitState } from '#shared/contract/calls';
import { forgetRecent, readSettings, recentFolders, rememberRecent, saveSettings } from './config/preferences';
import { asFailure, ignoreError } from './disk/errors';
import { existingFolder } from './disk/paths';
import { browseFolder } from './folders';
import { contentHandlers } from './game/content/handlers';
import { sharedGameLink } from './game/folder';
import { gameHandlers } from './game/handlers';
import { filesAt } from './git/files';
import { commitEverywhere, gameFilesAt, gameVersionOf } from './git/game-history';
import { gameRepositoryOf, requireGameRepository, trustGameRepository } from './git/game-repository';
import { filesAround, historyOf } from './git/history';
import { readIdentity, setIdentity } from './git/identity';
import { initRepository } from './git/init';
import { findRepository, requireRepository, trustRepository } from './git/repository';
import { currentBranch, readState } from './git/state';
import type { HandlersOf, HostContext } from './host-context';
import { callText } from './messages';
import { version } from './product';
import { remoteHandlers } from './remote/handlers';
import { commitsOf } from './simulation/commits';
import { sotHandlers } from './lock/handlers';
import { syncHandlers } from './sync/handlers';
import { transferHandlers } from './transfer/handlers';
import { addImages, readArt } from './workspace/art';
import { claimFolder, initWorkspace } from './workspace/create';
import { readDrafts, updateDrafts } from './workspace/drafts';
import { firstFiles } from './workspace/first-files';
import { assertUsable, existingWorkspace, isWorkspace, nameOfFolder } from './workspace/manifest';
import type { Session } from './workspace/session';

export type Handlers = HandlersOf<CallName>;

const done = (work: Promise<unknown>): Promise<null> => work.then(() => null);

/** Starts watching before it reads, so that no change falls between the two. */
async function gitState(session: Session): Promise<GitState> {
  try {
    const repository = await findRepository(session.root);
    if (typeof repository === 'string') return { status: repository };
    session.repositoryWatcher.follow(repository, await currentBranch(repository));
    const [state, game] = [await readState(repository), await gameRepositoryOf(session.root, repository)];
    if (game === undefined) return state;
    if (game === 'untrusted') return { status: game };
    if (game !== repository) session.gameRepositoryWatcher.follow(game, await currentBranch(game));
    return { ...state, game: await gameVersionOf(session.store, game) };
  } catch (error) {
    const { text, remedy } = asFailure(error);
    return { status: 'failed', reason: text, remedy };
  }
}

export function createHandlers(context: HostContext): Handlers {
  const { workspaces, startFolder, defaultParent, desktop } = context;
  const repositoryOf = (root: string) => requireRepository(workspaces.session(root).root);

  async function changeGit<Result>(root: string, change: (session: Session) => Promise<Result>): Promise<Result> {
    const session = workspaces.session(root);
    assertUsable(session.root);
    const result = await change(session);
    session.announce('gitChanged');
    return result;
  }

  async function keepImages(root: string, sent: CallInput<'art.addAll'>['images'], subfolder?: string) {
    const session = workspaces.session(root);
    const images = sent.map(({ name, base64 }) => ({ name, bytes: Buffer.from(base64, 'base64') }));
    const paths = await session.store.write(() => addImages(session.root, images, subfolder));
    session.store.snapshot.suspect(paths);
    await session.look();
    return paths;
  }

  return {
    'app.info': () => ({
      version,
      host: desktop ? 'electron' : 'browser',
      settings: readSettings(),
      startFolder,
      defaultParent,
      recent: recentFolders().map((root) => ({ root, name: nameOfFolder(root), missing: !isWorkspace(root) })),
    }),
    'settings.update': async (changes) => {
      await saveSettings(changes);
      desktop?.settingsChanged();
      return null;
    },
    'recent.forget': ({ root }) => done(forgetRecent(root)),

    'folders.browse': ({ path }) => {
      if (desktop) throw new Failure('refused', callText.browserOnly);
      return browseFolder(path, defaultParent);
    },
    'folders.choose': async ({ path }) => {
      const chosen = desktop ? await desktop.chooseFolder(defaultParent) : path;
      return chosen === null ? null : workspaces.grant(existingFolder(chosen));
    },

    'workspace.create': async ({ template, parent, name }) => {
      const { root } = await initWorkspace(claimFolder(workspaces.allowed(parent), name), template, name);
      return { root: workspaces.grant(root) };
    },
    'workspace.open': async (input, window) => {
      assertUsable(existingWorkspace(workspaces.allowed(input.root)));
      const { root } = workspaces.show(window, input.root);
      await rememberRecent(root).catch(ignoreError);
      return { root, drafts: readDrafts(root) };
    },
    'workspace.close': (_nothing, window) => {
      workspaces.leave(window);
      return null;
    },
    'workspace.firstFiles': ({ root, table, topRows }) =>
      workspaces.session(root).store.glance((workspace) => firstFiles(workspace, table, topRows)),
    'workspace.exchange': ({ root, ...request }, window) => workspaces.show(window, root).exchange(request),
    'workspace.dismissRescued': async ({ root, paths }) => {
      const session = workspaces.session(root);
      await session.store.write(({ setAside }) => setAside.dismissRescued(paths));
      return done(session.look());
    },
    'workspace.dismissHeld': async ({ root, edits }) => {
      const session = workspaces.session(root);
      await session.store.write(({ setAside }) => setAside.dismissHeld(edits));
      return done(session.look());
    },
    'drafts.update': ({ root, drafts }) => done(updateDrafts(workspaces.session(root).root, drafts)),

    'art.add': async ({ root, ...image }) => (await keepImages(root, [image]))[0] ?? '',
    'art.addAll': ({ root, images, subfolder }) => keepImages(root, images, subfolder),
    'art.read': ({ root, path }) => readArt(workspaces.session(root).root, path),

    'git.state': ({ root }) => gitState(workspaces.session(root)),
    'git.trust': ({ root }) =>
      done(changeGit(root, (session) => trustRepository(session.root).then(() => trustGameRepository(session.root)))),
    'git.init': ({ root }) => done(changeGit(root, (session) => initRepository(session.root))),
    'git.setIdentity': ({ root, ...identity }) =>
      done(
        changeGit(root, async (session) => {
          const own = await repositoryOf(root);
          const game = await gameRepositoryOf(session.root, own);
          await setIdentity(own, identity);
          if (typeof game === 'object' && (await readIdentity(game)) === null) await setIdentity(game, identity);
        }),
      ),
    'git.files': async ({ root, commit }) => {
      const [own, { store }] = [await repositoryOf(root), workspaces.session(root)];
      const files = commit === null ? [] : await filesAt(own, commit);
      return sharedGameLink(store.root) === undefined ? files : [...files, ...(await gameFilesAt(store, own, commit))];
    },
    'git.commit': ({ root, message, paths, parts }) =>
      changeGit(root, async ({ store }) => ({
        stamp: await commitEverywhere(await repositoryOf(root), store, message, paths, parts),
      })),
    'git.history': async ({ root, path }) => {
      const own = await repositoryOf(root);
      return historyOf(isGameFile(path) ? await requireGameRepository(workspaces.session(root).root, own) : own, path);
    },
    'git.around': async ({ root, stamps, paths }) => filesAround(await repositoryOf(root), stamps, paths),
    'git.commits': async ({ root, ref }) => commitsOf(await repositoryOf(root), ref),

    ...remoteHandlers(context),
    ...sotHandlers(context),
    ...transferHandlers(context),
    ...gameHandlers(context),
    ...contentHandlers(context),
    ...syncHandlers(context),
  };
}
