import { useEffect, useState, type ReactNode } from 'react';
import { isGameFile } from '#shared/base/paths';
import { fileOfLink } from '#shared/schema/types/game-values';
import { base64Of } from '../../kit/files';
import { call } from '../../kit/host/host';
import { useSession, type SessionState } from '../../session/session-state';
import { drawPicture, usePictureRound } from './draw-picture';
import { pictureAt } from './game-pictures';

const mostKept = 200;
const images = new Map<string, Promise<string | undefined>>();

/** What changes when the image does. Undefined where there is no such image. */
function versionOf({ workspace, artVersions }: SessionState, round: number, path = ''): string | undefined {
  if (!isGameFile(fileOfLink(path))) return artVersions.get(path);
  const picture = pictureAt(workspace, path);
  return picture && JSON.stringify([round, picture]);
}

function load(root: string, path: string, version: string): Promise<string | undefined> {
  const key = `${root}\n${path}\n${version}`;
  const picture = isGameFile(fileOfLink(path)) && pictureAt(useSession.getState().workspace, path);
  const read = () => (picture ? drawPicture(root, picture) : call('art.read', { root, path }));
  const image = images.get(key) ?? read().catch(() => undefined);
  images.delete(key);
  images.set(key, image);
  if (images.size > mostKept) images.delete(images.keys().next().value ?? key);
  return image;
}

export async function artOf(path: string | undefined): Promise<string | undefined> {
  const { root } = useSession.getState();
  const version = versionOf(useSession.getState(), usePictureRound.getState(), path);
  return path === undefined || version === undefined ? undefined : load(root, path, version);
}

/** The image as a data URL, once it is loaded. A missing one is a Problem, and the face shows its emblem. */
export function useArt(path: string | undefined): string | undefined {
  const root = useSession((session) => session.root);
  const round = usePictureRound();
  const version = useSession((session) => versionOf(session, round, path));
  const [loaded, setLoaded] = useState<{ path: string; url: string | undefined }>();
  useEffect(() => {
    let isWanted = true;
    if (path !== undefined && version !== undefined)
      void load(root, path, version).then((url) => isWanted && setLoaded({ path, url }));
    return () => void (isWanted = false);
  }, [root, path, version]);
  return version !== undefined && loaded?.path === path ? loaded?.url : undefined;
}

/** Copies the file into the workspace, and gives its path there. */
export async function addImage(file: File): Promise<string> {
  const { root, autosaver } = useSession.getState();
  const path = await call('art.add', { root, name: file.name, base64: await base64Of(file) });
  await autosaver?.exchange();
  return path;
}

interface Props {
  path: string | undefined;
  size: number;
  /** The room after it. */
  gap?: number;
  /** Shown while there is no such image. */
  otherwise?: ReactNode;
}

export function Thumbnail({ path, size, gap, otherwise }: Props) {
  const url = useArt(path);
  if (url === undefined) return otherwise;
  const style = {
    flex: 'none',
    marginRight: gap,
    borderRadius: size / 8,
    objectFit: 'contain',
    verticalAlign: 'middle',
  } as const;
  return <img src={url} alt="" width={size} height={size} draggable={false} style={style} />;
}
