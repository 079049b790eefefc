// Values as Godot writes them.
import type { Scalar, Tres } from './syntax';

/** A value that is already in Godot's notation, such as `SubResource("a")`. */
export interface TresNotation {
  written: string;
}
export type Printable = Scalar | TresNotation | readonly (Scalar | TresNotation)[];

/** How a value is spelled where JSON cannot tell: `2.0` for 2, `&"a"` for "a", `PackedStringArray(…)` for a list. */
export const typeSpellings = ['float', 'StringName', 'PackedStringArray'] as const;
export type Spelling = (typeof typeSpellings)[number];

export type TresStyle = Pick<Tres, 'newline' | 'isGodot3'>;

export const tresString = (words: string, newline = '\\n'): string =>
  `"${words.replace(/[\\"]/g, '\\$&').replaceAll('\0', '').replaceAll('\r', '\\r').replaceAll('\n', newline)}"`;

export const padded = ({ isGodot3 }: TresStyle, inside: string): string => (isGodot3 ? ` ${inside} ` : inside);

export const printResourceId = ({ isGodot3 }: TresStyle, id: string): string => (isGodot3 ? id : tresString(id));

export const tresReferenceTo = (style: TresStyle, to: 'ExtResource' | 'SubResource', id: string): TresNotation => ({
  written: `${to}(${padded(style, printResourceId(style, id))})`,
});

export const isItems = (value: Printable): value is readonly (Scalar | TresNotation)[] => Array.isArray(value);

export function printTresValue(style: TresStyle, value: Printable, spelling?: Spelling): string {
  if (isItems(value)) {
    const inside = padded(style, value.map((item) => printTresValue(style, item, spelling)).join(', '));
    if (spelling !== 'PackedStringArray') return `[${inside}]`;
    return `${style.isGodot3 ? 'PoolStringArray' : spelling}(${inside})`;
  }
  if (typeof value === 'string') {
    return spelling === 'StringName' && !style.isGodot3 ? `&${tresString(value)}` : tresString(value, style.newline);
  }
  if (typeof value === 'object' && value !== null) return value.written;
  return spelling === 'float' && /^-?\d+$/.test(String(value)) ? `${value}.0` : String(value);
}
