import type { Field } from '#shared/model/fields';
import { fieldContent, type Entry } from '#shared/workspace/entry';

/** Some fields mean nothing for some records: a status with no number, a combo that multiplies nothing. */
export function appliesTo(entry: Entry, field: Field): boolean {
  if (field.type === 'number' && field.optional) return fieldContent(entry, field.key) !== undefined;
  return entry.kind !== 'classCombos' || field.key !== 'multiplier' || entry.value.payoff === 'multiplyDamage';
}
