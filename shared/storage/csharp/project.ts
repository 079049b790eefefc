// A game's C# as a whole: which type a name means, what it inherits, and what inherits from it.
// Parsing is slow, so a script is parsed only once a type that it seems to declare is asked for.
import { limits } from '../../base/limits';
import { withArity, type CSharpMember, type TypeDeclaration, type TypeName } from './syntax';

/** A type that the game's scripts declare. */
export interface DeclaredType {
  /** ``Game.Cards.Deck`1.Entry`` */
  id: string;
  /** A partial type has several. */
  parts: readonly [DeclaredPart, ...DeclaredPart[]];
}

export type DeclaredPart = TypeDeclaration & { file: string };

/** A type with its arguments. One that is not `declared` is the engine's or a library's, and has only its last name. */
export interface CSharpType {
  name: string;
  args: readonly CSharpType[];
  declared?: DeclaredType;
}

/** Where a name stands. `args` are those of the type that it stands in. */
export interface NameScope {
  part: DeclaredPart;
  args: readonly CSharpType[];
}

export interface ScopedMember {
  member: CSharpMember;
  scope: NameScope;
}

const keywords: Partial<Record<string, string>> = {
  Boolean: 'bool',
  Byte: 'byte',
  SByte: 'sbyte',
  Char: 'char',
  Int16: 'short',
  UInt16: 'ushort',
  Int32: 'int',
  UInt32: 'uint',
  Int64: 'long',
  UInt64: 'ulong',
  Single: 'float',
  Double: 'double',
  String: 'string',
};

