// The fields that Unity saves of a C# class, with what its attributes and initialisers say of each.
import { sameJson, type Json } from '#shared/base/json/value';
import { isUsableKey } from '#shared/schema/column';
import { zeroOf } from '#shared/storage/classes/fields';
import { Constants } from '#shared/storage/csharp/constants';
import { InitialValues, type Written } from '#shared/storage/csharp/initial-values';
import { fullNameOf, type CSharpProject, type CSharpType, type ScopedMember } from '#shared/storage/csharp/project';
import { findAttribute, type Constant } from '#shared/storage/csharp/syntax';
import { sidesOf } from '#shared/storage/unity/dictionaries';
import { keysInFile, type UnityField, type UnityType } from '#shared/storage/unity/game';
import { namedValues } from '#shared/storage/unity/named-values';
import { odinKey } from '#shared/storage/unity/odin';
import { isSerialized } from '#shared/storage/unity/serialized';
import {
  engineLink,
  engineTypes,
  isComponentName,
  isScriptableName,
  shownOnly,
  storedWhole,
  unsavedTypes,
  type StoredType,
} from './engine-types';
import { inferredFields, inferredType, type ClassNamer } from './inferred';
import { outlineAt, widen, type ValueOutline } from './outline';

/** The game's classes. Asking for one's name makes it one of them. */
export interface ClassRegistry {
  nameOfKey: ClassNamer;
  nameOfType(type: CSharpType, as: 'asset' | 'managed'): string;
  /** Undefined while they are being worked out. */
  fieldsOf(name: string): readonly UnityField[] | undefined;
  /** The guid of the script that is named after it. */
  guidOf(type: CSharpType): string | undefined;
  hasRecords(type: CSharpType): boolean;
  /** Those whose top object has one of these components. */
  prefabsWith(wants: readonly string[]): string[];
}

/** Unity's own limit. */
const deepest = 10;

export const isConcrete = ({ declared, args }: CSharpType): boolean =>
  declared?.parts.every(
    ({ is, modifiers, parameters }) =>
      (is === 'class' || is === 'struct') &&
      parameters.length === args.length &&
      !modifiers.includes('abstract') &&
      !modifiers.includes('static'),
  ) ?? false;

const hasAttribute = ({ declared }: CSharpType, name: string): boolean =>
  declared?.parts.some((part) => findAttribute(part, name)) ?? false;

export class ClassFields {
  private readonly constants: Constants;
  private readonly initial: InitialValues;

  constructor(
    private readonly project: CSharpProject,
    private readonly registry: ClassRegistry,
  ) {
    this.constants = new Constants(project);
    this.initial = new InitialValues({
      project,
      constants: this.constants,
      named: (name) => namedValues.get(name),
      classOf(type) {
        const name = isConcrete(type) ? registry.nameOfType(type, 'managed') : undefined;
        const fields = name === undefined ? undefined : registry.fieldsOf(name);
        return name === undefined || !fields ? undefined : { name, fields };
      },
    });
  }

  /** Bases' fields come first. `within` are the classes whose fields it is one of. */
  of(type: CSharpType, outline: ValueOutline | undefined, within: readonly string[] = []): UnityField[] {
    const lineage = this.project.lineage(type);
    const sets = new Map(lineage.toReversed().flatMap((each) => [...(this.initial.setBy(each) ?? [])]));
    const fields = new Map<string, UnityField>();
    for (const each of lineage.toReversed()) {
      let group: string | undefined;
      for (const scoped of this.project
        .membersOf(each)
        .filter(({ member }) => isSerialized(member) && isUsableKey(member.name))) {
        const field = this.field(scoped, outline, sets.get(scoped.member.name), [...within, fullNameOf(type)]);
        if (!field) continue;
        group = this.wordsOf(scoped, 'Header', 'Title') ?? group;
        fields.set(field.key, {
          ...field,
          group: this.wordsOf(scoped, 'BoxGroup', 'FoldoutGroup', 'Foldout') ?? group,
        });
      }
    }
    // A key that no script declares is one that was dropped, unless a script is missing or cannot be parsed.
    const root = lineage.at(-1);
    const isWhole =
      !this.project.faultOf(type) &&
      (root?.declared !== undefined ||
        /^(?:(?:Serialized)?ScriptableObject|Dictionary|List|object|Object)$/.test(root?.name ?? ''));
    const taken = new Set([...fields.values()].flatMap((field) => [field.key, ...keysInFile(field)]));
    const others = inferredFields(outline, this.registry.nameOfKey).filter(
      ({ key }) => !taken.has(key) && (!isWhole || key === odinKey),
    );
    return [...fields.values(), ...others];
  }

  private argsOf({ member, scope }: ScopedMember, ...names: string[]): (Constant | undefined)[] {
    return findAttribute(member, ...names)?.args.map((arg) => this.constants.valueOf(arg, scope)) ?? [];
  }

