import { builtIn } from '../schema/built-in';
import { readRecord, type RecordReading } from '../schema/read-record';
import { flattenSkill } from '../storage/skill-sections';
import { withLockedValues, type LockedValues } from './locked';

/** Locked values with their types. A proposal is only a file, so any of them may have a fault, and is then unset. */
export const readValues = (values: LockedValues): RecordReading<'skills'> =>
  readRecord(builtIn.skills, '', flattenSkill(withLockedValues({}, values)));
