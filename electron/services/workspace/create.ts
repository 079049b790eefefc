import { existsSync, mkdirSync, readFileSync, rmSync, writeFileSync } from 'node:fs';
import { dirname, join, resolve } from 'node:path';
import { Failure } from '#shared/base/failure';
import { manifestFile, relicsFile, rulesFile } from '#shared/base/paths';
import type { Text } from '#shared/base/text';
import { stateFolderOf } from '../config/locations';
import { makeFolder, renameFile } from '../disk/durable';
import { asFailure, errorCode, ignoreError, readFailure, writeFailure } from '../disk/errors';
import { safeName } from '../disk/names';
import { canonical } from '../disk/paths';
import { commitFiles } from '../git/commit';
import { initRepository } from '../git/init';
import { enclosingRepository } from '../git/repository';
import { workspaceText } from '../messages';
import { sampleFolder } from '../product';
import { scanArt, scanData } from './scan';
import { Store } from './store';
import { Tree } from './tree';

export type Template = 'sample' | 'empty';

export interface Created {
  root: string;
  /** Why a new repository with a first commit could not be made. */
  gitProblem: Text | null;
}

const asJson = (value: object): string => `${JSON.stringify(value, null, 2)}\n`;

/** The manifest comes last, so that a copy that was cut short is not taken for a workspace. */
function templateFiles(template: Template, name: string): Map<string, string | Buffer> {
  const samplePaths = () => [...scanData(sampleFolder).keys(), ...scanArt(sampleFolder).map(({ path }) => path)];
  const files = new Map<string, string | Buffer>();
  for (const path of template === 'sample' ? samplePaths() : [rulesFile]) {
    try {
      if (path !== manifestFile) files.set(path, readFileSync(join(sampleFolder, path)));
    } catch (error) {
      throw readFailure(join(sampleFolder, path), error);
    }
  }
  if (template === 'empty') files.set(relicsFile, asJson({ relics: {}, startingRelic: '', relicPool: [] }));
  return files.set(manifestFile, asJson({ format: 1, name }));
}

function writeAllOrNone(folder: string, files: ReadonlyMap<string, string | Buffer>): void {
  const tree = new Tree(folder);
  for (const path of [manifestFile, ...files.keys()]) {
    const located = tree.locate(path);
    if (located.kind === 'fault') throw new Failure('refused', workspaceText.notSaved(path, located.fault));
    if (located.kind === 'file' || located.twin !== undefined) {
      throw new Failure('refused', workspaceText.wouldOverwrite(join(folder, path)));
    }
  }
  const begun: string[] = [];
  for (const [path, content] of files) {
    const file = join(folder, path);
    try {
      makeFolder(dirname(file));
      if (!existsSync(file)) begun.push(file);
      writeFileSync(file, content, { flag: 'wx' });
    } catch (error) {
      for (const written of begun) rmSync(written, { force: true });
      throw writeFailure(file, error);
    }
  }
}

async function startHistory(root: string, paths: string[]): Promise<Text | null> {
  // Someone else's repository stays untrusted, whatever is created inside it.
  if (enclosingRepository(root) !== null) return null;
  try {
    await commitFiles(await initRepository(root), new Store(root), 'Create the workspace', paths);
    return null;
  } catch (error) {
    return asFailure(error).text;
  }
}

export async function initWorkspace(folder: string, template: Template, name: string): Promise<Created> {
  const files = templateFiles(template, name);
  writeAllOrNone(resolve(folder), files);
  const root = canonical(folder);
  // An earlier workspace at this path may have left a journal and drafts, which are not this one's.
  await renameFile(stateFolderOf(root), `${stateFolderOf(root)}.before-${Date.now()}`).catch(ignoreError);
  return { root, gitProblem: await startHistory(root, [...files.keys()]) };
}

/** Makes a folder for `name` in `parent`, numbered if the name is taken. */
export function claimFolder(parent: string, name: string): string {
  const stem = safeName(name, 'Workspace');
  for (let number = 1; ; number++) {
    const folder = join(parent, number > 1 ? `${stem} ${number}` : stem);
    try {
      makeFolder(parent);
      mkdirSync(folder);
      return folder;
    } catch (error) {
      if (errorCode(error) !== 'EEXIST' || !existsSync(folder)) throw writeFailure(folder, error);
    }
  }
}
