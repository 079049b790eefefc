// What a field's initialiser gives it, in the form that a record's values have.
import { asObject, isList, type Json, type JsonObject } from '../../base/json/value';
import { limits } from '../../base/limits';
import { flagNames, memberName, startOf, zeroOf, type FieldType, type ScriptField } from '../classes/fields';
import { classKey } from '../game/model';
import type { Constants } from './constants';
import type { CSharpProject, CSharpType, NameScope } from './project';
import type { Constant, Creation, CSharpExpression } from './syntax';

/** What differs between engines. */
export interface InitialContext {
  project: CSharpProject;
  constants: Constants;
  /** The engine's own vectors and colours, such as `Vector2.one`. */
  named(name: string): readonly number[] | undefined;
  /** The class that `new` makes, for a field whose class can vary. */
  classOf(type: CSharpType): { name: string; fields: readonly ScriptField[] } | undefined;
}

/** An expression, with the types around it. In a constructor, a parameter stands for what it was given. */
export interface Written {
  expression: CSharpExpression;
  scope: NameScope;
  given?: ReadonlyMap<string, Written>;
}

function fromConstant(value: Constant, type: FieldType): Json | undefined {
  if (value === null) return zeroOf(type);
  if (type.is === 'text') return typeof value === 'string' ? value : undefined;
  if (type.is === 'boolean') return typeof value === 'boolean' ? value : undefined;
  if (typeof value === 'string') return type.is === 'whole' && value.length === 1 ? value.charCodeAt(0) : undefined;
  const number = Number(value);
  if (type.is === 'decimal') return Number.isFinite(number) ? number + 0 : String(number);
  if (typeof value !== 'bigint') return undefined;
  if (type.is === 'enum') return memberName(type.members, number);
  if (type.is === 'flags') return flagNames(type.members, value);
  return type.is !== 'whole' ? undefined : Number.isSafeInteger(number) ? number : String(value);
}

const allKnown = (values: readonly (Json | undefined)[]): Json[] | undefined =>
  values.every((value) => value !== undefined) ? [...values] : undefined;

export class InitialValues {
  private depth = 0;

  constructor(private readonly context: InitialContext) {}

  /** Undefined for what only the running game knows. `declared` is the type that a bare `new()` makes. */
  of(written: Written, type: FieldType, declared?: CSharpType): Json | undefined {
    if (this.depth >= limits.nesting) return undefined;
    this.depth++;
    const value = this.worked(written, type, declared);
    this.depth--;
    return value;
  }

  private constantOf({ expression, scope, given }: Written): Constant | undefined {
    return this.context.constants.valueOf(expression, scope, 0, (name) => {
      const argument = given?.get(name);
      return argument && { value: this.constantOf(argument) };
    });
  }

  private worked(written: Written, type: FieldType, declared?: CSharpType): Json | undefined {
    const { expression, scope, given } = written;
    const { constants } = this.context;
    const argument = expression.is === 'name' && given?.get(expression.name);
    if (argument) return this.of(argument, type, declared);
    const constant = this.constantOf(written);
    if (constant !== undefined) return fromConstant(constant, type);
    switch (expression.is) {
      case 'default':
        return zeroOf(type);
      case 'new':
        return this.created(expression, written, type, declared);
      case 'call':
        return type.is === 'list' && /\bArray\.Empty</.test(expression.name) ? [] : undefined;
      case 'name': {
        const found = constants.memberNamed(expression.name, scope);
        if (found?.member.value) return this.of({ expression: found.member.value, scope: found.scope }, type, declared);
        // One of the engine's own enums has no script.
        const [last = '', owner] = expression.name.split('.').toReversed();
        if (type.is === 'enum' && owner === declared?.name) return type.members.find(({ name }) => name === last)?.name;
        const numbers = this.context.named(expression.name.split('.').slice(-2).join('.'));
        return numbers && this.sized(numbers, type);
      }
      case 'operation': {
        const operands = expression.of.map((part) => ({ ...written, expression: part }));
        const [left, right = -1] = operands.map((part) => this.of(part, type) ?? this.of(part, { is: 'decimal' }));
        const [vector, factor] = isList(left) ? [left, right] : [right, left];
        const isScaled = expression.operator === (operands.length === 1 ? '-' : '*');
        return isScaled && isList(vector) && typeof factor === 'number'
          ? vector.map((part) => Number(part) * factor + 0)
          : undefined;
      }
      default:
        return undefined;
    }
  }

