import type { sotCalls } from '#shared/contract/sot';
import { changeDirectly, decide } from '#shared/lock/actions/decide';
import { admit, declineRequest, revoke } from '#shared/lock/actions/enrol';
import { propose, withdraw } from '#shared/lock/actions/propose';
import { rememberRoot } from '../config/known-root';
import { imageAt, revertImage } from '../git/art';
import { removeIndexLock } from '../git/index-lock';
import { requireRepository } from '../git/repository';
import type { HandlersOf, HostContext } from '../host-context';
import { dataUrlOf } from '../workspace/art';
import type { Session } from '../workspace/session';
import type { CommittedPlan } from './commit-plan';
import { enrol } from './enrolment';
import { keptKeyFile, readKeyFile } from './key-files';
import { keepKey, newKey, unlockKept } from './keyring';
import { LockService } from './lock-service';
import { mend } from './mend';
import { lockStateOf, rootOf } from './state';

const done = (work: Promise<unknown>): Promise<null> => work.then(() => null);
const stamped = (work: Promise<CommittedPlan>) => work.then(({ id, stamp }) => ({ id, stamp }));

export function sotHandlers({ workspaces }: HostContext): HandlersOf<keyof typeof sotCalls> {
  const desks = new WeakMap<Session, LockService>();

  function serviceOf(root: string): LockService {
    const session = workspaces.session(root);
    const service = desks.get(session) ?? new LockService(session);
    desks.set(session, service);
    return service;
  }

  function withService<Result>(root: string, work: (service: LockService) => Promise<Result>): Promise<Result> {
    const service = serviceOf(root);
    return service.announcing(() => work(service));
  }

  return {
    'sot.state': async ({ root }) => {
      const service = serviceOf(root);
      await service.settle();
      return { ...(await lockStateOf(service.store, service.signer.current()?.key)), notice: service.notice ?? null };
    },
    'sot.acceptRoot': ({ root }) =>
      done(withService(root, async ({ store }) => rememberRoot(store.root, rootOf(await store.skillsAndLog())))),

    'sot.propose': ({ root, ...request }) =>
      stamped(serviceOf(root).commit((workspace, authorship, head) => propose(workspace, request, authorship, head))),
    'sot.withdraw': ({ root, id }) =>
      done(serviceOf(root).commit((workspace, authorship) => withdraw(workspace, id, authorship))),
    'sot.mend': ({ root, paths }) => {
      const service = serviceOf(root);
      return done(service.inRepository((repository) => mend(repository, service.store, paths)));
    },

    'sot.enroll': ({ root, name, passphrase, as }) => {
      const service = serviceOf(root);
      return done(
        service.inRepository(async (repository) => {
          const key = newKey(passphrase);
          const performed = await enrol(repository, service.store, { name, as, ...key });
          service.signer.begin(key.signer);
          return performed;
        }),
      );
    },
    'sot.addKey': ({ root, content, passphrase }) =>
      done(
        withService(root, async (service) =>
          service.signer.begin(keepKey(service.store.root, await service.log(), content, passphrase)),
        ),
      ),
    'sot.copyKey': ({ root, key }) => {
      workspaces.session(root);
      return readKeyFile(keptKeyFile(key));
    },
    'sot.unlock': ({ root, passphrase }) =>
      done(withService(root, async (service) => service.signer.begin(unlockKept(await service.log(), passphrase)))),
    'sot.forgetSigner': ({ root }) => done(withService(root, ({ signer }) => Promise.resolve(signer.end()))),

    'sot.decide': ({ root, ...decision }) =>
      stamped(serviceOf(root).sign((workspace, authorship, signer) => decide(workspace, decision, authorship, signer))),
    'sot.change': ({ root, ...request }) =>
      stamped(
        serviceOf(root).sign((workspace, authorship, signer) => changeDirectly(workspace, request, authorship, signer)),
      ),
    'sot.admit': ({ root, ...person }) =>
      done(serviceOf(root).sign((workspace, authorship, signer) => admit(workspace, person, authorship, signer))),
    'sot.revoke': ({ root, key }) =>
      done(serviceOf(root).sign((workspace, authorship, signer) => revoke(workspace, key, authorship, signer))),

    'sot.declineRequest': ({ root, key }) =>
      done(serviceOf(root).commit((workspace) => declineRequest(workspace, key))),
    'git.readArt': async ({ root, commit, path }) =>
      dataUrlOf(path, await imageAt(await requireRepository(workspaces.session(root).root), commit, path)),
    'git.revertArt': ({ root, path }) =>
      withService(root, async ({ store }) => {
        const repository = await requireRepository(store.root);
        await store.write(() => revertImage(repository, store.root, path));
        store.snapshot.suspect([path]);
        return null;
      }),
    'git.removeIndexLock': ({ root }) =>
      done(serviceOf(root).inRepository((repository) => done(removeIndexLock(repository)))),
  };
}
