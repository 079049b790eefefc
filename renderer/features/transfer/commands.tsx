// The ways in. The dialogs themselves load when they are first asked for.
import type { SentSource } from '#shared/contract/transfer';
import { inBackground, openDialog } from '../../kit/app-state';
import { enterPendingText } from '../../kit/focus';
import { whenConnected } from '../../kit/host/connection';
import { exportDialogMessages, importDialogMessages } from './messages';

let importCount = 0;

/** Without `sources` the dialog asks for them. */
export function openImport(sources?: Promise<SentSource[]>): void {
  enterPendingText();
  // The dialog shows the failure, but is not there yet to catch it.
  sources?.catch(() => undefined);
  const key = ++importCount;
  inBackground(
    whenConnected(() => import('./import/ImportDialog')).then(({ ImportDialog }) =>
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
