import type { FileState } from '#shared/storage/files';
import { openWorkspace, withFiles, type Workspace } from '#shared/workspace/workspace';
import type { Store } from '../workspace/store';

const known = new WeakMap<Store, { files: ReadonlyMap<string, FileState>; workspace: Workspace }>();

/** As it is saved, which is all that formats go by. They have no use for the images. Only changed files are parsed. */
export const workspaceIn = (store: Store): Promise<Workspace> =>
  store.read(({ files }) => {
    const last = known.get(store) ?? { files: new Map<string, FileState>(), workspace: openWorkspace([]) };
    const changed = [...files.values()].filter((state) => last.files.get(state.path) !== state);
    const gone = [...last.files.keys()].filter((path) => !files.has(path)).map((path) => ({ path, text: null }));
    const workspace = withFiles(last.workspace, [...changed, ...gone]);
    known.set(store, { files: new Map(files), workspace });
    return workspace;
  });
