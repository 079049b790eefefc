import { Box, Typography } from '@mui/material';
import { useStore } from 'zustand';
import { meterSeconds } from '#shared/stage/test-bench';
import { Section } from '../../../kit/Section';
import { useTranslate } from '../../../kit/use-language';
import { roundedFigure } from '../figure';
import { timelineMessages } from '../messages';
import { titleOfSpec, type StageSkills } from '../specs';
import { benchMessages as messages } from './messages';
import type { RunningBench } from './use-bench';

const readingsPerSecond = 5;

const style = {
  display: 'grid',
  gap: 1.25,
  fontVariantNumeric: 'tabular-nums',
  '& dl': { m: 0, display: 'flex', gap: 3 },
  '& dt, & small': { fontSize: 11.5, color: 'text.secondary' },
  '& dd': { m: 0, fontSize: 24, fontWeight: 700, lineHeight: 1.2 },
  '& p': { m: 0, display: 'flex', justifyContent: 'space-between', gap: 1 },
  '& .bar': { my: '3px', height: 6, display: 'flex', borderRadius: 1, overflow: 'hidden', bgcolor: 'action.hover' },
  '& i': { bgcolor: 'primary.main' },
  '& i + i': { opacity: 0.45 },
};

export function DamageMeter({
  stageSkills,
  running: { bench, ticker },
}: {
  stageSkills: StageSkills;
  running: RunningBench;
}) {
  const t = useTranslate();
  useStore(ticker, ({ frame }) => Math.floor((frame * readingsPerSecond) / stageSkills.frameRate));
  const rows = stageSkills.specs
    .flatMap((spec) => [bench.tallies.get(spec.id) ?? []].flat().map((tally) => ({ spec, ...tally })))
    .sort((a, b) => b.damage - a.damage);
  const widthOf = (damage: number) => ({ width: `${(100 * damage) / (rows[0]?.damage || 1)}%` });
  return (
    <Section title={messages.meter}>
      <Box sx={style}>
        <dl>
          <div>
            <dt>{t(timelineMessages.total)}</dt>
            <dd data-number="total">{roundedFigure(rows.reduce((sum, { damage }) => sum + damage, 0))}</dd>
          </div>
          <div>
            <dt>{t(messages.recent(meterSeconds))}</dt>
            <dd>{roundedFigure(Math.round(bench.damagePerSecond * 10) / 10)}</dd>
          </div>
        </dl>
        {rows.length === 0 && <Typography color="textSecondary">{t(messages.nothingYet)}</Typography>}
        {rows.map(({ spec, hits, damage, byClone }) => (
          <div key={spec.id}>
            <p>
              {titleOfSpec(spec)} <b>{roundedFigure(damage)}</b>
            </p>
            <div className="bar">
              <i style={widthOf(damage - byClone)} />
              <i style={widthOf(byClone)} />
            </div>
            <small>
              {t(messages.hits(hits))}
              {byClone > 0 && ` · ${t(messages.byClone(roundedFigure(byClone)))}`}
            </small>
          </div>
        ))}
      </Box>
    </Section>
  );
}
