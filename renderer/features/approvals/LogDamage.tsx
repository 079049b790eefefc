// What is wrong with the log, and the one way out that loses nothing.
import { Alert, Box, Button } from '@mui/material';
import { useState } from 'react';
import type { Text } from '#shared/base/text';
import type { LockState } from '#shared/contract/sot';
import type { Log } from '#shared/lock/log';
import { inBackground, notify, openDialog } from '../../kit/app-state';
import { bannerStyle } from '../../kit/theme';
import { useTranslate } from '../../kit/use-language';
import { screenNames, showScreen } from '../../session/navigation';
import { useSession } from '../../session/session-state';
import { requestLogRepair, tellAndSend } from '../lock/lock-actions';
import { useLocalLog, useLock, useLogFaults } from '../lock/lock-state';
import { keyMessages } from '../lock/messages';
import { EnrolDialog } from './KeyDialogs';
import { approvalMessages as messages } from './messages';

const mostListed = 20;

const headCommit = () => useSession.getState().head?.commit;

interface WayOut {
  advice: Text;
  remedy?: { label: Text; run(): void };
}

function wayOut({ faults }: Log, { restorable, history }: LockState, mend: (paths: string[]) => void): WayOut {
  const voids = faults.flatMap(({ file, isVoid }) => (isVoid ? file : []));
  const takeOut = voids.length > 0 ? { label: messages.takeOut, run: () => mend(voids) } : undefined;
  if (restorable.length > 0)
    return { advice: messages.restorable, remedy: { label: messages.putBack, run: () => mend([]) } };
  if (history === 'none') {
    const remedy = { label: screenNames.changes, run: () => showScreen('changes') };
    return { advice: messages.withoutHistory.none, remedy };
  }
  // The host then takes out only what was never committed.
  if (history === 'shallow') return { advice: messages.withoutHistory.shallow, remedy: takeOut };
  if (takeOut) return { advice: messages.onlyVoid, remedy: takeOut };
  // A newer Cardwright's entry, or a file that another program holds, is no reason to start again.
  if (faults.some(({ rule }) => rule === 'sot-entry')) return { advice: messages.unreadLog };
  const startAgain = { label: keyMessages.enrolTitles.newRoot, run: () => openDialog(<EnrolDialog as="newRoot" />) };
  return { advice: messages.beyondRepair, remedy: startAgain };
}

export function LogDamage() {
  const t = useTranslate();
  const [log, faults, lock] = [useLocalLog(), useLogFaults(), useLock()];
  const [isBusy, setBusy] = useState(false);
  if (faults.length === 0 || !lock.isLoaded) return null;

  const mend = async (paths: string[]): Promise<void> => {
    const before = headCommit();
    setBusy(true);
    await requestLogRepair(paths).finally(() => setBusy(false));
    if (headCommit() === before) notify(messages.logMended);
    else tellAndSend({ message: messages.logMended });
  };
  const { advice, remedy } = wayOut(log, lock, (paths) => inBackground(mend(paths)));
  return (
    <Alert
      severity="error"
      sx={bannerStyle}
      action={
        remedy && (
          <Button variant="outlined" color="inherit" loading={isBusy} sx={{ flex: 'none' }} onClick={remedy.run}>
            {t(remedy.label)}
          </Button>
        )
      }
    >
      <b>{t(advice)}</b>
      <Box component="ul" sx={{ m: 0, pl: 2 }}>
        {faults.slice(0, mostListed).map(({ file, message }, index) => (
          <li key={index}>
            {t(message)}{' '}
            <Box component="span" sx={{ opacity: 0.75 }}>
              ({file})
            </Box>
          </li>
        ))}
      </Box>
    </Alert>
  );
}
