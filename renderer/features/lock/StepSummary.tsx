import { Box, Typography } from '@mui/material';
import { Fragment } from 'react';
import { gameCode } from '#shared/lock/game-code';
import { stepText } from '#shared/lock/messages';
import { fieldLabel, shownValue } from '#shared/lock/shown-value';
import type { SkillStep } from '#shared/lock/versions';
import { useTranslate } from '../../kit/use-language';
import { Difference } from '../changes/Difference';
import { CodeChanges } from './CodeChanges';

/** One skill's changes, a line for each field. */
export function StepSummary({ step }: { step: SkillStep }) {
  const t = useTranslate();
  const { skill, action, fields } = step;
  if (skill === gameCode && fields.length > 0) return <CodeChanges step={step} />;
  if (action === 'retire' || fields.length === 0) {
    return (
      <Typography color="textSecondary">{t(action === 'retire' ? stepText.retire : stepText.unchanged)}</Typography>
    );
  }
  return (
    <Box
      sx={{
        display: 'grid',
        gridTemplateColumns: 'auto minmax(0, 1fr)',
        gap: '2px 12px',
        alignItems: 'baseline',
        lineHeight: 1.8,
      }}
    >
      {fields.map(({ field, olds, new: value }) => (
        <Fragment key={field}>
          <Typography color="textSecondary">{t(fieldLabel(field))}</Typography>
          <div>
            {action === 'add' ? (
              t(shownValue(field, value))
            ) : (
              <Difference
                from={[...new Set(olds.map((old) => t(shownValue(field, old))))].join(' / ')}
                to={t(shownValue(field, value))}
              />
            )}
          </div>
        </Fragment>
      ))}
    </Box>
  );
}
