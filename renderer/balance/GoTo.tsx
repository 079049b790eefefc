import { Button } from '@mui/material';
import { kindNames } from '#shared/i18n/fields';
import type { Kind } from '#shared/model/kinds';
import { shellMessages } from '../i18n/shell';
import { useTranslate } from '../i18n/use-language';
import { showKind } from '../shell/navigation';

/** The way out of an empty tab, to the records that it lacks. */
export function GoTo({ kind }: { kind: Kind }) {
  const t = useTranslate();
  return (
    <Button variant="outlined" onClick={() => showKind(kind)}>
      {t(shellMessages.goTo(kindNames[kind].many))}
    </Button>
  );
}
