// A skill's values under Unity's own names. None has a default: a field that a skill omits stays unset.
import { limits } from '../../base/limits';
import { stageFileOf } from '../../base/paths';
import { text } from '../../base/text';
import { choicesOf } from '../types/choice';
import { commonColumns, count, factorColumn, role, stored, type Columns, type RowOf } from './role';

export const measureUnits = {
  seconds: text('s', '초'),
  frames: text('frames', '프레임'),
  units: text('units', '유닛'),
  speed: text('units/s', '유닛/초'),
  degrees: text('°', '°'),
  times: text('×', '배'),
  hp: text('HP', 'HP'),
};

export const skillKindNames = {
  projectile: text('Projectile', '투사체'),
  melee: text('Melee area', '근접 범위'),
  lightning: text('Lightning', '번개'),
  laser: text('Laser', '레이저'),
  setting: text('Setting', '설치'),
  spirit: text('Spirit', '정령'),
  clone: text('Clone', '분신'),
};
export type SkillKind = keyof typeof skillKindNames;
export const skillKinds = choicesOf(skillKindNames).map(({ value }) => value);

export const categoryNames = {
  '0': text('Projectile', '투사체'),
  '1': text('MeleeArea', '근접 범위'),
  '2': text('Setting', '설치'),
  '3': text('Summon', '소환'),
};
export const trajectoryNames = { '0': text('Line', '직선'), '1': text('Homing', '유도'), '2': text('Arc', '관통') };

const signed = { ...factorColumn, min: -limits.magnitude } as const;
const share = { ...factorColumn, max: 1 } as const;
const toggle = {
  type: 'enum',
  choices: choicesOf({ '0': text('Off', '끔'), '1': text('On', '켬') }),
  isToggle: true,
} as const;
const size = { ...factorColumn, type: 'vector', unit: measureUnits.units } as const;
const point = { ...size, min: -limits.magnitude } as const;
const offset = { ...point, allowsScalar: true } as const;
/** Unity stores "everything" as −1. */
const bitMask = { type: 'whole' } as const;

