import { call } from '../host/host';
import { openFolder } from '../session/lifecycle';
import { openDialog } from '../shell/app-state';
import { chooseFolder } from './choose-folder';
import { CloneDialog } from './CloneDialog';
import { NewWorkspaceDialog } from './NewWorkspaceDialog';

export const chooseAndOpen = (): void => chooseFolder(openFolder);

export const askForNewWorkspace = (): void => openDialog(<NewWorkspaceDialog />);

export const askToClone = (): void => openDialog(<CloneDialog />);

export async function openSample(parent: string): Promise<void> {
  const { root } = await call('workspace.create', { template: 'sample', parent, name: 'GridSpire' });
  await openFolder(root);
}
