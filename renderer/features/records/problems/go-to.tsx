import { isLockFile, sotProseFile } from '#shared/base/paths';
import type { Problem } from '#shared/checks/problem';
import { openDialog } from '../../../kit/app-state';
import { showApprovals, showRecord } from '../../../session/navigation';
import { savedWorkspace } from '../../../session/session-state';
import { reviewDrift } from '../../lock/DriftDialog';
import { openStage } from '../../stage/stage-state';
import { showGame } from '../../transfer/game/GameBanner';
import { FileDialog } from '../json/FileDialog';

export function openInFile({ file, line, column, rule }: Problem): void {
  if (rule.startsWith('game-')) showGame();
  else if (rule === 'sot-drift' && !savedWorkspace().files.has(file)) reviewDrift();
  else if (rule === 'sot-fork' || (isLockFile(file) && file !== sotProseFile)) showApprovals({ tab: 'inbox' });
  else openDialog(<FileDialog path={file} place={{ line, column }} />);
}

export function goTo(problem: Problem): void {
  const { kind, id, key, field, stageTab } = problem;
  if (stageTab && id !== null) openStage(id, stageTab);
  else if (kind !== null && key !== undefined) showRecord({ kind, key }, field);
  else openInFile(problem);
}
