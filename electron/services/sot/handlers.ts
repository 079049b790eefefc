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
import { Desk } from './desk';
import { enrol } from './enrolment';
import { keptKeyFile, readKeyFile } from './key-files';
import { keepKey, newKey, unlockKept } from './keyring';
import { mend } from './mend';
import type { Performed } from './perform';
import { lockStateOf, rootOf } from './state';

const done = (work: Promise<unknown>): Promise<null> => work.then(() => null);
const stamped = (work: Promise<Performed>) => work.then(({ id, stamp }) => ({ id, stamp }));

export function sotHandlers({ workspaces }: HostContext): HandlersOf<keyof typeof sotCalls> {
  const desks = new WeakMap<Session, Desk>();

  function deskOf(root: string): Desk {
    const session = workspaces.session(root);
    const desk = desks.get(session) ?? new Desk(session);
    desks.set(session, desk);
    return desk;
  }

  function atDesk<Result>(root: string, work: (desk: Desk) => Promise<Result>): Promise<Result> {
    const desk = deskOf(root);
    return desk.announcing(() => work(desk));
  }

  return {
    'sot.state': async ({ root }) => {
      const desk = deskOf(root);
      await desk.settle();
      return { ...(await lockStateOf(desk.store, desk.sitting.current()?.key)), notice: desk.notice ?? null };
    },
    'sot.acceptRoot': ({ root }) =>
      done(atDesk(root, async ({ store }) => rememberRoot(store.root, rootOf(await store.skillsAndLog())))),

    'sot.propose': ({ root, ...wish }) =>
      stamped(deskOf(root).commit((workspace, occasion, head) => propose(workspace, wish, occasion, head))),
    'sot.withdraw': ({ root, id }) =>
      done(deskOf(root).commit((workspace, occasion) => withdraw(workspace, id, occasion))),
    'sot.mend': ({ root, paths }) => {
      const desk = deskOf(root);
      return done(desk.inRepository((repository) => mend(repository, desk.store, paths)));
    },

    'sot.enroll': ({ root, name, passphrase, as }) => {
      const desk = deskOf(root);
      return done(
        desk.inRepository(async (repository) => {
          const key = newKey(passphrase);
          const performed = await enrol(repository, desk.store, { name, as, ...key });
          desk.sitting.begin(key.signer);
          return performed;
        }),
      );
    },
    'sot.addKey': ({ root, content, passphrase }) =>
      done(
        atDesk(root, async (desk) =>
          desk.sitting.begin(keepKey(desk.store.root, await desk.log(), content, passphrase)),
        ),
      ),
    'sot.copyKey': ({ root, key }) => {
      workspaces.session(root);
      return readKeyFile(keptKeyFile(key));
    },
    'sot.unlock': ({ root, passphrase }) =>
      done(atDesk(root, async (desk) => desk.sitting.begin(unlockKept(await desk.log(), passphrase)))),
    'sot.endSitting': ({ root }) => done(atDesk(root, ({ sitting }) => Promise.resolve(sitting.end()))),

    'sot.decide': ({ root, ...ruling }) =>
      stamped(deskOf(root).sign((workspace, occasion, signer) => decide(workspace, ruling, occasion, signer))),
    'sot.change': ({ root, ...wish }) =>
      stamped(deskOf(root).sign((workspace, occasion, signer) => changeDirectly(workspace, wish, occasion, signer))),
    'sot.admit': ({ root, ...person }) =>
      done(deskOf(root).sign((workspace, occasion, signer) => admit(workspace, person, occasion, signer))),
    'sot.revoke': ({ root, key }) =>
      done(deskOf(root).sign((workspace, occasion, signer) => revoke(workspace, key, occasion, signer))),

    'sot.declineRequest': ({ root, key }) => done(deskOf(root).commit((workspace) => declineRequest(workspace, key))),
    'git.readArt': async ({ root, commit, path }) =>
      dataUrlOf(path, await imageAt(await requireRepository(workspaces.session(root).root), commit, path)),
    'git.revertArt': ({ root, path }) =>
      atDesk(root, async ({ store }) => {
        const repository = await requireRepository(store.root);
        await store.write(() => revertImage(repository, store.root, path));
        store.snapshot.suspect([path]);
        return null;
      }),
    'git.removeIndexLock': ({ root }) =>
      done(deskOf(root).inRepository((repository) => done(removeIndexLock(repository)))),
  };
}