const word = /[\p{L}_][\p{L}\p{N}_]*/gu;
/** The rest is only looked at, so that `class` in a comment does not swallow the declaration below it. */
const heading = /\b(?:class|struct|interface|enum|record)(?=\s+@?([\p{L}\p{N}_]+)([^{;]{0,400}))/gu;

/** The types that a script seems to declare, and to inherit from. It may be too many, but never too few. */
export type Headings = { names: string[]; bases: string[] };

export function headingsOf(source: string): Headings {
  const found = [...source.matchAll(heading)];
  return {
    names: [...new Set(found.map(([, name = '']) => name))],
    bases: [...new Set(found.flatMap(([, , rest = '']) => /:[^]*/.exec(rest)?.[0].match(word) ?? []))],
  };
}

const dotted = (...names: readonly string[]): string => names.filter(Boolean).join('.');
const lastName = (name: string): string => name.slice(name.lastIndexOf('.') + 1);
const idOfPart = ({ namespace, outer, name, parameters }: TypeDeclaration): string =>
  dotted(namespace, ...outer, withArity(name, parameters.length));

/** `A.B.C`, `A.B`, `A` and nothing. */
const enclosing = (name: string): string[] =>
  name === '' ? [''] : [name, ...enclosing(name.slice(0, Math.max(0, name.lastIndexOf('.'))))];

function note(index: Map<string, Set<string>>, name: string, file: string): void {
  if (!index.get(name)?.add(file)) index.set(name, new Set([file]));
}

/** As C# writes it, with namespaces. No two types have the same. */
export function fullNameOf({ name, args, declared }: CSharpType): string {
  const plain = declared?.id.replace(/`\d+/g, '') ?? name;
  return args.length > 0 ? `${plain}<${args.map(fullNameOf).join(',')}>` : plain;
}

export const typeOfDeclared = (declared: DeclaredType): CSharpType => ({
  name: declared.parts[0].name,
  args: [],
  declared,
});

export class CSharpProject {
  private readonly declaring = new Map<string, Set<string>>();
  private readonly inheriting = new Map<string, Set<string>>();
  private readonly parsed = new Map<string, DeclaredPart[]>();
  private readonly types = new Map<string, DeclaredType | undefined>();
  private readonly knownBases = new Map<string, CSharpType[]>();

  /** `headings` are by the script's path. */
  constructor(
    headings: Iterable<readonly [string, Headings]>,
    private readonly read: (file: string) => readonly TypeDeclaration[],
  ) {
    for (const [file, { names, bases }] of headings) {
      for (const name of names) note(this.declaring, name, file);
      for (const base of bases) note(this.inheriting, base, file);
    }
  }

  /** The first place in the class or its bases that could not be parsed. */
  faultOf(type: CSharpType): { file: string; line: number } | undefined {
    const parts = this.lineage(type).flatMap(({ declared }) => declared?.parts ?? []);
    return parts.flatMap(({ file, faultLine: line }) => (line === undefined ? [] : { file, line }))[0];
  }

  private partsInFile(file: string): DeclaredPart[] {
    const parts = this.parsed.get(file) ?? this.read(file).map((part) => ({ ...part, file }));
    this.parsed.set(file, parts);
    return parts;
  }

  /** `near` chooses among namesakes, which two assemblies may each have. */
  find(id: string, near = ''): DeclaredType | undefined {
    const files = this.declaring.get(lastName(id).replace(/`\d+$/, ''));
    if (!files) return undefined;
    if (this.types.has(id)) return this.types.get(id);
    const parts = [...files].flatMap((file) => this.partsInFile(file).filter((part) => idOfPart(part) === id));
    const [first, ...others] = parts;
    if (!first || others.length === 0 || parts.every(({ modifiers }) => modifiers.includes('partial'))) {
      this.types.set(id, first && { id, parts: [first, ...others] });
      return this.types.get(id);
    }
    const distance = ({ file }: DeclaredPart): number =>
      file === near ? -Infinity : -file.split('/').findIndex((step, at) => step !== near.split('/')[at]);
    return { id, parts: [parts.reduce((best, part) => (distance(part) < distance(best) ? part : best))] };
  }

  /** Whether another type has its name, in another namespace or inside another type. */
  hasNamesake({ name, declared }: CSharpType): boolean {
    const isOther = (part: DeclaredPart): boolean =>
      part.name === name &&
      part.parameters.length === declared?.parts[0].parameters.length &&
      idOfPart(part) !== declared.id;
    return [...(this.declaring.get(name) ?? [])].some((file) => this.partsInFile(file).some(isOther));
  }

  typesIn(file: string): CSharpType[] {
    return this.partsInFile(file)
      .flatMap((part) => this.find(idOfPart(part), file) ?? [])
      .map(typeOfDeclared);
  }

  /** The types whose members and nested types need no prefix in `scope`, nearest first. */
  typesAround({ part, args }: NameScope): CSharpType[] {
    const ids = enclosing(idOfPart(part)).slice(0, part.outer.length + 1);
    const own = ids.flatMap((id, at) => {
      const declared = this.find(id, part.file);
      return declared ? this.lineage({ ...typeOfDeclared(declared), args: at === 0 ? args : [] }) : [];
    });
    const statics = part.usings.statics.flatMap((id) => this.find(id, part.file) ?? []);
    return [...own, ...statics.map(typeOfDeclared)];
  }

  private lookUp(name: string, scope: NameScope, isBase: boolean): DeclaredType | undefined {
    if (!this.declaring.has(lastName(name).replace(/`\d+$/, ''))) return undefined;
    const { part } = scope;
    // A base cannot be found through the bases, which are not known yet.
    const inherited = isBase ? [] : this.typesAround(scope).flatMap(({ declared }) => declared?.id ?? []);
    const imported = part.usings.namespaces.flatMap((used) => enclosing(part.namespace).map((at) => dotted(at, used)));
    for (const prefix of [...inherited, ...enclosing(idOfPart(part)), ...imported]) {
      const found = this.find(dotted(prefix, name), part.file);
      if (found) return found;
    }
    if (!name.includes('.')) return undefined;
    // `Child.Kind`, where `Kind` stands in the base of `Child`.
    const owner = this.lookUp(name.slice(0, name.lastIndexOf('.')), scope, isBase);
    const owners = owner && !isBase ? this.lineage(typeOfDeclared(owner)) : [];
    return owners.flatMap(({ declared }) => (declared && this.find(dotted(declared.id, lastName(name)))) ?? [])[0];
  }

  resolve(written: TypeName, scope: NameScope, isBase = false): CSharpType {
    const { parameters, usings } = scope.part;
    if (parameters.includes(written.name))
      return scope.args[parameters.indexOf(written.name)] ?? { name: '', args: [] };
    const [first = '', ...rest] = written.name.split('.');
    const alias = usings.aliases.get(first);
    const name = dotted(alias?.name ?? first, ...rest);
    const given = alias && rest.length === 0 ? alias.args : written.args;
    const inner = alias ? { ...scope, part: { ...scope.part, usings: { ...usings, aliases: new Map() } } } : scope;
    const args = given.map((arg) => this.resolve(arg, given === written.args ? scope : inner, isBase));
    const declared = this.lookUp(withArity(name, args.length), scope, isBase);
    const last = lastName(name);
    return { name: (!declared && Object.hasOwn(keywords, last) && keywords[last]) || last, args, declared };
  }

  /** Its base class and interfaces. */
  basesOf(type: CSharpType): CSharpType[] {
    const key = `${type.declared?.parts[0].file}:${fullNameOf(type)}`;
    const bases =
      this.knownBases.get(key) ??
      (type.declared?.parts ?? []).flatMap((part) =>
        part.bases.map((base) => this.resolve(base, { part, args: type.args }, true)),
      );
    this.knownBases.set(key, bases);
    return bases;
  }

  /** The type, its base, and so on. The last is not declared if the game's scripts do not hold it. */
  lineage(type: CSharpType): CSharpType[] {
    const isClass = ({ name, declared }: CSharpType): boolean =>
      declared ? declared.parts[0].is === 'class' : !/^I[A-Z][a-zA-Z]/.test(name);
    const found: CSharpType[] = [];
    for (let next: CSharpType | undefined = type; next && found.length < limits.nesting;) {
      const { declared }: CSharpType = next;
      if (declared && found.some((earlier) => earlier.declared?.id === declared.id)) break;
      found.push(next);
      next = declared?.parts[0].is === 'class' ? this.basesOf(next).find(isClass) : undefined;
    }
    return found;
  }

  /** Those that it declares itself. */
  membersOf({ declared, args }: CSharpType): ScopedMember[] {
    return (declared?.parts ?? []).flatMap((part) => part.members.map((member) => ({ member, scope: { part, args } })));
  }

  /** The types that inherit from it or implement it, at any remove and whatever its arguments. */
  descendantsOf(base: CSharpType): CSharpType[] {
    const found = new Map([['', base]]);
    for (const parent of found.values()) {
      const isParent = ({ name, declared }: CSharpType) => name === parent.name && declared?.id === parent.declared?.id;
      for (const file of this.inheriting.get(parent.name) ?? []) {
        for (const type of this.typesIn(file)) {
          if (this.basesOf(type).some(isParent))
            found.set(`${type.declared?.parts[0].file}:${type.declared?.id}`, type);
        }
      }
    }
    return [...found.values()].slice(1);
  }
}
