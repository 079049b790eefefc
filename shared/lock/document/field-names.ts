// A name that the document does not know is a team's own field, unless it looks like a slip for one that it knows.
import { distance } from 'fastest-levenshtein';
import { skillSections, type SkillSection } from '../../schema/tables/skills';
import { codeLabel } from './shape';

const folded = (name: string): string => name.toLowerCase().replaceAll('_', '');
const letters = (name: string): string => name.split('').sort().join('');

function isSlip(typed: string, known: string): boolean {
  if (Math.abs(typed.length - known.length) > 1 || /\d/.test(typed)) return false;
  const slips = distance(typed, known);
  return slips <= 1 || (slips === 2 && letters(typed) === letters(known));
}

/** What was probably meant by a name on this kind of line. A team's own field with such a name is written in quotes. */
export function meantField(name: string, section: SkillSection): string | undefined {
  if (skillSections[section].includes(name)) return undefined;
  const [field, code] = [skillSections.fields, skillSections.code].map((names) =>
    names.find((known) => isSlip(folded(name), folded(known))),
  );
  return field ?? (code && `${codeLabel}: ${code}`);
}

const anyField = `\\b(${skillSections.fields.join('|')})`;
const assigned = new RegExp(`${anyField}\\s*=`, 'g');
const tabulated = new RegExp(`^[\\s|]*${anyField}[\\s:|]+[-\\d(]`);

export const setsKnownField = (text: string): boolean => text.search(assigned) >= 0;

/** The field of `BaseDamage: 12` or `| BaseDamage | 12 |`. */
export const mistypedField = (text: string): string | undefined => tabulated.exec(text)?.[1];

/** The fields to which a line of prose seems to give a value. */
export const mentionedFields = (text: string): string[] =>
  [mistypedField(text), ...[...text.matchAll(assigned)].map(([, field]) => field)].filter(
    (field) => field !== undefined,
  );
