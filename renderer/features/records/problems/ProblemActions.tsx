import { Button } from '@mui/material';
import { canDismiss } from '#shared/checks/dismissal';
import { fixAll, isDesignFinding } from '#shared/checks/groups';
import type { Problem } from '#shared/checks/problem';
import { notify, openDialog } from '../../../kit/app-state';
import { shellMessages } from '../../../kit/messages';
import { useTranslate } from '../../../kit/use-language';
import { tryEdit, undo } from '../../../session/edit';
import { recordSlots } from '../slots';
import { DismissDialog } from './DismissDialog';
import { findingMessages as messages } from './messages';

export const quietButton = { flex: 'none', minWidth: 0, color: 'text.secondary', fontWeight: 400, fontSize: 12 };

function applyFixes(problems: readonly Problem[]): void {
  if (tryEdit(fixAll(problems)) && problems.every(isDesignFinding))
    notify(messages.fixed(problems.length), { label: shellMessages.undo, run: undo });
}

export function ProblemActions({ problem }: { problem: Problem }) {
  const t = useTranslate();
  const { fix } = problem;
  return (
    <>
      {fix && (
        <Button sx={{ flex: 'none' }} onClick={() => applyFixes([problem])}>
          {t(fix.label)}
        </Button>
      )}
      {recordSlots.draw((slots) => slots.problemActions?.(problem))}
      {canDismiss(problem) && (
        <Button color="inherit" sx={quietButton} onClick={() => openDialog(<DismissDialog problem={problem} />)}>
          {t(messages.dismissOne)}
        </Button>
      )}
    </>
  );
}

export function FixAllButton({ problems }: { problems: readonly Problem[] }) {
  const t = useTranslate();
  const fixable = problems.filter((problem) => problem.fix && isDesignFinding(problem));
  return (
    fixable.length > 1 && (
      <Button sx={{ flex: 'none' }} onClick={() => applyFixes(fixable)}>
        {t(messages.fixAll(fixable.length))}
      </Button>
    )
  );
}
