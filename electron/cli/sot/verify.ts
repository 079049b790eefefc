import type { Text } from '#shared/base/text';
import { verifyLock, type LogHistory, type Verification } from '#shared/checks/verify-lock';
import { nothingToRecover } from '#shared/lock/history';
import { gameText } from '#shared/transfer/unity/messages';
import type { Workspace } from '#shared/workspace/workspace';
import { asFailure } from '../../services/disk/errors';
import { gameProblems } from '../../services/game/scan';
import { consented, findRepository, requireRepository } from '../../services/git/repository';
import { shallowEdge } from '../../services/lock/commits';
import { recoveryFromHistory } from '../../services/lock/history';
import { verifyText } from '../../services/lock/messages';
import { verifyStaged, workspaceAt } from '../../services/lock/revisions';
import type { Store } from '../../services/workspace/store';
import { misuse } from '../arguments';
import { problemAsJson, problemAsLine } from '../check';
import { exitCodes, type CliCommand, type Invocation } from '../command';
import { outputJson, print, say } from '../output';
import { rootAround, storeAround } from '../workspace';
import { repositoryIfAny } from './git';
import { outcomeText } from './messages';

const onlyWarnings = new Set(['sot-root', 'sot-document']);

async function earlierWorkspace(store: Store, ref: string) {
  const repository = await repositoryIfAny(store);
  if (!repository) throw misuse(verifyText.noHistory(store.root));
  return workspaceAt(repository, ref);
}

const without = (cause: Text): LogHistory => ({ recovery: nothingToRecover, uncompared: verifyText.uncompared(cause) });

/** It never fails: what stands in the way of comparing is what it says. */
async function historyAround({ root }: Store, workspace: Workspace): Promise<LogHistory> {
  try {
    const found = await findRepository(root, consented);
    if (typeof found === 'string')
      return without(found === 'notInstalled' ? verifyText.noGit : verifyText.noRepository);
    const recovery = await recoveryFromHistory(found, workspace);
    return { recovery, uncompared: (await shallowEdge(found)) === '' ? undefined : verifyText.shallow };
  } catch (error) {
    return without(asFailure(error).text);
  }
}

async function verification({ folder, options }: Invocation): Promise<Verification> {
  const [ref, root] = [options.get('since'), options.get('root')];
  if (root?.trim() === '') throw misuse(verifyText.emptyRoot);
  if (options.has('staged')) return verifyStaged(await requireRepository(rootAround(folder), consented), root);
  const store = await storeAround(folder);
  const since = ref === undefined ? undefined : await earlierWorkspace(store, ref);
  const workspace = await store.skillsAndLog();
  const game = options.has('no-game') ? [] : await gameProblems(store.root, workspace, consented);
  return verifyLock(workspace, { since, history: await historyAround(store, workspace), root, game });
}

export const verifyCommand: CliCommand = {
  usage: 'sot verify [--since REF | --staged] [--root FINGERPRINT] [--no-game] [--json]',
  options: ['since', 'staged', 'root', 'no-game', 'json'],
  exclusive: ['since', 'staged'],
  operands: { least: 0, most: 0 },
  async run(invocation) {
    const { ok, root, problems } = await verification(invocation);
    if (invocation.options.has('json')) {
      outputJson({ ok, root, problems: problems.map(problemAsJson) });
    } else {
      for (const problem of problems) print(problemAsLine(problem));
      if (problems.some(({ rule }) => rule === 'game-link')) say(gameText.linkHint);
      if (root !== null) say(outcomeText.root(root));
      // The hook lets through what a commit only inherits, and that must not read as a clean bill.
      const isExcused = invocation.options.has('staged') && problems.some(({ rule }) => !onlyWarnings.has(rule));
      const isPartial = problems.some(({ rule }) => rule === 'sot-history');
      const passed = isPartial ? outcomeText.verifiedInPart : outcomeText.verified;
      say(ok ? (isExcused ? outcomeText.committedWithWarnings : passed) : outcomeText.notVerified);
      if (!ok && problems.some(({ rule }) => rule === 'sot-rewritten')) say(outcomeText.restoreHint);
    }
    return ok ? exitCodes.success : exitCodes.finding;
  },
};
