import { Box, ButtonBase } from '@mui/material';
import type { PoolSummary } from '#shared/checks/pools/summary';
import { builtIn } from '#shared/schema/built-in';
import { cardColumns } from '#shared/schema/tables/cards';
import { nameOfId } from '#shared/workspace/workspace';
import { Dot } from '../../../kit/Dot';
import { useTranslate } from '../../../kit/use-language';
import { useSavedWorkspace, useWorkspace } from '../../../session/session-state';
import { colorOf, raritiesOf } from '../../records/cards/colors';
import { FigureList } from '../Panel';
import { poolMessages as messages } from './messages';

interface Props {
  summaries: readonly PoolSummary[];
  chosen: PoolSummary;
  onChoose(pool: string): void;
}

const withDot = { display: 'inline-flex', alignItems: 'center', gap: 0.75 };

export function PoolTable({ summaries, chosen, onChoose }: Props) {
  const t = useTranslate();
  const rarities = raritiesOf(useWorkspace());
  const workspace = useSavedWorkspace();
  return (
    <FigureList sx={{ '& tr > :last-child': { pr: 1 } }}>
      <thead>
        <tr>
          <th>{t(cardColumns.pool.name)}</th>
          <th>{t(builtIn.cards.name)}</th>
          {rarities.map(({ value, name, color }) => (
            <th key={value}>
              <Box component="span" sx={withDot}>
                <Dot square color={color} />
                {t(name)}
              </Box>
            </th>
          ))}
          <th>{t(messages.meanCost)}</th>
          <th>{t(messages.medianValue)}</th>
        </tr>
      </thead>
      <tbody>
        {summaries.map((summary) => {
          const { pool, rarityCounts, meanCost, values } = summary;
          const isChosen = summary === chosen;
          return (
            <Box
              component="tr"
              key={pool.id}
              onClick={() => onChoose(pool.id)}
              sx={{
                cursor: 'pointer',
                bgcolor: isChosen ? 'action.selected' : undefined,
                '&:hover': { bgcolor: 'action.hover' },
              }}
            >
              <th scope="row">
                <ButtonBase
                  aria-pressed={isChosen}
                  sx={{ ...withDot, px: 1, py: 0.25, font: 'inherit', fontWeight: isChosen ? 600 : 400 }}
                >
                  <Dot color={colorOf(workspace, 'pools', pool.id) ?? 'gray'} />
                  {t(nameOfId(workspace, 'pools', pool.id))}
                </ButtonBase>
              </th>
              <td>{pool.cards.length}</td>
              {rarities.map(({ value: rarity }) => (
                <td key={rarity}>{rarityCounts[rarity] || '–'}</td>
              ))}
              <td>{meanCost?.toFixed(2) ?? '–'}</td>
              <td>{values.cards.length > 0 ? values.median.toFixed(1) : '–'}</td>
            </Box>
          );
        })}
      </tbody>
    </FigureList>
  );
}