/** The fields of the Unity asset, in the order of the SOT document. */
const assetColumns = {
  Category: {
    name: text('Category', '분류'),
    help: text("The game's own grouping of skills.", '게임에서 쓰는 스킬 분류입니다.'),
    type: 'enum',
    choices: choicesOf(categoryNames),
    fixed: true,
  },
  BaseCooldown: {
    name: text('Cooldown', '쿨다운'),
    help: text('The wait before it can be cast again.', '다시 쓸 수 있을 때까지의 시간입니다.'),
    ...factorColumn,
    unit: measureUnits.seconds,
    fixed: true,
  },
  BaseDamage: {
    name: text('Damage', '피해'),
    help: text('The damage of one hit.', '한 번 맞힐 때의 피해량입니다.'),
    ...factorColumn,
    unit: measureUnits.hp,
    fixed: true,
  },
  HitboxSize: {
    name: text('Box size', '박스 크기'),
    help: text('Full width and height of what it hits.', '판정 박스의 전체 너비와 높이입니다.'),
    ...size,
    fixed: true,
  },
  OffsetDistance: {
    name: text('Box offset', '박스 위치'),
    help: text("The box's centre: forward, then up.", '박스 중심의 위치입니다(앞쪽, 위쪽).'),
    ...offset,
    fixed: true,
  },
  EnableSecondHitbox: {
    name: text('Second box', '2차 박스'),
    help: text('An enemy in both boxes is hit once.', '두 박스에 모두 걸친 적도 한 번만 맞습니다.'),
    ...toggle,
    fixed: true,
  },
  SecondHitboxSize: {
    name: text('Second box size', '2차 박스 크기'),
    help: text('Full width and height of the second box.', '2차 박스의 전체 너비와 높이입니다.'),
    ...size,
    fixed: true,
  },
  SecondOffsetDistance: {
    name: text('Second box offset', '2차 박스 위치'),
    help: text("The second box's centre: forward, then up.", '2차 박스 중심의 위치입니다(앞쪽, 위쪽).'),
    ...offset,
    fixed: true,
  },
  Trajectory: {
    name: text('Trajectory', '궤적'),
    help: text('An arc pierces; the others end at a hit.', 'Arc는 관통하고, 나머지는 맞히면 사라집니다.'),
    type: 'enum',
    choices: choicesOf(trajectoryNames),
    fixed: true,
  },
  MaxRange: {
    name: text('Range', '사거리'),
    help: text('How far it flies, or looks for a target.', '날아가거나 대상을 찾는 최대 거리입니다.'),
    ...factorColumn,
    unit: measureUnits.units,
    fixed: true,
  },
  ProjectileSpeed: {
    name: text('Speed', '속도'),
    help: text('How fast the projectile flies.', '투사체가 날아가는 속도입니다.'),
    ...factorColumn,
    unit: measureUnits.speed,
    fixed: true,
  },
  MinionLifetime: {
    name: text('Lifetime', '지속 시간'),
    help: text('How long what it summons stays.', '소환한 것이 남아 있는 시간입니다.'),
    ...factorColumn,
    unit: measureUnits.seconds,
    fixed: true,
  },
  ProjectileAngleOffset: {
    name: text('Picture angle', '그림 각도'),
    help: text('Turns the picture, not the flight.', '그림만 돌리고 비행 방향은 그대로입니다.'),
    ...signed,
    unit: measureUnits.degrees,
    fixed: true,
  },
  TargetEnemyOnFire: {
    name: text('Aims at an enemy', '적 조준'),
    help: text('Flies at the nearest enemy.', '가장 가까운 적을 향해 날아갑니다.'),
    ...toggle,
    fixed: true,
  },
  AttributeTags: {
    name: text('Attribute tags', '속성 태그'),
    help: text("The game's attribute flags, as one number.", '게임의 속성 플래그를 합친 수입니다.'),
    ...bitMask,
    fixed: true,
  },
  TypeTags: {
    name: text('Type tags', '유형 태그'),
    help: text("The game's type flags, as one number.", '게임의 유형 플래그를 합친 수입니다.'),
    ...bitMask,
    fixed: true,
  },
  ProjectilePrefab: {
    name: text('Projectile prefab', '투사체 프리팹'),
    help: text('What flies. null is none.', '날아가는 프리팹입니다. null은 없음입니다.'),
    type: 'prefab',
    fixed: true,
  },
  OnHitFxPrefab: {
    name: text('Hit prefab', '타격 프리팹'),
    help: text('Shown at a hit. null is none.', '타격할 때 나옵니다. null은 없음입니다.'),
    type: 'prefab',
    fixed: true,
  },
  ExtraHitFxPrefab: {
    name: text('Extra hit prefab', '추가 타격 프리팹'),
    help: text('Also shown at a hit. null is none.', '타격할 때 함께 나옵니다. null은 없음입니다.'),
    type: 'prefab',
    fixed: true,
  },
  CastFxPrefab: {
    name: text('Cast prefab', '시전 프리팹'),
    help: text('Shown at the cast. null is none.', '시전할 때 나옵니다. null은 없음입니다.'),
    type: 'prefab',
    fixed: true,
  },
  OnDotFxPrefab: {
    name: text('Tick prefab', '지속 피해 프리팹'),
    help: text('Shown at each tick. null is none.', '지속 피해마다 나옵니다. null은 없음입니다.'),
    type: 'prefab',
    fixed: true,
  },
  DotDuration: {
    name: text('Ticks last', '지속 피해 시간'),
    help: text('How long damage over time goes on.', '지속 피해가 이어지는 시간입니다.'),
    ...factorColumn,
    unit: measureUnits.seconds,
    fixed: true,
  },
  DotInterval: {
    name: text('Tick interval', '지속 피해 간격'),
    help: text('The time between ticks or piercing hits.', '지속 피해나 관통 타격 사이의 간격입니다.'),
    ...factorColumn,
    unit: measureUnits.seconds,
    fixed: true,
  },
  HitFxScale: {
    name: text('Effect scale', '이펙트 크기'),
    help: text('Scales the effect, never the box.', '이펙트만 키우고 박스는 그대로입니다.'),
    ...factorColumn,
    unit: measureUnits.times,
    fixed: true,
  },
  FxRotation: {
    name: text('Effect rotation', '이펙트 회전'),
    help: text('Turns the effect, never the box.', '이펙트만 돌리고 박스는 그대로입니다.'),
    ...signed,
    unit: measureUnits.degrees,
    fixed: true,
  },
  OffsetXY: {
    name: text('Effect offset', '이펙트 위치'),
    help: text("Moves the effect from the box's centre.", '박스 중심에서 이펙트만 옮깁니다.'),
    ...point,
    fixed: true,
  },
  DamageFrameDelay: {
    name: text('Hit delay', '타격 지연'),
    help: text('From the cast to the first hit, at 60 a second.', '시전부터 첫 타격까지입니다(초당 60프레임).'),
    ...count,
    unit: measureUnits.frames,
    fixed: true,
  },
  EnableRepeatDamage: {
    name: text('Repeats', '반복 타격'),
    help: text('Hits more than once.', '여러 번 타격합니다.'),
    ...toggle,
    fixed: true,
  },
  MaxHitCount: {
    name: text('Hits', '타격 횟수'),
    help: text('How many times it hits, if it repeats.', '반복할 때 타격하는 횟수입니다.'),
    ...count,
    fixed: true,
  },
  RepeatFrameInterval: {
    name: text('Repeat interval', '반복 간격'),
    help: text('The wait between repeated hits.', '반복 타격 사이의 간격입니다.'),
    ...count,
    unit: measureUnits.frames,
    fixed: true,
  },
} as const satisfies Columns;

