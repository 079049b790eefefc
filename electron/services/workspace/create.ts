import { existsSync, mkdirSync, readFileSync, rmSync, writeFileSync } from 'node:fs';
import { dirname, join, resolve } from 'node:path';
import { Failure } from '#shared/base/failure';
import { printJson } from '#shared/base/json/print';
import { rewriteJson } from '#shared/base/json/rewrite';
import { asObject, type JsonObject } from '#shared/base/json/value';
import { manifestFile, relicsFile, rulesFile } from '#shared/base/paths';
import type { Template } from '#shared/base/templates';
import type { Text } from '#shared/base/text';
import { stateFolderOf } from '../config/locations';
import { makeFolder, renameFile } from '../disk/durable';
import { asFailure, errorCode, ignoreError, readFailure, writeFailure } from '../disk/errors';
import { safeName } from '../disk/names';
import { canonical } from '../disk/paths';
import { commitFiles } from '../git/commit';
import { initRepository } from '../git/init';
import { enclosingRepository } from '../git/repository';
import { renewMarks } from '../transfer/sheets/workspace-marks';
import { workspaceText } from './messages';
import { templateFolder } from '../product';
import { scanArt, scanData } from './scan';
import { Store } from './store';
import { Tree } from './tree';

/** `empty` is the sample's rules alone. */
type Start = Template | 'empty';

/** Turns the template's manifest into the new workspace's. */
type Revise = (manifest: JsonObject) => JsonObject;

export interface Created {
  root: string;
  /** Why a new repository with a first commit could not be made. */
  gitProblem: Text | null;
}

/** The manifest comes last, so that a copy that was cut short is not taken for a workspace. */
function templateFiles(start: Start, name: string, revise: Revise): Map<string, string | Buffer> {
  const folder = templateFolder(start === 'empty' ? 'gridspire' : start);
  const read = (path: string): Buffer => {
    try {
      return readFileSync(join(folder, path));
    } catch (error) {
      throw readFailure(join(folder, path), error);
    }
  };
  const manifest = read(manifestFile).toString();
  const paths =
    start === 'empty' ? [rulesFile] : [...scanData(folder).keys(), ...scanArt(folder).map(({ path }) => path)];
  const files = new Map<string, string | Buffer>(
    paths.filter((path) => path !== manifestFile).map((path) => [path, read(path)]),
  );
  if (start === 'empty') files.set(relicsFile, printJson({ relics: {}, startingRelic: '', relicPool: [] }));
  return files.set(manifestFile, rewriteJson(manifest, revise({ ...asObject(JSON.parse(manifest)), name })));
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
    await commitFiles(await initRepository(root), new Store(root, false), 'Create the workspace', paths);
    return null;
  } catch (error) {
    return asFailure(error).text;
  }
}

export async function initWorkspace(
  folder: string,
  start: Start,
  name: string,
  revise: Revise = (same) => same,
): Promise<Created> {
  const files = templateFiles(start, name, revise);
  writeAllOrNone(resolve(folder), files);
  const root = canonical(folder);
  // An earlier workspace at this path may have left a journal and drafts, which are not this one's.
  await renameFile(stateFolderOf(root), `${stateFolderOf(root)}.before-${Date.now()}`).catch(ignoreError);
  await renewMarks(root).catch(ignoreError);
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
