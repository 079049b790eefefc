import { alpha, useTheme } from '@mui/material';
import { ChartsReferenceLine } from '@mui/x-charts/ChartsReferenceLine';
import { LineChart } from '@mui/x-charts/LineChart';
import { studyMeasureNames } from '#shared/lab/messages';
import type { StudyFigures } from '#shared/lab/summary';
import type { StudyMeasure } from '#shared/lab/sums';
import { estimateText } from '#shared/lab/wording';
import { useTranslate } from '../../kit/use-language';
import { useAxisStyle } from './HistogramChart';
import { labMessages as messages } from './messages';

interface Props {
  points: readonly { shown: string; isPresent: boolean; figures: StudyFigures }[];
  measure: StudyMeasure;
  height: number;
}

/** The line, in the band of its 95% interval. */
export function SweepChart({ points, measure, height }: Props) {
  const t = useTranslate();
  const { palette } = useTheme();
  const axis = useAxisStyle();
  const estimates = points.map(({ figures }) => figures[measure]);
  const bounds = estimates.map(({ value, low, high }) =>
    Number.isFinite(high) ? ([Math.max(0, low), high] as const) : ([value, value] as const),
  );
  const [least, most] = [Math.min(...bounds.map(([low]) => low)), Math.max(...bounds.map(([, high]) => high))];
  const room = (most - least) / 10 || 0.05;
  const band = {
    stack: 'band',
    curve: 'linear',
    showMark: false,
    disableHighlight: true,
    valueFormatter: () => null,
  } as const;
  const present = points.find(({ isPresent }) => isPresent);
  const tick = (value: number): string =>
    measure === 'winRate' ? `${Number((value * 100).toFixed(1))}%` : String(Number(value.toFixed(2)));
  return (
    <LineChart
      hideLegend
      skipAnimation
      height={height}
      grid={{ horizontal: true }}
      margin={{ top: 12, right: 28, bottom: 0, left: 0 }}
      sx={{ '& path[data-series^=band][fill=none]': { display: 'none' } }}
      xAxis={[{ ...axis, scaleType: 'point', data: points.map(({ shown }) => shown), height: 26 }]}
      yAxis={[
        {
          ...axis,
          width: 50,
          tickNumber: 5,
          valueFormatter: tick,
          min: Math.max(0, least - room),
          max: Math.min(measure === 'winRate' ? 1 : Infinity, most + room),
        },
      ]}
      series={[
        { ...band, id: 'bandFloor', data: bounds.map(([low]) => low), color: 'transparent' },
        {
          ...band,
          id: 'band',
          area: true,
          data: bounds.map(([low, high]) => high - low),
          color: alpha(palette.primary.main, 0.18),
        },
        {
          id: 'value',
          label: t(studyMeasureNames[measure].title),
          curve: 'linear',
          showMark: true,
          shape: 'circle',
          data: estimates.map(({ value }) => value),
          color: palette.primary.main,
          valueFormatter: (_, { dataIndex }) =>
            estimates[dataIndex] ? estimateText(measure, estimates[dataIndex]) : null,
        },
      ]}
    >
      {present && (
        <ChartsReferenceLine
          x={present.shown}
          label={t(messages.now)}
          labelAlign="end"
          labelStyle={{ fontSize: 11, fill: palette.text.secondary }}
          lineStyle={{ stroke: palette.text.secondary, strokeDasharray: '3 4' }}
        />
      )}
    </LineChart>
  );
}
