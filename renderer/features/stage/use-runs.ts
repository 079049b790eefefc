import { useMemo } from 'react';
import { defaultScene } from '#shared/stage/default-scene';
import type { Facing } from '#shared/stage/geometry';
import { mirroredScene, simulate, type Run } from '#shared/stage/simulate';
import type { Spec } from '#shared/stage/spec';
import { useScene } from './edit/use-scene';
import { companionsOf, type Troupe } from './specs';
import { useStage } from './stage-state';
import type { Versions } from './use-versions';

export interface Pair {
  run: Run;
  /** Where what is shown differs from it. */
  locked?: Run;
}

/** The simulations of one skill: facing right, which handles and numbers go by, and in each facing on show. */
export function useRuns({ shown, settled, differs }: Versions, troupe: Troupe): { right: Pair; onShow: Pair[] } {
  const facing = useStage((stage) => stage.facing);
  const bothFacings = useStage((stage) => stage.bothFacings);
  const withClone = useStage((stage) => stage.withClone);
  const scene = useScene(
    shown.id,
    useMemo(() => defaultScene(settled), [settled]),
  );

  return useMemo(() => {
    const pairFacing = (towards: Facing): Pair => {
      const play = (spec: Spec): Run =>
        simulate({
          spec,
          alongside: companionsOf(spec, troupe, withClone),
          scene: mirroredScene(scene, towards),
          facing: towards,
          frameRate: troupe.frameRate,
        });
      return { run: play(shown), locked: differs ? play(settled) : undefined };
    };
    const right = pairFacing(1);
    const facings: Facing[] = bothFacings ? [1, -1] : [facing];
    return { right, onShow: facings.map((towards) => (towards === 1 ? right : pairFacing(towards))) };
  }, [shown, settled, differs, troupe, scene, facing, bothFacings, withClone]);
}
