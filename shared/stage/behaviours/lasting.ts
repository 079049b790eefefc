// A setting, which stays where it was cast, and a spirit, which follows its caster and fades.
import type { Skill } from '../../schema/tables/skills';
import type { Casting, Pose, CastSteps } from './casting';

/** For a spirit whose values held in code are unset. */
export const usualFade = { FadeDuration: 0.5, FadeAlpha: 0, FadeScale: 0.5 };

function faded(
  pose: Pose,
  progress: number,
  { FadeAlpha = usualFade.FadeAlpha, FadeScale = usualFade.FadeScale }: Skill,
): Pose {
  return { ...pose, alpha: 1 + (FadeAlpha - 1) * progress, scale: pose.scale * (1 + (FadeScale - 1) * progress) };
}

export function* lasting(casting: Casting): CastSteps {
  const { skill, preview } = casting;
  const isSpirit = skill.kind === 'spirit';
  const life = Math.max(
    1,
    casting.framesIn(isSpirit ? skill.MinionLifetime || preview.spiritSeconds : skill.DotDuration),
  );
  const fade = isSpirit ? casting.framesIn(skill.FadeDuration ?? usualFade.FadeDuration) : 0;
  const castFrom = casting.owner();

  for (let age = 0; age < life; age++) {
    if (age > 0) yield;
    const { position, facing } = isSpirit ? casting.owner() : castFrom;
    const boxes = casting.boxesAt(position, facing);
    const pose = casting.poseAt(position, boxes[0]?.center ?? position, facing);
    const hits = age === 0 ? preview.firstPulse === 'cast' : age % casting.dotFrames === 0;
    casting.showBoxes(boxes, hits);
    casting.show('hit', age, age > life - fade ? faded(pose, 1 - (life - age) / fade, skill) : pose);
    for (const enemy of hits ? casting.dummiesIn(boxes) : []) casting.strike(enemy, 'hit', facing);
  }
}
