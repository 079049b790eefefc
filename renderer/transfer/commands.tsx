// The ways in. The dialogs themselves load when they are first asked for.
import type { SentSource } from '#shared/contract/transfer';
import { exportDialogMessages, importDialogMessages } from '../i18n/transfer';
import { whenConnected } from '../host/connection';
import { inBackground, openDialog } from '../shell/app-state';
import { enterPendingText } from '../shell/focus';

let importCount = 0;

/** Without `sources` the dialog asks for them. */
export function openImport(sources?: Promise<SentSource[]>): void {
  enterPendingText();
  // The dialog shows the failure, but is not there yet to catch it.
  sources?.catch(() => undefined);
  const key = ++importCount;
  inBackground(
    whenConnected(() => import('./ImportDialog')).then(({ ImportDialog }) =>
      openDialog(<ImportDialog key={key} given={sources} />),
    ),
  );
}

function openExport(): void {
  enterPendingText();
  inBackground(whenConnected(() => import('./ExportDialog')).then(({ ExportDialog }) => openDialog(<ExportDialog />)));
}

export const transferCommands = {
  importFiles: { label: importDialogMessages.command, run: () => openImport() },
  exportFiles: { label: exportDialogMessages.command, run: openExport },
};
