// A skill's values, grouped as a designer thinks of them.
import type { Text } from '#shared/base/text';
import { builtIn } from '#shared/schema/built-in';
import type { Column } from '#shared/schema/column';
import { findColumn } from '#shared/schema/table';
import type { AssetField, CodeValue, Skill, SkillKind } from '#shared/schema/tables/skills';
import { skillGroups as titles } from './messages';

type Key = AssetField | CodeValue | 'name' | 'kind';

const groupOf: Record<Key, keyof typeof titles> = {
  name: 'general',
  kind: 'general',
  Category: 'general',
  BaseCooldown: 'timing',
  DamageFrameDelay: 'timing',
  EnableRepeatDamage: 'timing',
  MaxHitCount: 'timing',
  RepeatFrameInterval: 'timing',
  MinionLifetime: 'timing',
  BaseDamage: 'damage',
  DotDuration: 'damage',
  DotInterval: 'damage',
  HitboxSize: 'boxes',
  OffsetDistance: 'boxes',
  EnableSecondHitbox: 'boxes',
  SecondHitboxSize: 'boxes',
  SecondOffsetDistance: 'boxes',
  HitFxScale: 'effect',
  FxRotation: 'effect',
  OffsetXY: 'effect',
  Trajectory: 'projectile',
  MaxRange: 'projectile',
  ProjectileSpeed: 'projectile',
  TargetEnemyOnFire: 'projectile',
  ProjectileAngleOffset: 'projectile',
  CloneDistance: 'code',
  CloneAlpha: 'code',
  CloneDelay: 'code',
  CloneDamageShare: 'code',
  FadeDuration: 'code',
  FadeAlpha: 'code',
  FadeScale: 'code',
  ProjectilePrefab: 'assets',
  CastFxPrefab: 'assets',
  OnHitFxPrefab: 'assets',
  ExtraHitFxPrefab: 'assets',
  OnDotFxPrefab: 'assets',
  AttributeTags: 'assets',
  TypeTags: 'assets',
};

const codePrefixes: Partial<Record<SkillKind, string>> = { clone: 'Clone', spirit: 'Fade' };

/** What the game holds in code belongs to one kind. Another kind shows it only if it is set all the same. */
function concerns(skill: Skill, key: string, group: string): boolean {
  const prefix = codePrefixes[skill.kind];
  return group !== 'code' || Object.hasOwn(skill, key) || (prefix !== undefined && key.startsWith(prefix));
}

export function fieldGroupsOf(skill: Skill): { title: Text; fields: Column[] }[] {
  const groups = Object.entries(titles).map(([name, title]) => ({
    title,
    fields: Object.entries(groupOf).flatMap(([key, group]) =>
      group === name && concerns(skill, key, group) ? (findColumn(builtIn.skills, key) ?? []) : [],
    ),
  }));
  return groups.filter(({ fields }) => fields.length > 0);
}