  private wordsOf(scoped: ScopedMember, ...names: string[]): string | undefined {
    const [words] = this.argsOf(scoped, ...names);
    return (typeof words === 'string' && words.trim()) || undefined;
  }

  private field(
    scoped: ScopedMember,
    around: ValueOutline | undefined,
    set: Written | undefined,
    within: string[],
  ): UnityField | undefined {
    const { member, scope } = scoped;
    const former = member.attributes
      .flatMap(({ name, args: [old] }) =>
        name === 'FormerlySerializedAs' && old ? [this.constants.valueOf(old, scope)] : [],
      )
      .filter((key) => typeof key === 'string');
    const keys = [member.is === 'auto' ? `<${member.name}>k__BackingField` : member.name, ...former];
    const seen = keys.flatMap((key) => outlineAt(around, key) ?? []);
    const outline = seen.length > 1 ? seen.reduce(widen, {}) : seen[0];
    const declared = this.project.resolve(member.type, scope);
    const [item] = declared.name === '[]' || (declared.name === 'List' && !declared.declared) ? declared.args : [];
    const isManaged = findAttribute(member, 'SerializeReference') !== undefined;
    const leaf = item
      ? this.itemOf(item, outline, isManaged, within)
      : this.typed(declared, outline, isManaged, within);
    if (!leaf || (item && leaf.type.is === 'list')) return undefined;
    const [hinted, { stored }] = [this.withHints(leaf.type, scoped), leaf];
    const type: UnityType = item ? { is: 'list', of: hinted } : hinted;
    const written = set ?? (member.value && { expression: member.value, scope });
    const start =
      written && type.is !== 'opaque'
        ? this.startOf(written, { type, stored }, declared)
        : stored?.isInferred
          ? undefined
          : zeroOf(type);
    return {
      key: member.name,
      ...(!sameJson(keys, [member.name]) && { keys }),
      type,
      stored,
      ...(start === undefined ? { isComputed: true } : !sameJson(start, zeroOf(type)) && { default: start }),
      label: this.wordsOf(scoped, 'LabelText', 'Label'),
      help: this.wordsOf(scoped, 'Tooltip', 'PropertyTooltip') ?? member.summary,
    };
  }

  /** Of a type that no script here declares, such as a package's enum, a list that is one word is a list of numbers in hex. */
  private itemOf(
    type: CSharpType,
    list: ValueOutline | undefined,
    isManaged: boolean,
    within: string[],
  ): StoredType | undefined {
    const typed = this.typed(type, list && (list.items ?? {}), isManaged, within);
    if (!typed?.stored?.isInferred || Object.keys(list?.items ?? {}).length > 0) return typed;
    return list?.items ? shownOnly('unseen') : engineTypes.get('int');
  }

  private startOf(written: Written, { type, stored }: StoredType, declared: CSharpType): Json | undefined {
    const value = this.initial.of(written, type, declared);
    // A layer mask of ~0 is saved as its 32 bits, and a Color32 counts to 255.
    if (stored?.inside && typeof value === 'number') return value >>> 0;
    const isColor = written.expression.is === 'name' && /\bColor\./.test(written.expression.name);
    return stored?.inside && isColor && Array.isArray(value)
      ? value.map((part) => Math.round(Number(part) * 255))
      : value;
  }

  private withHints(type: UnityType, scoped: ScopedMember): UnityType {
    if (type.is === 'text')
      return {
        ...type,
        isLong: findAttribute(scoped.member, 'TextArea', 'Multiline', 'MultiLineProperty', 'ResizableTextArea') && true,
      };
    if (type.is !== 'whole' && type.is !== 'decimal') return type;
    const numbers = (...names: string[]) =>
      this.argsOf(scoped, ...names).map((arg) =>
        (typeof arg === 'number' || typeof arg === 'bigint') && Number.isFinite(Number(arg)) ? Number(arg) : undefined,
      );
    const [low = numbers('Min', 'MinValue')[0] ?? type.min, high = numbers('MaxValue')[0] ?? type.max] = numbers(
      'Range',
      'PropertyRange',
    );
    return low !== undefined && high !== undefined && low > high
      ? { ...type, min: high, max: low }
      : { ...type, min: low, max: high };
  }

