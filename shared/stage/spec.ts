import type { Skill } from '../schema/tables/skills';
import type { SkillStage } from './stage-files';

/** All that a skill's behaviour follows from. The id is only a label. */
export interface Spec extends SkillStage {
  id: string;
  skill: Skill;
}
