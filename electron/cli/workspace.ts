import { Failure } from '#shared/base/failure';
import { catalogFile } from '#shared/base/paths';
import type { Kind } from '#shared/schema/kind';
import { tableNamed } from '#shared/workspace/lookup';
import { kindsOf, openWorkspace, type Workspace } from '#shared/workspace/workspace';
import { Checkout } from '../services/git/checkout';
import { warn } from '../services/locale';
import { finishInterruptedUpdate } from '../services/remote/update';
import { settleInterrupted } from '../services/lock/pending-action';
import { enclosingWorkspace } from '../services/workspace/manifest';
import { hazardText } from '../services/workspace/messages';
import { Store, type Contents, type Waiting } from '../services/workspace/store';
import { misuse } from './arguments';
import { cliText, usageText } from './messages';

export function kindNamed(workspace: Workspace, word: string): Kind {
  const table = tableNamed(workspace, word);
  if (!table) throw misuse(usageText.unknownTable(word, kindsOf(workspace).join(', ')));
  return table.id;
}

/** Its tables would seem to be empty. */
export function assertGameAtHand({ files }: Workspace): void {
  const fault = files.get(catalogFile)?.fault;
  if (fault) throw new Failure('refused', fault.message, 'confirmGame');
}

export function rootAround(folder: string): string {
  const root = enclosingWorkspace(folder);
  if (root === null) throw misuse(usageText.noWorkspace(folder));
  return root;
}

const checkoutPatienceMs = { silent: 500, told: 60_000 };

/** While git writes the folder, its files are half one branch's and half another's. */
async function awaitCheckout(root: string): Promise<void> {
  const [checkout, { signal }] = [new Checkout(root), new AbortController()];
  if (await checkout.ends(checkoutPatienceMs.silent, signal)) return;
  warn(cliText.waitingForGit);
  if (!(await checkout.ends(checkoutPatienceMs.told, signal))) throw new Failure('refused', cliText.gitStillWriting);
}

/** First waits for a checkout, and ends any update, or action of the lock, that was cut short. */
export async function storeAround(folder: string): Promise<Store> {
  const store = new Store(rootAround(folder));
  await awaitCheckout(store.root);
  for (const notice of [await finishInterruptedUpdate(store), await settleInterrupted(store)]) if (notice) warn(notice);
  return store;
}

export const workspaceOf = ({ files, art }: Contents): Workspace =>
  openWorkspace(
    [...files.values()],
    art.map(({ path }) => path),
  );

export function warnOfWaitingEdits({ unwritten, rescued, held }: Waiting): void {
  if (unwritten) warn(cliText.unwritten(unwritten));
  for (const { path } of rescued) warn(cliText.rescued(path));
  for (const branch of new Set(held.flatMap((edit) => (edit.during ? [] : edit.branch)))) warn(hazardText.held(branch));
  for (const during of new Set(held.flatMap((edit) => edit.during ?? []))) warn(hazardText.dropped(during));
}

/** Reads only the files that `look` looks into. */
export async function lookAtWorkspace<Result>(folder: string, look: (workspace: Workspace) => Result): Promise<Result> {
  return (await storeAround(folder)).readOnDemand((workspace, waiting) => {
    warnOfWaitingEdits(waiting);
    assertGameAtHand(workspace);
    return look(workspace);
  });
}

export async function readWorkspace(folder: string): Promise<Workspace> {
  const contents = await (await storeAround(folder)).read((found) => found);
  warnOfWaitingEdits(contents);
  return workspaceOf(contents);
}
