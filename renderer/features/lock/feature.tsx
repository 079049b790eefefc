import { Button } from '@mui/material';
import { isLockFile, sotProseFile } from '#shared/base/paths';
import type { Problem } from '#shared/checks/problem';
import { inBackground } from '../../kit/app-state';
import { useTranslate } from '../../kit/use-language';
import { showApprovals } from '../../session/navigation';
import { savedWorkspace } from '../../session/session-state';
import type { ChangeSlots } from '../changes/slots';
import type { RecordSlots } from '../records/slots';
import { reviewDrift } from './DriftDialog';
import { showGame } from './GameBanner';
import { requestLogRepair } from './lock-actions';
import { driftMessages } from './messages';

const isInLog = (path: string): boolean => isLockFile(path) && path !== sotProseFile;

function DriftButton({ problem: { fix } }: { problem: Problem }) {
  const t = useTranslate();
  return <Button onClick={reviewDrift}>{t(fix ? driftMessages.propose : driftMessages.review)}</Button>;
}

export const lockFeature: RecordSlots & ChangeSlots = {
  problemActions: (problem) => problem.rule === 'sot-drift' && <DriftButton problem={problem} />,
  wayToFile({ rule, file }) {
    if (rule.startsWith('game-')) return showGame;
    if (rule === 'sot-drift' && !savedWorkspace().files.has(file)) return reviewDrift;
    return (rule === 'sot-fork' || isInLog(file)) && (() => showApprovals({ tab: 'inbox' }));
  },
  wayToRevert: (path) => isInLog(path) && (() => inBackground(requestLogRepair([path]))),
};
