import { useTheme } from '@mui/material';
import { BarChart } from '@mui/x-charts/BarChart';
import type { Text } from '#shared/base/text';
import { binsOf, combined, type Histogram } from '#shared/lab/histogram';
import { useTranslate } from '../../kit/use-language';
import type { Tone } from './Estimates';
import { labMessages as messages } from './messages';

interface Props {
  series: readonly { name: Text; tone: Tone; histogram: Histogram }[];
  runs: number;
  /** Side by side, and not stacked. */
  apart?: boolean;
  height?: number;
  /** Values that the axis reaches, whether or not they came up. */
  span?: readonly [number, number];
  /** With the seed of a battle in the part of the bar that was clicked, and that part's name. */
  onPick?(seed: number, value: number, name: Text): void;
}

const mostBars = 32;
const percent = (share: number | null): string => `${Number(((share ?? 0) * 100).toPrecision(2))}%`;

export function useAxisStyle() {
  const { palette } = useTheme();
  return { disableLine: true, disableTicks: true, tickLabelStyle: { fontSize: 11, fill: palette.text.secondary } };
}

/** Neighbouring values share a bar where there are too many for one each. */
export function HistogramChart({ series, runs, apart, height = 168, span, onPick }: Props) {
  const t = useTranslate();
  const { palette } = useTheme();
  const axis = useAxisStyle();
  const all = binsOf(combined(series.map(({ histogram }) => histogram)));
  const [lowest, highest] = [all[0]?.value ?? 0, all.at(-1)?.value ?? 0];
  // A lone bar would fill the whole chart.
  const room = highest - lowest < 4 ? 2 : 0;
  const [least, most] = span
    ? [Math.min(span[0], lowest), Math.max(span[1], highest)]
    : [Math.max(0, lowest - room), highest + room];
  const width = Math.ceil((most - least + 1) / (apart ? mostBars * 0.75 : mostBars));
  const barOf = (value: number): number => Math.floor((value - least) / width);
  const starts = Array.from({ length: barOf(most) + 1 }, (_, bar) => least + bar * width);
  const sharesOf = (histogram: Histogram): number[] => {
    const shares = starts.map(() => 0);
    for (const [value, { count }] of histogram) shares[barOf(value)] = (shares[barOf(value)] ?? 0) + count / runs;
    return shares;
  };
  const shown = series.filter(({ histogram }) => histogram.size > 0);
  return (
    <BarChart
      skipAnimation
      localeText={{ noData: t(messages.noSuchBattle) }}
      hideLegend={shown.length < 2}
      height={shown.length < 2 ? height : height - 22}
      borderRadius={2}
      grid={{ horizontal: true }}
      margin={{ top: 8, right: 4, bottom: 0, left: 0 }}
      sx={{ cursor: onPick && 'pointer' }}
      slotProps={{ legend: { sx: { m: 0, height: 22, fontSize: 11.5 } } }}
      xAxis={[
        {
          ...axis,
          scaleType: 'band',
          data: starts,
          height: 24,
          categoryGapRatio: 0.18,
          barGapRatio: 0,
          valueFormatter: (start: number, { location }) =>
            width > 1 && location !== 'tick' ? `${start}~${start + width - 1}` : String(start),
        },
      ]}
      yAxis={[{ ...axis, width: 42, tickNumber: 3, valueFormatter: percent }]}
      series={shown.map(({ name, tone, histogram }) => ({
        id: name.en,
        label: t(name),
        data: sharesOf(histogram),
        color: tone === 'muted' ? palette.action.disabled : palette[tone].main,
        stack: apart ? undefined : 'all',
        valueFormatter: percent,
      }))}
      onAxisClick={({ target }, clicked) => {
        const parts = shown.flatMap(({ name, histogram }) => {
          const bin = binsOf(histogram).find(({ value }) => barOf(value) === clicked?.dataIndex);
          return bin ? [{ name, ...bin }] : [];
        });
        const hit =
          target instanceof Element ? target.closest('[data-series]')?.getAttribute('data-series') : undefined;
        // A click above a bar, which is the only way to reach a thin one, is nearest to its top part.
        const part = parts.find(({ name }) => name.en === hit) ?? parts.at(-1);
        if (part) onPick?.(part.seed, part.value, part.name);
      }}
    />
  );
}
