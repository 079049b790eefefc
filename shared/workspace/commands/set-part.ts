import { own, sameJson, withKey, withValueAt, type Json, type JsonPath } from '../../base/json/value';
import type { Fault } from '../../rules/faults';
import { wholeOf } from '../../schema/inheritance';
import { readRecord, type RecordReading } from '../../schema/read-record';
import { fieldValue, isUnreadable, type Address } from '../entry';
import type { Command } from './command';
import { requireEntry, setFields } from './set-fields';
import { writeRecords } from './write-records';

const badValuesIn = ({ faults }: RecordReading, key: string): Fault[] =>
  faults.filter(({ path, isMissing }) => path[0] === key && !isMissing);

/**
 * Sets a field, or one value inside it such as `effects.0.amount`; `undefined` removes it. A field with several bad
 * values is mended one at a time, so an edit may leave the faults that were there, but not add one.
 */
export const setPart =
  (address: Address, [step, ...rest]: JsonPath, value: Json | undefined): Command =>
  (workspace) => {
    const [entry, key] = [requireEntry(workspace, address), String(step)];
    const whole = withValueAt(own(wholeOf(entry.table, entry), key) ?? fieldValue(entry, key), rest, value);
    const raw = withKey(entry.raw, key, whole);
    const had = badValuesIn(entry, key);
    const left = isUnreadable(entry, key) ? badValuesIn(readRecord(entry.table, entry.id, raw), key) : [];
    const isOld = ({ message }: Fault): boolean => had.some((old) => sameJson(old.message, message));
    if (left.length > 0 && left.length <= had.length && left.every(isOld))
      return writeRecords(workspace, [{ kind: entry.kind, before: entry, after: { id: entry.id, raw } }]);
    return setFields([address], { [key]: whole })(workspace);
  };
