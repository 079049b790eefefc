// The values that a compiler would know: literals, constants, enums' members, and arithmetic on them.
import { limits } from '../../base/limits';
import type { CSharpProject, CSharpType, NameScope, ScopedMember } from './project';
import type { Constant, CSharpExpression } from './syntax';

export const wholeRanges: Partial<Record<string, readonly [min: bigint, max: bigint]>> = {
  sbyte: [-128n, 127n],
  byte: [0n, 255n],
  short: [-32768n, 32767n],
  ushort: [0n, 65535n],
  char: [0n, 65535n],
  int: [-(2n ** 31n), 2n ** 31n - 1n],
  uint: [0n, 2n ** 32n - 1n],
  long: [-(2n ** 63n), 2n ** 63n - 1n],
  ulong: [0n, 2n ** 64n - 1n],
};

const library = new Map<string, Constant>([
  ...Object.entries(wholeRanges).flatMap(([type, [min, max] = [0n, 0n]]): [string, Constant][] => [
    [`${type}.MinValue`, min],
    [`${type}.MaxValue`, max],
  ]),
  ...['float', 'double'].flatMap((type): [string, Constant][] => [
    [`${type}.PositiveInfinity`, Infinity],
    [`${type}.NegativeInfinity`, -Infinity],
    [`${type}.NaN`, NaN],
  ]),
  ...['Math', 'MathF', 'Mathf'].flatMap((type): [string, Constant][] => [
    [`${type}.PI`, Math.PI],
    [`${type}.Pi`, Math.PI],
    [`${type}.Tau`, 2 * Math.PI],
  ]),
  ['float.MaxValue', 3.4028235e38],
  ['float.MinValue', -3.4028235e38],
  ['double.MaxValue', Number.MAX_VALUE],
  ['double.MinValue', -Number.MAX_VALUE],
  ['Mathf.Infinity', Infinity],
  ['Mathf.Inf', Infinity],
  ['Mathf.NegativeInfinity', -Infinity],
  ['Mathf.Deg2Rad', Math.PI / 180],
  ['Mathf.Rad2Deg', 180 / Math.PI],
  ['string.Empty', ''],
]);

const isNumeric = (value: unknown): value is number | bigint => typeof value === 'number' || typeof value === 'bigint';

function wholeResult(operator: string, left: bigint, right: bigint): bigint | undefined {
  if (operator === '/' || operator === '%')
    return right === 0n ? undefined : operator === '/' ? left / right : left % right;
  const shift = right & 63n;
  const results: Partial<Record<string, bigint>> = {
    '+': left + right,
    '-': left - right,
    '*': left * right,
    '|': left | right,
    '&': left & right,
    '^': left ^ right,
    '<<': left << shift,
    '>>': left >> shift,
  };
  const result = results[operator];
  return result !== undefined && BigInt.asIntN(66, result) === result ? result : undefined;
}

function operate(operator: string, operands: readonly (Constant | undefined)[]): Constant | undefined {
  const [left, right] = operands;
  if (operands.length === 1) {
    if (operator === '!') return typeof left === 'boolean' ? !left : undefined;
    if (operator === '~') return typeof left === 'bigint' ? ~left : undefined;
    return isNumeric(left) ? { '-': -left, '+': left }[operator] : undefined;
  }
  if (typeof left === 'bigint' && typeof right === 'bigint') return wholeResult(operator, left, right);
  if (isNumeric(left) && isNumeric(right)) {
    const [one, other] = [Number(left), Number(right)];
    return { '+': one + other, '-': one - other, '*': one * other, '/': one / other, '%': one % other }[operator];
  }
  const isJoinable = (value: unknown): value is string | bigint =>
    typeof value === 'string' || typeof value === 'bigint';
  const joined = operator === '+' && isJoinable(left) && isJoinable(right) ? `${left}${right}` : undefined;
  return joined !== undefined && joined.length <= limits.expressionResult ? joined : undefined;
}

function converted(value: Constant | undefined, type: string): Constant | undefined {
  if (!isNumeric(value)) return value;
  if (['float', 'double', 'decimal'].includes(type)) return Number(value);
  if (typeof value === 'bigint' || !Object.hasOwn(wholeRanges, type)) return value;
  return Number.isFinite(value) ? BigInt(Math.trunc(value)) : undefined;
}

/** What a name was given, if it is one of a constructor's parameters. */
type Parameter = (name: string) => { value: Constant | undefined } | undefined;

export class Constants {
  /** A constant that is being worked out is undefined here, which ends a circle. */
  private readonly known = new Map<ScopedMember['member'], Constant | undefined>();

  constructor(private readonly project: CSharpProject) {}

  /** The constant or static member that a name means. */
  memberNamed(name: string, scope: NameScope): ScopedMember | undefined {
    const { project } = this;
    const dot = name.lastIndexOf('.');
    const owners =
      dot < 0
        ? project.typesAround(scope)
        : project.lineage(project.resolve({ name: name.slice(0, dot), args: [] }, scope));
    return owners
      .flatMap((owner) => project.membersOf(owner))
      .find(
        ({ member }) =>
          member.name === name.slice(dot + 1) && member.modifiers.some((word) => word === 'const' || word === 'static'),
      );
  }

  private ofMember({ member, scope }: ScopedMember, depth: number): Constant | undefined {
    if (this.known.has(member)) return this.known.get(member);
    this.known.set(member, undefined);
    if (scope.part.is !== 'enum' || member.value) {
      this.known.set(member, converted(member.value && this.valueOf(member.value, scope, depth), member.type.name));
    } else {
      const { members } = scope.part;
      const at = members.indexOf(member);
      const from = members.findLastIndex((other, place) => place < at && other.value);
      const start = members[from] ? this.ofMember({ member: members[from], scope }, depth) : -1n;
      this.known.set(member, typeof start === 'bigint' ? start + BigInt(at - from) : undefined);
    }
    return this.known.get(member);
  }

  /** Undefined for what only the running game knows. */
  valueOf(expression: CSharpExpression, scope: NameScope, depth = 0, parameter?: Parameter): Constant | undefined {
    if (depth > 4 * limits.nesting) return undefined;
    const inner = (part: CSharpExpression) => this.valueOf(part, scope, depth + 1, parameter);
    switch (expression.is) {
      case 'constant':
        return expression.value;
      case 'operation':
        return operate(expression.operator, expression.of.map(inner));
      case 'cast':
        return converted(inner(expression.of), expression.type.name);
      case 'call': {
        const [arg] = expression.args;
        return expression.name === 'nameof' && arg?.is === 'name' ? arg.name.split('.').at(-1) : undefined;
      }
      case 'name': {
        const given = parameter?.(expression.name);
        if (given) return given.value;
        const found = this.memberNamed(expression.name, scope);
        if (found) return this.ofMember(found, depth + 1);
        const [last, owner = ''] = expression.name.split('.').toReversed();
        return library.get(`${this.project.resolve({ name: owner, args: [] }, scope).name}.${last}`);
      }
      default:
        return undefined;
    }
  }

  /** An enum's members, but for any whose value cannot be worked out. */
  membersOfEnum(type: CSharpType): (ScopedMember & { value: bigint })[] {
    return this.project.membersOf(type).flatMap((each) => {
      const value = this.ofMember(each, 0);
      return typeof value === 'bigint' ? [{ ...each, value }] : [];
    });
  }
}
