import { Box, Button, Chip, TextField, Typography } from '@mui/material';
import { Fragment, memo, useState } from 'react';
import { typeOf } from '#shared/schema/column';
import type { Kind } from '#shared/schema/kind';
import { folderColumnOf } from '#shared/storage/records';
import { shownEntries } from '#shared/workspace/shown-entries';
import { tableOf } from '#shared/workspace/workspace';
import { Dot } from '../../kit/Dot';
import { bestMatches } from '../../kit/matching';
import { useTranslate } from '../../kit/use-language';
import { useLatest } from '../../kit/use-latest';
import { useView } from '../../session/navigation';
import { useWorkspace } from '../../session/session-state';
import { colorOf } from './cards/colors';
import { clearFilters, facetOptions, setFilter, toggleFilter, type FacetOption } from './facets';
import { empty, facetsOf, filled, filtersOn, spanIn, spanValue, type Facet, type NumberSpan } from './filtering';
import { recordMessages as messages } from './messages';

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

const mostChips = 24;

function SpanBoxes({ kind, facet, span }: { kind: Kind; facet: Facet; span: NumberSpan }) {
  const t = useTranslate();
  const set = (next: NumberSpan): void =>
    setFilter(kind, facet.key, (next.from ?? next.to) === undefined ? [] : [spanValue(next)]);
  return (['from', 'to'] as const).map((end) => (
    <TextField
      key={end}
      type="number"
      placeholder={t(end === 'from' ? messages.from : messages.upTo)}
      value={span[end] ?? ''}
      sx={{ width: 110, '& input': { py: 0.25 } }}
      slotProps={{ htmlInput: { step: 'any', 'aria-label': t(end === 'from' ? messages.from : messages.upTo) } }}
      onChange={({ target }) => set({ ...span, [end]: target.value === '' ? undefined : Number(target.value) })}
    />
  ));
}

/** Where there are too many values to list, numbers are given as a span, and the rest are searched. */
function FacetChoices({ kind, facet, options }: { kind: Kind; facet: Facet; options: readonly FacetOption[] }) {
  const t = useTranslate();
  const chosen = useView(kind).filters[facet.key] ?? [];
  const [search, setSearch] = useState('');
  const isLong = options.length > mostChips;
  const span = spanIn(chosen[0]);
  const holdsNumbers = !typeOf(facet.shape).facets && options.every(({ value }) => Number.isFinite(Number(value)));
  // A formula's fractions are no values to pick from.
  const hasFractions = typeOf(facet.shape).isComputed && options.some(({ value }) => value.includes('.'));
  if (span || ((isLong || hasFractions) && holdsNumbers))
    return <SpanBoxes kind={kind} facet={facet} span={span ?? {}} />;
  const found = isLong
    ? bestMatches(
        options.toSorted((a, b) => b.count - a.count),
        search,
        ({ label }) => [label.en, label.ko],
      ).slice(0, mostChips / 2)
    : options;
  const shown = [...found, ...options.filter((option) => chosen.includes(option.value) && !found.includes(option))];
  return (
    <>
      {isLong && (
        <TextField
          placeholder={t(messages.findAmong(options.length))}
          value={search}
          sx={{ width: 130, '& input': { py: '2px' } }}
          slotProps={{ htmlInput: { 'aria-label': t(messages.findAmong(options.length)) } }}
          onChange={({ target }) => setSearch(target.value)}
        />
      )}
      {shown.map(({ value, label, color, count }) => (
        <FilterChip
          key={value}
          label={t(label)}
          color={color}
          count={count}
          isOn={chosen.includes(value)}
          onClick={() => toggleFilter(kind, facet.key, value)}
        />
      ))}
    </>
  );
}

export function FilterPanel({ kind }: { kind: Kind }) {
  const t = useTranslate();
  const workspace = useWorkspace();
  const { filters } = useView(kind);
  const total = shownEntries(workspace, kind).length;
  const rows = facetsOf(tableOf(workspace, kind)).flatMap((facet) => {
    const chosen = filters[facet.key] ?? [];
    const options = facetOptions(workspace, kind, facet).filter(
      ({ value, count }) => count > 0 || chosen.includes(value),
    );
    // That all are empty, or that all are filled in, tells no rows apart.
    const isIdle = options.every(({ value, count }) => count === total && (value === empty || value === filled));
    return isIdle && chosen.length === 0 ? [] : { facet, options };
  });
  return (
    <Box
      sx={{ width: 520, display: 'grid', gridTemplateColumns: 'fit-content(170px) minmax(0, 1fr)', gap: '8px 16px' }}
    >
      {rows.map(({ facet, options }) => (
        <Fragment key={facet.key}>
          <Typography variant="body2" color="textSecondary" sx={{ pt: 0.25, overflowWrap: 'anywhere' }}>
            {t(facet.label)}
          </Typography>
          <Box role="group" aria-label={t(facet.label)} sx={{ display: 'flex', flexWrap: 'wrap', gap: 0.5 }}>
            <FacetChoices kind={kind} facet={facet} options={options} />
          </Box>
        </Fragment>
      ))}
      {rows.length === 0 && (
        <Typography color="textSecondary" sx={{ gridColumn: 'span 2' }}>
          {t(messages.nothingToFilter)}
        </Typography>
      )}
      <Button sx={{ gridColumn: 2, justifySelf: 'end' }} onClick={() => clearFilters(kind)}>
        {t(messages.clearFilters)}
      </Button>
    </Box>
  );
}

/** The folders, such as the pools of cards, one click away, and whatever other filters are on. */
export const FilterBar = memo(function FilterBar({ kind }: { kind: Kind }) {
  const t = useTranslate();
  const workspace = useWorkspace();
  const { filters } = useView(kind);
  const table = tableOf(workspace, kind);
  const folder = facetsOf(table).find(({ shape }) => shape === folderColumnOf(table));
  const others = filtersOn(table, filters).filter(({ facet }) => facet !== folder);
  if (!folder && others.length === 0) return null;
  const folders = filters[folder?.key ?? ''] ?? [];
  return (
    <Box sx={{ px: 1.5, pb: 1, display: 'flex', flexWrap: 'wrap', gap: 0.5, maxHeight: 84, overflowY: 'auto' }}>
      {folder && (
        <FilterChip
          label={t(messages.all)}
          isOn={folders.length === 0}
          onClick={() => setFilter(kind, folder.key, [])}
        />
      )}
      {folder &&
        facetOptions(workspace, kind, folder).map(({ value, label, count }) => (
          <FilterChip
            key={value}
            label={t(label)}
            count={count}
            color={'to' in folder.shape ? colorOf(workspace, folder.shape.to, value) : undefined}
            isOn={folders.includes(value)}
            onClick={() => setFilter(kind, folder.key, [value])}
          />
        ))}
      {others.map(({ facet, wanted }) => {
        const chosen = facetOptions(workspace, kind, facet).filter(({ value }) => wanted.includes(value));
        return (
          <Chip
            key={facet.key}
            color="primary"
            variant="outlined"
            label={`${t(facet.label)}: ${chosen.map(({ label }) => t(label)).join(', ')}`}
            onDelete={() => setFilter(kind, facet.key, [])}
          />
        );
      })}
    </Box>
  );
});
