import { useTheme } from '@mui/material';
import { BarChart } from '@mui/x-charts/BarChart';
import { ChartsReferenceLine } from '@mui/x-charts/ChartsReferenceLine';
import { topCost, type PoolSummary } from '#shared/checks/pools/summary';
import type { CardValue } from '#shared/checks/pools/values';
import { cardColumns } from '#shared/schema/tables/cards';
import { nameOf } from '#shared/workspace/entry';
import { useTranslate } from '../../../kit/use-language';
import { showRecord } from '../../../session/navigation';
import { useWorkspace } from '../../../session/session-state';
import { raritiesOf, rarityOf } from '../../records/cards/colors';
import { useAxisStyle } from '../HistogramChart';
import { poolMessages as messages } from './messages';

const shared = { skipAnimation: true, borderRadius: 2, grid: { horizontal: true } };

export function CostCurve({ summary: { curve, rarityCounts } }: { summary: PoolSummary }) {
  const t = useTranslate();
  const axis = useAxisStyle();
  const rarities = raritiesOf(useWorkspace());
  const costs = (Object.values(curve)[0] ?? []).map((_, cost) => (cost === topCost ? `${cost}+` : `${cost}`));
  return (
    <BarChart
      {...shared}
      hideLegend
      height={196}
      margin={{ top: 8, right: 4, bottom: 0, left: 0 }}
      xAxis={[
        {
          ...axis,
          scaleType: 'band',
          data: costs,
          height: 24,
          categoryGapRatio: 0.3,
          valueFormatter: (cost: string, { location }) =>
            location === 'tick' ? cost : `${t(cardColumns.cost.name)} ${cost}`,
        },
      ]}
      yAxis={[{ ...axis, width: 40, tickNumber: 4, tickMinStep: 1 }]}
      series={rarities
        .filter(({ value }) => rarityCounts[value])
        .map(({ value, name, color }) => ({
          label: t(name),
          data: curve[value],
          color,
          stack: 'all',
        }))}
    />
  );
}

/** `cards` are in order, best first. */
export function ValueBars({ cards, median }: { cards: readonly CardValue[]; median: number }) {
  const t = useTranslate();
  const { palette } = useTheme();
  const axis = useAxisStyle();
  const places = cards.map((_, place) => place);
  const workspace = useWorkspace();
  const nameAt = (place: number): string => (cards[place] ? t(nameOf(cards[place].entry)) : '');
  const colorOf = ({ isOutlier, entry }: CardValue): string =>
    isOutlier ? palette.error.main : rarityOf(workspace, entry.value).color;
  const describe = (_: number | null, { dataIndex }: { dataIndex: number }): string => {
    const card = cards[dataIndex];
    return card ? t(messages.valueOf(card.perEnergy, card.value, card.entry.value.cost, card.isOutlier)) : '';
  };
  return (
    <BarChart
      {...shared}
      hideLegend
      height={264}
      margin={{ top: 8, right: 4, bottom: 0, left: 24 }}
      sx={{ cursor: 'pointer' }}
      xAxis={[
        {
          ...axis,
          scaleType: 'band',
          data: places,
          height: 92,
          categoryGapRatio: 0.25,
          valueFormatter: nameAt,
          tickLabelInterval: () => true,
          tickLabelStyle: { ...axis.tickLabelStyle, angle: -45, textAnchor: 'end' },
          colorMap: { type: 'ordinal', values: places, colors: cards.map(colorOf) },
        },
      ]}
      yAxis={[{ ...axis, width: 40, tickNumber: 4 }]}
      series={[{ data: cards.map(({ perEnergy }) => perEnergy), valueFormatter: describe }]}
      onAxisClick={(_, clicked) => {
        const card = cards[clicked?.dataIndex ?? -1];
        if (card) showRecord(card.entry);
      }}
    >
      <ChartsReferenceLine
        y={median}
        label={t(messages.median(median))}
        labelAlign="end"
        labelStyle={axis.tickLabelStyle}
        lineStyle={{ stroke: palette.text.secondary, strokeDasharray: '4 3' }}
      />
    </BarChart>
  );
}
