// A proposal that is fetched but not merged is shown with the art that came with it, which is in no file yet.
import { useEffect, useMemo, useState } from 'react';
import type { IncomingArt } from '#shared/contract/sot';
import type { Masks } from '#shared/stage/art/mask';
import { imagePathsOf, type SkillStage } from '#shared/stage/stage-files';
import { withFiles, type Workspace } from '#shared/workspace/workspace';
import { call } from '../../kit/host/host';
import { useSession, useWorkspace } from '../../session/session-state';
import { decode, masksOf, useImages, type Images } from './images';

export function useWorkspaceWith(incoming: IncomingArt | undefined): Workspace {
  const workspace = useWorkspace();
  return useMemo(() => (incoming ? withFiles(workspace, incoming.stages) : workspace), [workspace, incoming]);
}

const none: Images = new Map();

/** `isUnreadable` is for an image that only a checkout can give, as one under Git LFS. */
export function useImagesWith(
  incoming: IncomingArt | undefined,
  stages: readonly Pick<SkillStage, 'art'>[],
): { images: Images; masks: Masks; isUnreadable: boolean } {
  const own = useImages(stages).images;
  const [arrived, setArrived] = useState(none);
  const commit = incoming?.commit;
  const paths = [...new Set(imagePathsOf(stages))].filter((path) => incoming?.images.includes(path)).join('\n');
  useEffect(() => {
    if (commit === undefined || paths === '') return undefined;
    const [{ root }, wanted] = [useSession.getState(), new AbortController()];
    const load = async (path: string) =>
      [path, await decode(path, commit, call('git.readArt', { root, commit, path }))] as const;
    void Promise.all(paths.split('\n').map(load)).then((all) => wanted.signal.aborted || setArrived(new Map(all)));
    return () => {
      wanted.abort();
      setArrived(none);
    };
  }, [commit, paths]);
  return useMemo(() => {
    const images = arrived.size > 0 ? new Map([...own, ...arrived]) : own;
    return { images, masks: masksOf(images), isUnreadable: [...arrived.values()].some((loaded) => 'fault' in loaded) };
  }, [own, arrived]);
}
