import { Box, Chip, Typography } from '@mui/material';
import { own, type Json } from '#shared/base/json/value';
import type { IncomingArt } from '#shared/contract/sot';
import { gameCode } from '#shared/lock/game-code';
import { fieldsThatDiffer, type LockedValues } from '#shared/lock/locked';
import { shownValue } from '#shared/lock/shown-value';
import { titleOf } from '#shared/lock/summary';
import { present, type SkillStep } from '#shared/lock/versions';
import { card, valueTable } from '../../kit/Panes';
import { useTranslate } from '../../kit/use-language';
import { NewValue, OldValue } from '../../kit/old-and-new';
import { CodeChanges } from '../lock/CodeChanges';
import { VersionComparison } from '../stage/Comparison';
import { FieldName } from './FieldName';
import { approvalMessages as messages } from './messages';
import { OverrideInput } from './OverrideInput';
import { overrideKey, type Typed } from './overrides';

interface Props {
  proposed: SkillStep;
  /** What was approved, or is about to be. */
  final: LockedValues | null;
  /** The page's own heading names it then. */
  isAlone: boolean;
  incomingArt?: IncomingArt;
  /** Present while the PD may type other values. */
  amending?: { typed: Typed; onChange(typed: Typed): void };
}

/** What a proposal does to one skill. */
export function StepCard({ proposed, final, isAlone, incomingArt, amending }: Props) {
  const t = useTranslate();
  const { skill, action, after } = proposed;
  const olds = present(proposed.before);
  const amended = after && final && !amending ? fieldsThatDiffer(after, final) : [];
  const fields = [...new Set([...proposed.fields.map(({ field }) => field), ...amended])];
  const show = (field: string, value: Json | undefined): string => t(shownValue(field, value));
  const { columns } = messages;

  const rows = fields.map((field) => {
    const wanted = own(after ?? {}, field);
    const key = overrideKey(skill, field);
    const isOverruled = after && final && fieldsThatDiffer(after, final).includes(field);
    return (
      <tr key={field}>
        <th scope="row">
          <FieldName field={field} />
        </th>
        {action !== 'add' && (
          <td>
            <OldValue>{[...new Set(olds.map((old) => show(field, own(old, field))))].join(' / ')}</OldValue>
          </td>
        )}
        <td>{isOverruled ? <s>{show(field, wanted)}</s> : <NewValue>{show(field, wanted)}</NewValue>}</td>
        {amended.length > 0 && (
          <td>
            <NewValue>{show(field, own(final ?? {}, field))}</NewValue>
          </td>
        )}
        {amending && (
          <td width={140}>
            <OverrideInput
              field={field}
              proposed={wanted}
              text={amending.typed[key] ?? ''}
              onChange={(text) => amending.onChange({ ...amending.typed, [key]: text })}
            />
          </td>
        )}
      </tr>
    );
  });
  const headings = [
    columns.field,
    action !== 'add' && columns.before,
    columns.proposed,
    amended.length > 0 && columns.approved,
    amending && columns.yours,
  ];

  return (
    <Box
      component="section"
      aria-label={titleOf(proposed)}
      sx={{ ...card, display: 'grid', gridTemplateColumns: 'minmax(0, 1fr)', gap: 1.5 }}
    >
      <Box sx={{ display: isAlone && action === 'change' ? 'none' : 'flex', alignItems: 'center', gap: 1 }}>
        <Typography variant="h6" component="h3">
          {titleOf(proposed)}
        </Typography>
        {action !== 'change' && (
          <Chip
            color={action === 'add' ? 'success' : 'error'}
            variant="outlined"
            label={t(action === 'add' ? messages.added : messages.retired)}
          />
        )}
      </Box>
      {action === 'retire' && <Typography color="textSecondary">{t(messages.retiredDetail)}</Typography>}
      {skill === gameCode && <CodeChanges step={proposed} />}
      {skill !== gameCode && rows.length > 0 && (
        <Box component="table" sx={valueTable}>
          <thead>
            <tr>
              {headings.map(
                (heading) =>
                  heading && (
                    <th key={heading.en} scope="col">
                      {t(heading)}
                    </th>
                  ),
              )}
            </tr>
          </thead>
          <tbody>{rows}</tbody>
        </Box>
      )}
      {skill !== gameCode && (
        <VersionComparison skill={skill} before={proposed.before} after={final} incomingArt={incomingArt} />
      )}
    </Box>
  );
}
