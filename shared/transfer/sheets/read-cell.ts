// A cell as a value of its column, with no guess at what was meant.
import { Failure } from '../../base/failure';
import { own, type JsonObject } from '../../base/json/value';
import { firstFault } from '../../rules/faults';
import { isText, typeOf, type Column } from '../../schema/column';
import { parseFieldText } from '../../workspace/field-text';
import type { Workspace } from '../../workspace/workspace';

/** Gives the fields that a cell sets, with null for the default. Throws a `Failure` if the cell does not fit. */
export function cellReader(workspace: Workspace, column: Column): (cell: string) => JsonObject {
  const { key } = column;
  const validator = typeOf(column).values(column);
  const known = new Map<string, JsonObject>();
  const read = (cell: string): JsonObject => {
    const values = isText(column) ? { [key]: cell } : parseFieldText(workspace, column, cell);
    const value = own(values, key);
    if (value === undefined) return Object.hasOwn(values, key) ? { [key]: null } : {};
    const { error } = validator.safeParse(value);
    if (error) throw new Failure('invalid', firstFault(error, value).message);
    return values;
  };
  return (cell) => {
    const values = known.get(cell) ?? read(cell);
    known.set(cell, values);
    return values;
  };
}
