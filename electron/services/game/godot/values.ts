// The values of GDScript's constant expressions, and the engine's own constants, constructors and operators.
import { color } from 'd3-color';
import { structs } from '#shared/storage/godot/built-in-types';
import { tresString } from '#shared/storage/godot/print';
import { engineEnumValue } from './engine-enums';
import type { GdScope } from './scripts';

export type EnumMembers = readonly { name: string; value: number }[];

/** Where one is expected, undefined is a value that only the running game knows. */
export type GdValue =
  | { is: 'null' }
  | { is: 'bool'; value: boolean }
  | { is: 'int' | 'float'; value: number; among?: EnumMembers }
  | { is: 'String' | 'StringName' | 'NodePath'; value: string }
  | { is: 'struct'; name: string; parts: readonly number[] }
  | { is: 'array'; name?: string; items: readonly GdValue[] }
  | { is: 'dictionary'; entries: readonly (readonly [GdValue, GdValue])[] }
  | { is: 'file'; path: string }
  | { is: 'enum'; members: EnumMembers }
  /** A class of the game's, or else one of the engine's. */
  | { is: 'class' | 'instance'; name: string; scope?: GdScope };

export const int = (value: number): GdValue | undefined =>
  Number.isSafeInteger(value) ? { is: 'int', value: value || 0 } : undefined;
export const float = (value: number): GdValue => ({ is: 'float', value });
export const bool = (value: boolean): GdValue => ({ is: 'bool', value });

export const gdNumberOf = (value: GdValue | undefined): number | undefined =>
  value?.is === 'int' || value?.is === 'float' ? value.value : undefined;
export const textIn = (value: GdValue | undefined): string | undefined =>
  value && 'value' in value && typeof value.value === 'string' ? value.value : undefined;

export const allKnown = <Item>(items: readonly (Item | undefined)[]): Item[] | undefined =>
  items.includes(undefined) ? undefined : items.filter((item) => item !== undefined);

export function isTrue(value: GdValue): boolean {
  if (value.is === 'array') return value.items.length > 0;
  if (value.is === 'dictionary') return value.entries.length > 0;
  if (value.is === 'struct') return value.parts.some(Boolean);
  return 'value' in value ? Boolean(value.value) : value.is !== 'null';
}

export const globalConstants = new Map<string, GdValue>([
  ['null', { is: 'null' }],
  ['true', bool(true)],
  ['false', bool(false)],
  ...Object.entries({ PI: Math.PI, TAU: 2 * Math.PI, INF: Infinity, NAN: NaN }).map(
    ([name, value]) => [name, float(value)] as const,
  ),
]);

/** Where Godot's names, which are X11's, differ from the web's. */
const ownColors = new Map(
  Object.entries({ gray: 'bebebe', green: '00ff00', maroon: 'b03060', purple: 'a020f0', transparent: 'ffffff00' }),
);

