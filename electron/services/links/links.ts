// Where a workspace's links lead on this PC.
import { isAbsolute, join, relative, resolve, sep } from 'node:path';
import { z } from 'zod';
import { manifestFile } from '#shared/base/paths';
import { linkKinds, sharedLink, type Link, type LinkKind, type LinkName, type SharedLink } from '#shared/storage/links';
import type { Workspace } from '#shared/workspace/workspace';
import { JsonFile } from '../config/json-file';
import { stateFolderOf } from '../config/locations';
import { canonical, isFile, isFolder } from '../disk/paths';

/** A choice holds while cardwright.json still says what it said then, so that a link changed by the team is followed. */
const choicesSchema = z.record(z.string(), z.object({ path: z.string(), shared: z.string().nullable() }));

const choicesFile = (root: string) => new JsonFile(join(stateFolderOf(root), 'links.json'), choicesSchema, {});

const isThere: Record<LinkKind, (path: string) => boolean> = {
  godot: isFolder,
  unity: (path) => isFolder(join(path, 'Assets')),
  relics: isFile,
};

export const isGameAt = (kind: LinkKind, path: string): boolean => isThere[kind](path);

const sharedIn = ({ files }: Workspace, kind: LinkKind) => sharedLink(files.get(manifestFile)?.document, kind);

export type LinkPlace = Omit<Link, 'kind'>;

/** `root` is canonical. */
export function placeOfLink(
  root: string,
  name: LinkName,
  shared: SharedLink,
  isAt: (path: string) => boolean,
): LinkPlace {
  const choice = choicesFile(root).peek()[name];
  const chosen = choice?.shared === shared ? choice.path : null;
  const places = [chosen, shared === null ? null : resolve(root, shared)].filter((place) => place !== null);
  const found = places.find(isAt);
  return { path: found ?? places[0] ?? null, isReachable: found !== undefined, isChosen: found === chosen };
}

/** Undefined if the workspace has no such link. */
export function linkOf(root: string, workspace: Workspace, kind: LinkKind): Link | undefined {
  const shared = sharedIn(workspace, kind);
  return shared === undefined ? undefined : { kind, ...placeOfLink(root, kind, shared, isThere[kind]) };
}

export const linksOf = (root: string, workspace: Workspace): Link[] =>
  linkKinds.flatMap((kind) => linkOf(root, workspace, kind) ?? []);

export const chooseLink = (root: string, kind: LinkName, path: string, shared: SharedLink): Promise<void> =>
  choicesFile(root).update((choices) => ({ ...choices, [kind]: { path, shared } }));

/** Says where the team's link leads on this PC, and leaves cardwright.json as it is. */
export const locateLink = (root: string, workspace: Workspace, kind: LinkKind, path: string): Promise<void> =>
  chooseLink(root, kind, canonical(path), sharedIn(workspace, kind) ?? null);

/** What an import returns to record a link: `settings` for cardwright.json, and `afterwards` for this PC. */
export function linkingTo(
  root: string,
  kind: LinkName,
  place: string,
): { settings: { path: string[]; value: SharedLink }[]; afterwards: () => Promise<void> } {
  const path = canonical(place);
  const steps = relative(root, path);
  const shared = isAbsolute(steps) ? null : steps.replaceAll(sep, '/') || '.';
  return {
    settings: [{ path: ['links', kind], value: shared }],
    afterwards: () => chooseLink(root, kind, path, shared),
  };
}
