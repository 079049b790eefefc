import CheckCircleOutlined from '@mui/icons-material/CheckCircleOutlined';
import ExpandLess from '@mui/icons-material/ExpandLess';
import ExpandMore from '@mui/icons-material/ExpandMore';
import FactCheckOutlined from '@mui/icons-material/FactCheckOutlined';
import { Box, ButtonBase, Typography } from '@mui/material';
import { memo, useEffect } from 'react';
import { isFault } from '#shared/checks/groups';
import { countBySeverity, severities } from '#shared/checks/problem';
import { useTranslate } from '../../../kit/use-language';
import { useProblemIndex } from '../../../session/derived';
import { useNavigation } from '../../../session/navigation';
import { useOtherProblems } from '../../../session/other-problems';
import { recordSlots } from '../slots';
import { findingMessages, problemPanelMessages as messages } from './messages';
import { ProblemList } from './ProblemList';
import { SeverityIcon } from './SeverityIcon';

export const ProblemsPanel = memo(function ProblemsPanel() {
  const t = useTranslate();
  const [index, others] = [useProblemIndex(), useOtherProblems()];
  // Counted apart, so that one new warning about the data still shows among a hundred findings.
  const faults = [...index.faults, ...others.filter(isFault)];
  const [counts, findings] = [
    countBySeverity(faults),
    index.findings + others.filter((other) => !isFault(other)).length,
  ];
  const isEmpty = faults.length + findings === 0;
  const chosen = useNavigation((state) => state.problemsOpen);
  const hasErrors = counts.error > 0;
  const isOpen = chosen === true;
  useEffect(() => {
    if (hasErrors && chosen === undefined) useNavigation.setState({ problemsOpen: true });
  }, [hasErrors, chosen]);

  return (
    <Box
      component="section"
      aria-label={t(messages.title)}
      sx={{ flex: 'none', position: 'relative', borderTop: 1, borderColor: 'divider' }}
    >
      <ButtonBase
        aria-expanded={isOpen}
        onClick={() => useNavigation.setState({ problemsOpen: !isOpen })}
        sx={{
          width: '100%',
          height: 30,
          px: 1.5,
          gap: 1.5,
          font: 'inherit',
          color: 'text.secondary',
          '& > span': { display: 'flex', alignItems: 'center', gap: 0.5 },
        }}
      >
        <Typography variant="subtitle2" component="span" color="textPrimary">
          {t(messages.title)}
        </Typography>
        {isEmpty && (
          <span>
            <CheckCircleOutlined color="success" sx={{ fontSize: 16 }} />
            {t(messages.none)}
          </span>
        )}
        {severities.map(
          (severity) =>
            counts[severity] > 0 && (
              <span key={severity}>
                <SeverityIcon severity={severity} />
                {t(messages.count(severity, counts[severity]))}
              </span>
            ),
        )}
        {findings > 0 && (
          <span>
            <FactCheckOutlined sx={{ fontSize: 16 }} />
            {t(findingMessages.count(findings))}
          </span>
        )}
        <Box component="span" sx={{ ml: 'auto' }}>
          {isOpen ? <ExpandMore /> : <ExpandLess />}
        </Box>
      </ButtonBase>
      {isOpen && (
        <Box sx={{ position: 'absolute', top: 2, right: 40, display: 'flex', '& button': { height: 26 } }}>
          {recordSlots.draw((slots) => slots.problemsButton?.())}
        </Box>
      )}
      {isOpen &&
        (!isEmpty ? (
          <ProblemList />
        ) : (
          <Typography color="textSecondary" sx={{ px: 1.5, pb: 1.25 }}>
            {t(messages.noneInDetail)}
          </Typography>
        ))}
    </Box>
  );
});
