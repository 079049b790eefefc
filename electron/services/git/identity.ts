import type { Repository } from './repository';
import { askGit, git } from './run';

export interface Identity {
  name: string;
  email: string;
}

/** Null unless the user has set one: git's guess from the PC's name is not an author. */
export async function readIdentity({ top }: Repository): Promise<Identity | null> {
  const author = await askGit(top, ['-c', 'user.useConfigOnly=true', 'var', 'GIT_AUTHOR_IDENT']);
  const [, name, email] = /^(.+) <(.+)> /.exec(author ?? '') ?? [];
  return name && email ? { name, email } : null;
}

export async function setIdentity({ top }: Repository, { name, email }: Identity): Promise<void> {
  await git(top, ['config', '--local', '--replace-all', '--', 'user.name', name]);
  await git(top, ['config', '--local', '--replace-all', '--', 'user.email', email]);
}
