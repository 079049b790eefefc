import { Box, Button, Chip, Typography } from '@mui/material';
import { Fragment, memo } from 'react';
import type { Kind } from '#shared/schema/kind';
import { folderColumnOf } from '#shared/storage/records';
import { tableOf } from '#shared/workspace/workspace';
import { Dot } from '../../kit/Dot';
import { useTranslate } from '../../kit/use-language';
import { useLatest } from '../../kit/use-latest';
import { useView } from '../../session/navigation';
import { useWorkspace } from '../../session/session-state';
import { colorOf } from './cards/colors';
import { clearFilters, facetOptions, setFilter, toggleFilter } from './facets';
import { recordMessages as messages } from './messages';
import { isFacet } from './query';

interface ChipProps {
  label: string;
  count?: number;
  color?: string;
  isOn: boolean;
  onClick(): void;
}

const countStyle = { marginLeft: 2, padding: '0 4px', fontSize: 10.5, borderRadius: 8, background: '#8884' };

const SteadyChip = memo(({ label, count, color, isOn, onClick }: ChipProps) => (
  <Chip
    aria-pressed={isOn}
    variant={isOn ? 'filled' : 'outlined'}
    color={isOn ? 'primary' : 'default'}
    onClick={onClick}
    sx={{ borderColor: 'divider', border: isOn ? '1px solid transparent' : undefined }}
    label={
      <>
        {color && <Dot color={isOn ? 'currentColor' : color} />}
        {label} {count !== undefined && <span style={countStyle}>{count}</span>}
      </>
    }
  />
));

const FilterChip = ({ onClick, ...rest }: ChipProps) => <SteadyChip {...rest} onClick={useLatest(onClick)} />;

export function FilterPanel({ kind }: { kind: Kind }) {
  const t = useTranslate();
  const workspace = useWorkspace();
  const { filters } = useView(kind);
  return (
    <Box sx={{ width: 520, display: 'grid', gridTemplateColumns: 'auto 1fr', gap: '8px 16px' }}>
      {tableOf(workspace, kind)
        .columns.filter(isFacet)
        .map((field) => {
          const chosen = filters[field.key] ?? [];
          const options = facetOptions(workspace, kind, field).filter(
            ({ value, count }) => count > 0 || chosen.includes(value),
          );
          return (
            options.length > 0 && (
              <Fragment key={field.key}>
                <Typography variant="body2" color="textSecondary" sx={{ pt: 0.25 }}>
                  {t(field.name)}
                </Typography>
                <Box role="group" aria-label={t(field.name)} sx={{ display: 'flex', flexWrap: 'wrap', gap: 0.5 }}>
                  {options.map(({ value, label, count }) => (
                    <FilterChip
                      key={value}
                      label={t(label)}
                      count={count}
                      isOn={chosen.includes(value)}
                      onClick={() => toggleFilter(kind, field.key, value)}
                    />
                  ))}
                </Box>
              </Fragment>
            )
          );
        })}
      <Button sx={{ gridColumn: 2, justifySelf: 'end' }} onClick={() => clearFilters(kind)}>
        {t(messages.clearFilters)}
      </Button>
    </Box>
  );
}

/** The pools, one click away, and whatever other filters are on. */
export const FilterBar = memo(function FilterBar({ kind }: { kind: Kind }) {
  const t = useTranslate();
  const workspace = useWorkspace();
  const { filters } = useView(kind);
  const pool = folderColumnOf(tableOf(workspace, kind));
  const others = tableOf(workspace, kind).columns.filter(
    (field) => field !== pool && (filters[field.key]?.length ?? 0) > 0,
  );
  if (!pool && others.length === 0) return null;
  const pools = filters.pool ?? [];
  return (
    <Box sx={{ px: 1.5, pb: 1, display: 'flex', flexWrap: 'wrap', gap: 0.5, maxHeight: 84, overflowY: 'auto' }}>
      {pool && (
        <FilterChip label={t(messages.all)} isOn={pools.length === 0} onClick={() => setFilter(kind, 'pool', [])} />
      )}
      {pool &&
        facetOptions(workspace, kind, pool).map(({ value, label, count }) => (
          <FilterChip
            key={value}
            label={t(label)}
            count={count}
            color={colorOf(workspace, 'pools', value)}
            isOn={pools.includes(value)}
            onClick={() => setFilter(kind, 'pool', [value])}
          />
        ))}
      {others.map((field) => {
        const chosen = facetOptions(workspace, kind, field).filter(({ value }) => filters[field.key]?.includes(value));
        return (
          <Chip
            key={field.key}
            color="primary"
            variant="outlined"
            label={`${t(field.name)}: ${chosen.map(({ label }) => t(label)).join(', ')}`}
            onDelete={() => setFilter(kind, field.key, [])}
          />
        );
      })}
    </Box>
  );
});
