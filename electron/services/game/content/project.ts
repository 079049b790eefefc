// Finds an engine's project in a folder, and lists its files.
import { lstatSync, readdirSync, type Dirent } from 'node:fs';
import { join } from 'node:path';
import { Failure } from '#shared/base/failure';
import { manifestFile } from '#shared/base/paths';
import { engineNames, type EngineName } from '#shared/storage/game/model';
import { composedPath } from '../../disk/composed';
import { ifPossible } from '../../disk/errors';
import { godotReader } from '../godot/reader';
import type { ProjectReader } from '../reader';
import { unityReader } from '../unity/reader';
import { contentText } from './messages';

// Each is only ever given its own digests.
export const readers = { godot: godotReader, unity: unityReader } as Record<
  EngineName,
  ProjectReader<unknown, unknown>
>;

export interface GameProject {
  engine: EngineName;
  /** From the game's folder: empty, or ending in a slash. */
  prefix: string;
}

const deepestProject = 4;
const mostFiles = 1_000_000;

function entriesOf(folder: string): Dirent[] {
  return (ifPossible(() => readdirSync(folder, { withFileTypes: true })) ?? []).filter(
    ({ name }) => !/^\.|[\\:]/.test(name) || name === '.gdignore',
  );
}

/** Links are not followed. An entry's own type calls OneDrive's files links, so the disk is asked about those. */
const kindOf = (folder: string, entry: Dirent) =>
  entry.isSymbolicLink() ? ifPossible(() => lstatSync(join(folder, entry.name))) : entry;

const engineIn = (folder: string): EngineName | undefined => {
  const names = entriesOf(folder).map(({ name }) => name);
  return engineNames.find((engine) => readers[engine].isProject(names));
};

/** Any folder may have one called `Assets`, such as for its README's pictures. */
export function isSurelyProject(folder: string): boolean {
  const engine = engineIn(folder);
  if (engine !== 'unity') return engine !== undefined;
  return [folder, join(folder, 'Assets')].flatMap(entriesOf).some(({ name }) => /^ProjectSettings$|\.meta$/.test(name));
}

/** `onFolder` is told of each folder before it is listed, so that a watch on it misses nothing. */
export function listProject(
  folder: string,
  { engine, prefix }: GameProject,
  onFolder?: (path: string) => void,
): string[] {
  const paths: string[] = [];
  const walk = (at: string): void => {
    const full = join(folder, at);
    onFolder?.(at);
    const entries = entriesOf(full);
    const names = entries.map(({ name }) => name);
    // A workspace's own exports are not the game's.
    const isSkipped =
      at !== prefix && (names.includes(manifestFile) || readers[engine].skips(at.slice(prefix.length, -1), names));
    for (const entry of isSkipped ? [] : entries) {
      const [kind, path] = [kindOf(full, entry), at + composedPath(full, entry.name)];
      if (kind?.isDirectory()) walk(`${path}/`);
      else if (kind?.isFile() && !entry.name.startsWith('.')) paths.push(path);
    }
    if (paths.length > mostFiles) throw new Failure('invalid', contentText.tooManyFiles(folder, mostFiles));
  };
  walk(prefix);
  return paths.sort();
}

/** The nearest to the folder, and of those that are as near, the largest. */
export function findProject(folder: string): GameProject | undefined {
  let level = [''];
  let unlikely: GameProject | undefined;
  for (let depth = 0; depth <= deepestProject && level.length > 0; depth++) {
    const found = level.flatMap((prefix): GameProject[] => {
      const engine = engineIn(join(folder, prefix));
      if (!engine) return [];
      if (isSurelyProject(join(folder, prefix))) return [{ engine, prefix }];
      unlikely ??= { engine, prefix };
      return [];
    });
    if (found.length === 1) return found[0];
    const sized = found.map((project) => ({ project, size: listProject(folder, project).length }));
    if (found.length > 1) return sized.sort((a, b) => b.size - a.size)[0]?.project;
    level = level.flatMap((at) =>
      entriesOf(join(folder, at)).flatMap((entry) =>
        entry.name !== 'node_modules' && kindOf(join(folder, at), entry)?.isDirectory() ? `${at}${entry.name}/` : [],
      ),
    );
  }
  return unlikely;
}
