import { changeDirectly } from '#shared/lock/actions/decide';
import * as actions from '#shared/lock/actions/propose';
import { isUnsent } from '#shared/lock/items';
import { unsentEntries } from '../../services/lock/incoming';
import type { Store } from '../../services/workspace/store';
import { misuse } from '../arguments';
import { exitCodes, type CliCommand, type Invocation } from '../command';
import { usageText } from '../messages';
import { print, say } from '../output';
import { storeAround } from '../workspace';
import { sayOutcome } from './decide';
import { editOf } from './edits';
import { gameEditsOf } from './game-edits';
import { commit, repositoryIfAny } from './git';
import { unlock } from './keys';
import { outcomeText } from './messages';

async function requestOf(
  store: Store,
  invocation: Invocation,
  { usage }: CliCommand,
): Promise<actions.ProposalRequest> {
  const { options, operands } = invocation;
  const reason = options.get('reason') ?? '';
  if (operands.length === 0 && (!options.has('game') || options.has('retire')))
    throw misuse(usageText.tooFew(`cardwright ${usage}`));
  if (options.has('game')) return { edits: await gameEditsOf(store, invocation), reason };
  return { edits: [editOf(await store.skillsAndLog(), invocation)], reason };
}

export const proposeCommand: CliCommand = {
  usage: 'sot propose SKILL FIELD=VALUE… --reason TEXT [--add | --retire]',
  options: ['reason', 'add', 'retire', 'game'],
  required: ['reason'],
  exclusive: ['add', 'retire'],
  operands: { least: 0, most: Infinity },
  async run(invocation) {
    const store = await storeAround(invocation.folder);
    const request = await requestOf(store, invocation, proposeCommand);
    const { id } = await commit(store, (workspace, authorship, head) =>
      actions.propose(workspace, request, authorship, head),
    );
    print(id);
    return exitCodes.success;
  },
};

export const changeCommand: CliCommand = {
  ...proposeCommand,
  usage: 'sot change SKILL FIELD=VALUE… --key FILE --reason TEXT [--add | --retire]',
  options: [...proposeCommand.options, 'key'],
  required: ['key', 'reason'],
  async run(invocation) {
    const store = await storeAround(invocation.folder);
    const request = await requestOf(store, invocation, changeCommand);
    const signer = await unlock(store, invocation);
    await sayOutcome(
      store,
      await commit(store, (workspace, authorship) => changeDirectly(workspace, request, authorship, signer)),
    );
    return exitCodes.success;
  },
};

export const withdrawCommand: CliCommand = {
  usage: 'sot withdraw ID',
  options: [],
  operands: { least: 1, most: 1 },
  async run({ folder, operands: [id = ''] }) {
    const store = await storeAround(folder);
    await sayOutcome(
      store,
      await commit(store, (workspace, authorship) => actions.withdraw(workspace, id, authorship)),
    );
    const [repository, item] = [await repositoryIfAny(store), actions.requireItem(await store.skillsAndLog(), id)];
    if (repository && isUnsent(item, await unsentEntries(repository))) say(outcomeText.withdrawnHere);
    return exitCodes.success;
  },
};
