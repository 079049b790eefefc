import { join } from 'node:path';
import { z } from 'zod';
import { defaultSettings, settingsSchema, type Settings } from '#shared/contract/calls';
import { JsonFile } from './json-file';
import { configFolder } from './locations';

const recentCount = 12;

/** Loose, so that keys from another version of the editor survive a change made by this one. */
const settingsFile = () => new JsonFile(join(configFolder(), 'settings.json'), settingsSchema.partial().loose(), {});

const folderList = (name: string) => new JsonFile(join(configFolder(), name), z.array(z.string()), []);
const recentFile = () => folderList('recent.json');
const trustedFile = () => folderList('trusted.json');

export const readSettings = (): Settings => settingsSchema.parse({ ...defaultSettings, ...settingsFile().peek() });

export const saveSettings = (changes: Partial<Settings>): Promise<void> =>
  settingsFile().update((stored) => ({ ...stored, ...changes, tables: { ...stored.tables, ...changes.tables } }));

export const recentFolders = (): string[] => recentFile().peek();

export const rememberRecent = (root: string): Promise<void> =>
  recentFile().update((roots) => [...new Set([root, ...roots])].slice(0, recentCount));

export const forgetRecent = (root: string): Promise<void> =>
  recentFile().update((roots) => roots.filter((other) => other !== root));

/** Trust belongs to a repository's top folder, since that is whose configuration git would obey. */
export const isTrusted = (top: string): boolean => trustedFile().peek().includes(top);

export const trust = (top: string): Promise<void> => trustedFile().update((tops) => [...new Set([...tops, top])]);
