// A script's fields, whatever its language, and the columns that they make.
import type { Json } from '../../base/json/value';
import { limits } from '../../base/limits';
import { verbatim, type Text } from '../../base/text';
import type { Column, Shape } from '../../schema/column';
import type { FileOptions } from '../../schema/types/game-values';

export type EnumMember = { name: string; value: number; label?: string };
export type FileTarget = FileOptions & { isPicture?: boolean };

/** `Extra` is what an engine adds to every field, such as its key in files. */
export type FieldType<Extra = unknown> =
  | { is: 'whole' | 'decimal'; min?: number; max?: number; isWide?: boolean }
  | { is: 'text'; isLong?: boolean }
  | { is: 'boolean' | 'color' | 'any' }
  | { is: 'enum' | 'flags'; members: EnumMember[] }
  | { is: 'vector'; size: number; whole?: boolean }
  | { is: 'list'; of: FieldType<Extra> }
  | { is: 'dictionary'; keys: FieldType<Extra>; of: FieldType<Extra> }
  /** Always there, and always of one class. */
  | { is: 'record'; fields: ScriptField<Extra>[] }
  /** Of one of the game's classes, or null. With `orFile`, it may stand in a file of its own. */
  | { is: 'object'; classes: string[]; varies?: boolean; orFile?: FileTarget }
  | ({ is: 'file' } & FileTarget)
  | { is: 'opaque'; reason: Text };

export type ScriptField<Extra = unknown, Type = FieldType<Extra>> = Extra & {
  /** As the script declares it. */
  key: string;
  type: Type;
  /** In the form that `values` has. Without one, it is the type's zero. */
  default?: Json;
  /** Only the running game knows what it starts as, so it is null while a file leaves it out. */
  isComputed?: boolean;
  label?: string;
  help?: string;
  group?: string;
  readOnly?: Text;
};

/** `m_maxHP` and `max_hp` as an engine's inspector shows them. */
const labelOfKey = (key: string): string =>
  key
    .replace(/^(?:m_|_+)(?=.)/, '')
    .replace(/_+/g, ' ')
    .replace(/(?<=[a-z\d])(?=[A-Z])|(?<=[A-Z])(?=[A-Z][a-z]{2})|(?<=[a-z])(?=\d)/g, ' ')
    .trim()
    .replace(/(?<=^| )[a-z]/g, (letter) => letter.toUpperCase()) || key;

/** A number that no member has is given as its digits. */
export const memberName = (members: readonly EnumMember[], value: number): string =>
  members.find((member) => member.value === value)?.name ?? String(value);

/** The members to tick: not "none", a second name, or a name for several of the others together. */
export function flagsAmong(members: readonly EnumMember[]): EnumMember[] {
  const isSingle = (bits: bigint): boolean => bits > 0n && (bits & (bits - 1n)) === 0n;
  const singles = members
    .map(({ value }) => BigInt(value))
    .reduce((all, bits) => all | (isSingle(bits) ? bits : 0n), 0n);
  return members.filter(({ value }, at) => {
    const bits = BigInt(value);
    const isOwn = isSingle(bits) || value === -(2 ** 31) || (bits > 0n && (bits & ~singles) !== 0n);
    return isOwn && members.findIndex((other) => other.value === value) === at;
  });
}

export const flagNames = (members: readonly EnumMember[], bits: bigint): string[] =>
  flagsAmong(members).flatMap(({ name, value }) => ((bits & BigInt(value)) === BigInt(value) ? name : []));

export function zeroOf(type: FieldType): Json {
  switch (type.is) {
    case 'whole':
    case 'decimal':
      return 0;
    case 'text':
      return '';
    case 'boolean':
      return false;
    case 'enum':
      return memberName(type.members, 0);
    case 'vector':
      return Array<number>(type.size).fill(0);
    case 'color':
      return [0, 0, 0, 0];
    case 'flags':
    case 'list':
      return [];
    case 'dictionary':
      return {};
    case 'record':
      return Object.fromEntries(type.fields.map((field) => [field.key, startOf(field)]));
    default:
      return null;
  }
}

export const startOf = (field: ScriptField): Json => (field.isComputed ? null : (field.default ?? zeroOf(field.type)));

const choicesOfMembers = (members: readonly EnumMember[]) =>
  members.map(({ name, label }) => ({ value: name, name: label === undefined ? undefined : verbatim(label) }));

const shapeOfFile = ({ classes, extensions, files, takes, isPicture }: FileTarget): Shape => ({
  type: isPicture ? 'sprite' : 'file',
  classes,
  extensions,
  files,
  takes,
});

function shapeOfType(type: FieldType): Shape {
  switch (type.is) {
    case 'whole':
    case 'decimal':
      return { type: type.is, min: type.min, max: type.max, isWide: type.isWide };
    case 'text':
      return { type: type.isLong ? 'longText' : 'text' };
    case 'color':
      return { type: 'rgba' };
    case 'enum':
      // A file holds the number, so a second name for it could never be read back.
      return {
        type: 'choice',
        choices: choicesOfMembers(type.members.filter(({ name, value }) => memberName(type.members, value) === name)),
      };
    case 'flags':
      return { type: 'choices', choices: choicesOfMembers(flagsAmong(type.members)) };
    case 'vector':
      return { type: 'vector', size: type.size, whole: type.whole };
    case 'list':
      return { type: 'list', of: shapeOfType(type.of), maxItems: limits.records };
    case 'dictionary':
      return { type: 'dictionary', keys: shapeOfType(type.keys), of: shapeOfType(type.of) };
    case 'record':
      return { type: 'record', columns: type.fields.map(columnOfScriptField) };
    case 'object':
      return {
        type: 'object',
        classes: type.classes,
        varies: type.varies,
        orFile: type.orFile && shapeOfFile(type.orFile),
      };
    case 'file':
      return shapeOfFile(type);
    default:
      return { type: type.is };
  }
}

function reasonIn(type: FieldType): Text | undefined {
  if (type.is === 'list' || type.is === 'dictionary') return reasonIn(type.of);
  return type.is === 'opaque' ? type.reason : undefined;
}

export function columnOfScriptField(field: ScriptField): Column {
  const { key, type, label = labelOfKey(key), help, group, readOnly = reasonIn(type) } = field;
  return {
    key,
    name: verbatim(label),
    ...shapeOfType(type),
    default: startOf(field),
    ...(field.isComputed && { nullable: true }),
    ...(help !== undefined && { help: verbatim(help) }),
    ...(group !== undefined && { group }),
    ...(readOnly && { readOnly: true, whyReadOnly: readOnly }),
  };
}

/** An enum as a script would write it: `numberedMembers('None=-1 Low High')`. */
export function numberedMembers(written: string, prefix = ''): EnumMember[] {
  let value = -1;
  return written.split(' ').map((member) => {
    const [name = '', given] = member.split('=');
    value = given === undefined ? value + 1 : Number(given);
    return { name: prefix + name, value };
  });
}
