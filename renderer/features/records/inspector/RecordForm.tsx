import { Box, Typography } from '@mui/material';
import { Fragment, useMemo } from 'react';
import type { Entry } from '#shared/workspace/entry';
import { usesOf } from '#shared/workspace/references';
import { FormGrid, Section, Span } from '../../../kit/Section';
import { useTranslate } from '../../../kit/use-language';
import { useWorkspace } from '../../../session/session-state';
import { RollsSection } from '../cards/RollsSection';
import { recordSlots } from '../slots';
import { formOf } from './form-layout';
import { LaggingField } from './LaggingField';
import { inspectorMessages as messages } from './messages';
import { UseList } from './UseList';

function UsedBy({ entry }: { entry: Entry }) {
  const t = useTranslate();
  const workspace = useWorkspace();
  const uses = useMemo(() => usesOf(workspace, entry.kind, new Set([entry.id])), [workspace, entry]);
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

const canBeUsed = ({ kind }: Entry): boolean => !['constants', 'classCombos', 'runs'].includes(kind);

export function RecordForm({ entry }: { entry: Entry }) {
  const own = recordSlots.first((slots) => slots.form?.(entry));
  if (own) return own;
  return (
    <>
      {formOf(entry).map(({ title, fields }) => (
        <Fragment key={title.en}>
          <Section title={title}>
            <FormGrid>
              {fields.map(({ field, columns }) => (
                <Span key={field.key} columns={columns}>
                  <LaggingField entry={entry} field={field} />
                </Span>
              ))}
            </FormGrid>
          </Section>
          {entry.kind === 'cards' && fields.some(({ field }) => field.type === 'effects') && (
            <RollsSection card={entry.value} />
          )}
        </Fragment>
      ))}
      {canBeUsed(entry) && <UsedBy entry={entry} />}
    </>
  );
}
