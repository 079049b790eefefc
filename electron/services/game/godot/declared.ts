// A class as its script declares it, in GDScript or C#, before what its files hold is taken into account.
import type { EnumMember } from '#shared/storage/classes/fields';
import { packedItemOf, structs } from '#shared/storage/godot/built-in-types';
import type { TresType } from '#shared/storage/godot/game';

export type DeclaredGodotType =
  | Exclude<TresType, { is: 'list' | 'dictionary' | 'object' }>
  | { is: 'list'; of: DeclaredGodotType; as?: string; isTyped?: boolean }
  | { is: 'dictionary'; keys: DeclaredGodotType; of: DeclaredGodotType; isTyped?: boolean }
  /** A class of the game's or the engine's, or a name that no script explains. */
  | { is: 'named'; name: string };

export interface DeclaredField {
  key: string;
  /** The class that declares it. */
  owner: string;
  type: DeclaredGodotType;
  /** The default in a file's notation. Without one it is the type's zero, and null if only the running game knows. */
  start?: string | null;
  isExplicit?: boolean;
  /** Another variable is a column only if some file sets it. */
  isExported: boolean;
  help?: string;
  group?: string;
}

export interface DeclaredClass {
  name: string;
  globalName?: string;
  script?: string;
  /** Itself and its bases, nearest first. */
  lineage: readonly { name: string; script?: string }[];
  /** The engine's class that it comes from, unless a base's script is missing. */
  type?: string;
  /** Reads the script. `isOpen` says that files may hold keys which no declaration shows. */
  read(): {
    fields: DeclaredField[];
    isOpen: boolean;
    isAbstract: boolean;
    numbers?: Record<string, number>;
    fault?: { file: string; line: number };
  };
}

export const noType = { is: 'any' } as const;

/** The type that the engine knows by a name. */
export function engineType(name: string): DeclaredGodotType {
  const [size, item] = [structs.get(name)?.length, packedItemOf(name)];
  if (name === 'Color') return { is: 'color' };
  if (size) return { is: 'vector', size, as: name, whole: name.endsWith('i') || undefined };
  if (item) return { is: 'list', of: engineType(item), as: name };
  switch (name) {
    case 'int':
      return { is: 'whole' };
    case 'float':
      return { is: 'decimal' };
    case 'bool':
      return { is: 'boolean' };
    case 'String':
      return { is: 'text' };
    case 'StringName':
    case 'NodePath':
      return { is: 'text', as: name };
    case 'Array':
      return { is: 'list', of: noType };
    case 'Dictionary':
      return { is: 'dictionary', keys: noType, of: noType };
    case 'Variant':
      return noType;
    default:
      return { is: 'named', name };
  }
}

/** What an export says beyond its type. Its `words` are those of an annotation, or of a `hint_string`. */
export interface ExportHint {
  name: string;
  words: readonly (string | number | undefined)[];
}

/** `"Slow:30"` gives its own number, and the others count on or double. */
function membersIn(words: ExportHint['words'], areFlags: boolean): EnumMember[] {
  const members: EnumMember[] = [];
  for (const [at, word] of words.flatMap((each) => String(each).split(',')).entries()) {
    const [, name = word, given] = /^(.*):\s*(-?\d+)$/.exec(word) ?? [];
    const value = given === undefined ? (areFlags ? 2 ** at : (members.at(-1)?.value ?? -1) + 1) : Number(given);
    if (name !== '') members.push({ name, value });
  }
  return members;
}

/** A hint on an array is for its items. */
export function withHint(type: DeclaredGodotType, hint: ExportHint): DeclaredGodotType {
  if (type.is === 'list') return { ...type, of: withHint(type.of, hint) };
  const { name, words } = hint;
  const as = type.is === 'text' ? (type.as ?? 'String') : undefined;
  if (name === 'enum' || name === 'flags')
    return words.includes(undefined) ? type : { is: name, members: membersIn(words, name === 'flags'), as };
  if (name === 'multiline') return type.is === 'text' || type.is === 'any' ? { is: 'text', isLong: true } : type;
  if (name === 'file' || name === 'file_path') {
    const extensions = words.flatMap((each) => String(each).match(/(?<=\*\.)\w+/g) ?? []);
    return { is: 'file', as: as ?? 'String', extensions: extensions.length > 0 ? extensions : undefined };
  }
  if (name.startsWith('flags_')) return { is: 'whole' };
  if (name !== 'range' || !(type.is === 'whole' || type.is === 'decimal' || type.is === 'any')) return type;
  const [min, max] = words.map((each) => (Number.isFinite(Number(each)) ? Number(each) : undefined));
  // The bounds of an angle are degrees, and its value is radians.
  const scale = words.some((each) => String(each).startsWith('radians')) ? Math.PI / 180 : 1;
  const bound = (value: number | undefined, ...waivers: string[]) =>
    value === undefined || waivers.some((each) => words.includes(each)) ? undefined : value * scale;
  return {
    is: type.is === 'any' ? 'decimal' : type.is,
    min: bound(min, 'or_less', 'or_lesser'),
    max: bound(max, 'or_greater'),
  };
}

/** From `PROPERTY_HINT_RANGE` or C#'s `PropertyHint.Range`, and a `hint_string`. */
export function hintNamed(name: string, hintString: string | undefined): ExportHint {
  const word = name
    .replace(/^PROPERTY_HINT_|^.*\./, '')
    .toLowerCase()
    .replace(/_?text$/, '');
  return { name: word, words: hintString?.split(',').map((each) => each.trim()) ?? [undefined] };
}
