import { git, splitAtNul } from './run';

/** A file in a tree; null is none. */
export type GitBlob = { mode: string; id: string } | null;
export type Differences = ReadonlyMap<string, { before: GitBlob; after: GitBlob }>;

/** By each path from the repository's top. `paths` are pathspecs. */
export async function rawDiff(
  top: string,
  command: string,
  args: readonly string[],
  { paths = [], index: indexFile }: { paths?: readonly string[]; index?: string } = {},
): Promise<Differences> {
  const fields = splitAtNul(
    await git(top, [command, '-r', '--raw', '-z', '--no-renames', '--no-abbrev', ...args, '--', ...paths], {
      index: indexFile,
    }),
  );
  const version = (mode = '', id = ''): GitBlob => (Number(mode) === 0 ? null : { mode, id });
  const differences = new Map<string, { before: GitBlob; after: GitBlob }>();
  for (let index = 0; index < fields.length; index += 2) {
    const [oldMode, newMode, oldId, newId] = (fields[index] ?? '').slice(1).split(' ');
    differences.set(fields[index + 1] ?? '', { before: version(oldMode, oldId), after: version(newMode, newId) });
  }
  return differences;
}
