import { Failure } from '../../base/failure';
import { locate } from '../../base/json/read';
import { valueAt } from '../../base/json/value';
import { manifestFile } from '../../base/paths';
import { remembering } from '../../base/remember';
import type { Language } from '../../base/text';
import { firstFault } from '../../rules/faults';
import { assertReadable } from '../../workspace/commands/write-records';
import type { Workspace } from '../../workspace/workspace';
import { gridspireCards, gridspireUnits } from './gridspire';
import { godotSettingsSchema, type CardClass, type UnitClass } from './mapping-schema';
import { mappingText } from './messages';
import type { Plain } from './properties';

export const gameKinds = ['cards', 'units'] as const;
export type GameKind = (typeof gameKinds)[number];

export interface MappedScript {
  /** Its own path, and its bases'. */
  bases: readonly string[];
  /** For each property that it declares. Undefined where that is no plain constant. */
  defaults: ReadonlyMap<string, Plain | undefined>;
  /** It may have other properties too. */
  isOpen: boolean;
}

/** By `res://` path. */
export type MappedScripts = (path: string) => MappedScript | undefined;

export interface GodotMapping {
  /** Of all generated descriptions, whoever exports. */
  language?: Language;
  /** Of new files. A file that exists is written as the version that it is. */
  version: 3 | 4;
  cards: CardClass | null;
  units: UnitClass | null;
  /** The game's own, where they are at hand. Their defaults win over the mapping's. */
  scripts?: MappedScripts;
}

export const defaultMapping: GodotMapping = { version: 4, cards: gridspireCards, units: gridspireUnits };

const place = ['mappings', 'godot'];

const mappings = remembering<GodotMapping>();

/** Throws if the manifest's mapping is faulty: falling back on another game's classes would write wrong files. */
export function mappingOf(workspace: Workspace): GodotMapping {
  assertReadable(workspace, manifestFile);
  const { document, text = '' } = workspace.files.get(manifestFile) ?? {};
  const settings = valueAt(document, place) ?? {};
  const { data, error } = godotSettingsSchema.safeParse(settings);
  if (data) return mappings(document ?? defaultMapping, [], () => ({ ...defaultMapping, ...data }));

  const stray = error.issues.find((issue) => issue.code === 'unrecognized_keys');
  const malformed = error.issues.find(({ code }) => code === 'invalid_format' || code === 'invalid_union');
  const fault = firstFault(error, settings);
  const within = (stray ?? malformed)?.path.filter((step) => typeof step !== 'symbol') ?? fault.path;
  const path = [...place, ...within, ...(stray?.keys.slice(0, 1) ?? [])];
  const cause = stray ? mappingText.unknownKey : malformed ? mappingText.malformed : fault.message;
  throw new Failure('invalid', mappingText.faulty(manifestFile, locate(text, path).line, path.join('.'), cause));
}

/** Whether a script's path fits a pattern in which `*` stands for any text. */
export function fitsPattern(path: string | undefined, pattern: string | undefined): boolean {
  if (path === undefined || pattern === undefined) return false;
  const [first = '', ...rest] = pattern.split('*');
  const last = rest.pop();
  if (last === undefined) return path === pattern;
  let at = path.startsWith(first) ? first.length : Infinity;
  for (const part of rest) at = path.includes(part, at) ? path.indexOf(part, at) + part.length : Infinity;
  return at <= path.length - last.length && path.endsWith(last);
}

/** The pool that a card's folder gives it, if the path shows the cards' folder. */
export function poolOfPath({ folder, pools }: CardClass, path: string): string | undefined {
  const folders = path.split('/').slice(0, -1);
  const anchor = folder === '' ? -1 : folders.lastIndexOf(folder.slice(folder.lastIndexOf('/') + 1));
  if (anchor < 0 && folder !== '') return undefined;
  const name = folders[anchor + 1] ?? '';
  return new Map(Object.entries(pools)).get(name) ?? (name || 'shared');
}

export function pathFor(mapping: GodotMapping, kind: GameKind, id: string, pool = ''): string {
  const { pools = {}, fields } = mapping.cards ?? {};
  const [alias] = Object.entries(pools).find(([, each]) => each === pool) ?? [pool === 'shared' ? '' : pool];
  const poolFolder = kind === 'cards' && !fields?.pool ? alias : '';
  return [mapping[kind]?.folder, poolFolder, `${id}.tres`].filter(Boolean).join('/');
}
