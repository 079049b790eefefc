// Values as Godot writes them.
import type { Scalar, Tres } from './syntax';

/** A value that is already in Godot's notation, such as `SubResource("a")`. */
export interface Written {
  written: string;
}
export type Printable = Scalar | Written | readonly (Scalar | Written)[];

/** How a value is spelled where JSON cannot tell: `2.0` for 2, `&"a"` for "a", `PackedStringArray(…)` for a list. */
export const spellings = ['float', 'StringName', 'PackedStringArray'] as const;
export type Spelling = (typeof spellings)[number];

export type Style = Pick<Tres, 'newline' | 'isGodot3'>;

export const quoted = (words: string, newline = '\\n'): string =>
  `"${words.replace(/[\\"]/g, '\\$&').replaceAll('\0', '').replaceAll('\r', '\\r').replaceAll('\n', newline)}"`;

export const padded = ({ isGodot3 }: Style, inside: string): string => (isGodot3 ? ` ${inside} ` : inside);

export const printId = ({ isGodot3 }: Style, id: string): string => (isGodot3 ? id : quoted(id));

export const referenceTo = (style: Style, to: 'ExtResource' | 'SubResource', id: string): Written => ({
  written: `${to}(${padded(style, printId(style, id))})`,
});

export const isItems = (value: Printable): value is readonly (Scalar | Written)[] => Array.isArray(value);

export function printValue(style: Style, value: Printable, spelling?: Spelling): string {
  if (isItems(value)) {
    const inside = padded(style, value.map((item) => printValue(style, item, spelling)).join(', '));
    if (spelling !== 'PackedStringArray') return `[${inside}]`;
    return `${style.isGodot3 ? 'PoolStringArray' : spelling}(${inside})`;
  }
  if (typeof value === 'string') {
    return spelling === 'StringName' && !style.isGodot3 ? `&${quoted(value)}` : quoted(value, style.newline);
  }
  if (typeof value === 'object' && value !== null) return value.written;
  return spelling === 'float' && /^-?\d+$/.test(String(value)) ? `${value}.0` : String(value);
}
