import { Alert, Button } from '@mui/material';
import { fileStem } from '#shared/workspace/paths';
import { faultMessages as messages } from '../i18n/faults';
import { useTranslate } from '../i18n/use-language';
import { applyHeld, discardHeld } from '../session/branches';
import { useSession } from '../session/session-state';
import { inBackground } from './app-state';
import { bannerStyle } from './theme';

const mostNamed = 3;

/** One for each branch that has edits waiting for it. */
export function HeldBanners() {
  const t = useTranslate();
  const held = useSession((session) => session.held);
  return [...new Set(held.map(({ branch }) => branch))].map((branch) => {
    const edits = held.filter((edit) => edit.branch === branch);
    const names = [...new Set(edits.flatMap(({ changes }) => changes.map(({ path }) => fileStem(path))))];
    const list =
      names.slice(0, mostNamed).join(', ') + (names.length > mostNamed ? ` +${names.length - mostNamed}` : '');
    return (
      <Alert
        key={branch}
        severity="warning"
        sx={{ ...bannerStyle, '& button': { whiteSpace: 'nowrap' } }}
        action={
          <>
            <Button color="inherit" onClick={() => inBackground(discardHeld(edits))}>
              {t(messages.discard)}
            </Button>
            <Button onClick={() => inBackground(applyHeld(edits))}>{t(messages.applyHere)}</Button>
          </>
        }
      >
        {t(messages.held(branch, list))}
      </Alert>
    );
  });
}
