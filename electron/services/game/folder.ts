// Where the game is whose own files are a workspace's tables.
import { parse } from 'jsonc-parser';
import { asObject } from '#shared/base/json/value';
import { manifestFile } from '#shared/base/paths';
import { sharedLink, type SharedLink } from '#shared/storage/links';
import { ifPossible } from '../disk/errors';
import { canonical, isFolder } from '../disk/paths';
import { placeOfLink, type LinkPlace } from '../links/links';
import { foundText, readListed } from '../workspace/tree';
import { join } from 'node:path';

export const manifestTextOf = (root: string): string => foundText(readListed(join(root, manifestFile))) ?? '';

export const sharedGameLink = (root: string): SharedLink | undefined =>
  sharedLink(
    ifPossible(() => asObject(parse(manifestTextOf(root).trimStart()))),
    'game',
  );

/** Undefined for a workspace that has none. */
export function gameLinkOf(root: string): LinkPlace | undefined {
  const shared = sharedGameLink(root);
  const link = shared === undefined ? undefined : placeOfLink(root, 'game', shared, isFolder);
  return link?.isReachable && link.path !== null ? { ...link, path: canonical(link.path) } : link;
}

/** Undefined too where it cannot be found. */
export function gameFolderOf(root: string): string | undefined {
  const link = gameLinkOf(root);
  return link?.isReachable ? (link.path ?? undefined) : undefined;
}
