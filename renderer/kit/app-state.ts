// What belongs to the window whichever workspace is open: settings, dialogs and passing messages.
import type { ReactNode } from 'react';
import { create } from 'zustand';
import { Failure } from '#shared/base/failure';
import { verbatim, type Text } from '#shared/base/text';
import { defaultSettings, type CallOutput, type Settings } from '#shared/contract/calls';
import { call } from './host/host';

export interface Toast {
  id: number;
  message: Text;
  tone: 'info' | 'error';
  action?: { label: Text; run: () => void };
}

interface AppState {
  info?: CallOutput<'app.info'>;
  settings: Settings;
  starting: boolean;
  /** Why the host or a workspace could not be opened. */
  openFailure?: Text;
  dialog?: ReactNode;
  toast?: Toast;
}

export const useApp = create<AppState>(() => ({ settings: defaultSettings, starting: true }));

export const explain = (error: unknown): Text =>
  error instanceof Failure ? error.text : verbatim(error instanceof Error ? error.message : String(error));

let toastCount = 0;
export const notify = (message: Text, action?: Toast['action']): void =>
  useApp.setState({ toast: { id: ++toastCount, message, tone: 'info', action } });

export const reportError = (error: unknown): void =>
  useApp.setState({ toast: { id: ++toastCount, message: explain(error), tone: 'error' } });

export const dismissToast = (): void => useApp.setState({ toast: undefined });

/** Presses the toast's button, which Tab would not reach before it goes. */
export const toastChord = 'F8';
export function takeToastAction(): void {
  const action = useApp.getState().toast?.action;
  dismissToast();
  action?.run();
}

/** Starts work that nothing waits for, and shows its failure. */
export const inBackground = (work: Promise<unknown>): void => void work.catch(reportError);

export const openDialog = (dialog: ReactNode): void => useApp.setState({ dialog });
export const closeDialog = (): void => useApp.setState({ dialog: undefined });

/** While something is being dragged, only its last position is worth keeping. */
export function updateSettings(patch: Partial<Settings>, keep = true): void {
  useApp.setState(({ settings }) => ({
    settings: { ...settings, ...patch, tables: { ...settings.tables, ...patch.tables } },
  }));
  if (keep) inBackground(call('settings.update', patch));
}
