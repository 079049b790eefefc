// A project's GDScript classes: finds them by name or path, and works out their constants. A script is parsed when first needed.
import { posix } from 'node:path';
import { extensionOf, fileStem } from '#shared/base/paths';
import { engineEnumValue } from './engine-enums';
import type { GdClass, GdExpression } from './syntax';
import {
  allKnown,
  construct,
  engineConstant,
  float,
  globalConstants,
  int,
  isTrue,
  gdNumberOf,
  operate,
  textIn,
  type GdValue,
} from './values';

export type GdHeading = Pick<GdClass, 'name' | 'base'>;

/** Every path here starts with `res://`. */
export interface ScriptSource {
  headings: ReadonlyMap<string, GdHeading>;
  /** By the names that scripts know them by. */
  autoloads: ReadonlyMap<string, string>;
  isGodot3: boolean;
  pathOfUid(uid: string): string | undefined;
  parse(path: string): GdClass | undefined;
}

/** Parameters and variables that have a value so far. */
export type Locals = ReadonlyMap<string, GdValue | undefined>;

const empty: GdClass = { isAbstract: false, constants: new Map(), enums: [], variables: [], inner: [], faultLine: 1 };

/** One class: a script's, or an inner one. */
export class GdScope {
  private parsed?: GdClass;
  /** What is being worked out counts as unknown meanwhile, which ends any circle. */
  private readonly known = new Map<string, GdValue | undefined>();

  constructor(
    private readonly scripts: GdScripts,
    readonly path: string,
    readonly name: string,
    private readonly heading: GdHeading,
    private readonly outer?: { scope: GdScope; declared: GdClass },
  ) {}

  get globalName(): string | undefined {
    return this.heading.name;
  }

  get declared(): GdClass {
    return (this.parsed ??= this.outer?.declared ?? this.scripts.source.parse(this.path) ?? empty);
  }

  private once(key: string, compute: () => GdValue | undefined): GdValue | undefined {
    if (!this.known.has(key)) this.known.set(key, undefined).set(key, compute());
    return this.known.get(key);
  }

  private baseIn(written: GdExpression): GdValue | undefined {
    if (written.is === 'text') return this.load(written.value);
    if (written.is === 'member') return this.memberOf(this.baseIn(written.of), written.name);
    if (written.is !== 'name') return undefined;
    return this.outer?.scope.lookUp(written.name) ?? this.scripts.global(written.name);
  }

  /** Undefined if it names a script that is not there. */
  get base(): { name: string; scope?: GdScope } | undefined {
    const { base = { is: 'name', name: 'RefCounted' } } = this.heading;
    const found = this.once('extends', () => this.baseIn(base));
    return found?.is === 'class' ? found : undefined;
  }

  /** Itself and its bases, the oldest first. */
  get lineage(): GdScope[] {
    const line: GdScope[] = [this];
    for (let next = this.base?.scope; next && !line.includes(next); next = next.base?.scope) line.unshift(next);
    return line;
  }

  private load(written: string): GdValue | undefined {
    const isRelative = !written.includes('://');
    const path = isRelative
      ? `res:/${posix.join(posix.dirname(this.path.slice('res:/'.length)), written)}`
      : (this.scripts.source.pathOfUid(written) ?? written);
    const scope = this.scripts.at(path);
    if (scope) return { is: 'class', name: scope.name, scope };
    return path.startsWith('res://') ? { is: 'file', path } : undefined;
  }

  /** A member whose number only the engine knows is left out, and files show that number. */
  private membersOf({ members }: GdClass['enums'][number]): GdValue {
    const earlier = new Map<string, GdValue | undefined>();
    let last = -1;
    const found = members.flatMap(({ name, value: written }) => {
      last = written ? (gdNumberOf(this.evaluate(written, earlier)) ?? NaN) : last + 1;
      earlier.set(name, int(last));
      return Number.isSafeInteger(last) ? { name, value: last } : [];
    });
    return { is: 'enum', members: found };
  }

  private own(name: string): GdValue | undefined {
    const { constants, enums, inner } = this.declared;
    const constant = constants.get(name);
    if (constant) return this.evaluate(constant);
    const declared = inner.find((each) => each.name === name);
    if (declared) {
      const scope = new GdScope(this.scripts, this.path, `${this.name}.${name}`, declared, { scope: this, declared });
      return { is: 'class', name: scope.name, scope };
    }
    const named = enums.find((each) => each.name === name);
    if (named) return this.membersOf(named);
    const holder = enums.find((each) => each.name === '' && each.members.some((member) => member.name === name));
    const member = holder && this.memberOf(this.membersOf(holder), name);
    return member?.is === 'int' ? int(member.value) : undefined;
  }

  ownMember(name: string): GdValue | undefined {
    return this.once(name, () => this.own(name));
  }

  /** A constant, an enum or an inner class, its own or inherited. */
  member(name: string): GdValue | undefined {
    for (const scope of this.lineage.reverse()) {
      const found = scope.ownMember(name);
      if (found) return found;
    }
    return undefined;
  }

  private lookUp(name: string): GdValue | undefined {
    return this.member(name) ?? this.outer?.scope.lookUp(name);
  }

