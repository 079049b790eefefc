import { Box } from '@mui/material';
import { useMemo } from 'react';
import type { Masks } from '#shared/stage/art/mask';
import { fitOfRun, meanFitOnHits, shares } from '#shared/stage/fit';
import type { CastRun } from '#shared/stage/simulate';
import { Dot } from '../../kit/Dot';
import { useTranslate } from '../../kit/use-language';
import { percent } from './figure';
import { fitMessages as messages } from './messages';
import { stageColors } from './paint/colors';

const style = {
  px: 1.25,
  py: 0.5,
  display: 'flex',
  flexWrap: 'wrap',
  columnGap: 2,
  fontSize: 12,
  color: stageColors.text,
  bgcolor: stageColors.ruler,
};

/** How well one version's box fits the art, in a line to stand under its pane. */
export function FitShares({ run, masks }: { run: CastRun; masks: Masks }) {
  const t = useTranslate();
  const mean = useMemo(() => meanFitOnHits(run, fitOfRun(run, masks)), [run, masks]);
  return (
    <Box sx={style}>
      {shares.map((share) => (
        <span key={share} data-share={share} title={t(messages[`${share}Help`])}>
          <Dot color={stageColors[share]} /> {t(messages[share])} <b>{mean ? percent(mean[share]) : '—'}</b>
        </span>
      ))}
    </Box>
  );
}
