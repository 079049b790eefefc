import ChevronRight from '@mui/icons-material/ChevronRight';
import { Button, ButtonBase, Typography } from '@mui/material';
import { isDesignFinding, type Group } from '#shared/checks/groups';
import type { Problem } from '#shared/checks/problem';
import { useTranslate } from '../../../kit/use-language';
import { goTo, openInFile } from './go-to';
import { FixAllButton, ProblemActions, quietButton } from './ProblemActions';
import { SeverityIcon } from './SeverityIcon';

const wholeRow = { flex: 1, minWidth: 0, px: 1.5, gap: 1, font: 'inherit', justifyContent: 'flex-start' };

export function ProblemRow({ problem }: { problem: Problem }) {
  const t = useTranslate();
  const { severity, message, file, line } = problem;
  const isInGroup = isDesignFinding(problem);
  return (
    <>
      <ButtonBase title={t(message)} onClick={() => goTo(problem)} sx={{ ...wholeRow, pl: isInGroup ? 4.5 : 1.5 }}>
        <SeverityIcon severity={severity} />
        <Typography noWrap component="span">
          {t(message)}
        </Typography>
      </ButtonBase>
      <ProblemActions problem={problem} />
      {!isInGroup && (
        <Button color="inherit" onClick={() => openInFile(problem)} sx={quietButton}>
          {file}:{line}
        </Button>
      )}
    </>
  );
}

export function GroupRow({ group, isOpen, onToggle }: { group: Group; isOpen: boolean; onToggle(): void }) {
  const t = useTranslate();
  const { severity, title, explanation, problems } = group;
  return (
    <>
      <ButtonBase aria-expanded={isOpen} title={t(explanation)} onClick={onToggle} sx={wholeRow}>
        <ChevronRight sx={{ fontSize: 16, color: 'text.secondary', rotate: isOpen ? '90deg' : 'none' }} />
        <SeverityIcon severity={severity} />
        <Typography component="span" sx={{ flex: 'none', fontWeight: 600 }}>
          {t(title)} · {problems.length}
        </Typography>
        <Typography noWrap component="span" variant="caption" color="textSecondary">
          {t(explanation)}
        </Typography>
      </ButtonBase>
      <FixAllButton problems={problems} />
    </>
  );
}
