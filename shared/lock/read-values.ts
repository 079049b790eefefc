import { builtIn } from '../schema/built-in';
import { readRecord, type RecordReading } from '../schema/read-record';
import type { Spec } from '../stage/spec';
import { stageOf } from '../stage/stage-files';
import { flattenSkill } from '../storage/skill-sections';
import type { Workspace } from '../workspace/workspace';
import { withLockedValues, type LockedValues } from './locked';

/** Locked values with their types. A proposal is only a file, so any of them may have a fault, and is then unset. */
export const readValues = (values: LockedValues): RecordReading<'skills'> =>
  readRecord(builtIn.skills, '', flattenSkill(withLockedValues({}, values)));

/** Any version of a skill, with the art and preview settings that the workspace has for it. */
export const specOf = (workspace: Workspace, id: string, values: LockedValues): Spec => ({
  id,
  skill: readValues(values).value,
  ...stageOf(workspace, id),
});
