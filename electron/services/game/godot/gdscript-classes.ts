// GDScript's classes: the type and the default of each variable.
import {
  engineType,
  hintNamed,
  noType,
  withHint,
  type DeclaredClass,
  type DeclaredField,
  type DeclaredGodotType,
} from './declared';
import type { GdScope } from './scripts';
import type { GdExpression, GdStatement, GdVariable } from './syntax';
import { float, int, isTrue, gdNumberOf, printGdValue, textIn, type GdValue } from './values';

function typeWritten(scope: GdScope, written: GdExpression): DeclaredGodotType {
  if (written.is === 'index') {
    const [first = noType, second] = written.args.map((each) => typeWritten(scope, each));
    return second
      ? { is: 'dictionary', keys: first, of: second, isTyped: true }
      : { is: 'list', of: first, isTyped: true };
  }
  const found = scope.evaluate(written);
  if (found?.is === 'enum') return { is: 'enum', members: [...found.members] };
  if (found?.is === 'class') return found.scope ? { is: 'named', name: found.name } : engineType(found.name);
  // What the engine has inside a class is an enum.
  return written.is === 'member' ? { is: 'whole' } : noType;
}

function typeOfValue(value: GdValue | undefined): DeclaredGodotType {
  switch (value?.is) {
    case undefined:
    case 'null':
      return noType;
    case 'int':
      return value.among ? { is: 'enum', members: [...value.among] } : engineType('int');
    case 'struct':
      return engineType(value.name);
    case 'array':
      return engineType(value.name ?? 'Array');
    case 'dictionary':
    case 'enum':
      return engineType('Dictionary');
    case 'file':
      return { is: 'named', name: 'Resource' };
    case 'class':
      return { is: 'named', name: 'Script' };
    case 'instance':
      return { is: 'named', name: value.name };
    default:
      return engineType(value?.is ?? '');
  }
}

const wordsOf = (scope: GdScope, args: readonly GdExpression[]) =>
  args.map((each) => scope.evaluate(each)).map((value) => textIn(value) ?? gdNumberOf(value));

/** `export(int, 0, 10)`, `export(Array, String, MULTILINE)`, `export(int, FLAGS, "a", "b")` */
function godot3Type(scope: GdScope, [first, ...rest]: readonly GdExpression[]): DeclaredGodotType {
  const [type, [second]] = [first ? typeWritten(scope, first) : noType, rest];
  if (!second) return type;
  if (type.is === 'list') return { ...type, of: godot3Type(scope, rest) };
  if (second.is === 'name' && /^(?:FLAGS|FILE|MULTILINE|DIR|EXP|EASE|RGB|RGBA|GLOBAL|LAYERS_\w+)$/.test(second.name))
    return withHint(type, { name: second.name.toLowerCase(), words: wordsOf(scope, rest.slice(1)) });
  const words = wordsOf(scope, rest);
  return withHint(
    type,
    second.is === 'text'
      ? { name: 'enum', words }
      : { name: 'range', words: words.length === 1 ? [0, ...words] : words },
  );
}

/** The hint that `_get_property_list` gives a property, or undefined if it does not name it. */
function listedHint(scope: GdScope, key: string) {
  for (const written of scope.declared.listed ?? []) {
    const entries = written.is === 'dictionary' ? written.entries : [];
    const [name, hint, words] = ['name', 'hint', 'hint_string'].map(
      (wanted) => entries.find(([each]) => each.is === 'text' && each.value === wanted)?.[1],
    );
    if (name?.is === 'text' && name.value === key)
      return hintNamed(hint?.is === 'name' ? hint.name : '', textIn(words && scope.evaluate(words)));
  }
  return undefined;
}

function typeOfVariable(scope: GdScope, { name, type, value, exported }: GdVariable): DeclaredGodotType {
  const declared = type ? typeWritten(scope, type) : typeOfValue(value && scope.evaluate(value));
  const [first, second] = exported?.args ?? [];
  if (!exported) return withHint(declared, listedHint(scope, name) ?? { name: '', words: [] });
  if (exported.name === 'export') return first ? godot3Type(scope, exported.args) : declared;
  if (exported.name === 'export_custom')
    return withHint(
      declared,
      hintNamed(first?.is === 'name' ? first.name : '', textIn(second && scope.evaluate(second))),
    );
  return withHint(declared, { name: exported.name.slice('export_'.length), words: wordsOf(scope, exported.args) });
}

/** Makes an object as the game does, as far as constants tell: initialisers first, and then `_init`. */
class Construction {
  /** A variable with no initialiser is absent, and one that is undefined is unknown. */
  readonly values = new Map<string, GdValue | undefined>();
  readonly setByInit = new Set<string>();

  constructor(
    private readonly lineage: readonly GdScope[],
    isGodot3: boolean,
  ) {
    for (const scope of lineage) {
      for (const { name, value } of scope.declared.variables)
        if (value) this.values.set(name, scope.evaluate(value, this.values));
    }
    // Godot 3 runs every base's `_init`, and Godot 4 only those that `super` calls.
    const first = isGodot3 ? lineage.filter(({ declared }) => declared.init) : this.withInit(lineage.length);
    for (const scope of first) this.runInit(scope, []);
  }

