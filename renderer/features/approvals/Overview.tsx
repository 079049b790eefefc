import { Box, Typography } from '@mui/material';
import { titleOf } from '#shared/lock/summary';
import type { SkillStep } from '#shared/lock/versions';
import { card } from '../../kit/Panes';
import { useTranslate } from '../../kit/use-language';
import { StepSummary } from '../lock/StepSummary';
import { approvalMessages as messages } from './messages';

/** One skill's card fills the window, so without this the others could be approved unseen. */
export function Overview({ steps }: { steps: readonly SkillStep[] }) {
  const t = useTranslate();
  if (steps.length < 2) return null;
  return (
    <Box
      component="section"
      aria-label={t(messages.overview)}
      sx={{ ...card, display: 'grid', gridTemplateColumns: 'repeat(auto-fill, minmax(320px, 1fr))', gap: 1.5 }}
    >
      {steps.map((step) => (
        <div key={step.skill}>
          <Typography variant="subtitle2" component="p">
            {titleOf(step)}
          </Typography>
          <StepSummary step={step} />
        </div>
      ))}
    </Box>
  );
}
