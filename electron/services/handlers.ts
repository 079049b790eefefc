import { Failure } from '#shared/base/failure';
import type { CallInput, CallName, GitState } from '#shared/contract/calls';
import { forgetRecent, readSettings, recentFolders, rememberRecent, saveSettings } from './config/preferences';
import { asFailure, ignoreError } from './disk/errors';
import { existingFolder } from './disk/paths';
import { browseFolder } from './folders';
import { gameHandlers } from './game/handlers';
import { commitFiles } from './git/commit';
import { filesAt } from './git/files';
import { filesAround, historyOf } from './git/history';
import { setIdentity } from './git/identity';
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
    return await readState(repository);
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
      workspaces.session(root).store.write(async (access) => firstFiles(access.workspaceOnDemand(), table, topRows)),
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
    'git.trust': ({ root }) => done(changeGit(root, (session) => trustRepository(session.root))),
    'git.init': ({ root }) => done(changeGit(root, (session) => initRepository(session.root))),
    'git.setIdentity': ({ root, ...identity }) =>
      done(changeGit(root, async () => setIdentity(await repositoryOf(root), identity))),
    'git.files': async ({ root, commit }) => filesAt(await repositoryOf(root), commit),
    'git.commit': ({ root, message, paths, parts }) =>
      changeGit(root, async ({ store }) => ({
        stamp: await commitFiles(await repositoryOf(root), store, message, paths, parts),
      })),
    'git.history': async ({ root, path }) => historyOf(await repositoryOf(root), path),
    'git.around': async ({ root, stamps, paths }) => filesAround(await repositoryOf(root), stamps, paths),
    'git.commits': async ({ root, ref }) => commitsOf(await repositoryOf(root), ref),

    ...remoteHandlers(context),
    ...sotHandlers(context),
    ...transferHandlers(context),
    ...gameHandlers(context),
    ...syncHandlers(context),
  };
}
