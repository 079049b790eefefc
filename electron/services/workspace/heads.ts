// Where git stands for a workspace whose game may have a repository of its own.
import { gameFolderOf } from '../game/folder';
import { gitFolderOf, readHead, type Head } from '../git/head';

/** The game's first. There is one where both lie in the same repository. */
export function gitFoldersOf(root: string): string[] {
  const folders = [gameFolderOf(root) ?? root, root].flatMap((folder) => gitFolderOf(folder) ?? []);
  return [...new Set(folders)];
}

/** An edit may write in both repositories, so it is made for both branches: `game's (workspace's)` where they differ. */
export function headOfWorkspace(root: string): Head {
  const heads = gitFoldersOf(root).map(readHead);
  const [branch, other] = new Set(heads.flatMap((head) => head.branch ?? []));
  return {
    branch: other === undefined ? branch : `${branch} (${other})`,
    operation: heads.find(({ operation }) => operation)?.operation,
  };
}
