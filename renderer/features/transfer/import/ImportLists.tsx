import CheckCircleOutlined from '@mui/icons-material/CheckCircleOutlined';
import ErrorOutlined from '@mui/icons-material/ErrorOutlined';
import InfoOutlined from '@mui/icons-material/InfoOutlined';
import { Box, Chip, Typography } from '@mui/material';
import { Fragment } from 'react';
import type { Text } from '#shared/base/text';
import type { ImportSummary } from '#shared/contract/sot';
import { isDeck, targetOfColumn, typeOf, type Column } from '#shared/schema/column';
import { folderColumnOf } from '#shared/storage/records';
import type { ImportPlan, PlannedRecord } from '#shared/transfer/import/plan';
import type { SourcePlace, Remark } from '#shared/transfer/import/reading';
import { placeText } from '#shared/transfer/import/words';
import { fieldDifferences } from '#shared/workspace/changes/describe';
import { usesBrokenBy } from '#shared/workspace/commands/delete';
import { fieldValue, nameOf, type Entry } from '#shared/workspace/entry';
import { fieldText } from '#shared/workspace/field-text';
import { findEntry, nameOfId, tableOf, type Workspace } from '#shared/workspace/workspace';
import { EmptyState } from '../../../kit/EmptyState';
import { useLanguage, useTranslate } from '../../../kit/use-language';
import { VirtualList } from '../../../kit/VirtualList';
import { Difference } from '../../changes/Difference';
import { skillScreenMessages } from '../../stage/skills/messages';
import { importDialogMessages as messages } from '../messages';
import { TransferLine } from '../parts';

/** The end of a long path says most. */
const PlaceLabel = ({ place }: { place: SourcePlace }) => (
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

/** The folder that it is filed in, as a card is in its pool, or else its table. */
function groupOf(workspace: Workspace, entry: Entry): { name: Text; color?: string } {
  const column = folderColumnOf(entry.table);
  const id = column && fieldValue(entry, column.key);
  if (column?.type !== 'reference' || typeof id !== 'string') return { name: entry.table.name };
  const color = findEntry(workspace, column.to, id)?.fields.color;
  return { name: nameOfId(workspace, column.to, id), color: typeof color === 'string' ? color : undefined };
}

function RecordLine({ place, before, after, fields, workspace }: PlannedRecord & { workspace: Workspace }) {
  const [t, language] = [useTranslate(), useLanguage()];
  const { kind } = after;
  const group = groupOf(workspace, after);
  const differences = fieldDifferences(
    workspace,
    { kind, before, after, fields: fields.map(({ key }) => key) },
    language,
  );
  const { title, columns } = after.table;
  const stored = columns.filter(
    ({ key }) => ![title, 'id', folderColumnOf(after.table)?.key].includes(key) && key in after.raw,
  );
  const telling = stored.filter((column) => column.type === 'effects' || isDeck(column));
  const gist = (telling.length > 0 ? telling : stored).slice(0, 8);
  return (
    <TransferLine>
      <Box sx={{ width: 88, flex: 'none' }}>
        <Chip variant="outlined" label={t(group.name)} sx={{ borderColor: group.color }} />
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

export function DeletedList({ plan: { workspace, deleted } }: { plan: ImportPlan }) {
  const t = useTranslate();
  return (
    <VirtualList label={messages.tabs.deleted} items={deleted}>
      {(entry) => {
        const users = new Set(usesBrokenBy(workspace, entry.kind, [entry.key]).map(({ by }) => t(nameOf(by))));
        return (
          <TransferLine>
            <Chip variant="outlined" label={t(groupOf(workspace, entry).name)} />
            <Typography sx={{ fontWeight: 600 }}>{t(nameOf(entry))}</Typography>
            {users.size > 0 && (
              <Typography color="error">{t(messages.stillUsed([...users].slice(0, 8).join(', ')))}</Typography>
            )}
          </TransferLine>
        );
      }}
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
