import { decide, type DecisionRequest } from '#shared/lock/actions/decide';
import { requireItem, requireOpenItem } from '#shared/lock/actions/propose';
import { statusNames } from '#shared/lock/messages';
import { summaryOf } from '#shared/lock/summary';
import { warn } from '../../services/locale';
import type { CommittedPlan } from '../../services/lock/commit-plan';
import type { Store } from '../../services/workspace/store';
import { exitCodes, type CliCommand, type ExitCode, type Invocation } from '../command';
import { say } from '../output';
import { canAsk } from '../terminal';
import { storeAround } from '../workspace';
import { parseOverrides } from './edits';
import { commit } from './git';
import { unlock } from './keys';
import { outcomeText, promptText } from './messages';

export async function sayOutcome(store: Store, { id, stamp }: CommittedPlan): Promise<void> {
  const { status, outcome } = requireItem(await store.skillsAndLog(), id);
  say(outcomeText.closed(statusNames[status], id, summaryOf(outcome), stamp));
}

async function rule(invocation: Invocation, verdict: DecisionRequest['verdict'], comment = ''): Promise<ExitCode> {
  const [id = '', ...assignments] = invocation.operands;
  const store = await storeAround(invocation.folder);
  const item = requireOpenItem(await store.skillsAndLog(), id);
  const { hash, author, reason } = item.proposal;
  const decision = { id, hash, verdict, comment, overrides: parseOverrides(item, assignments) };
  if (canAsk()) warn(promptText.aboutToSign(summaryOf(item.proposed), author, reason));
  const signer = await unlock(store, invocation);
  await sayOutcome(
    store,
    await commit(store, (workspace, authorship) => decide(workspace, decision, authorship, signer)),
  );
  return exitCodes.success;
}

export const approveCommand: CliCommand = {
  usage: 'sot approve ID [FIELD=VALUE…] --key FILE [--comment TEXT]',
  options: ['key', 'comment'],
  required: ['key'],
  operands: { least: 1, most: Infinity },
  run: (invocation) => rule(invocation, 'approved', invocation.options.get('comment')),
};

export const rejectCommand: CliCommand = {
  usage: 'sot reject ID --key FILE --reason TEXT',
  options: ['key', 'reason'],
  required: ['key', 'reason'],
  operands: { least: 1, most: 1 },
  run: (invocation) => rule(invocation, 'rejected', invocation.options.get('reason')),
};
