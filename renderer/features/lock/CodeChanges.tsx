import { Box, Typography } from '@mui/material';
import { Fragment } from 'react';
import { codeChangesOf } from '#shared/lock/code-changes';
import type { SkillStep } from '#shared/lock/versions';
import { useTranslate } from '../../kit/use-language';
import { Difference } from '../changes/Difference';

/** What a proposal does to the game's scripts. */
export function CodeChanges({ step }: { step: SkillStep }) {
  const t = useTranslate();
  return (
    <Box
      sx={{
        display: 'grid',
        gridTemplateColumns: 'auto minmax(0, 1fr)',
        gap: '2px 16px',
        alignItems: 'baseline',
        lineHeight: 1.8,
      }}
    >
      {codeChangesOf(step).map(({ name, path, from, to }) => (
        <Fragment key={path + name.en}>
          <Typography color="textSecondary" title={path}>
            {t(name)}
          </Typography>
          <div>{from ? <Difference from={t(from)} to={t(to)} /> : t(to)}</div>
        </Fragment>
      ))}
    </Box>
  );
}
