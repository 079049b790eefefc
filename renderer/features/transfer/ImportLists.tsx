import CheckCircleOutlined from '@mui/icons-material/CheckCircleOutlined';
import ErrorOutlined from '@mui/icons-material/ErrorOutlined';
import InfoOutlined from '@mui/icons-material/InfoOutlined';
import { Box, Chip, Typography } from '@mui/material';
import { Fragment } from 'react';
import type { ImportSummary } from '#shared/contract/sot';
import { targetOfColumn, typeOf, type Column } from '#shared/schema/column';
import type { ImportPlan, PlannedRecord } from '#shared/transfer/import/plan';
import type { Place, Remark } from '#shared/transfer/import/reading';
import { placeText } from '#shared/transfer/import/words';
import { fieldDifferences } from '#shared/workspace/changes/describe';
import { nameOf } from '#shared/workspace/entry';
import { fieldText } from '#shared/workspace/field-text';
import { nameOfId, tableOf, type Workspace } from '#shared/workspace/workspace';
import { EmptyState } from '../../kit/EmptyState';
import { useLanguage, useTranslate } from '../../kit/use-language';
import { VirtualList } from '../../kit/VirtualList';
import { Difference } from '../changes/Difference';
import { colorOf } from '../records/cards/colors';
import { skillScreenMessages } from '../stage/skills/messages';
import { importDialogMessages as messages } from './messages';
import { TransferLine } from './parts';

/** The end of a long path says most. */
const PlaceLabel = ({ place }: { place: Place }) => (
  <Typography
    noWrap
    variant="caption"
    color="textSecondary"
    title={placeText(place)}
    sx={{ flex: 'none', maxWidth: 190, direction: 'rtl' }}
  >
    <bdi>{placeText(place)}</bdi>
  </Typography>
);

function RecordLine({ place, before, after, fields, workspace }: PlannedRecord & { workspace: Workspace }) {
  const [t, language] = [useTranslate(), useLanguage()];
  const { kind } = after;
  const pool = after.kind === 'cards' ? after.value.pool : undefined;
  const differences = fieldDifferences(
    workspace,
    { kind, before, after, fields: fields.map(({ key }) => key) },
    language,
  );
  const { role, title, columns, one, name } = after.table;
  const gist = role
    ? columns.filter(({ key }) => key === 'effects' || key === 'deck' || key === 'desc').slice(0, 1)
    : columns.filter(({ key }) => key !== 'id' && key !== title).slice(0, 8);
  return (
    <TransferLine>
      <Box sx={{ width: 88, flex: 'none' }}>
        <Chip
          variant="outlined"
          label={t(pool === undefined ? (role ? one : name) : nameOfId(workspace, 'pools', pool))}
          sx={{ borderColor: pool && colorOf(workspace, 'pools', pool) }}
        />
      </Box>
      <Typography noWrap title={after.id} sx={{ width: 160, flex: 'none', fontWeight: 600 }}>
        {t(nameOf(after))}
      </Typography>
      {differences.length > 0 ? (
        <Box
          sx={{ flex: 1, display: 'grid', gridTemplateColumns: 'max-content 1fr', gap: '4px 10px', lineHeight: 1.6 }}
        >
          {differences.map(({ key, label, from, to }) => (
            <Fragment key={key}>
              <Box sx={{ color: 'text.secondary' }}>{label}</Box>
              <div>
                <Difference from={from} to={to} />
              </div>
            </Fragment>
          ))}
        </Box>
      ) : (
        <Typography noWrap color="textSecondary" sx={{ flex: 1 }}>
          {gist.flatMap((column) => fieldText(workspace, after, column, language) || []).join(' · ')}
        </Typography>
      )}
      <PlaceLabel place={place} />
    </TransferLine>
  );
}

export function RecordList({ section, plan }: { section: 'added' | 'changed' | 'unchanged'; plan: ImportPlan }) {
  const records = plan[section];
  if (records.length === 0) return <EmptyState icon={InfoOutlined} title={messages.nothing[section]} />;
  return (
    <VirtualList label={messages.tabs[section]} items={records}>
      {(record) => <RecordLine {...record} workspace={plan.workspace} />}
    </VirtualList>
  );
}

/** The columns that the import adds, each with the type that it gets and its first values, and then new choices. */
export function GrownList({ plan }: { plan: ImportPlan }) {
  const [t, language] = [useTranslate(), useLanguage()];
  const { workspace, grown, added, changed } = plan;
  const typeName = (column: Column): string => {
    const to = targetOfColumn(column);
    return t(typeOf(column).name) + (to ? ` → ${t(tableOf(workspace, to).name)}` : '');
  };
  const lines = grown.flatMap(({ table, columns, choices }) => {
    const top = [...changed, ...added].filter(({ after }) => after.kind === table.id).slice(0, 50);
    const samplesOf = (column: Column) =>
      new Set(top.map(({ after }) => fieldText(workspace, after, column, language)));
    return [
      ...columns.map((column) => ({ column, kind: typeName(column), values: [...samplesOf(column)].filter(Boolean) })),
      ...choices.map(({ column, values }) => ({ column, kind: t(messages.gains), values })),
    ];
  });
  return (
    <VirtualList label={messages.tabs.grown} items={lines}>
      {({ column, kind, values }) => (
        <TransferLine>
          <Typography noWrap title={column.key} sx={{ width: 200, flex: 'none', fontWeight: 600 }}>
            {t(column.name)}
          </Typography>
          <Box sx={{ width: 170, flex: 'none' }}>
            <Chip variant="outlined" label={kind} />
          </Box>
          <Typography noWrap color="textSecondary" sx={{ flex: 1 }}>
            {values.join(' · ')}
          </Typography>
        </TransferLine>
      )}
    </VirtualList>
  );
}

export function RemarkList({ section, remarks }: { section: 'notUnderstood' | 'notes'; remarks: Remark[] }) {
  const t = useTranslate();
  if (remarks.length === 0) return <EmptyState icon={CheckCircleOutlined} title={messages.nothing[section]} />;
  const Mark = section === 'notes' ? InfoOutlined : ErrorOutlined;
  return (
    <VirtualList label={messages.tabs[section]} items={remarks}>
      {({ place, cause }) => (
        <TransferLine>
          <Mark color={section === 'notes' ? 'warning' : 'error'} sx={{ alignSelf: 'flex-start' }} />
          <Typography sx={{ flex: 1 }}>{t(cause)}</Typography>
          <PlaceLabel place={place} />
        </TransferLine>
      )}
    </VirtualList>
  );
}

export function ImportedSkills({ summaries }: { summaries: readonly ImportSummary[] }) {
  const t = useTranslate();
  const lines = summaries.flatMap(({ outcome, changes, notes }) => [
    { words: skillScreenMessages.importOutcomes[outcome], isHeading: true },
    ...[...changes, ...(notes.length > 0 ? [skillScreenMessages.importsNotes(notes)] : [])].map((words) => ({
      words,
      isHeading: false,
    })),
  ]);
  return (
    <VirtualList label={messages.tabs.skills} items={lines}>
      {({ words, isHeading }) => (
        <TransferLine sx={isHeading ? { fontWeight: 600, bgcolor: 'action.hover' } : {}}>{t(words)}</TransferLine>
      )}
    </VirtualList>
  );
}
