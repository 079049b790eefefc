import { openDialog } from '../../kit/app-state';
import { chooseFolder } from '../../kit/choose-folder';
import { chooseFiles } from '../../kit/files';
import { call } from '../../kit/host/host';
import { openFolder } from '../../session/lifecycle';
import { offerGame } from '../records/game/OpenGameDialog';
import { CloneDialog } from './CloneDialog';
import { NewWorkspaceDialog } from './NewWorkspaceDialog';

/** A folder that is no workspace may be a game's. */
export const chooseAndOpen = (): void =>
  chooseFolder((folder) =>
    openFolder(folder).catch(async (error: unknown) => {
      if (!(await call('content.isGame', { folder }))) throw error;
      offerGame(folder);
    }),
  );

export async function bringSpreadsheet(): Promise<void> {
  const files = await chooseFiles('.xlsx,.xlsm,.csv,.tsv,.txt', true);
  if (files.length > 0) openDialog(<NewWorkspaceDialog sheets={files} />);
}

export const askForNewWorkspace = (): void => openDialog(<NewWorkspaceDialog />);

export const askToClone = (): void => openDialog(<CloneDialog />);

export async function openSample(parent: string): Promise<void> {
  const { root } = await call('workspace.create', { template: 'gridspire', parent, name: 'GridSpire' });
  await openFolder(root);
}
