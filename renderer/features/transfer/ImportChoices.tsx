import { Box, Checkbox, Typography } from '@mui/material';
import { termKey, type UnknownTerm } from '#shared/transfer/import/unknown-terms';
import { nameOf } from '#shared/workspace/entry';
import { entriesOf, tableOf } from '#shared/workspace/workspace';
import { Dropdown } from '../../kit/Dropdown';
import { useTranslate } from '../../kit/use-language';
import { VirtualList } from '../../kit/VirtualList';
import { currentWorkspace, useWorkspace } from '../../session/session-state';
import { withItem } from './ask-host';
import { importDialogMessages as messages } from './messages';
import { TransferPanel } from './parts';

interface Props {
  asksPool: boolean;
  pool: string | undefined;
  unknown: readonly UnknownTerm[];
  declined: ReadonlySet<string>;
  onPool: (pool: string | undefined) => void;
  onDeclined: (declined: ReadonlySet<string>) => void;
}

export function ImportChoices({ asksPool, pool, unknown, declined, onPool, onDeclined }: Props) {
  const t = useTranslate();
  const pools = entriesOf(useWorkspace(), 'pools').map((entry) => ({ value: entry.id, label: nameOf(entry) }));
  if (!asksPool && unknown.length === 0) return null;
  return (
    <Box sx={{ width: 240, flex: 'none', display: 'flex', flexDirection: 'column', gap: 1.5 }}>
      {asksPool && (
        <Dropdown
          label={messages.pool}
          value={pool ?? ''}
          options={[{ value: '', label: messages.automatic }, ...pools]}
          onChange={(chosen) => onPool(chosen || undefined)}
        />
      )}
      {unknown.length > 0 && (
        <TransferPanel>
          <Box sx={{ px: 1.5, py: 1, bgcolor: 'action.hover' }}>
            <Typography sx={{ fontWeight: 600 }}>{t(messages.unknown)}</Typography>
            <Typography variant="caption" color="textSecondary" component="p">
              {t(messages.unknownHelp)}
            </Typography>
          </Box>
          <VirtualList label={messages.unknown} items={unknown}>
            {(term) => (
              <Box
                component="label"
                sx={{ pl: 0.75, pr: 1.5, display: 'flex', alignItems: 'center', gap: 0.5, cursor: 'pointer' }}
              >
                <Checkbox
                  checked={!declined.has(termKey(term))}
                  onChange={(_, isAdded) => onDeclined(withItem(declined, termKey(term), !isAdded))}
                />
                <Typography noWrap sx={{ flex: 1 }}>
                  {term.id}
                </Typography>
                <Typography variant="caption" color="textSecondary">
                  {t(tableOf(currentWorkspace(), term.kind).one)} · {t(messages.uses(term.uses))}
                </Typography>
              </Box>
            )}
          </VirtualList>
        </TransferPanel>
      )}
    </Box>
  );
}
