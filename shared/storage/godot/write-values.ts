// A record's values as Godot writes them.
import { Failure } from '../../base/failure';
import { printInline } from '../../base/json/print';
import {
  asList,
  asObject,
  isList,
  isObject,
  keysOf,
  own,
  sameJson,
  type Json,
  type JsonObject,
} from '../../base/json/value';
import { extensionOf } from '../../base/paths';
import { text } from '../../base/text';
import { classKey } from '../../schema/types/objects';
import { flagsAmong, type EnumMember } from '../classes/fields';
import { fileKinds, packedItemOf, structs } from './built-in-types';
import { classNamed, ownEntry, toResPath, type GodotClass, type TresType } from './game';
import { TresPatch } from './patch';
import { padded, printTresValue, tresReferenceTo, tresString } from './print';
import { tresItemsOf, untyped, type TresValueReader } from './read-values';
import { referredSection, type TresNode } from './syntax';

export const writeText = {
  unfit: (value: Json) =>
    text(
      `${printInline(value)} is not a value that this property can hold.`,
      `이 속성에 넣을 수 없는 값입니다: ${printInline(value)}`,
    ),
  outside: (path: string) =>
    text(`${path} is not a file of the Godot project.`, `Godot 프로젝트 안의 파일이 아닙니다: ${path}`),
  madeInEditor: (name: string) =>
    text(`Only Godot's editor can make a new ${name}.`, `${name} 리소스는 Godot 에디터에서만 새로 만들 수 있습니다.`),
};

function unfit(value: Json): never {
  throw new Failure('invalid', writeText.unfit(value));
}

const endless: Partial<Record<string, string>> = { Infinity: 'inf', '-Infinity': 'inf_neg', NaN: 'nan' };
const isDigits = (value: Json): value is string => typeof value === 'string' && /^-?\d+$/.test(value);

const numberOfMember = (members: readonly EnumMember[], name: Json): number =>
  members.find((member) => member.name === name)?.value ?? (isDigits(name) ? Number(name) : unfit(name));

/** `like` is the value that is replaced, or a neighbour. It tells what a value with no declared type should be. */
export class ValueWriter {
  readonly patch: TresPatch;

  constructor(readonly read: TresValueReader) {
    this.patch = new TresPatch(read.tres);
  }

  /** A reference to the file at a `res://` path. */
  external(path: string): string {
    const { tres, game } = this.read;
    const [declared] = [...tres.ExtResource].find(([, each]) => this.read.targetOf(each) === path) ?? [];
    if (declared !== undefined) return tresReferenceTo(tres, 'ExtResource', declared).written;
    const kind = fileKinds.find(({ extensions }) => extensions.includes(extensionOf(path)));
    const known = (kind?.type ?? ownEntry(game.index.types, path) ?? 'Resource').replace(
      /^\w+Texture(?:[12]D)?$/,
      'Texture2D',
    );
    const type = tres.isGodot3 && known === 'Texture2D' ? 'Texture' : known;
    return this.patch.external(type, path, tres.isGodot3 ? undefined : ownEntry(game.index.uids, path)).written;
  }

  private resPath(path: string): string {
    const found = toResPath(this.read.game, path);
    if (found === undefined) throw new Failure('invalid', writeText.outside(path));
    return found;
  }

  /** The lines of a new object. Godot leaves out what is at its default. */
  linesOf({ script, fields }: GodotClass, values: JsonObject): string[] {
    const lines = fields.flatMap(({ key, type, start, isExplicit }) => {
      const given = own(values, key);
      const value = given === undefined ? start : given;
      if (sameJson(value, start) && (!isExplicit || start === null)) return [];
      return this.patch.line(key, { written: this.print(value, type) });
    });
    return script === undefined ? lines : [this.patch.line('script', { written: this.external(script) }), ...lines];
  }

  private object(value: JsonObject, type: TresType): string {
    const { tres, game } = this.read;
    const named = own(value, classKey);
    const name = typeof named === 'string' ? named : type.is === 'object' ? type.classes[0] : undefined;
    const made = classNamed(game, name) ?? unfit(value);
    if (!made.isMadeInEditor)
      return this.patch.addSubResource(`${made.type}_`, this.linesOf(made, value), made.type).written;
    // A copy of an item shares such a resource with its original, as it does in Godot.
    const same = tres.references.find(
      (each) => each.start < this.patch.addsBefore.end && sameJson(this.read.value(each, type), value),
    );
    if (!same) throw new Failure('refused', writeText.madeInEditor(name ?? ''));
    return this.read.sourceOf(same);
  }

  private text(value: string, as: string | undefined): string {
    const { tres } = this.read;
    if (as === 'NodePath') return `NodePath(${tresString(value)})`;
    return printTresValue(tres, value, as === 'StringName' ? as : undefined);
  }

  private number(value: Json, isFloat: boolean): string {
    if (typeof value === 'number') return printTresValue(this.read.tres, value, isFloat ? 'float' : undefined);
    return (typeof value === 'string' && endless[value]) || (isDigits(value) ? value : unfit(value));
  }

  private struct(name: string, value: Json): string {
    const parts = asList(value)
      .map((part) => this.number(part, false))
      .join(', ');
    return name === 'row' ? parts : `${name}(${padded(this.read.tres, parts)})`;
  }

  private typed(container: string, types: readonly string[] | undefined, content: string): string {
    if (!types || this.read.tres.isGodot3) return content;
    return `${container}[${types.map((each) => (each.includes('://') ? this.external(each) : each)).join(', ')}](${content})`;
  }

