import { openDialog } from '../../kit/app-state';
import { chooseFolder } from '../../kit/choose-folder';
import { call } from '../../kit/host/host';
import { openFolder } from '../../session/lifecycle';
import { CloneDialog } from './CloneDialog';
import { NewWorkspaceDialog } from './NewWorkspaceDialog';

export const chooseAndOpen = (): void => chooseFolder(openFolder);

export const askForNewWorkspace = (): void => openDialog(<NewWorkspaceDialog />);

export const askToClone = (): void => openDialog(<CloneDialog />);

export async function openSample(parent: string): Promise<void> {
  const { root } = await call('workspace.create', { template: 'gridspire', parent, name: 'GridSpire' });
  await openFolder(root);
}
