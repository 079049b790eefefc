// C#'s classes: the type and the default of each member with `[Export]`.
import { fileStem } from '#shared/base/paths';
import { Constants, wholeRanges } from '#shared/storage/csharp/constants';
import type { CSharpProject, CSharpType, NameScope, ScopedMember } from '#shared/storage/csharp/project';
import { findAttribute, type CSharpExpression } from '#shared/storage/csharp/syntax';
import {
  engineType,
  hintNamed,
  noType,
  withHint,
  type DeclaredClass,
  type DeclaredField,
  type DeclaredGodotType,
} from './declared';
import { allKnown, bool, construct, engineConstant, float, int, printGdValue, textIn, type GdValue } from './values';

const engineNames: Partial<Record<string, string>> = {
  double: 'float',
  string: 'String',
  Colors: 'Color',
  Aabb: 'AABB',
};
const packed: Partial<Record<string, string>> = {
  byte: 'Byte',
  int: 'Int32',
  long: 'Int64',
  float: 'Float32',
  double: 'Float64',
  string: 'String',
  Vector2: 'Vector2',
  Vector3: 'Vector3',
  Color: 'Color',
};

const inEngine = (name: string): string =>
  Object.hasOwn(wholeRanges, name) ? 'int' : (engineNames[name] ?? name.replace(/(?<=\d)I$/, 'i'));

export class CSharpClasses {
  private readonly constants: Constants;

  /** The project's files go by their `res://` paths. */
  constructor(private readonly project: CSharpProject) {
    this.constants = new Constants(project);
  }

  private typeOf(type: CSharpType): DeclaredGodotType {
    const { name, args, declared } = type;
    const [first = noType, second = noType] = args.map((each) => this.typeOf(each));
    if (declared?.parts[0].is === 'enum') {
      const members = this.constants
        .membersOfEnum(type)
        .map(({ member, value }) => ({ name: member.name, value: Number(value) }));
      return { is: findAttribute(declared.parts[0], 'Flags') ? 'flags' : 'enum', members };
    }
    if (declared) return { is: 'named', name };
    if (name === '?') return first;
    const item = name === '[]' ? packed[args[0]?.name ?? ''] : undefined;
    if (item) return engineType(`Packed${item}Array`);
    if (name === 'Dictionary') return { is: 'dictionary', keys: first, of: second };
    // Godot writes a C# array of its own classes with no type.
    return name === '[]' || name === 'Array' ? { is: 'list', of: first } : engineType(inEngine(name));
  }

  private valueOf(written: CSharpExpression, scope: NameScope, type?: DeclaredGodotType): GdValue | undefined {
    const constant = this.constants.valueOf(written, scope);
    if (constant === null) return { is: 'null' };
    if (typeof constant === 'string') return { is: 'String', value: constant };
    if (typeof constant === 'boolean') return bool(constant);
    if (constant !== undefined) return typeof constant === 'bigint' ? int(Number(constant)) : float(constant);
    if (written.is === 'name') {
      const [name = '', owner = ''] = written.name.split('.').toReversed();
      return engineConstant(inEngine(owner), name.toUpperCase());
    }
    if (written.is !== 'new') return undefined;
    const all = (items: readonly CSharpExpression[]) => allKnown(items.map((each) => this.valueOf(each, scope)));
    const [args, items] = [all(written.args), all(written.items)];
    const made = type ?? (written.type && this.typeOf(this.project.resolve(written.type, scope)));
    if (!args || !items || written.named.size > 0) return undefined;
    if (made?.is === 'list')
      return written.length && this.constants.valueOf(written.length, scope) !== 0n
        ? undefined
        : { is: 'array', items };
    if (made?.is === 'dictionary') return items.length === 0 ? { is: 'dictionary', entries: [] } : undefined;
    if (made?.is === 'named') return args.length === 0 ? { is: 'instance', name: made.name } : undefined;
    return construct(made?.is === 'color' ? 'Color' : made && 'as' in made ? (made.as ?? '') : '', args);
  }

  /** What the last constructor that needs no arguments gives a member, or else its initialiser. */
  private startOf({ member, scope }: ScopedMember, lineage: readonly CSharpType[], type: DeclaredGodotType) {
    const print = (written: CSharpExpression, where: NameScope): string | null | undefined => {
      const value = this.valueOf(written, where, type);
      return written.is === 'default' ? undefined : value ? printGdValue(value) : null;
    };
    for (const { declared, args } of lineage) {
      for (const part of declared?.parts ?? []) {
        const made = part.constructors.find(({ parameters }) => parameters.every(({ value }) => value));
        const given = made?.sets.get(member.name);
        const passed =
          given?.is === 'name' ? made?.parameters.find(({ name }) => name === given.name)?.value : undefined;
        if (given) return { start: print(passed ?? given, { part, args }), isExplicit: true };
      }
    }
    // A property with a body keeps its value somewhere else.
    return { start: member.is === 'property' ? null : member.value && print(member.value, scope) };
  }

  private fieldsOf(owner: CSharpType, lineage: readonly CSharpType[]): DeclaredField[] {
    let group: string | undefined;
    return this.project.membersOf(owner).flatMap((scoped) => {
      const { member, scope } = scoped;
      const wordIn = (written: CSharpExpression | undefined) => textIn(written && this.valueOf(written, scope));
      const heading = findAttribute(member, 'ExportSubgroup', 'ExportGroup', 'ExportCategory');
      if (heading) group = wordIn(heading.args[0]) || undefined;
      const exported = findAttribute(member, 'Export');
      if (!exported || member.modifiers.includes('static')) return [];
      const [hint, words] = exported.args;
      const declared = this.typeOf(this.project.resolve(member.type, scope));
      const type = hint?.is === 'name' ? withHint(declared, hintNamed(hint.name, wordIn(words))) : declared;
      return {
        key: member.name,
        owner: owner.name,
        type,
        ...this.startOf(scoped, lineage, type),
        isExported: true,
        help: member.summary,
        group,
      };
    });
  }

  /** A script's class is the one that is named like its file. */
  classAt(script: string): DeclaredClass | undefined {
    const type = this.project.typesIn(script).find(({ name }) => name === fileStem(script));
    if (!type?.declared) return undefined;
    const whole = this.project.lineage(type);
    const lineage = whole.filter(({ declared }) => declared);
    const [{ parts }, fault] = [type.declared, this.project.faultOf(type)];
    return {
      name: type.name,
      globalName: parts.some((part) => findAttribute(part, 'GlobalClass')) ? type.name : undefined,
      script,
      lineage: lineage.map(({ name, declared }) => ({ name, script: declared?.parts[0].file })),
      type: whole[lineage.length]?.name,
      read: () => ({
        fields: lineage.toReversed().flatMap((owner) => this.fieldsOf(owner, lineage)),
        isOpen: fault !== undefined,
        fault,
        isAbstract: parts.some(({ modifiers }) => modifiers.includes('abstract')),
      }),
    };
  }

  /** The scripts of the classes that come from `Resource`. */
  resourceScripts(): string[] {
    const found = this.project.descendantsOf({ name: 'Resource', args: [] });
    return found.flatMap(({ declared }) => declared?.parts.map(({ file }) => file) ?? []);
  }
}
