import { Alert, Button } from '@mui/material';
import { joinTexts, verbatim } from '#shared/base/text';
import { keyOfKnob, type Knob } from '#shared/lab/sweep';
import type { Unread } from '#shared/lab/unread';
import { nameOfId } from '#shared/workspace/workspace';
import { useTranslate } from '../../kit/use-language';
import { useSavedWorkspace } from '../../session/session-state';
import { setLab } from './lab-state';
import { labMessages as messages } from './messages';

interface Props {
  /** The encounter's own numbers that stand in for the one swept. */
  standIns: readonly Knob[];
  unread: Unread | undefined;
  isFlat: boolean;
}

/** Why the number that is swept does less than one would expect, or nothing. */
export function SweepReason({ standIns, unread, isFlat }: Props) {
  const t = useTranslate();
  const workspace = useSavedWorkspace();
  const first = (unread ?? 'overridden') === 'overridden' ? standIns[0] : undefined;
  const values = standIns.map(({ name, value }) => joinTexts([name, verbatim(String(value))], ' '));
  const reason = first
    ? messages.overridden(nameOfId(workspace, first.kind, first.id), joinTexts(values, ', '))
    : unread
      ? messages.unread[unread]
      : isFlat && messages.flat;
  const action = first && (
    <Button
      variant="outlined"
      color="inherit"
      onClick={() => setLab({ swept: { kind: first.kind, id: first.id, knob: keyOfKnob(first) } })}
    >
      {t(messages.varyOverride)}
    </Button>
  );
  return (
    reason && (
      <Alert
        severity="info"
        role="note"
        action={action}
        sx={{ gridColumn: '1 / -1', py: 0, alignItems: 'center', '& .MuiAlert-action': { p: 0, pl: 2, mr: 0 } }}
      >
        {t(reason)}
      </Alert>
    )
  );
}
