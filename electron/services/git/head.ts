// Where git stands, read from its own files: it is asked before every save, also where git may not be run.
import { existsSync, lstatSync } from 'node:fs';
import { join, parse, resolve } from 'node:path';
import type { Stoppable } from '#shared/contract/held';
import { isTrusted } from '../config/preferences';
import { ifPossible } from '../disk/errors';
import { fromStats, readLocated, foundText } from '../workspace/tree';
import { readRootRefs } from './reftable';
import { enclosingRepository } from './repository';

export interface Head {
  /** `HEAD` when it is detached, but a rebase or a bisect counts as the branch that it will return to. */
  branch?: string;
  /** What git has begun and not finished. */
  operation?: Stoppable;
}

const plainText = (file: string): string | undefined =>
  ifPossible(() => foundText(readLocated(file, fromStats(lstatSync(file)))))?.trim();

const isHash = (text: string): boolean => /^[0-9a-f]{40}/.test(text);

const isOnNetwork = (path: string, top: string): boolean =>
  path.startsWith('\\\\') && parse(path).root !== parse(top).root;

/** Undefined outside a repository. */
export function gitFolderOf(root: string): string | undefined {
  const top = enclosingRepository(root);
  if (top === null) return undefined;
  const place = join(top, '.git');
  if (ifPossible(() => lstatSync(place).isDirectory())) return place;
  // A linked worktree or a submodule names its git folder. Windows would sign in to a stranger's server to look.
  const named = /^gitdir: (.+)/.exec(plainText(place) ?? '')?.[1];
  const folder = named && resolve(top, named);
  return folder && isOnNetwork(folder, top) && !isTrusted(top) ? undefined : folder;
}

function refReader(gitFolder: string): (name: string) => string | null | undefined {
  const folder = join(gitFolder, 'reftable');
  const readList = (): string | undefined => plainText(join(folder, 'tables.list'));
  const list = readList();
  if (list === undefined) return (name) => plainText(join(gitFolder, name));
  const refs = ifPossible(() => readRootRefs(folder, list.split('\n')));
  // Git may have just replaced the tables that were listed.
  return refs || readList() === list ? (name) => refs?.get(name) : refReader(gitFolder);
}

export function readHead(gitFolder: string): Head {
  const ref = refReader(gitFolder);
  const has = (name: string): boolean => existsSync(join(gitFolder, name));
  const text = (name: string): string | undefined => plainText(join(gitFolder, name));

  function operation(): Stoppable | undefined {
    if (has('rebase-apply')) return has('rebase-apply/applying') ? 'am' : 'rebase';
    if (has('rebase-merge')) return 'rebase';
    if (has('MERGE_HEAD')) return 'merge';
    if (ref('REVERT_HEAD') || text('sequencer/todo')?.startsWith('revert')) return 'revert';
    if (ref('CHERRY_PICK_HEAD') || has('sequencer/todo')) return 'cherry-pick';
    return has('BISECT_START') ? 'bisect' : undefined;
  }
  function branch(): string | undefined {
    const head = ref('HEAD') ?? '';
    if (!isHash(head)) return /^ref: refs\/heads\/(.+)/.exec(head)?.[1];
    const rebased = text('rebase-merge/head-name') ?? text('rebase-apply/head-name');
    const start = rebased === undefined ? text('BISECT_START') : /^refs\/heads\/(.+)/.exec(rebased)?.[1];
    return start && !isHash(start) ? start : 'HEAD';
  }
  return { branch: branch(), operation: operation() };
}

/** Undefined outside a repository. */
export function branchOnDisk(root: string): string | undefined {
  const gitFolder = gitFolderOf(root);
  return gitFolder && readHead(gitFolder).branch;
}

export const isOtherBranch = (one: string | undefined, other: string | undefined): boolean =>
  one !== undefined && other !== undefined && one !== other;