  /** An item of a list that is written as `listName(…)`. A packed array leaves out `.0` and its vectors' brackets. */
  item(value: Json, of: TresType, listName: string, like?: TresNode): string {
    if (structs.has(packedItemOf(listName) ?? '')) return this.struct('row', value);
    return listName !== '' && typeof value === 'number' ? this.number(value, false) : this.print(value, of, like);
  }

  private list(value: readonly Json[], { of, as = '', typed }: TresType & { is: 'list' }, like?: TresNode): string {
    const likes = like?.type === 'list' ? tresItemsOf(like) : [];
    const items = value.map((item, at) => this.item(item, of, as, likes[at] ?? likes.at(-1)));
    const inside = padded(this.read.tres, items.join(', '));
    return as ? `${as}(${inside})` : this.typed('Array', typed, `[${inside}]`);
  }

  /** An untyped key is taken to be of the kind of the key `like`. */
  key(key: string, type: TresType, like?: TresNode): string {
    const isNumber = /^-?\d+(?:\.\d+)?$/.test(key);
    if (
      /^(?:Vector[234]i?|Rect2i?|Color)\([-\d.,e ]*\)$/.test(key) &&
      (type.is === 'vector' || type.is === 'color' || like?.type === 'list')
    )
      return key;
    if (type.is === 'any') {
      const wantsNumber = like?.type === 'scalar' && typeof like.value === 'number';
      return this.print(isNumber && wantsNumber ? Number(key) : key, type, like);
    }
    const isNumeric = type.is === 'whole' || type.is === 'decimal';
    return this.print(isNumeric && isNumber ? Number(key) : type.is === 'boolean' ? key === 'true' : key, type);
  }

  private dictionary(value: JsonObject, { keys, of, typed }: TresType & { is: 'dictionary' }, like?: TresNode): string {
    const likes = like?.type === 'dictionary' ? like.entries : [];
    const { newline } = this.read.tres;
    const entries = keysOf(value).map((key) => {
      const [likeKey, likeValue] = likes.find(([each]) => this.read.keyOf(each, keys) === key) ?? likes.at(-1) ?? [];
      return `${this.key(key, keys, likeKey)}: ${this.print(value[key] ?? null, of, likeValue)}`;
    });
    return this.typed(
      'Dictionary',
      typed,
      entries.length === 0 ? '{}' : `{${newline}${entries.join(`,${newline}`)}${newline}}`,
    );
  }

  private typeLike(value: Json, like: TresNode | undefined): TresType {
    const written = like ? this.read.sourceOf(like) : '';
    if (typeof value === 'boolean') return { is: 'boolean' };
    if (typeof value === 'number') return { is: /^-?\d+[.e]/.test(written) ? 'decimal' : 'whole' };
    if (isObject(value)) {
      return own(value, classKey) === undefined
        ? { is: 'dictionary', keys: untyped, of: untyped }
        : { is: 'object', classes: [] };
    }
    const name = like?.type === 'list' ? like.name : '';
    if (isList(value)) {
      const areNumbers = value.every((part) => typeof part === 'number');
      if (areNumbers && value.length === structs.get(name)?.length)
        return { is: 'vector', size: value.length, as: name };
      return { is: 'list', of: untyped, as: packedItemOf(name) && name };
    }
    if (like?.type === 'word' && typeof value === 'string' && (endless[value] || isDigits(value)))
      return { is: 'whole' };
    const wasFile = referredSection(this.read.tres, like) !== undefined && /\.\w+$/.test(String(value));
    return wasFile ? { is: 'file' } : { is: 'text', as: written.startsWith('&') ? 'StringName' : name };
  }

  private file(path: string, as: string | undefined, like: TresNode | undefined): string {
    if (!as) return this.external(this.resPath(path));
    const target = path.includes('://') ? path : this.resPath(path);
    const wasUid = like !== undefined && this.read.sourceOf(like).includes('"uid://');
    return this.text((wasUid && ownEntry(this.read.game.index.uids, target)) || target, as);
  }

  private flags(value: Json, members: readonly EnumMember[], like: TresNode | undefined): string {
    const bitsOf = (names: readonly Json[]) =>
      names.reduce<bigint>((all, name) => all | BigInt(numberOfMember(members, name)), 0n);
    // Bits that have no name are not shown, so they are not the user's to clear.
    const old = like?.type === 'scalar' && Number.isInteger(like.value) ? BigInt(Number(like.value)) : 0n;
    const named = bitsOf(flagsAmong(members).map(({ name }) => name));
    return String((old & ~named) | bitsOf(isList(value) ? value : unfit(value)));
  }

  print(value: Json, type: TresType, like?: TresNode): string {
    if (value === null) return type.is === 'file' && type.as ? '""' : 'null';
    switch (type.is) {
      case 'any':
        return this.print(value, this.typeLike(value, like), like);
      case 'whole':
      case 'decimal':
        return this.number(value, type.is === 'decimal');
      case 'boolean':
        return typeof value === 'boolean' ? String(value) : unfit(value);
      case 'text':
        return typeof value === 'string' ? this.text(value, type.as) : unfit(value);
      case 'enum':
        return type.as && typeof value === 'string'
          ? this.text(value, type.as)
          : String(numberOfMember(type.members, value));
      case 'flags':
        return this.flags(value, type.members, like);
      case 'color':
        return this.struct('Color', value);
      case 'vector':
        return this.struct(type.as, value);
      case 'list':
        return isList(value) ? this.list(value, type, like) : unfit(value);
      case 'dictionary':
        return isObject(value) ? this.dictionary(value, type, like) : unfit(value);
      case 'file':
        return typeof value === 'string' ? this.file(value, type.as, like) : unfit(value);
      case 'object':
        return typeof value === 'string' ? this.file(value, undefined, like) : this.object(asObject(value), type);
      case 'opaque':
        throw new Failure('refused', type.reason);
    }
  }
}
