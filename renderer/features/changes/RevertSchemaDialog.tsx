import { Box, Typography } from '@mui/material';
import type { Committed } from '#shared/workspace/changes/against-head';
import type { Loss } from '#shared/workspace/changes/carry';
import { describeSchemaChange, type SchemaChange } from '#shared/workspace/changes/schema-changes';
import type { Command } from '#shared/workspace/commands/command';
import { revertSchemaChange, withoutChange } from '#shared/workspace/commands/revert-schema';
import { nameOf } from '#shared/workspace/entry';
import { openDialog, reportError } from '../../kit/app-state';
import { OldValue } from '../../kit/old-and-new';
import { FormDialog } from '../../kit/FormDialog';
import { useTranslate } from '../../kit/use-language';
import { VirtualList } from '../../kit/VirtualList';
import { savedWorkspace } from '../../session/session-state';
import { changeMessages as messages } from './messages';

function RevertSchemaDialog({ change, losses, onRevert }: { change: SchemaChange; losses: Loss[]; onRevert(): void }) {
  const t = useTranslate();
  return (
    <FormDialog wide destructive title={messages.revertSchema} action={messages.revert} onSubmit={onRevert}>
      <Typography sx={{ fontWeight: 600 }}>{t(describeSchemaChange(change))}</Typography>
      <Typography>{t(messages.goesWithIt)}</Typography>
      <Box sx={{ height: Math.min(240, 28 * losses.length + 4), display: 'flex' }}>
        <VirtualList label={messages.goesWithIt} items={losses}>
          {({ entry, column, value }) => (
            <Typography noWrap sx={{ lineHeight: '28px' }}>
              {column && `${t(nameOf(entry))}: `}
              <OldValue>{column ? value : t(nameOf(entry))}</OldValue>
            </Typography>
          )}
        </VirtualList>
      </Box>
    </FormDialog>
  );
}

/** It asks first if values or records would go with the change. */
export function revertSchema(head: Committed, change: SchemaChange, revert: (command: Command) => void): void {
  try {
    const { losses } = withoutChange(head, savedWorkspace(), change);
    const onRevert = (): void => revert(revertSchemaChange(head, change, losses));
    if (losses.length === 0) onRevert();
    else openDialog(<RevertSchemaDialog change={change} losses={losses} onRevert={onRevert} />);
  } catch (error) {
    reportError(error);
  }
}