  private sized(parts: readonly Json[], type: FieldType): Json | undefined {
    if (type.is === 'color')
      return parts.length === 0 ? zeroOf(type) : parts.length < 3 ? undefined : [...parts, 1].slice(0, 4);
    return type.is === 'vector' ? [...parts, 0, 0, 0, 0].slice(0, type.size) : undefined;
  }

  private created(creation: Creation, written: Written, type: FieldType, declared?: CSharpType): Json | undefined {
    const part = (expression: CSharpExpression): Written => ({ ...written, expression });
    const made = creation.type ? this.context.project.resolve(creation.type, written.scope) : declared;
    if (type.is === 'list') {
      const length = creation.length && this.of(part(creation.length), { is: 'whole' });
      if (creation.length)
        return typeof length === 'number' && length >= 0 && length <= limits.deckSize
          ? Array<Json>(length).fill(zeroOf(type.of))
          : undefined;
      // A number is only the room that is set aside.
      const [source] = creation.args.filter((arg) => this.of(part(arg), { is: 'whole' }) === undefined);
      if (source) return creation.items.length === 0 ? this.of(part(source), type, declared) : undefined;
      return allKnown(creation.items.map((item) => this.of(part(item), type.of, declared?.args[0])));
    }
    if (type.is === 'dictionary') return creation.args.length + creation.items.length === 0 ? {} : undefined;
    if (type.is === 'vector' || type.is === 'color') {
      const parts =
        creation.named.size > 0
          ? undefined
          : allKnown(creation.args.map((arg) => this.of(part(arg), { is: 'decimal' })));
      const isBytes = type.is === 'color' && made?.name === 'Color32';
      return parts && this.sized(isBytes ? parts.map((byte) => Number((Number(byte) / 255).toFixed(4))) : parts, type);
    }
    if (type.is === 'record')
      return made && this.constructed(made, type.fields, creation.args.map(part), creation.named, written);
    const found = type.is === 'object' && made ? this.context.classOf(made) : undefined;
    const values =
      made && found && this.constructed(made, found.fields, creation.args.map(part), creation.named, written);
    return values && type.is === 'object' ? { ...(type.varies && { [classKey]: found.name }), ...values } : undefined;
  }

  private constructed(
    type: CSharpType,
    fields: readonly ScriptField[],
    args: readonly Written[],
    named: Creation['named'],
    around: Written,
  ): JsonObject | undefined {
    // The engine's own structures take their fields in order.
    const sets = type.declared ? this.setBy(type, args) : new Map(args.map((arg, at) => [fields[at]?.key ?? '', arg]));
    if (!sets || (!type.declared && args.length > 0 && args.length !== fields.length)) return undefined;
    for (const [key, expression] of named) sets.set(key, { ...around, expression });
    const values = fields.map((field) => {
      const set = sets.get(field.key);
      return set ? this.of(set, field.type) : startOf(field);
    });
    return allKnown(values) && asObject(Object.fromEntries(fields.map(({ key }, at) => [key, values[at]])));
  }

  /** What the one constructor that takes these arguments assigns. */
  setBy({ declared, args: typeArgs }: CSharpType, args: readonly Written[] = []): Map<string, Written> | undefined {
    const fitting = (declared?.parts ?? []).flatMap((part) =>
      part.constructors
        .filter(
          ({ parameters }) =>
            args.length <= parameters.length && parameters.slice(args.length).every(({ value }) => value),
        )
        .map((constructor) => ({ ...constructor, scope: { part, args: typeArgs } })),
    );
    const [only, other] = args.length > 0 ? fitting : fitting.filter(({ parameters }) => parameters.length === 0);
    if (!only || other) return args.length === 0 ? new Map() : undefined;
    const { parameters, sets, scope } = only;
    const given = new Map(
      parameters.map(({ name, value }, at) => [
        name,
        args[at] ?? { expression: value ?? { is: 'unknown' as const }, scope },
      ]),
    );
    return new Map([...sets].map(([key, expression]) => [key, { expression, scope, given }]));
  }
}
