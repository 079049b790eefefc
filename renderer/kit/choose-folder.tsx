// Electron has the system's folder dialog. A browser has none, so there the page draws one.
import { useState, type ReactNode } from 'react';
import { inBackground, openDialog, useApp } from './app-state';
import { FolderDialog } from './FolderDialog';
import { call } from './host/host';

type OnChoose = (folder: string) => void | Promise<void>;

function ask(onChoose: OnChoose, inPage: () => void): void {
  if (useApp.getState().info?.host === 'browser') return inPage();
  inBackground(
    call('folders.choose', { path: null }).then((folder) => (folder === null ? undefined : onChoose(folder))),
  );
}

export const chooseFolder = (onChoose: OnChoose): void =>
  ask(onChoose, () => openDialog(<FolderDialog onChoose={onChoose} />));

/** For a button in a dialog, which must stay open beneath the one that is returned here. */
export function useFolderChoice(onChoose: OnChoose): [choose: () => void, dialog: ReactNode] {
  const [isOpen, setOpen] = useState(false);
  return [
    () => ask(onChoose, () => setOpen(true)),
    isOpen && <FolderDialog onChoose={onChoose} onClose={() => setOpen(false)} />,
  ];
}
