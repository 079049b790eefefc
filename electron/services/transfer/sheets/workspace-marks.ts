// What makes two folders the same workspace. Nothing in its files does, since two games may start from one template.
import { randomUUID } from 'node:crypto';
import { readFileSync, statSync } from 'node:fs';
import { join, relative, resolve, sep } from 'node:path';
import { fileURLToPath } from 'node:url';
import { z } from 'zod';
import { digestOfText } from '#shared/storage/fingerprint';
import { JsonFile } from '../../config/json-file';
import { configFolder } from '../../config/locations';
import { ifPossible } from '../../disk/errors';
import { canonical } from '../../disk/paths';
import { enclosingRepository } from '../../git/repository';

/** Read without git, which may not be run in a repository that is not trusted. */
function originOf(top: string): string | undefined {
  const read = (...path: string[]) => ifPossible(() => readFileSync(resolve(...path), 'utf8').trim());
  const gitFolder = resolve(top, read(top, '.git')?.replace(/^gitdir: /, '') ?? '.git');
  const config = read(gitFolder, read(gitFolder, 'commondir') ?? '', 'config') ?? '';
  const urlOf = (name: string) =>
    new RegExp(`^\\[remote "${name}"\\][^[]*?^\\s*url\\s*=\\s*"?([^"\\r\\n]+)`, 'm').exec(config);
  return (urlOf('origin') ?? urlOf('.*'))?.[1]?.replaceAll('\\\\', '\\');
}

/** The same for a server's https and ssh addresses. */
function placeOf(url: string, top: string, prefix: string): string {
  const [, host, path] =
    /^(?:(?!file:)[a-z+]+:\/\/|(?=[^/\\]{2,}:(?!\/\/)))(?:[^/]*@)?([^/:]+)(?::\d+\/|[:/])\/?(.+)/.exec(url) ?? [];
  if (host) return `${host}/${path?.replace(/(?:\.git)?\/*$/, '')}/${prefix}`.toLowerCase();
  const folder = url.startsWith('file:') ? (ifPossible(() => fileURLToPath(url)) ?? url) : url;
  return canonical(join(resolve(top, folder).replace(/[\\/]\.git$/, ''), prefix));
}

export interface WorkspaceMarks {
  /** Any of these names this workspace: its team's server, its folder's path, and the folder itself, wherever it moves. */
  all: string[];
  /** What a workbook carries. With a server it is the same for the whole team, and so are the workbook's bytes. */
  carried: string[];
  hasTeam: boolean;
}

function marksOfFolder(root: string): string[] {
  const folder = ifPossible(() => statSync(root, { bigint: true }));
  return [root, ...(folder?.birthtimeNs ? [`${folder.ino} ${folder.birthtimeNs}`] : [])].map(digestOfText);
}

/** What stands for a folder's mark since a workspace was last made there. */
const renewals = () => new JsonFile(join(configFolder(), 'sheets', 'marks.json'), z.record(z.string(), z.string()), {});

/** A new workspace is not the one that had its path or its folder before, as one put back from a backup is. */
export async function renewMarks(root: string): Promise<void> {
  const fresh = Object.fromEntries(marksOfFolder(root).map((mark) => [mark, digestOfText(randomUUID())]));
  await renewals().update((known) => ({ ...known, ...fresh }));
}

export function marksOfWorkspace(root: string): WorkspaceMarks {
  const top = enclosingRepository(root);
  const origin = top && originOf(top);
  const shared = origin ? [placeOf(origin, top, relative(top, root).replaceAll(sep, '/'))].map(digestOfText) : [];
  const renewed = renewals().peek();
  const own = marksOfFolder(root).map((mark) => renewed[mark] ?? mark);
  return { all: [...shared, ...own], carried: origin ? shared : own, hasTeam: !!origin };
}