function colorOf(word: string): GdValue | undefined {
  const name = word.toLowerCase().replace(/[\s_#-]/g, '');
  const [, hex, alpha = 'ff'] =
    /^([\da-f]{3}|[\da-f]{6})((?<=.{6})[\da-f]{2})?$/.exec(ownColors.get(name) ?? name) ?? [];
  const found = color(hex ? `#${hex}` : name.replace(/^web/, ''))?.rgb();
  const parts = found && [found.r, found.g, found.b, parseInt(alpha, 16)].map((part) => part / 255);
  return parts && { is: 'struct', name: 'Color', parts };
}

const directions: Record<number, Partial<Record<string, number[]>>> = {
  2: { LEFT: [-1, 0], RIGHT: [1, 0], UP: [0, -1], DOWN: [0, 1] },
  3: { LEFT: [-1, 0, 0], RIGHT: [1, 0, 0], UP: [0, 1, 0], DOWN: [0, -1, 0], FORWARD: [0, 0, -1], BACK: [0, 0, 1] },
};

/** `Color.RED`, `Vector2.UP`, `Tween.EASE_IN` */
export function engineConstant(type: string, name: string): GdValue | undefined {
  if (type === 'Color') return colorOf(name);
  const ofEnum = engineEnumValue(type, name);
  if (ofEnum) return ofEnum;
  const size = structs.get(type)?.length;
  if (!size || !/^[A-Z]+$/.test(name)) return undefined;
  if (name === 'IDENTITY') return construct(type, []);
  const filler = { ZERO: 0, ONE: 1, INF: Infinity }[name];
  const parts = filler === undefined ? directions[size]?.[name] : Array<number>(size).fill(filler);
  return parts && { is: 'struct', name: type, parts };
}

function constructStruct(name: string, args: readonly GdValue[]): GdValue | undefined {
  const zero = structs.get(name) ?? [];
  const word = textIn(args[0]);
  const given = name === 'Color' && word !== undefined ? [colorOf(word), ...args.slice(1)] : args;
  const parts = allKnown(
    given.flatMap<number | undefined>((each) => (each?.is === 'struct' ? each.parts : [gdNumberOf(each)])),
  );
  if (!parts) return undefined;
  if (name === 'Color' && parts.length === 3) parts.push(1);
  if (name === 'Color' && parts.length === 5) parts.splice(3, 1);
  if (parts.length > 0 && parts.length !== zero.length) return undefined;
  return { is: 'struct', name, parts: parts.length === 0 ? zero : name.endsWith('i') ? parts.map(Math.trunc) : parts };
}

const functions = new Map<string, (...args: number[]) => number>(
  Object.entries({
    deg_to_rad: (degrees: number) => (degrees * Math.PI) / 180,
    deg2rad: (degrees: number) => (degrees * Math.PI) / 180,
    rad_to_deg: (radians: number) => (radians * 180) / Math.PI,
    linear_to_db: (linear: number) => 20 * Math.log10(linear),
    sqrt: Math.sqrt,
    pow: Math.pow,
  }),
);

/** Calls one of the engine's constructors or pure functions. */
export function construct(name: string, args: readonly GdValue[]): GdValue | undefined {
  const [first] = args;
  const numbers = allKnown(args.map(gdNumberOf));
  if (structs.has(name)) return constructStruct(name, args);
  if (name === 'Color8' && numbers)
    return constructStruct(
      'Color',
      numbers.map((part) => float(part / 255)),
    );
  if (name === 'int') return numbers && int(Math.trunc(numbers[0] ?? 0));
  if (name === 'float') return numbers && float(numbers[0] ?? 0);
  if (name === 'bool') return bool(first !== undefined && isTrue(first));
  if (name === 'String' || name === 'StringName' || name === 'NodePath') {
    const value = first ? textIn(first) : '';
    return value === undefined ? undefined : { is: name, value };
  }
  if (/^(?:(?:Packed|Pool)\w+)?Array$/.test(name)) {
    const items = first ? first.is === 'array' && first.items : [];
    return items ? { is: 'array', name, items } : undefined;
  }
  if (name === 'Dictionary') return first ?? { is: 'dictionary', entries: [] };
  const result = numbers && functions.get(name)?.(...numbers);
  return result === undefined ? undefined : float(result);
}

const arithmetic: Partial<Record<string, (a: number, b: number) => number>> = {
  '+': (a, b) => a + b,
  '-': (a, b) => a - b,
  '*': (a, b) => a * b,
  '/': (a, b) => a / b,
  '%': (a, b) => a % b,
  '**': (a, b) => a ** b,
};
const bitwise: Partial<Record<string, (a: bigint, b: bigint) => bigint>> = {
  '|': (a, b) => a | b,
  '&': (a, b) => a & b,
  '^': (a, b) => a ^ b,
  '<<': (a, b) => a << (b & 63n),
  '>>': (a, b) => a >> (b & 63n),
};
const comparisons: Partial<Record<string, (a: number, b: number) => boolean>> = {
  '<': (a, b) => a < b,
  '<=': (a, b) => a <= b,
  '>': (a, b) => a > b,
  '>=': (a, b) => a >= b,
};

function operateOnOne(operator: string, value: GdValue): GdValue | undefined {
  if (operator === 'not' || operator === '!') return bool(!isTrue(value));
  if (operator === '~') return value.is === 'int' ? int(-value.value - 1) : undefined;
  return operator === '-' ? operate('*', value, { is: 'int', value: -1 }) : operator === '+' ? value : undefined;
}

export function operate(operator: string, left: GdValue, right?: GdValue): GdValue | undefined {
  if (!right) return operateOnOne(operator, left);
  if (operator === 'and' || operator === '&&') return bool(isTrue(left) && isTrue(right));
  if (operator === 'or' || operator === '||') return bool(isTrue(left) || isTrue(right));
  if (operator === '==' || operator === '!=') {
    const [a, b] = [left, right].map((each) => ('value' in each ? each.value : printGdValue(each)));
    return bool((a === b) === (operator === '=='));
  }
  const [a, b, compute] = [gdNumberOf(left), gdNumberOf(right), arithmetic[operator]];
  if (a !== undefined && b !== undefined) {
    const areWhole = left.is === 'int' && right.is === 'int';
    if (compute) return areWhole ? int(Math.trunc(compute(a, b))) : float(compute(a, b));
    const [mask, compare] = [bitwise[operator], comparisons[operator]];
    return mask && areWhole ? int(Number(mask(BigInt(a), BigInt(b)))) : compare && bool(compare(a, b));
  }
  const struct = [left, right].find((each) => each.is === 'struct');
  if (struct && compute) {
    const partOf = (value: GdValue, at: number) => (value.is === 'struct' ? value.parts[at] : gdNumberOf(value)) ?? NaN;
    return constructStruct(
      struct.name,
      struct.parts.map((_, at) => float(compute(partOf(left, at), partOf(right, at)))),
    );
  }
  if (operator !== '+') return undefined;
  if (left.is === 'array' && right.is === 'array') return { ...left, items: [...left.items, ...right.items] };
  const words = allKnown([textIn(left), textIn(right)]);
  return words && { is: 'String', value: words.join('') };
}

const printNumber = (value: number): string =>
  Number.isFinite(value) ? String(value) : Number.isNaN(value) ? 'nan' : value > 0 ? 'inf' : '-inf';

/** As a .tres file would hold it. A file is `Resource("res://…")`, and a new object is `New("Class")`. */
export function printGdValue(value: GdValue): string {
  switch (value.is) {
    case 'bool':
    case 'int':
      return String(value.value);
    case 'float':
      return printNumber(value.value).replace(/^-?\d+$/, '$&.0');
    case 'String':
      return tresString(value.value);
    case 'StringName':
      return `&${tresString(value.value)}`;
    case 'NodePath':
      return `NodePath(${tresString(value.value)})`;
    case 'struct':
      // Their parts are 32-bit, and Godot writes six digits of them.
      return `${value.name}(${value.parts.map((part) => printNumber(Number.isInteger(part) ? part : Number(part.toPrecision(6)))).join(', ')})`;
    case 'array':
      return `[${value.items.map(printGdValue).join(', ')}]`;
    case 'dictionary':
      return `{${value.entries.map((entry) => entry.map(printGdValue).join(': ')).join(', ')}}`;
    case 'enum':
      return `{${value.members.map(({ name, value: number }) => `${tresString(name)}: ${number}`).join(', ')}}`;
    case 'file':
      return `Resource(${tresString(value.path)})`;
    case 'class':
      return value.scope ? `Resource(${tresString(value.scope.path)})` : 'null';
    case 'instance':
      return `New(${tresString(value.name)})`;
    case 'null':
      return 'null';
  }
}
