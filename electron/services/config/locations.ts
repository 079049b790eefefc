import { createHash } from 'node:crypto';
import { homedir } from 'node:os';
import { join, resolve } from 'node:path';

/** Holds what belongs to this person and PC. All hosts share it. */
export function configFolder(): string {
  const { CARDWRIGHT_CONFIG_DIR, APPDATA, XDG_CONFIG_HOME } = process.env;
  if (CARDWRIGHT_CONFIG_DIR) return resolve(CARDWRIGHT_CONFIG_DIR);
  if (process.platform === 'win32') return join(APPDATA || join(homedir(), 'AppData', 'Roaming'), 'Cardwright');
  if (process.platform === 'darwin') return join(homedir(), 'Library', 'Application Support', 'Cardwright');
  return join(XDG_CONFIG_HOME || join(homedir(), '.config'), 'cardwright');
}

export const documentsFolder = (): string => join(homedir(), 'Documents');

export const defaultParentFolder = (documents = documentsFolder()): string =>
  resolve(process.env.CARDWRIGHT_DOCUMENTS_DIR || join(documents, 'Cardwright'));

/** Holds one workspace's journal, mutex, drafts and rescued edits. `root` is canonical. */
export const stateFolderOf = (root: string): string =>
  join(configFolder(), 'workspaces', createHash('sha256').update(root).digest('hex').slice(0, 16));
