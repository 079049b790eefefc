import type { CallOutput } from '#shared/contract/calls';
import type { remoteCalls, RemoteState } from '#shared/contract/remote';
import { exempt } from '../git/exempt';
import { gameRepositoryOf } from '../git/game-repository';
import { findRepository, requireRepository, type Repository } from '../git/repository';
import type { HandlersOf, HostContext } from '../host-context';
import { assertUsable } from '../workspace/manifest';
import type { Session } from '../workspace/session';
import { cloneWorkspace } from './clone';
import { connect } from './connect';
import { pushBranch } from './push';
import { finishInterruptedUpdate, update } from './update';
import { describeUpstream, findUpstream } from './upstream';

const checkEveryMs = (): number => Number(process.env.CARDWRIGHT_FETCH_INTERVAL_MS) || 60_000;

/** Those that have a server: the workspace's, and its game's if that is another. With none, the workspace's says so. */
async function sharedRepositories(root: string, own: Repository): Promise<Repository[]> {
  const game = await gameRepositoryOf(root, own);
  if (typeof game !== 'object' || game === own || typeof (await findUpstream(game)) === 'string') return [own];
  return typeof (await findUpstream(own)) === 'string' ? [game] : [game, own];
}

async function describeAll(repositories: readonly Repository[]): Promise<RemoteState['upstream']> {
  const [first = null, second] = await Promise.all(repositories.map(describeUpstream));
  return first && second
    ? { ...first, ahead: first.ahead + second.ahead, behind: first.behind + second.behind }
    : first;
}

export function remoteHandlers({ workspaces }: HostContext): HandlersOf<keyof typeof remoteCalls> {
  let clones = new AbortController();

  async function changeGit<Result>(
    root: string,
    change: (repository: Repository, session: Session) => Promise<Result>,
  ): Promise<Result> {
    const session = workspaces.session(root);
    assertUsable(session.root);
    try {
      return await change(await requireRepository(session.root), session);
    } finally {
      session.announce('gitChanged');
    }
  }

  return {
    'remote.clone': async ({ url, parent }) => ({
      root: workspaces.grant(await cloneWorkspace(url, workspaces.allowed(parent), { signal: clones.signal })),
    }),
    'remote.connect': ({ root, url }) =>
      changeGit(root, async (repository, { link }) => {
        await link.run((task) => connect(repository, url, task));
        link.trouble = null;
        return null;
      }),
    'remote.state': async ({ root }) => {
      const session = workspaces.session(root);
      // Why git does not work here is for `git.state` to say.
      const upstream = await requireRepository(session.root)
        .then(async (own) => describeAll(await sharedRepositories(session.root, own)))
        .catch(() => null);
      return { upstream, trouble: upstream && session.link.trouble, checkEveryMs: checkEveryMs() };
    },
    'remote.check': async ({ root }) => {
      const session = workspaces.session(root);
      const repository = await findRepository(session.root);
      if (typeof repository === 'string') return null;
      const reason = await finishInterruptedUpdate(session.store);
      if (reason) session.link.report({ kind: 'unfinished', reason });
      else session.link.check(await sharedRepositories(session.root, repository));
      return null;
    },
    'remote.fetch': ({ root }) =>
      changeGit(root, async (own, session) => {
        for (const repository of await sharedRepositories(session.root, own)) await session.link.fetch(repository);
        return null;
      }),
    'remote.update': ({ root, choices }) =>
      changeGit(root, async (own, session) => {
        let outcome: CallOutput<'remote.update'> = { commits: 0, conflicts: [] };
        for (const repository of await sharedRepositories(session.root, own)) {
          if (outcome.conflicts.length > 0) break;
          const updated = await session.link
            .run((task) => update(repository, session.store, choices, task))
            .finally(() => session.look());
          outcome = { ...updated, commits: outcome.commits + updated.commits };
        }
        return outcome;
      }),
    'remote.push': ({ root }) =>
      changeGit(root, async (own, session) => {
        const sent = { behind: false, commits: 0 };
        for (const repository of await sharedRepositories(session.root, own)) {
          const { behind, commits } = await session.link.run((task) => pushBranch(repository, task));
          [sent.behind, sent.commits] = [sent.behind || behind, sent.commits + commits];
        }
        return sent;
      }),
    'git.exempt': (exemption) => exempt(exemption).then(() => null),
    'remote.cancel': ({ root }) => {
      if (root !== null) {
        workspaces.session(root).link.cancel();
      } else {
        clones.abort();
        clones = new AbortController();
      }
      return null;
    },
  };
}
