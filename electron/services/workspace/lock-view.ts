import { isLockFile, isSkillFile, manifestFile } from '#shared/base/paths';
import type { FileState } from '#shared/storage/files';
import { openWorkspace, withFiles, type Workspace } from '#shared/workspace/workspace';

/**
 * The skills, sot/ and the manifest, which says whether the game uses approvals, as a workspace. Only what has changed
 * is parsed again, so the log is seldom replayed.
 */
export class LockView {
  private known = new Map<string, FileState>();
  private workspace = openWorkspace([]);

  of(files: ReadonlyMap<string, FileState>): Workspace {
    const present = new Map(
      [...files].filter(([path]) => isSkillFile(path) || isLockFile(path) || path === manifestFile),
    );
    const changed = [...present.values()].filter(({ path, text, fault }) => {
      const known = this.known.get(path);
      return known?.text !== text || known.fault !== fault;
    });
    const gone = [...this.known.keys()].filter((path) => !present.has(path)).map((path) => ({ path, text: null }));
    this.known = present;
    this.workspace = withFiles(this.workspace, [...changed, ...gone]);
    return this.workspace;
  }
}