/** What the PD decided and the game holds in code. It is locked, but never written to the asset. */
const codeColumns = {
  CloneDistance: {
    name: text('Clone distance', '분신 거리'),
    help: text('How far behind the caster it appears.', '시전자 뒤쪽으로 떨어진 거리입니다.'),
    ...signed,
    unit: measureUnits.units,
    fixed: true,
  },
  CloneAlpha: {
    name: text('Clone alpha', '분신 알파'),
    help: text('0 is invisible, 1 is solid.', '0은 투명, 1은 불투명입니다.'),
    ...share,
    fixed: true,
  },
  CloneDelay: {
    name: text('Clone delay', '분신 지연'),
    help: text("The wait before it repeats the caster's skill.", '시전자의 스킬을 따라 쓰기까지의 시간입니다.'),
    ...factorColumn,
    unit: measureUnits.seconds,
    fixed: true,
  },
  CloneDamageShare: {
    name: text('Clone damage', '분신 피해 비율'),
    help: text("Its share of the caster's damage.", '시전자 피해에 곱하는 비율입니다.'),
    ...factorColumn,
    unit: measureUnits.times,
    fixed: true,
  },
  FadeDuration: {
    name: text('Fade time', '페이드 시간'),
    help: text('How long before its end it starts to fade.', '사라지기 얼마 전부터 흐려지는지입니다.'),
    ...factorColumn,
    unit: measureUnits.seconds,
    fixed: true,
  },
  FadeAlpha: {
    name: text('Fades to alpha', '페이드 후 알파'),
    help: text('Its alpha at the very end.', '사라지는 순간의 알파입니다.'),
    ...share,
    fixed: true,
  },
  FadeScale: {
    name: text('Fades to scale', '페이드 후 크기'),
    help: text('Its scale at the very end.', '사라지는 순간의 크기입니다.'),
    ...factorColumn,
    unit: measureUnits.times,
    fixed: true,
  },
} as const satisfies Columns;

export type AssetField = keyof typeof assetColumns;
export type CodeValue = keyof typeof codeColumns;

export const skillColumns = {
  id: commonColumns.id,
  name: commonColumns.name,
  kind: {
    name: text('Kind', '종류'),
    help: text('How the skill behaves. It refines Category.', '스킬의 동작 방식입니다. 분류(Category)를 더 나눕니다.'),
    type: 'choice',
    choices: choicesOf(skillKindNames),
    default: 'projectile',
    fixed: true,
    ...stored,
  },
  ...assetColumns,
  ...codeColumns,
  notes: { ...commonColumns.notes, fixed: true },
} as const satisfies Columns;

export type Skill = RowOf<typeof skillColumns>;

export const skillSections = { fields: Object.keys(assetColumns), code: Object.keys(codeColumns) };
export type SkillSection = keyof typeof skillSections;

/** The part of a skill's file that holds a known value. */
export const sectionOf = (key: string): SkillSection | undefined =>
  Object.hasOwn(assetColumns, key) ? 'fields' : Object.hasOwn(codeColumns, key) ? 'code' : undefined;

export type Vector = readonly [x: number, y: number];
export const asVector = (value: Vector | number): Vector => (typeof value === 'number' ? [value, 0] : value);

export const skills = role({
  name: text('Skills', '스킬'),
  one: text('skill', '스킬'),
  part: 'stage',
  columns: skillColumns,
  storage: { in: 'files', folder: 'skills', sections: skillSections },
  stageFileOf,
  grid: {
    name: 168,
    kind: 104,
    BaseDamage: 96,
    BaseCooldown: 104,
    HitboxSize: 176,
    OffsetDistance: 150,
    DamageFrameDelay: 96,
    Trajectory: 108,
    MaxRange: 84,
    ProjectileSpeed: 84,
    DotDuration: 118,
    DotInterval: 118,
    HitFxScale: 112,
    FxRotation: 128,
    OffsetXY: 130,
    notes: 260,
    id: 90,
  },
  form: [],
});
