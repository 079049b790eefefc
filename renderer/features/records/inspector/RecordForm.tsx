import { Box, Typography } from '@mui/material';
import { Fragment, useMemo } from 'react';
import { shownTables } from '#shared/schema/schema';
import type { Entry } from '#shared/workspace/entry';
import { referredKinds, usesOf } from '#shared/workspace/references';
import { FormGrid, Section, GridSpan } from '../../../kit/Section';
import { useLanguage, useTranslate } from '../../../kit/use-language';
import { useWorkspace } from '../../../session/session-state';
import { BaseLine, OriginFrame } from '../bases/Inheritance';
import { formOf, type FormSection } from '../form/form-layout';
import { FormField } from '../form/FormField';
import { recordSlots } from '../slots';
import { inspectorMessages as messages } from './messages';
import { UseList } from './UseList';

/** Left out where no column of any table could name the record. */
function UsedBy({ entry }: { entry: Entry }) {
  const t = useTranslate();
  const workspace = useWorkspace();
  const uses = useMemo(() => usesOf(workspace, entry.kind, new Set([entry.id])), [workspace, entry]);
  if (!shownTables(workspace.schema).some((table) => referredKinds(table).includes(entry.kind))) return null;
  return (
    <Section title={messages.sections.usedBy}>
      {uses.length === 0 ? (
        <Typography color="textSecondary">{t(messages.unused)}</Typography>
      ) : (
        <Box sx={{ mx: -1, mt: -0.5 }}>
          <UseList uses={uses} />
        </Box>
      )}
    </Section>
  );
}

export const FieldSection = ({ entry, section: { title, fields } }: { entry: Entry; section: FormSection }) =>
  fields.length > 0 && (
    <Section title={title}>
      <FormGrid>
        {fields.map(({ field, columns }) => (
          <GridSpan key={field.key} columns={columns}>
            <OriginFrame entry={entry} field={field}>
              <FormField entry={entry} field={field} />
            </OriginFrame>
          </GridSpan>
        ))}
      </FormGrid>
    </Section>
  );

export function RecordForm({ entry }: { entry: Entry }) {
  const [{ schema }, language] = [useWorkspace(), useLanguage()];
  return (
    <>
      <BaseLine entry={entry} />
      {recordSlots.first((slots) => slots.form?.(entry)) ??
        formOf(entry, schema, language).map((section) => (
          <Fragment key={section.title.en}>
            <FieldSection entry={entry} section={section} />
            {recordSlots.draw((slots) => slots.belowSection?.(entry, section))}
          </Fragment>
        ))}
      <UsedBy entry={entry} />
    </>
  );
}
