import type { remoteCalls } from '#shared/contract/remote';
import { exempt } from '../git/exempt';
import { findRepository, requireRepository, type Repository } from '../git/repository';
import type { HandlersOf, HostContext } from '../host-context';
import { assertUsable } from '../workspace/manifest';
import type { Session } from '../workspace/session';
import { cloneWorkspace } from './clone';
import { connect } from './connect';
import { pushBranch } from './push';
import { finishInterruptedUpdate, update } from './update';
import { describeUpstream } from './upstream';

const checkEveryMs = (): number => Number(process.env.CARDWRIGHT_FETCH_INTERVAL_MS) || 60_000;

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
        .then(describeUpstream)
        .catch(() => null);
      return { upstream, trouble: upstream && session.link.trouble, checkEveryMs: checkEveryMs() };
    },
    'remote.check': async ({ root }) => {
      const session = workspaces.session(root);
      const repository = await findRepository(session.root);
      if (typeof repository === 'string') return null;
      const reason = await finishInterruptedUpdate(session.store);
      if (reason) session.link.report({ kind: 'unfinished', reason });
      else session.link.check(repository);
      return null;
    },
    'remote.fetch': ({ root }) => changeGit(root, (repository, { link }) => link.fetch(repository).then(() => null)),
    'remote.update': ({ root, choices }) =>
      changeGit(root, (repository, session) =>
        session.link.run((task) => update(repository, session.store, choices, task)).finally(() => session.look()),
      ),
    'remote.push': ({ root }) =>
      changeGit(root, (repository, { link }) => link.run((task) => pushBranch(repository, task))),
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
