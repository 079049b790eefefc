import { roleOf } from '../schema/built-in';
import type { Column } from '../schema/column';
import { faultOf } from '../schema/read-record';
import type { Entry } from './entry';

/** Some fields mean nothing for some records: a status with no number, a combo that multiplies nothing. */
export const appliesTo = (entry: Entry, { key }: Column): boolean =>
  faultOf(entry, key) !== undefined || (roleOf(entry.table)?.applies?.(key, entry.value) ?? true);
