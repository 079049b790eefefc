// What is known of a Godot game's classes, and how its files name classes and one another.
import type { Json } from '../../base/json/value';
import { remembering } from '../../base/remember';
import type { Text } from '../../base/text';
import type { EnumMember, FileTarget } from '../classes/fields';
import type { GameModel } from '../game/model';
import { attributeOf, referredSection, type Tres, type TresSection } from './syntax';

/** A field's type with how a file spells it: `as` names the engine's type where several make one kind of column. */
export type TresType =
  | { is: 'whole' | 'decimal'; min?: number; max?: number; isWide?: boolean }
  | { is: 'text'; isLong?: boolean; as?: string }
  | { is: 'boolean' | 'color' | 'any' }
  /** With `as`, a file holds the member's name. */
  | { is: 'enum' | 'flags'; members: EnumMember[]; as?: string }
  | { is: 'vector'; size: number; whole?: boolean; as: string }
  /** `typed` is what stands in the brackets of `Array[…]`: the engine's type, or a script's path. */
  | { is: 'list'; of: TresType; as?: string; typed?: string[] }
  | { is: 'dictionary'; keys: TresType; of: TresType; typed?: string[] }
  | { is: 'object'; classes: string[]; varies?: boolean; orFile?: FileTarget }
  /** With `as`, a file holds the path as text. */
  | ({ is: 'file'; as?: string } & FileTarget)
  | { is: 'opaque'; reason: Text };

export type TresField = {
  key: string;
  type: TresType;
  /** Null, where the type has no null, if only the running game knows. */
  start: Json;
  /** The default as a file would hold it, where its value alone does not tell `1.0` from `1`. */
  written?: string;
  /** `_init` sets it, so Godot's editor and the game disagree on it unless a file spells it out. */
  isExplicit?: boolean;
};

export type GodotClass = {
  /** The engine's class that it is or extends. */
  type: string;
  script?: string;
  /** Its `class_name`. */
  globalName?: string;
  /** Only Godot's editor can make one. */
  isMadeInEditor?: boolean;
  fields: TresField[];
};

/** Every path in it starts with `res://`. */
export type GodotIndex = {
  isGodot3: boolean;
  /** By path. */
  uids: Record<string, string>;
  /** The class of each script, by its path. */
  scripts: Record<string, string>;
  /** What each .tres file is to the engine, unless that is a plain `Resource`. */
  types: Record<string, string>;
};

export type GodotGame = GameModel<GodotIndex>;

export const ownEntry = <Value>(table: Readonly<Record<string, Value>>, key: string): Value | undefined =>
  Object.hasOwn(table, key) ? table[key] : undefined;

// The reader that describes a Godot game gives each class these details.
export const classNamed = (game: GodotGame, name: string | undefined): GodotClass | undefined =>
  name === undefined ? undefined : (ownEntry(game.classes, name)?.details as GodotClass | undefined);

const scheme = 'res://';

export const toResPath = ({ project }: Pick<GodotGame, 'project'>, path: string): string | undefined =>
  path.startsWith(project) && !path.includes('://') ? scheme + path.slice(project.length) : undefined;

export const fromResPath = ({ project }: Pick<GodotGame, 'project'>, path: string): string =>
  path.startsWith(scheme) ? project + path.slice(scheme.length) : path;

/** `written` as the file at `holder` means it. */
export function absolutePath(written: string, holder: string): string {
  if (written.includes('://') && !(written.startsWith(scheme) && /\/\.\.?\//.test(written))) return written;
  const whole = written.startsWith(scheme) ? written : holder.slice(0, holder.lastIndexOf('/') + 1) + written;
  const steps: string[] = [];
  for (const step of whole.slice(scheme.length).split('/')) {
    if (step === '..') steps.pop();
    else if (step !== '.') steps.push(step);
  }
  return scheme + steps.join('/');
}

const pathsByUid = remembering<Map<string, string>>();

export const pathOfUid = (uids: GodotIndex['uids'], uid: string): string | undefined =>
  pathsByUid(uids, [], () => new Map(Object.entries(uids).map(([path, each]) => [each, path]))).get(uid);

/** A file as another names it. A script that is built into a file is `::` and its id there. */
export type TresLink = { path: string; uid?: string };

/** A uid wins over the path beside it, unless that file has the same one, as a copy made outside Godot does. */
export function linkTarget(uids: GodotIndex['uids'], { path: written, uid }: TresLink, holder: string): string {
  const path = written.startsWith('::') ? holder + written : absolutePath(written, holder);
  return (uid !== undefined && ownEntry(uids, path) !== uid ? pathOfUid(uids, uid) : pathOfUid(uids, path)) ?? path;
}

export const linkIn = (section: TresSection): TresLink =>
  section.tag === 'sub_resource'
    ? { path: `::${attributeOf(section, 'id')}` }
    : { path: attributeOf(section, 'path') ?? '', uid: attributeOf(section, 'uid') };

export function scriptIn(tres: Tres, section: TresSection): TresLink | undefined {
  const script = referredSection(tres, section.properties.get('script')?.value);
  return script && linkIn(script);
}

export const engineTypeOf = (tres: Tres, section: TresSection): string =>
  attributeOf(section === tres.main ? tres.heading : section, 'type') ?? 'Resource';
