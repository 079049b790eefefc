import { readdirSync, readFileSync } from 'node:fs';
import { join } from 'node:path';
import { fileURLToPath } from 'node:url';
import { expect } from 'vitest';
import { Failure } from '#shared/base/failure';
import { printJson } from '#shared/base/json/print';
import type { Json } from '#shared/base/json/value';
import { isArtFile, isDataFile } from '#shared/base/paths';
import { checkWorkspace } from '#shared/checks/check';
import { isFault } from '#shared/checks/groups';
import type { Problem } from '#shared/checks/problem';
import type { Kind } from '#shared/schema/kind';
import { invertChanges, type FileState } from '#shared/storage/files';
import type { Committed } from '#shared/workspace/changes/against-head';
import { assign } from '#shared/workspace/commands/assign';
import type { Command } from '#shared/workspace/commands/command';
import { createRecord } from '#shared/workspace/commands/create';
import type { Entry } from '#shared/workspace/entry';
import { vocabularyOf } from '#shared/workspace/vocabulary';
import { findEntry, openWorkspace, textOf, withChanges, withFiles, type Workspace } from '#shared/workspace/workspace';

export const seeded = (numRuns: number) => ({ seed: 20_240_607, numRuns });

/** `folder` is relative to the project. */
const rootOf = (folder: string): string => fileURLToPath(new URL(`../../../${folder}`, import.meta.url));
const pathsIn = (folder: string): string[] =>
  readdirSync(rootOf(folder), { recursive: true, encoding: 'utf8' }).map((path) => path.replaceAll('\\', '/'));

export const filesIn = (folder: string): FileState[] =>
  pathsIn(folder)
    .filter(isDataFile)
    .map((path) => ({ path, text: readFileSync(join(rootOf(folder), path), 'utf8') }));

export const sample = openWorkspace(filesIn('data/gridspire'), pathsIn('data/gridspire').filter(isArtFile));
export const vocabulary = vocabularyOf(sample);
export const strikeFile = 'cards/shared/strike.json';
export const card = (key: string) => ({ kind: 'cards', key }) as const;

const gistOf = ({ rule, file, message }: Problem): string => `${rule} ${file} ${message.en}`;
const sampleNotes = new Set(checkWorkspace(sample).map(gistOf));

/** All but the notes that the sample itself has, and the design's warnings and notes. */
export const newProblems = (workspace: Workspace): Problem[] =>
  checkWorkspace(workspace).filter((problem) => isFault(problem) && !sampleNotes.has(gistOf(problem)));

/** A string is a file's text, null removes the file, and anything else is printed as JSON. */
export const having = (files: Record<string, Json>, workspace = sample): Workspace =>
  withFiles(
    workspace,
    Object.entries(files).map(([path, content]) => ({
      path,
      text: content === null || typeof content === 'string' ? content : printJson(content),
    })),
  );

/** As if edited in a text editor. */
export function replacing(path: string, from: string, to: string, workspace = sample): Workspace {
  expect(textOf(workspace, path)).toContain(from);
  return having({ [path]: textOf(workspace, path)?.replace(from, to) ?? null }, workspace);
}

export const textsOf = ({ files }: Workspace) => Object.fromEntries([...files].map(([path, { text }]) => [path, text]));

export const headOf = ({ files }: Workspace): Committed =>
  new Map([...files].map(([path, { text }]) => [path, { path, text }]));

export function entry<K extends Kind>(workspace: Workspace, kind: K, key: string): Entry<K> {
  const found = findEntry(workspace, kind, key);
  if (!found) throw new Error(`There is no ${key} in ${kind}.`);
  return found;
}

/** Runs a command, and checks that undoing it restores every byte. */
export function run(command: Command, workspace = sample): Workspace {
  const changes = command(workspace);
  for (const { path, from } of changes) expect(from).toBe(textOf(workspace, path));
  const after = withChanges(workspace, changes);
  expect(textsOf(withChanges(after, invertChanges(changes)))).toEqual(textsOf(workspace));
  return after;
}

/** The English reason for which the work is refused. */
export function refusal(work: () => unknown): string {
  try {
    work();
  } catch (error) {
    if (!(error instanceof Failure)) throw error;
    expect(error.text.ko).toMatch(/[가-힣]/);
    return error.text.en;
  }
  throw new Error('It was not refused.');
}

/** The one run of lines that differs, over all files, marked as in git. */
export function changedLines(before: Workspace, after: Workspace): string[] {
  return [...new Set([...before.files.keys(), ...after.files.keys()])].flatMap((path) => {
    const [olds = [], news = []] = [before, after].map((workspace) => textOf(workspace, path)?.split('\n') ?? []);
    while (olds.length > 0 && olds[0] === news[0]) for (const lines of [olds, news]) lines.shift();
    while (olds.length > 0 && olds.at(-1) === news.at(-1)) for (const lines of [olds, news]) lines.pop();
    return [...olds.map((line) => `-${line.trim()}`), ...news.map((line) => `+${line.trim()}`)];
  });
}

/** As `cardwright set` does, making the record first if it is new. */
export function typing(workspace: Workspace, kind: Kind, id: string, ...assignments: string[]): Workspace {
  const made = findEntry(workspace, kind, id)
    ? workspace
    : withChanges(workspace, createRecord(kind, id, { name: id })(workspace));
  return withChanges(made, assign(made, kind, id, assignments));
}
