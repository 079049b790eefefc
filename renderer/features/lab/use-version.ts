import { useEffect, useMemo, useState } from 'react';
import { verbatim, type Text } from '#shared/base/text';
import { workspaceAtCommit } from '#shared/lab/version';
import type { Committed } from '#shared/workspace/changes/against-head';
import type { Workspace } from '#shared/workspace/workspace';
import { inBackground } from '../../kit/app-state';
import { call } from '../../kit/host/host';
import { useSavedWorkspace, useSession } from '../../session/session-state';
import { useLab } from './lab-state';

/** The workspace at the commit chosen for comparison. Undefined while it loads, and where there is no commit. */
export function useVersion(): { name: Text; workspace: Workspace } | undefined {
  const workspace = useSavedWorkspace();
  const root = useSession((session) => session.root);
  const head = useSession((session) => session.head);
  const against = useLab((lab) => lab.against);
  const [loaded, setLoaded] = useState<{ commit: string; files: Committed }>();
  const commit = against?.commit;
  useEffect(() => {
    if (commit === undefined) return undefined;
    let isWanted = true;
    const load = async (): Promise<void> => {
      const files = await call('git.files', { root, commit });
      if (isWanted) setLoaded({ commit, files: new Map(files.map((file) => [file.path, file])) });
    };
    inBackground(load());
    return () => void (isWanted = false);
  }, [root, commit]);

  const files = commit === undefined ? head?.commit && head.files : loaded?.commit === commit && loaded.files;
  const stamp = against?.stamp ?? 'HEAD';
  return useMemo(
    () => (files ? { name: verbatim(stamp), workspace: workspaceAtCommit(files, workspace) } : undefined),
    [files, stamp, workspace],
  );
}