  /** Undefined for a type that Unity does not save. */
  private typed(
    type: CSharpType,
    outline: ValueOutline | undefined,
    isManaged: boolean,
    within: string[],
  ): StoredType | undefined {
    const root = this.project.lineage(type).at(-1) ?? type;
    const is = type.declared?.parts[0].is;
    if (is === 'enum') return this.enumOf(type);
    const plain = root.declared ? undefined : engineTypes.get(root.name);
    if (plain) return plain;
    const link = this.link(type, root, outline);
    if (link) return link;
    if (isManaged && is !== 'struct') {
      const classes = this.classesFor(type, 'managed', outline);
      return classes.length > 0
        ? { type: { is: 'object', classes, varies: true }, stored: { isManaged } }
        : shownOnly('unseen');
    }
    if (!type.declared) {
      const isSaved = outline && !unsavedTypes.has(type.name) && type.name !== '[]' && type.name !== 'List';
      return isSaved ? inferredType(outline, this.registry.nameOfKey) : undefined;
    }
    if (!isConcrete(type) || !(hasAttribute(type, 'Serializable') || outline?.fields)) return undefined;
    if (within.length > deepest || (within.includes(fullNameOf(type)) && !outline?.fields)) return shownOnly('deep');
    const fields = this.of(type, outline, within);
    return fields.length === 0 ? undefined : (this.dictionary(type, fields) ?? { type: { is: 'record', fields } });
  }

  private enumOf(type: CSharpType): StoredType {
    const members = this.constants.membersOfEnum(type).map((each) => ({
      name: each.member.name,
      value: Number(each.value),
      label: this.wordsOf(each, 'InspectorName', 'LabelText'),
    }));
    const stored = storedWhole(this.project.basesOf(type)[0]?.name ?? 'int');
    return { type: { is: hasAttribute(type, 'Flags') ? 'flags' : 'enum', members }, stored };
  }

  private classesFor(type: CSharpType, as: 'asset' | 'managed', outline?: ValueOutline): string[] {
    const wanted = fullNameOf(type);
    const fits = (each: CSharpType): boolean =>
      type.args.length === 0 ||
      type.declared?.parts[0].is !== 'class' ||
      this.project.lineage(each).some((base) => fullNameOf(base) === wanted);
    const isAsset = (each: CSharpType): boolean => this.kindOf(each) !== undefined;
    const types = [type, ...this.project.descendantsOf(type)].filter(
      (each) => isConcrete(each) && fits(each) && (as === 'asset' || !isAsset(each)),
    );
    return [
      ...new Set([
        ...types.map((each) => this.registry.nameOfType(each, as)),
        ...(outline?.classes?.map(this.registry.nameOfKey) ?? []),
      ]),
    ];
  }

  /** Whether a class of the game is one of the engine's objects. */
  kindOf(type: CSharpType): 'asset' | 'component' | undefined {
    const root = this.project.lineage(type).at(-1);
    if (!root || root.declared) return undefined;
    if (isComponentName(root.name) || root.name.includes('Behaviour'))
      return root.name === 'StateMachineBehaviour' ? 'asset' : 'component';
    return isScriptableName(root.name) || hasAttribute(type, 'CreateAssetMenu') || this.registry.hasRecords(type)
      ? 'asset'
      : undefined;
  }

  private link(type: CSharpType, root: CSharpType, outline: ValueOutline | undefined): StoredType | undefined {
    const kind = type.declared && this.kindOf(type);
    const known = type.declared ? undefined : engineLink(type.name);
    if (
      kind === 'component' ||
      (known && isComponentName(type.name) && !/^(?:GameObject|Component)$/.test(type.name))
    ) {
      const scripts = (kind ? [type, ...this.project.descendantsOf(type)] : []).flatMap(
        (each) => this.registry.guidOf(each) ?? [],
      );
      const wants = [...scripts, type.name];
      return {
        type: { is: 'file', extensions: ['prefab'], files: this.registry.prefabsWith(wants) },
        stored: { wants },
      };
    }
    if (!kind && !known)
      return outline?.isLink && !root.declared
        ? inferredType({ ...outline, isNumber: undefined, isText: undefined }, this.registry.nameOfKey)
        : undefined;
    const classes = kind ? this.classesFor(type, 'asset') : [];
    const file = known ?? { type: { is: 'file', classes } };
    if (!outline?.classes || file.type.is !== 'file') return file;
    const inner = [...new Set([...classes, ...outline.classes.map(this.registry.nameOfKey)])];
    return { type: { is: 'object', classes: inner, varies: inner.length > 1 || !isConcrete(type), orFile: file.type } };
  }

  private dictionary(type: CSharpType, lists: UnityField[]): StoredType | undefined {
    const ancestors = this.project.lineage(type).flatMap((each) => [each, ...this.project.basesOf(each)]);
    if (!ancestors.some(({ name }) => name.includes('Dictionary')) || lists.some((field) => field.type.is !== 'list'))
      return undefined;
    const sides = sidesOf(lists).map((field) =>
      lists.length > 1 && field.type.is === 'list' ? field.type.of : field.type,
    );
    const [keys, of] = sides;
    const isUsable = keys && of && sides.length === 2 && ['text', 'whole', 'enum'].includes(keys.is);
    return isUsable ? { type: { is: 'dictionary', keys, of }, stored: { lists } } : undefined;
  }
}
