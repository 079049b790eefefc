import { useTheme } from '@mui/material';
import { BarChart } from '@mui/x-charts/BarChart';
import { memo } from 'react';
import type { Distribution } from '#shared/rules/distribution';
import type { Measure } from '#shared/rules/words/word';
import { useTranslate } from '../../../kit/use-language';
import { cardMessages as messages } from './messages';

const mostBars = 60;
const percent = (chance: number): string => `${Number((chance * 100).toPrecision(3))}%`;
const sum = (chances: Float64Array): number => chances.reduce((total, chance) => total + chance, 0);

/** Neighbouring totals share a bar when there are too many to draw one each. */
function barsOf({ min, chances }: Distribution) {
  const width = Math.ceil(chances.length / mostBars);
  return Array.from({ length: Math.ceil(chances.length / width) }, (_, bar) => {
    const [from, to] = [bar * width, Math.min(chances.length, (bar + 1) * width)];
    const label = to - from === 1 ? `${min + from}` : `${min + from}~${min + to - 1}`;
    return { label, chance: sum(chances.subarray(from, to)), orMore: sum(chances.subarray(from)) };
  });
}

function DistributionChart({
  distribution,
  measure,
  height,
}: {
  distribution: Distribution;
  measure: Measure;
  height: number;
}) {
  const t = useTranslate();
  const { palette } = useTheme();
  const bars = barsOf(distribution);
  const color = { damage: palette.error.main, shield: palette.info.main, healing: palette.success.main }[measure];
  const axis = {
    disableLine: true,
    disableTicks: true,
    tickLabelStyle: { fontSize: 11, fill: palette.text.secondary },
  };
  const describe = (chance: number | null, { dataIndex }: { dataIndex: number }): string =>
    t(messages.atLeast(percent(chance ?? 0), percent(bars[dataIndex]?.orMore ?? 0)));
  return (
    <BarChart
      hideLegend
      skipAnimation
      height={height}
      borderRadius={2}
      grid={{ horizontal: true }}
      margin={{ top: 10, right: 0, bottom: 0, left: 0 }}
      xAxis={[{ ...axis, scaleType: 'band', data: bars.map(({ label }) => label), height: 24, categoryGapRatio: 0.18 }]}
      yAxis={[{ ...axis, width: 42, tickNumber: 3, valueFormatter: percent }]}
      series={[{ data: bars.map(({ chance }) => chance), color, label: t(messages.chance), valueFormatter: describe }]}
    />
  );
}

export default memo(DistributionChart);
