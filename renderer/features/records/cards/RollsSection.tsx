import { Box, Typography } from '@mui/material';
import { lazy, Suspense, useDeferredValue, useMemo } from 'react';
import type { Amount } from '#shared/rules/dice';
import { distributionOf, outcomeCount } from '#shared/rules/distribution';
import type { Measure } from '#shared/rules/words/word';
import type { Card } from '#shared/schema/tables/cards';
import { meanMeasure, measures, rollsOf } from '#shared/workspace/measures';
import { whenConnected } from '../../../kit/host/connection';
import { Section } from '../../../kit/Section';
import { useTranslate } from '../../../kit/use-language';
import { useSameJson } from '../../../kit/use-same-json';
import { useWasInView } from '../../../kit/use-was-in-view';
import { useUses } from '../../../session/game-parts';
import { showNumber } from '../columns';
import { inspectorMessages } from '../inspector/messages';
import { cardMessages as messages } from './messages';
import { measureNames } from '../messages';

const DistributionChart = lazy(() => whenConnected(() => import('./DistributionChart')));

/** A little over one roll at the limit of 100d1000. */
const mostOutcomes = 120_000;
const chartHeight = 124;

function Roll({ card, measure, rolls }: { card: Card; measure: Measure; rolls: readonly Amount[] }) {
  const t = useTranslate();
  const written = rolls.join(' + ');
  // The chart is the slowest thing in the form, so it is drawn after the rest.
  const steady = useDeferredValue(useSameJson(rolls));
  const distribution = useMemo(
    () => (outcomeCount(steady) > mostOutcomes ? undefined : distributionOf(steady)),
    [steady],
  );
  const [wasInView, chartBox] = useWasInView();
  if (!distribution) return <Typography color="textSecondary">{t(messages.tooManyOutcomes)}</Typography>;
  const { min, chances } = distribution;
  return (
    <Box role="figure" aria-label={t(measureNames[measure].mean)}>
      <Box sx={{ display: 'flex', justifyContent: 'space-between', gap: 1 }}>
        <Typography noWrap variant="body2">
          {t(measureNames[measure].mean)} <b>{written}</b>
        </Typography>
        <Typography variant="body2" color="textSecondary" sx={{ flex: 'none' }}>
          {t(messages.spread(min, min + chances.length - 1, showNumber(meanMeasure(card, measure) ?? 0)))}
        </Typography>
      </Box>
      <Box ref={chartBox} sx={{ height: chartHeight }}>
        <Suspense>
          {wasInView && <DistributionChart distribution={distribution} measure={measure} height={chartHeight} />}
        </Suspense>
      </Box>
    </Box>
  );
}

export function RollsSection({ card }: { card: Card }) {
  const hasDice = useUses().has('dice');
  const rolled = measures
    .map((measure) => ({ measure, rolls: rollsOf(card, measure) }))
    .filter(({ rolls }) => outcomeCount(rolls) > 1);
  return (
    hasDice &&
    rolled.length > 0 && (
      <Section title={inspectorMessages.sections.rolls}>
        {rolled.map(({ measure, rolls }) => (
          <Roll key={measure} card={card} measure={measure} rolls={rolls} />
        ))}
      </Section>
    )
  );
}
