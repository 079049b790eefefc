// A process of the real services. It starts as every host and command does, and then takes one step.
import { createPrivateKey } from 'node:crypto';
import { readFileSync, writeFileSync, writeSync } from 'node:fs';
import { startupSnapshot } from 'node:v8';
import { decide } from '#shared/lock/actions/decide';
import { propose } from '#shared/lock/actions/propose';
import { isOpen } from '#shared/lock/items';
import { logOf } from '#shared/lock/log';
import { importFiles } from '../../../../electron/cli/import';
import { commit } from '../../../../electron/cli/sot/git';
import { storeAround } from '../../../../electron/cli/workspace';
import { signerOf } from '../../../../electron/services/lock/key-format';
import { Journal } from '../../../../electron/services/workspace/journal';
import { Session } from '../../../../electron/services/workspace/session';
import type { Store } from '../../../../electron/services/workspace/store';
import { damageAfterApproval, filesAfterEdit, namesAfterImport, type Kind, type Order } from './kill-work';

/** Unbuffered, so that what the test reads is exactly what had happened. */
const tell = (word: string): void => void writeSync(3, `${word}\n`);

/** Each prepares a step, and returns the part that is to be interrupted. */
const steps: Record<Kind, (step: number, store: Store, order: Order) => Promise<() => Promise<unknown>>> = {
  async edit(step, { root }) {
    const [before, after] = [filesAfterEdit(step - 1), filesAfterEdit(step)];
    const paths = Object.keys({ ...before, ...after });
    const changes = paths.map((path) => ({ path, from: before[path] ?? null, to: after[path] ?? null }));
    const session = new Session(root, () => undefined);
    const { cursor, branch } = await session.exchange({ cursor: null, changes: [], rescan: false });
    return async () => {
      const { accepted } = await session.exchange({ cursor, changes, rescan: false, branch });
      if (!accepted) throw new Error('The edit was refused');
    };
  },
  async import(step, { root }, { sheet }) {
    const rows = Object.entries(namesAfterImport(step)).map(([id, name]) => `${id},${name},shared,Draw 1\n`);
    writeFileSync(sheet, `id,name,pool,effects\n${rows.join('')}`);
    const invocation = { folder: root, operands: [sheet], options: new Map(), valuesOf: () => [] };
    return async () => {
      if ((await importFiles.run(invocation)) !== 0) throw new Error('The import was refused');
    };
  },
  async approval(step, store, { keyFile, passphrase }) {
    const signer = signerOf(createPrivateKey({ key: readFileSync(keyFile), passphrase }));
    const edits = [{ skill: 'A02', changes: [{ field: 'BaseDamage', new: damageAfterApproval(step) }] }];
    const { id } =
      logOf(await store.skillsAndLog()).items.find(isOpen) ??
      (await commit(store, (workspace, authorship) => propose(workspace, { edits, reason: '조정' }, authorship)));
    return () =>
      commit(store, (workspace, authorship) =>
        decide(workspace, { id, verdict: 'approved', comment: '' }, authorship, signer),
      );
  },
};

async function main(): Promise<void> {
  const store = await storeAround(process.cwd());
  const { unwritten, rescued, held } = await store.read((contents) => contents);
  if (unwritten || rescued.length + held.length > 0) throw new Error('An edit was left waiting');
  tell('recovered');
  const order: Order = await new Promise((resolve) =>
    process.stdin.once('data', (line) => resolve(JSON.parse(String(line)) as Order)),
  );
  const work = await steps[order.kind](order.after + 1, store, order);
  // oxlint-disable-next-line typescript/unbound-method -- it is called with its own `this`
  const { save } = Journal.prototype;
  // Most of a step is reading and planning. This lets the test aim at the rest as well.
  Journal.prototype.save = function (...args) {
    Journal.prototype.save = save;
    tell('started to write');
    return save.apply(this, args);
  };
  tell('begun');
  await work();
  tell('acknowledged');
}

if (startupSnapshot.isBuildingSnapshot()) startupSnapshot.setDeserializeMainFunction(() => void main());
else void main();
