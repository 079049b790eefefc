// A field's type, from what its script declares and from what the game's files hold in it.
import { text } from '#shared/base/text';
import type { FileTarget } from '#shared/storage/classes/fields';
import { fileKinds } from '#shared/storage/godot/built-in-types';
import type { TresType } from '#shared/storage/godot/game';
import { engineType, noType, type DeclaredGodotType } from './declared';
import type { KnownClasses } from './known-classes';

/** The kinds of value that a digest notes, with a class's name after `sub:`. */
export type Kinds = readonly string[];

export const whyOpaque = {
  editorMade: text('This is edited in Godot.', 'Godot 에디터에서 편집하는 값입니다.'),
  notData: text(
    'It holds an object that is not a resource, which only the running game can make.',
    '리소스가 아닌 객체를 담는 속성이며, 실행 중인 게임만 만들 수 있습니다.',
  ),
  encoded: text('It holds raw data, which only Godot can edit.', 'Godot에서만 편집할 수 있는 원시 데이터입니다.'),
};

const inside = (kinds: Kinds, mark: string): Kinds =>
  kinds.flatMap((kind) => (kind.startsWith(mark) ? kind.slice(mark.length) : []));
const outermost = (kinds: Kinds): Kinds => kinds.filter((kind) => !/^[[{]|^null$/.test(kind));
const isResource = (kind: string): boolean => /^(?:sub|file):/.test(kind);

const sameAs: Partial<Record<string, string>> = { lines: 'String', wideInt: 'int', wideFloat: 'float' };

/** The one type that fits all that files hold, if there is one. */
export function typeOfKinds(kinds: Kinds): DeclaredGodotType {
  const met = new Set(outermost(kinds).map((kind) => (isResource(kind) ? 'Resource' : (sameAs[kind] ?? kind))));
  if (met.has('float')) met.delete('int');
  if (met.has('String')) met.delete('StringName');
  const [only, other] = met;
  return only === undefined || other !== undefined ? noType : engineType(only);
}

const engineEnum = /^(?:Key\w*|MouseButton\w*|Joy(?:Button|Axis)|\w+Alignment|Side|Corner|Orientation|Error)$/;

const notResource = /^(?:Callable|Signal|RID|Object|RefCounted|Control|Node(?:[23]D)?)$/;

function fileTargetOf(name: string, kinds: Kinds, classes: KnownClasses): FileTarget {
  const own = classes.kindsOf(name);
  if (own) return { classes: own };
  const types = name === 'Resource' ? inside(kinds, 'file:') : [name];
  const kind = types.length > 0 ? fileKinds.find((each) => types.every((type) => each.classes.test(type))) : undefined;
  if (name === 'Resource') return { isPicture: kind?.type === 'Texture2D' };
  const isOwnFormat = kind?.type === 'Script' || kind?.type === 'PackedScene';
  return {
    extensions: [...(kind?.extensions ?? []), ...(isOwnFormat ? [] : ['tres', 'res'])],
    isPicture: kind?.type === 'Texture2D',
  };
}

/** A resource may stand in the file or in one of its own. It is a link unless the game has it, or must have it, inside. */
function resourceType(name: string, kinds: Kinds, classes: KnownClasses): TresType {
  const [own, inline] = [classes.kindsOf(name), inside(kinds, 'sub:')];
  const plain = outermost(kinds).filter((kind) => !isResource(kind));
  if (!own && (plain.length > 0 || engineEnum.test(name))) {
    const met = typeOfKinds(plain);
    return plain.length === 0
      ? { is: 'whole' }
      : met.is === 'named'
        ? { is: 'opaque', reason: whyOpaque.notData }
        : settleType(met, kinds, classes);
  }
  if ((own ? own.length === 0 : notResource.test(name)) && outermost(kinds).length === 0)
    return { is: 'opaque', reason: whyOpaque.notData };
  const target = fileTargetOf(name, kinds, classes);
  const isLinked = !own || inside(kinds, 'file:').length > 0 || own.some((each) => classes.hasRecords(each));
  if (inline.length === 0 && isLinked) return { is: 'file', ...target };
  const all = [
    ...new Set([...(own ?? []), ...inline.flatMap((each) => (own ? each : [each, ...(classes.kindsOf(each) ?? [])]))]),
  ];
  return { is: 'object', classes: all, varies: all.length > 1 || all[0] !== name, orFile: target };
}

function typeNameOf(type: DeclaredGodotType, classes: KnownClasses): string {
  if (type.is === 'named') return classes.scriptOf(type.name) ?? (engineEnum.test(type.name) ? 'int' : type.name);
  const names = {
    whole: 'int',
    enum: 'int',
    flags: 'int',
    decimal: 'float',
    boolean: 'bool',
    text: 'String',
    file: 'String',
    color: 'Color',
    vector: '',
    list: 'Array',
    dictionary: 'Dictionary',
    any: 'Variant',
    opaque: 'Variant',
  };
  return ('as' in type && type.as) || names[type.is];
}

export function settleType(type: DeclaredGodotType, kinds: Kinds, classes: KnownClasses): TresType {
  if (kinds.includes('Object')) return { is: 'opaque', reason: whyOpaque.encoded };
  const part = (declared: DeclaredGodotType, mark: string) => settleType(declared, inside(kinds, mark), classes);
  const typed = (...parts: DeclaredGodotType[]) =>
    'isTyped' in type && type.isTyped ? parts.map((each) => typeNameOf(each, classes)) : undefined;
  switch (type.is) {
    case 'whole':
    case 'decimal':
      return kinds.some((kind) => kind.startsWith('wide')) ? { ...type, isWide: true } : type;
    case 'text':
      return kinds.includes('lines') ? { ...type, isLong: true } : type;
    case 'list':
      return { is: 'list', of: part(type.of, '['), as: type.as, typed: typed(type.of) };
    case 'dictionary': {
      const keys =
        type.keys.is === 'named'
          ? { is: 'file' as const, ...fileTargetOf(type.keys.name, inside(kinds, '{'), classes) }
          : part(type.keys, '{');
      const isWord = keys.is !== 'object' && keys.is !== 'opaque';
      return {
        is: 'dictionary',
        keys: isWord ? keys : noType,
        of: part(type.of, '['),
        typed: typed(type.keys, type.of),
      };
    }
    case 'named':
      return resourceType(type.name, kinds, classes);
    case 'any': {
      // Numbers and words stay free to be one another. The rest could not be told from JSON alone.
      const met = typeOfKinds(kinds);
      return ['any', 'whole', 'decimal', 'text', 'boolean'].includes(met.is) ? type : settleType(met, kinds, classes);
    }
    default:
      return type;
  }
}