  private memberOf(holder: GdValue | undefined, name: string): GdValue | undefined {
    switch (holder?.is) {
      case 'class':
        return holder.scope ? holder.scope.member(name) : engineConstant(holder.name, name);
      case 'enum': {
        const value = holder.members.find((each) => each.name === name)?.value;
        return value === undefined ? undefined : { is: 'int', value, among: holder.members };
      }
      case 'dictionary':
        return holder.entries.find(([key]) => textIn(key) === name)?.[1];
      case 'struct': {
        const part = holder.parts[(holder.name === 'Color' ? 'rgba' : 'xyzw').indexOf(name)];
        return part === undefined ? undefined : holder.name.endsWith('i') ? int(part) : float(part);
      }
      default:
        return undefined;
    }
  }

  private call(callee: GdExpression, args: readonly GdValue[], locals?: Locals): GdValue | undefined {
    const word = textIn(args[0]);
    if (callee.is === 'name')
      return /^(?:pre)?load$/.test(callee.name) && word !== undefined ? this.load(word) : construct(callee.name, args);
    if (callee.is !== 'member') return undefined;
    const holder = this.evaluate(callee.of, locals);
    if (holder?.is !== 'class') return callee.name === 'duplicate' && holder?.is !== 'file' ? holder : undefined;
    if (callee.name === 'new') return args.length === 0 ? { ...holder, is: 'instance' } : undefined;
    if (holder.name !== 'Color') return undefined;
    return callee.name === 'html'
      ? construct('Color', args)
      : callee.name === 'from_rgba8'
        ? construct('Color8', args)
        : undefined;
  }

  private operation(operator: string, operands: readonly GdExpression[], locals?: Locals): GdValue | undefined {
    const [first, second, third] = operands.map((each) => this.evaluate(each, locals));
    if (!first) return undefined;
    if (operator === 'if') return isTrue(first) ? second : third;
    if (operator !== 'as') return operands.length > 1 && !second ? undefined : operate(operator, first, second);
    if (second?.is === 'enum' && first.is === 'int') return { ...first, among: second.members };
    return (second?.is === 'class' && !second.scope && construct(second.name, [first])) || first;
  }

  /** Undefined for what only the running game knows. */
  evaluate(written: GdExpression, locals?: Locals): GdValue | undefined {
    const all = (items: readonly GdExpression[]) => allKnown(items.map((each) => this.evaluate(each, locals)));
    switch (written.is) {
      case 'number':
        return written.isFloat ? float(written.value) : int(written.value);
      case 'text':
        return { is: written.type, value: written.value };
      case 'name':
        if (locals?.has(written.name)) return locals.get(written.name);
        return globalConstants.get(written.name) ?? this.lookUp(written.name) ?? this.scripts.global(written.name);
      case 'member':
        return this.memberOf(this.evaluate(written.of, locals), written.name);
      case 'call': {
        const args = all(written.args);
        return args && this.call(written.callee, args, locals);
      }
      case 'index': {
        const [holder, key] = all([written.of, ...written.args]) ?? [];
        if (holder?.is === 'array') return key?.is === 'int' ? holder.items.at(key.value) : undefined;
        if (holder?.is !== 'dictionary' || !key) return this.memberOf(holder, textIn(key) ?? '');
        return holder.entries.find(([other]) => isTrue(operate('==', other, key) ?? { is: 'null' }))?.[1];
      }
      case 'operation':
        return this.operation(written.operator, written.operands, locals);
      case 'array': {
        const items = all(written.items);
        return items && { is: 'array', items };
      }
      case 'dictionary': {
        const entries = written.entries.map((entry) => {
          const [key, value] = all(entry) ?? [];
          return key && value && ([key, value] as const);
        });
        const known = allKnown(entries);
        return known && { is: 'dictionary', entries: known };
      }
      case 'other':
        return undefined;
    }
  }
}

export class GdScripts {
  private readonly byPath = new Map<string, GdScope>();
  private readonly byName = new Map<string, GdScope>();

  /** A class with no name goes by its file's, or by its path where that would not tell it from another. */
  constructor(readonly source: ScriptSource) {
    const uses = new Map<string, number>();
    for (const [path, { name = fileStem(path) }] of source.headings) uses.set(name, (uses.get(name) ?? 0) + 1);
    for (const [path, heading] of source.headings) {
      const { name = fileStem(path) } = heading;
      const isGlobal = heading.name !== undefined && !this.byName.has(name);
      const scope = new GdScope(
        this,
        path,
        isGlobal || uses.get(name) === 1 ? name : path.slice('res://'.length),
        heading,
      );
      this.byPath.set(path, scope);
      if (isGlobal) this.byName.set(name, scope);
    }
  }

  get all(): GdScope[] {
    return [...this.byPath.values()];
  }

  at(path: string): GdScope | undefined {
    return extensionOf(path) === 'gd' ? this.byPath.get(path) : undefined;
  }

  /** A name that the game does not have is taken for one of the engine's types, if it is spelled like one. */
  global(name: string): GdValue | undefined {
    const scope = this.byName.get(name) ?? this.at(this.source.autoloads.get(name) ?? '');
    if (scope) return { is: 'class', name: scope.name, scope };
    // Godot 3 numbers its keys differently.
    const ofEnum = this.source.isGodot3 ? undefined : engineEnumValue('', name);
    if (ofEnum) return ofEnum;
    return /^(?:int|float|bool|AABB|RID|[A-Z]\w*[a-z]\w*)$/.test(name) ? { is: 'class', name } : undefined;
  }
}
