import { Failure } from '#shared/base/failure';
import { asList, sameJson } from '#shared/base/json/value';
import { isDeck, isNumeric, typeOf, type Column } from '#shared/schema/column';
import { faultOf } from '#shared/schema/read-record';
import { fieldValue, type Entry } from '#shared/workspace/entry';
import { fieldText, parseFieldText, valueText } from '#shared/workspace/field-text';
import type { CellContext } from './column';

export type Operation = 'set' | 'plus' | 'append' | 'remove';

export function operationsOf(field: Column): Operation[] {
  const { type } = field;
  if (isNumeric(field)) return ['set', 'plus'];
  if (type === 'effects') return ['append', 'set'];
  return type === 'list' || type === 'choices' ? ['append', 'remove', 'set'] : ['set'];
}

/** The text that each record's cell gets. Throws a `Failure` if `typed` cannot be read. */
export function bulkTexts(
  entries: readonly Entry[],
  field: Column,
  operation: Operation,
  typed: string,
  reading: CellContext,
): string[] {
  const operand = parseFieldText(reading.workspace, field, typed)[field.key];
  return entries.map((entry) => {
    if (operation === 'set') return typed;
    const fault = faultOf(entry, field.key);
    if (fault) throw new Failure('invalid', fault.message);
    const value = fieldValue(entry, field.key);
    // An empty cell is not a zero: it may stand for a default that is kept elsewhere.
    if (operation === 'plus' && value === undefined) return '';
    if (operation === 'plus') return String(Number((Number(value) + Number(operand ?? 0)).toFixed(9)));
    if (field.type === 'effects')
      return [fieldText(reading.workspace, entry, field, reading.language), typed.trim()].filter(Boolean).join(' + ');
    const [have, given] = [asList(value), asList(typeOf(field).values(field).safeParse(operand).data ?? operand)];
    const lacking = (list: typeof have) => (item: unknown) => !list.some((other) => sameJson(other, item));
    const items =
      operation === 'remove'
        ? have.filter(lacking(given))
        : [...have, ...(isDeck(field) ? given : given.filter(lacking(have)))];
    return valueText(reading.workspace, field, items, reading.language);
  });
}
