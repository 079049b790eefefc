import { Button } from '@mui/material';
import type { Kind } from '#shared/schema/kind';
import { tableOf } from '#shared/workspace/workspace';
import { shellMessages } from '../../kit/messages';
import { useTranslate } from '../../kit/use-language';
import { showKind } from '../../session/navigation';
import { useWorkspace } from '../../session/session-state';

/** The way out of an empty tab, to the records that it lacks. */
export function GoTo({ kind }: { kind: Kind }) {
  const t = useTranslate();
  return (
    <Button variant="outlined" onClick={() => showKind(kind)}>
      {t(shellMessages.goTo(tableOf(useWorkspace(), kind).name))}
    </Button>
  );
}
