// The workspace's skills, as the stage plays them.
import { useMemo } from 'react';
import { lockedValuesOfEntry } from '#shared/lock/locked';
import { specOf } from '#shared/lock/read-values';
import { mainSlotOf } from '#shared/stage/fit';
import type { Spec } from '#shared/stage/spec';
import { benchKeyCount, stageSettingsOf } from '#shared/stage/stage-files';
import { entriesOf, type Workspace } from '#shared/workspace/workspace';
import { useWorkspace } from '../../session/session-state';

export interface StageSkills {
  /** With the drafts. */
  specs: Spec[];
  frameRate: number;
  clone: Spec | undefined;
  /** What each of the test bench's keys fires. */
  onKeys: (Spec | undefined)[];
}

function troupeOf(workspace: Workspace): StageSkills {
  const specs = entriesOf(workspace, 'skills').map((entry) => specOf(workspace, entry.id, lockedValuesOfEntry(entry)));
  const isClone = ({ skill }: Spec): boolean => skill.kind === 'clone';
  const { frameRate, benchKeys = specs.filter((spec) => !isClone(spec)).map(({ id }) => id) } =
    stageSettingsOf(workspace);
  const onKeys = Array.from({ length: benchKeyCount }, (_, key) => specs.find(({ id }) => id === benchKeys[key]));
  return { specs, frameRate, clone: specs.find(isClone), onKeys };
}

export function useStageSkills(): StageSkills {
  const workspace = useWorkspace();
  return useMemo(() => troupeOf(workspace), [workspace]);
}

/** A clone alone does nothing, so it is shown with a skill to repeat. */
export function companionsOf({ skill }: Spec, { clone, onKeys, specs }: StageSkills, withClone = false): Spec[] {
  const repeated = [...onKeys, ...specs].find((spec) => spec && spec.skill.kind !== 'clone');
  const companion = skill.kind === 'clone' ? repeated : withClone ? clone : undefined;
  return companion ? [companion] : [];
}

export const titleOfSpec = ({ id, skill }: Spec): string => `${id} ${skill.name}`.trim();

/** Going by the art that stands for its box, where it has any. */
export const usesStandIns = (spec: Spec): boolean =>
  spec.art[mainSlotOf({ spec })]?.standIn ?? Object.values(spec.art).some((slot) => slot?.standIn);
