import { Alert, Button, CircularProgress } from '@mui/material';
import { fileStem } from '#shared/base/paths';
import type { HeldEdit } from '#shared/contract/held';
import { inBackground } from '../kit/app-state';
import { bannerStyle } from '../kit/theme';
import { useTranslate } from '../kit/use-language';
import { applyHeld, discardHeld } from '../session/branches';
import { faultMessages as messages } from '../session/messages';
import { useSession } from '../session/session-state';

const mostNamed = 3;

const groupOf = ({ branch, during }: HeldEdit): string => (during ? `during ${during}` : branch);

/** What git has under way, then one for each branch that has edits waiting for it, and for those that git took back. */
export function HeldBanners() {
  const t = useTranslate();
  const held = useSession((session) => session.held);
  const operation = useSession((session) => session.operation);
  const banners = [...new Set(held.map(groupOf))].map((group) => {
    const edits = held.filter((edit) => groupOf(edit) === group);
    const during = edits[0]?.during;
    const names = [...new Set(edits.flatMap(({ changes }) => changes.map(({ path }) => fileStem(path))))];
    const list =
      names.slice(0, mostNamed).join(', ') + (names.length > mostNamed ? ` +${names.length - mostNamed}` : '');
    return (
      <Alert
        key={group}
        severity="warning"
        sx={{ ...bannerStyle, '& button': { whiteSpace: 'nowrap' } }}
        action={
          <>
            <Button color="inherit" onClick={() => inBackground(discardHeld(edits))}>
              {t(messages.discard)}
            </Button>
            <Button onClick={() => inBackground(applyHeld(edits))}>
              {t(during ? messages.bringBack : messages.applyHere)}
            </Button>
          </>
        }
      >
        {t(during ? messages.dropped(during, list) : messages.held(group, list))}
      </Alert>
    );
  });
  return (
    <>
      {operation === 'checkout' ? (
        <Alert severity="info" icon={<CircularProgress size={18} aria-hidden />} sx={bannerStyle}>
          {t(messages.checkout)}
        </Alert>
      ) : (
        operation && (
          <Alert severity="warning" sx={bannerStyle}>
            {t(messages.stopped(operation))}
          </Alert>
        )
      )}
      {banners}
    </>
  );
}
