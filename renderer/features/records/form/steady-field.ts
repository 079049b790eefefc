// A team's own table may have dozens of fields in its form, and most show nothing that an edit of another can change.
import { sameJson } from '#shared/base/json/value';
import { hasPart, typeOf, type Column, type Shape } from '#shared/schema/column';
import { fieldContent, type Entry } from '#shared/workspace/entry';
import { rowsOf, type Workspace } from '#shared/workspace/workspace';

export interface FieldSnapshot {
  entry: Entry;
  workspace: Workspace;
}

/** Their controls read their own value, and the tables that it names. */
const selfContained: readonly Shape['type'][] = [
  'whole',
  'decimal',
  'range',
  'vector',
  'dice',
  'boolean',
  'choice',
  'choices',
  'text',
  'longText',
  'reference',
  'list',
  'record',
];

/** The label of `name` follows the Korean name, and a unique value is judged against the other records. */
const standsAlone = (field: Column): boolean =>
  field.key !== 'name' && !field.unique && !hasPart(field, ({ type }) => !selfContained.includes(type));

const isPlain = ({ table, inherited, faults }: Entry): boolean => !table.role && !inherited && faults.length === 0;

export const holdsTheSame = (a: Entry, b: Entry, { key }: Column): boolean =>
  a.table === b.table &&
  a.key === b.key &&
  a.file === b.file &&
  sameJson(a.raw[key], b.raw[key]) &&
  sameJson(fieldContent(a, key), fieldContent(b, key));

/** Whether the field's control as it was drawn at one moment is still right at another. */
export function staysAsDrawn(then: FieldSnapshot, now: FieldSnapshot, field: Column): boolean {
  const [before, after] = [then.workspace, now.workspace];
  return (
    isPlain(then.entry) &&
    isPlain(now.entry) &&
    standsAlone(field) &&
    holdsTheSame(then.entry, now.entry, field) &&
    before.schema === after.schema &&
    before.art === after.art &&
    [...after.shelves].every(([kind, shelf]) => kind === now.entry.kind || shelf === before.shelves.get(kind)) &&
    (typeOf(field).targets?.(field) ?? []).every((kind) => rowsOf(before, kind) === rowsOf(after, kind))
  );
}
