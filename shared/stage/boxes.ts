// Where a skill hits. Nothing of the effect (its rotation, scale or offset) ever moves a box.
import { asVector, type SkillKind } from '../schema/tables/skills';
import type { Rect } from './geometry';
import type { Spec } from './spec';

export const boxFields = [
  { size: 'HitboxSize', offset: 'OffsetDistance' },
  { size: 'SecondHitboxSize', offset: 'SecondOffsetDistance' },
] as const;

export const isMeleeArea = (kind: SkillKind): boolean => kind === 'melee' || kind === 'lightning' || kind === 'laser';

/** Whether a box's offset is its near edge, and not its centre. */
export const startsAtOffset = ({ skill, preview }: Pick<Spec, 'skill' | 'preview'>): boolean =>
  skill.kind === 'laser' && preview.laserBox === 'forward';

export interface RestingBox extends Rect {
  second: boolean;
}

/** Facing right, from the anchor. The first is always there, though it may have no size. */
export function restingBoxes(spec: Pick<Spec, 'skill' | 'preview'>): RestingBox[] {
  const { skill } = spec;
  return boxFields.slice(0, skill.EnableSecondHitbox && isMeleeArea(skill.kind) ? 2 : 1).map((fields, index) => {
    const size = skill[fields.size] ?? [0, 0];
    const [x, y] = asVector(skill[fields.offset] ?? 0);
    return { center: [startsAtOffset(spec) ? x + size[0] / 2 : x, y], size, second: index === 1 };
  });
}

export const hasSize = ({ size }: Rect): boolean => size[0] > 0 || size[1] > 0;
