// A workspace's links to games, as cardwright.json holds them: `"links": { "unity": "../Game" }`.
import { z } from 'zod';
import { asObject, own, type Json } from '../base/json/value';
import type { GamePart, Uses } from '../rules/game-parts';

/** `relics` names a file, and the others a project's folder. */
export const linkKinds = ['godot', 'unity', 'relics'] as const;
export type LinkKind = (typeof linkKinds)[number];

/** `game` is the one whose own files are the workspace's tables. The others are synced with. */
export type LinkName = LinkKind | 'game';

/** A path from the workspace's folder. Null where there is none, as on another drive: each PC then says where it is. */
export type SharedLink = string | null;

export const linksSchema = z.looseObject(
  Object.fromEntries([...linkKinds, 'game'].map((kind) => [kind, z.string().nullish()])),
);

/** An absolute path is never followed: on Windows, merely looking at a network path signs in to it. */
const isRelative = (path: string): boolean => path !== '' && !/^[\\/]|[:\0]/.test(path);

/** Undefined if the manifest has no such link. One that cannot be followed counts as null. */
export function sharedLink(manifest: Json | undefined, kind: LinkName): SharedLink | undefined {
  const stored = own(asObject(asObject(manifest).links), kind);
  if (stored === undefined) return undefined;
  return typeof stored === 'string' && isRelative(stored) ? stored.replaceAll('\\', '/') : null;
}

/** A link as it stands on this PC. */
export const linkSchema = z.object({
  kind: z.enum(linkKinds),
  /** Absolute. Null if this PC has not been told where it is. */
  path: z.string().nullable(),
  isReachable: z.boolean(),
  /** The user picked this place on this PC. Any other link is someone else's word: read it, but ask before writing. */
  isChosen: z.boolean(),
});
export type Link = z.infer<typeof linkSchema>;

const partOfLink: Record<LinkKind, GamePart> = { godot: 'grid', relics: 'relics', unity: 'stage' };

/** The kinds of project that a game with these parts could link. */
export const linkKindsFor = (uses: Uses): LinkKind[] => linkKinds.filter((kind) => uses.has(partOfLink[kind]));
