import StyleOutlined from '@mui/icons-material/StyleOutlined';
import { Box, Button, Typography } from '@mui/material';
import { useMemo } from 'react';
import { create } from 'zustand';
import { poolSummaries } from '#shared/checks/pools/summary';
import { builtIn } from '#shared/schema/built-in';
import { nameOfId } from '#shared/workspace/workspace';
import { EmptyState } from '../../../kit/EmptyState';
import { useTranslate } from '../../../kit/use-language';
import { showKind } from '../../../session/navigation';
import { useSavedWorkspace } from '../../../session/session-state';
import { PanelArea, Panel, Panels } from '../Panel';
import { poolMessages as messages } from './messages';
import { CostCurve, ValueBars } from './PoolCharts';
import { PoolTable } from './PoolTable';

/** A larger pool shows this many from each end. */
const barsPerEnd = 24;
const useChosenPool = create<string>(() => '');

export function PoolsTab() {
  const t = useTranslate();
  const workspace = useSavedWorkspace();
  const summaries = useMemo(() => poolSummaries(workspace), [workspace]);
  const chosenId = useChosenPool();
  const chosen = summaries.find(({ pool }) => pool.id === chosenId) ?? summaries[0];
  if (!chosen) {
    return (
      <EmptyState icon={StyleOutlined} title={messages.noCards} detail={messages.noCardsDetail}>
        <Button variant="contained" onClick={() => showKind('cards')}>
          {t(messages.showCards)}
        </Button>
      </EmptyState>
    );
  }

  const { pool, values } = chosen;
  const hasPools = workspace.schema.uses.has('classes');
  const name = hasPools ? nameOfId(workspace, 'pools', pool.id) : builtIn.cards.name;
  const ranked = values.cards.toSorted((a, b) => b.perEnergy - a.perEnergy);
  const shown = ranked.toSpliced(barsPerEnd, Math.max(0, ranked.length - 2 * barsPerEnd));
  const remarks = [
    shown.length < ranked.length && messages.onlyEnds(barsPerEnd, ranked.length),
    ranked.length < pool.cards.length && messages.leftOut(pool.cards.length - ranked.length),
  ];
  return (
    <PanelArea>
      <Panels>
        {hasPools && (
          <Panel title={builtIn.pools.name} columns={8} hint={messages.poolsHint}>
            <Box sx={{ maxHeight: 200, overflow: 'auto' }}>
              <PoolTable summaries={summaries} chosen={chosen} onChoose={(id) => useChosenPool.setState(id, true)} />
            </Box>
          </Panel>
        )}
        <Panel title={messages.costCurve} columns={hasPools ? 4 : 12} hint={messages.curveHint(name)}>
          <CostCurve summary={chosen} />
        </Panel>
        <Panel title={messages.valuePerEnergy} columns={12} hint={messages.valueHint(name)}>
          {shown.length > 0 && <ValueBars cards={shown} median={values.median} />}
          <Typography variant="caption" color="textSecondary">
            {remarks.flatMap((remark) => (remark ? t(remark) : [])).join(' ')}
          </Typography>
        </Panel>
      </Panels>
    </PanelArea>
  );
}
