import type { SkillEdit } from '#shared/lock/entries';
import { logOf } from '#shared/lock/log';
import { coverable, uncover } from '#shared/transfer/unity/cover';
import { pullCode } from '#shared/transfer/unity/pull';
import { requireGame } from '../../services/game/scan';
import { consented } from '../../services/git/repository';
import { changesInUnity } from '../../services/sync/transfers';
import type { Store } from '../../services/workspace/store';
import { misuse } from '../arguments';
import type { Invocation } from '../command';
import { usageText } from '../messages';

/** `--game [SCRIPT[#SETTING]…] [--retire]`: what has changed in the game, and more or less to cover. */
export async function gameEditsOf(store: Store, { operands, options }: Invocation): Promise<SkillEdit[]> {
  if (options.has('add')) throw misuse(usageText.notTogether('--game', '--add'));
  const workspace = await store.skillsAndLog();
  if (options.has('retire')) return [uncover(logOf(workspace), operands)];
  const { log, comparison, files } = await requireGame(store.root, workspace, consented);
  const add = operands.map((target) => coverable(comparison.scripts, target));
  const code = pullCode(log, comparison, { add, withNewFields: true });
  return add.length > 0 ? code : [...changesInUnity(store.root, files.folder, log, comparison).edits, ...code];
}
