import { execFile } from 'node:child_process';
import { readdirSync, readFileSync } from 'node:fs';
import { join, sep } from 'node:path';
import { expect } from 'vitest';
import { projectFolder } from '../../build/project.js';
import { isFile } from '../../electron/services/disk/paths';
import type { Environment } from '../support/sandbox';

export const filesIn = (folder: string): string[] =>
  readdirSync(folder, { recursive: true, encoding: 'utf8' })
    .filter((path) => isFile(join(folder, path)))
    .map((path) => path.replaceAll(sep, '/'))
    .sort();

export const sampleFiles = filesIn(join(projectFolder, 'data', 'gridspire'));

/** Byte for byte, but for the manifest, which takes the new workspace's name. */
export function expectSampleIn(root: string): void {
  expect(filesIn(root).filter((path) => !path.startsWith('.git/'))).toEqual(sampleFiles);
  const differs = (path: string) =>
    !readFileSync(join(root, path)).equals(readFileSync(join(projectFolder, 'data', 'gridspire', path)));
  expect(sampleFiles.filter(differs)).toEqual(['cardwright.json']);
}

/** Runs a Node script, and returns what it printed. */
export const runNode = (args: string[], cwd: string, env?: Environment): Promise<string> =>
  new Promise((resolve, reject) =>
    execFile(process.execPath, args, { cwd, env }, (error, stdout) =>
      error ? reject(new Error(`${error.message}\n${stdout}`)) : resolve(stdout),
    ),
  );