  private withInit(before: number): GdScope[] {
    return this.lineage
      .slice(0, before)
      .filter(({ declared }) => declared.init)
      .slice(-1);
  }

  private runInit(scope: GdScope, args: readonly (GdValue | undefined)[], isCertain = true): void {
    const { parameters = [], body = [] } = scope.declared.init ?? {};
    const locals = parameters.map(
      ({ name, value }, at) => [name, at < args.length ? args[at] : value && scope.evaluate(value)] as const,
    );
    this.run(body, scope, new Map(locals), isCertain);
  }

  private run(
    body: readonly GdStatement[],
    scope: GdScope,
    locals: Map<string, GdValue | undefined>,
    isCertain: boolean,
  ): void {
    const valueOf = (written: GdExpression): GdValue | undefined => {
      const own = [...this.values];
      const self = own.flatMap(([name, value]) => (value ? [[{ is: 'String', value: name }, value] as const] : []));
      return scope.evaluate(written, new Map([...own, ['self', { is: 'dictionary', entries: self }], ...locals]));
    };
    const isNamed = (written: GdExpression, name: string) => written.is === 'name' && written.name === name;
    const set = (target: GdExpression, value: GdValue | undefined): void => {
      const isOwn = target.is === 'member' && isNamed(target.of, 'self');
      if (target.is === 'name' && locals.has(target.name)) locals.set(target.name, value);
      else if (target.is === 'name' || isOwn) {
        this.values.set(target.name, isCertain ? value : undefined);
        this.setByInit.add(target.name);
      } else if (target.is === 'member' || target.is === 'index') set(target.of, undefined);
    };
    for (const statement of body) {
      if (statement.is === 'local') locals.set(statement.name, statement.value && valueOf(statement.value));
      else if (statement.is === 'assign') set(statement.target, valueOf(statement.value));
      else if (statement.is === 'if') {
        const condition = valueOf(statement.condition);
        if (!condition || isTrue(condition)) this.run(statement.whenTrue, scope, locals, isCertain && !!condition);
        if (!condition || !isTrue(condition)) this.run(statement.otherwise, scope, locals, isCertain && !!condition);
      } else if (statement.value.is === 'call') {
        const { callee, args } = statement.value;
        if (
          isNamed(callee, 'super') ||
          (callee.is === 'member' && isNamed(callee.of, 'super') && callee.name === '_init')
        )
          for (const base of this.withInit(this.lineage.indexOf(scope)))
            this.runInit(base, args.map(valueOf), isCertain);
        else if (callee.is === 'member' && /^(?:append|push_|insert|assign|resize|merge|fill)/.test(callee.name))
          set(callee.of, undefined);
      }
    }
  }
}

function startIn({ values }: Construction, key: string, type: DeclaredGodotType): string | null | undefined {
  const value = values.get(key);
  const number = gdNumberOf(value);
  if (!value) return values.has(key) ? null : undefined;
  const converted =
    number === undefined
      ? value
      : type.is === 'decimal'
        ? float(number)
        : type.is === 'whole'
          ? int(Math.trunc(number))
          : value;
  return printGdValue(converted ?? value);
}

export function gdscriptClass(scope: GdScope, isGodot3: boolean): DeclaredClass {
  const { lineage } = scope;
  const base = lineage[0]?.base;
  return {
    name: scope.name,
    globalName: scope.globalName,
    script: scope.path,
    lineage: lineage.map(({ name, path }) => ({ name, script: path })).reverse(),
    type: base?.scope ? undefined : base?.name,
    read() {
      const made = new Construction(lineage, isGodot3);
      const fields = lineage.flatMap((owner) =>
        owner.declared.variables.map((variable): DeclaredField => {
          const { name: key, help, group, exported } = variable;
          const type = typeOfVariable(owner, variable);
          const isExported = exported !== undefined || listedHint(owner, key) !== undefined;
          return {
            key,
            owner: owner.name,
            type,
            start: startIn(made, key, type),
            isExplicit: made.setByInit.has(key),
            isExported,
            help,
            group,
          };
        }),
      );
      const [fault] = lineage.flatMap(({ path: file, declared: { faultLine: line } }) => (line ? { file, line } : []));
      const isOpen = fault !== undefined || lineage.some(({ declared }) => declared.listed);
      const constants = lineage.flatMap((owner) =>
        [...owner.declared.constants].map(([name, value]) => [name, owner.evaluate(value)] as const),
      );
      const unstored = [...made.values].filter(
        ([name]) => !fields.some(({ key, isExported }) => key === name && isExported),
      );
      const numbers = [...constants, ...unstored].flatMap(([name, value]) =>
        value?.is === 'int' || value?.is === 'float' ? [[name, value.value] as const] : [],
      );
      return {
        fields,
        isOpen,
        fault,
        isAbstract: scope.declared.isAbstract,
        ...(numbers.length > 0 && { numbers: Object.fromEntries(numbers) }),
      };
    },
  };
}
