// The SOT document's five sections, as data. Its headings are Korean in both languages, like the team's own.
import { asList, type JsonObject } from '../../base/json/value';
import type { SkillKind } from '../../schema/tables/skills';
import type { HistoryRow } from '../entries';
import type { LockedValues } from '../locked';

/** The Markdown around the skills and the log. */
const defaultProse = {
  title: '스킬 SOT',
  preface: '> 3절의 값은 PD가 승인해야만 바뀌며, 모든 변경은 4절에 남습니다.',
  scope: '3절에 실린 모든 스킬의 이름, 종류, 필드와 코드 고정값을 잠급니다.',
  principle:
    '판정 박스는 바라보는 방향의 부호만 따르고 회전하지 않습니다. 회전, 크기, 위치 보정은 이펙트에만 적용됩니다.',
  legend: '',
  logNote: '',
  setup: '',
};
export type Prose = typeof defaultProse;

export function proseOf(stored: JsonObject = {}): Prose {
  const given = Object.entries(stored).filter(
    ([key, value]) => Object.hasOwn(defaultProse, key) && typeof value === 'string',
  );
  return { ...defaultProse, ...Object.fromEntries(given) };
}

export interface DocumentSkill {
  skill: string;
  values: LockedValues;
  notes: string;
}

export interface SotDocument {
  prose: Prose;
  skills: DocumentSkill[];
  history: HistoryRow[];
}

export const derivedNotice =
  '<!-- Cardwright derives this file from the log in sot/, and overwrites edits to it. Its prose is in sot/document.json. -->';

/** Starts the line of values that the game holds in code. */
export const codeLabel = '코드';

export const spawners: Partial<Record<SkillKind, string>> = {
  projectile: 'ProjectileSpawner',
  melee: 'MeleeAreaSpawner',
  lightning: 'LightningStrikeSpawner',
  laser: 'LaserSpawner',
  clone: 'CloneEffector',
};

export const trajectoryRemarks = ['Line', 'Homing', 'Arc=Piercing'];

/** The kind of a skill whose heading names no spawner. */
export function kindByCategory({ Category, MinionLifetime, HitboxSize }: LockedValues): SkillKind | undefined {
  const isClone = MinionLifetime !== undefined && !asList(HitboxSize).some((side) => side !== 0);
  return typeof Category === 'number'
    ? (['projectile', 'melee', 'setting', isClone ? 'clone' : 'spirit'] as const)[Category]
    : undefined;
}

/** Notes as a document can hold them: editors strip the spaces at the ends of lines, and may compose Hangul. */
export const tidyNotes = (notes: string): string =>
  notes
    .normalize('NFC')
    .split(/\r\n?|\n/)
    .map((line) => line.trimEnd())
    .join('\n')
    .replace(/^\n+/, '')
    .trimEnd();
