import { trajectories } from './behaviours/projectile';
import { isMeleeArea } from './boxes';
import type { Spec } from './spec';
import type { PreviewSettings } from './stage-files';

/** The preview settings that have a bearing on this skill. */
export function assumptionsOf({ skill }: Pick<Spec, 'skill'>): (keyof PreviewSettings)[] {
  const { kind } = skill;
  const flies = kind === 'projectile';
  const bears: Record<keyof PreviewSettings, boolean> = {
    effectOrigin: kind !== 'clone',
    impactAt: flies,
    lightningAt: kind === 'lightning',
    laserBox: kind === 'laser',
    firstPulse: kind === 'setting' || kind === 'spirit',
    spiritSeconds: kind === 'spirit' && !skill.MinionLifetime,
    tickShare: flies && skill.Trajectory !== trajectories.arc && Boolean(skill.DotDuration && skill.DotInterval),
    range: (flies || kind === 'lightning') && skill.MaxRange === undefined,
    speed: flies && skill.ProjectileSpeed === undefined,
    hitCount: isMeleeArea(kind) && Boolean(skill.EnableRepeatDamage) && skill.MaxHitCount === undefined,
    delayFrames: isMeleeArea(kind) && skill.DamageFrameDelay === undefined,
  };
  // Object.keys widens the keys that the type of `bears` has already checked.
  return (Object.keys(bears) as (keyof PreviewSettings)[]).filter((key) => bears[key]);
}
