import { outcomeText } from '#shared/i18n/cli-sot';
import { restoreLog } from '#shared/sot/actions/mend';
import { assertUsableLog, Workings } from '#shared/sot/actions/plan';
import { driftOf } from '#shared/sot/drift';
import { nothingToRecover } from '#shared/sot/history';
import { logOf } from '#shared/sot/log';
import { restoreDrift } from '#shared/sot/restore';
import { clearGarbled, goneSkills, recoveryFromHistory } from '../../services/sot/history';
import { exitCodes, type Command } from '../command';
import { say } from '../output';
import { saveAndReport } from '../save';
import { storeAround } from '../workspace';
import { lockedSkills, skillNamed } from './edits';
import { repositoryIfAny } from './git';

export const restore: Command = {
  usage: 'sot restore [SKILL…]',
  options: [],
  operands: { least: 0, most: Infinity },
  async run({ folder, operands }) {
    const store = await storeAround(folder);
    const [repository, found] = [await repositoryIfAny(store), await store.skillsAndLog()];
    const recovery = repository ? await recoveryFromHistory(repository, found) : nothingToRecover;
    const gone = repository && (await goneSkills(repository, found));
    await clearGarbled(store, recovery);
    return store.write(async (access) => {
      const workings = new Workings(access.skillsAndLog());
      restoreLog(workings, recovery.files);
      const { workspace } = workings;
      assertUsableLog(logOf(workspace));
      const drifts = driftOf(workspace);
      const known = [...drifts.map(({ skill }) => skill), ...lockedSkills(workspace)];
      const skills = operands.length === 0 ? known : operands.map((word) => skillNamed(word, known));
      const chosen = drifts.filter(({ skill }) => skills.includes(skill));
      workings.apply(restoreDrift(chosen, gone)(workspace));
      workings.updateDocument();
      const status = await saveAndReport({ ...access, save: access.saveForLock }, workings.changes);
      if (recovery.files.length > 0) say(outcomeText.logRestored);
      const [left] = logOf(workings.workspace).faults;
      if (left) say(outcomeText.stillDamaged(left.file, left.message));
      return left ? exitCodes.finding : status;
    });
  },
};
