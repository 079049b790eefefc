import { useMemo } from 'react';
import { defaultScene } from '#shared/stage/default-scene';
import type { Facing } from '#shared/stage/geometry';
import { mirroredScene, simulateCast, type CastRun } from '#shared/stage/simulate';
import type { Spec } from '#shared/stage/spec';
import { useScene } from './edit/use-scene';
import { companionsOf, type StageSkills } from './specs';
import { useStage } from './stage-state';
import type { SkillVersions } from './use-versions';

export interface RunPair {
  run: CastRun;
  /** Where what is shown differs from it. */
  locked?: CastRun;
}

/** The simulations of one skill: facing right, which handles and numbers go by, and in each facing on show. */
export function useRuns(
  { shown, settled, differs }: SkillVersions,
  stageSkills: StageSkills,
): { right: RunPair; onShow: RunPair[] } {
  const facing = useStage((stage) => stage.facing);
  const bothFacings = useStage((stage) => stage.bothFacings);
  const withClone = useStage((stage) => stage.withClone);
  const scene = useScene(
    shown.id,
    useMemo(() => defaultScene(settled), [settled]),
  );

  return useMemo(() => {
    const pairFacing = (towards: Facing): RunPair => {
      const play = (spec: Spec): CastRun =>
        simulateCast({
          spec,
          alongside: companionsOf(spec, stageSkills, withClone),
          scene: mirroredScene(scene, towards),
          facing: towards,
          frameRate: stageSkills.frameRate,
        });
      return { run: play(shown), locked: differs ? play(settled) : undefined };
    };
    const right = pairFacing(1);
    const facings: Facing[] = bothFacings ? [1, -1] : [facing];
    return { right, onShow: facings.map((towards) => (towards === 1 ? right : pairFacing(towards))) };
  }, [shown, settled, differs, stageSkills, scene, facing, bothFacings, withClone]);
}
