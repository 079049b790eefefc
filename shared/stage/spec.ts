import type { LockedValues } from '../lock/locked';
import { readValues } from '../lock/read-values';
import type { Skill } from '../schema/tables/skills';
import type { Workspace } from '../workspace/workspace';
import { stageOf, type SkillStage } from './stage-files';

/** All that a skill's behaviour follows from. The id is only a label. */
export interface Spec extends SkillStage {
  id: string;
  skill: Skill;
}

/** Any version of a skill, with the art and preview settings that the workspace has for it. */
export const specOf = (workspace: Workspace, id: string, values: LockedValues): Spec => ({
  id,
  skill: readValues(values).value,
  ...stageOf(workspace, id),
});
