// Every file that a link can lead to, by its `.meta`.
import { limits } from '#shared/base/limits';
import type { GamePicture } from '#shared/schema/types/game-values';
import type { UnityFile } from '#shared/storage/unity/game';
import type { ProjectFiles } from '../reader';
import { modelRoot, type PrefabPart, type UnityDigest } from './digest';

export function indexFiles({ paths, digests }: ProjectFiles<UnityDigest>) {
  const files: Record<string, UnityFile> = {};
  const pictures: Record<string, GamePicture> = {};
  const pathOfGuid = new Map<string, string>();
  // Art is often kept out of a repository, and its `.meta` still says where it belongs. A file that is there wins.
  const present = new Set(paths);
  const absent = paths
    .flatMap((path) => /^(.*\.\w+)\.meta$/.exec(path)?.[1] ?? [])
    .filter((path) => !present.has(path));
  for (const path of [...absent, ...paths]) {
    const meta = digests.get(`${path}.meta`);
    if (meta?.is !== 'meta') continue;
    const { guid, main, sprites } = meta;
    pathOfGuid.set(guid, path);
    files[path] = { guid, main, parts: sprites && Object.fromEntries(sprites.map(({ name, id }) => [name, id])) };
    for (const { name, rect } of present.has(path) ? (sprites ?? []) : []) {
      pictures[sprites?.length === 1 ? path : `${path}#${name}`] = { file: path, region: rect, isFromBottom: true };
    }
  }

  /** The root GameObject, and then its components. */
  function rootOf(path: string | undefined, depth: number): PrefabPart[] {
    const prefab = digests.get(path ?? '');
    if (prefab?.is !== 'prefab' || depth > limits.nesting) return [];
    const { root, parts, base } = prefab;
    if (root) return [['GameObject', root, root], ...parts];
    if (!base) return [];
    const inVariant = (id: string): string => String(BigInt.asUintN(63, BigInt(id) ^ BigInt(base.id)));
    const ofBase: PrefabPart[] = base.isModel
      ? [['GameObject', modelRoot, modelRoot]]
      : rootOf(pathOfGuid.get(base.guid), depth + 1);
    const inherited = ofBase.map(([what, id, on]): PrefabPart => [what, inVariant(id), inVariant(on)]);
    return [...inherited, ...parts.filter((part) => part[2] === inherited[0]?.[1])];
  }
  for (const [path, file] of Object.entries(files)) {
    for (const [what, id] of rootOf(path, 0)) (file.parts ??= {})[what] ??= id;
  }
  return { files, pictures, pathOfGuid };
}
