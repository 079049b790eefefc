// The benchmarks' workspaces: real repositories, made once and kept in the system's temporary folder.
import { execFileSync } from 'node:child_process';
import { createHash } from 'node:crypto';
import { existsSync, mkdirSync, readdirSync, readFileSync, renameSync, rmSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { dirname, join } from 'node:path';
import { isArtFile, isDataFile, isWorkspaceFile } from '#shared/base/paths';
import { entriesOf, openWorkspace, type Workspace } from '#shared/workspace/workspace';
import { projectFolder } from '../../build/project.js';
import { generateKey } from '../../electron/services/lock/key-format';
import { markIfAuthentic } from '../../electron/services/lock/signatures';
import { designer, Sandbox } from '../support/sandbox';
import { generatedCards } from './generated-cards';
import { generatedLog, hoursIn, type Commit } from './generated-log';

export interface Size {
  /** The sample's included. */
  cards: number;
  /** Approvals, each with its proposal. */
  logEntries: number;
}

export const small: Size = { cards: 1000, logEntries: 100 };
export const large: Size = { cards: 10_000, logEntries: 1000 };

/** That of the PD's key, which is in `approverKeyFile`. */
export const passphrase = 'benchmark passphrase';
export const approverKeyFile = (size: Size): string => join(dirname(generatedWorkspace(size)), 'pd.pem');

const pathsIn = (root: string): string[] =>
  readdirSync(root, { recursive: true, encoding: 'utf8' })
    .map((path) => path.replaceAll('\\', '/'))
    .filter(isWorkspaceFile)
    .sort();

/** As a host would read it. */
export function workspaceIn(root: string): Workspace {
  const paths = pathsIn(root);
  const files = paths
    .filter(isDataFile)
    .map((path) => markIfAuthentic({ path, text: readFileSync(join(root, path), 'utf8') }));
  return openWorkspace(files, paths.filter(isArtFile));
}

const sampleFolder = join(projectFolder, 'data', 'gridspire');
const sampleFiles = pathsIn(sampleFolder).map((path) => ({ path, to: readFileSync(join(sampleFolder, path)) }));

function fastImportStream(commits: readonly Commit[]): Buffer {
  const data = (content: string | Buffer) => [`data ${Buffer.byteLength(content)}\n`, content, '\n'];
  const parts = commits.flatMap(({ author, date, message, changes }) => [
    `commit refs/heads/main\ncommitter ${author.name} <${author.email}> ${Date.parse(date) / 1000} +0900\n`,
    ...data(message),
    ...changes.flatMap(({ path, to }) => (to === null ? [`D ${path}\n`] : [`M 100644 inline ${path}\n`, ...data(to)])),
  ]);
  return Buffer.concat(parts.map((part) => Buffer.from(part)));
}

function generate(folder: string, { cards, logEntries }: Size): void {
  const sample = workspaceIn(sampleFolder);
  const { signer, pem } = generateKey(passphrase);
  const added = generatedCards(sample, cards - entriesOf(sample, 'cards').length);
  const changes = [...sampleFiles, ...added.map(({ path, text }) => ({ path, to: text }))];
  const first = { author: designer, date: hoursIn(0), message: 'Create the workspace', changes };
  const input = fastImportStream([first, ...generatedLog(sample, logEntries, signer)]);

  const sandbox = new Sandbox();
  sandbox.git('init');
  execFileSync('git', ['fast-import', '--quiet'], { cwd: sandbox.root, env: sandbox.childEnv(), input });
  sandbox.git('reset', '--hard');
  writeFileSync(join(dirname(sandbox.root), 'pd.pem'), pem);
  // In one step, so that a run that is cut short leaves no half of a workspace to be found.
  try {
    renameSync(dirname(sandbox.root), folder);
  } catch (error) {
    if (!existsSync(folder)) throw error;
  } finally {
    rmSync(sandbox.folder, { recursive: true });
  }
}

const sources = ['cards', 'log', 'workspace'].map((name) => join(projectFolder, `tests/bench/generated-${name}.ts`));
const edition = [...sampleFiles.map(({ to }) => to), ...sources.map((file) => readFileSync(file))]
  .reduce((hash, content) => hash.update(content), createHash('sha256'))
  .digest('hex')
  .slice(0, 8);

/** The folder of a repository with the sample, more cards and a signed log. It is shared, so only read it. */
export function generatedWorkspace(size: Size): string {
  const folder = join(tmpdir(), 'cardwright-generated', `${size.cards}-${size.logEntries}-${edition}`);
  mkdirSync(dirname(folder), { recursive: true });
  if (!existsSync(folder)) generate(folder, size);
  return join(folder, 'Grid Spire');
}

/** Replaces the sandbox's workspace with a trusted copy that has no remote. */
export function copyGenerated(sandbox: Sandbox, size: Size): void {
  rmSync(sandbox.root, { recursive: true });
  mkdirSync(sandbox.root);
  sandbox.cloneFrom(generatedWorkspace(size));
  sandbox.git('remote', 'remove', 'origin');
}
