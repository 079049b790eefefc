// The game's scripts are one more line of versions in the log, so they are proposed, signed and forked as a skill is.
import type { Json } from '../base/json/value';
import { text, type Text } from '../base/text';

/** Stands where a skill's id would. No skill can have it, since it cannot be a file's name. */
export const gameCode = 'game:code';
export const gameCodeTitle = 'Unity C#';

/**
 * - `file:PATH` holds the SHA-256 of a script
 * - `field:PATH#NAME` the type of a field that must stay
 * - `pin:PATH#NAME` the value that a setting is declared with
 */
export interface Covered {
  type: 'file' | 'field' | 'pin';
  /** From the project's folder. */
  path: string;
  member: string;
}

const types = ['file', 'field', 'pin'] as const;

export const keyOfCovered = ({ type, path, member }: Covered): string => `${type}:${path}${member && `#${member}`}`;

/** Undefined for any other field, and for a path that could lead out of the project. */
export function coveredBy(key: string): Covered | undefined {
  const [, word, path = '', member = ''] = /^(\w+):([^\\:\p{Cc}]+\.cs)(?:#([\p{L}\p{N}_]+))?$/u.exec(key) ?? [];
  const type = types.find((known) => known === word);
  const isInside = path.split('/').every((step) => /^[^.]/.test(step));
  return type && isInside && (type === 'file') === (member === '') ? { type, path, member } : undefined;
}

export const scriptName = (path: string): string => path.slice(path.lastIndexOf('/') + 1);

/** "Projectile.cs", "HitboxDebug.ShowDebugVisuals" */
export const coveredName = ({ path, member }: Covered): string =>
  member ? `${scriptName(path).replace(/\.cs$/, '')}.${member}` : scriptName(path);

const notLocked = text('not locked', '잠그지 않음');

/** A hash is cut to what a person can compare. */
export function coveredValue({ type }: Covered, value: Json | undefined): Text {
  if (value === undefined) return notLocked;
  const words = typeof value === 'string' ? value : JSON.stringify(value);
  const shown = type === 'file' ? words.slice(0, 12) : words;
  return text(shown, shown);
}
