import { restoreLog } from '#shared/lock/actions/mend';
import { assertUsableLog, PlanSoFar } from '#shared/lock/actions/plan';
import { driftOf } from '#shared/lock/drift';
import { nothingToRecover } from '#shared/lock/history';
import { logOf } from '#shared/lock/log';
import { restoreDrift } from '#shared/lock/restore';
import { clearGarbled, goneSkills, recoveryFromHistory } from '../../services/lock/history';
import { exitCodes, type CliCommand } from '../command';
import { say } from '../output';
import { saveAndReport } from '../save';
import { storeAround } from '../workspace';
import { lockedSkills, skillNamed } from './edits';
import { repositoryIfAny } from './git';
import { outcomeText } from './messages';

export const restoreCommand: CliCommand = {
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
      const planSoFar = new PlanSoFar(access.skillsAndLog());
      restoreLog(planSoFar, recovery.files);
      const { workspace } = planSoFar;
      assertUsableLog(logOf(workspace));
      const drifts = driftOf(workspace);
      const known = [...drifts.map(({ skill }) => skill), ...lockedSkills(workspace)];
      const skills = operands.length === 0 ? known : operands.map((word) => skillNamed(word, known));
      const chosen = drifts.filter(({ skill }) => skills.includes(skill));
      planSoFar.apply(restoreDrift(chosen, gone)(workspace));
      planSoFar.updateDocument();
      const status = await saveAndReport({ ...access, save: access.saveForLock }, planSoFar.changes);
      if (recovery.files.length > 0) say(outcomeText.logRestored);
      const [left] = logOf(planSoFar.workspace).faults;
      if (left) say(outcomeText.stillDamaged(left.file, left.message));
      return left ? exitCodes.finding : status;
    });
  },
};
