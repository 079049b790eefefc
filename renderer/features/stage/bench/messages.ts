import { countOf, text } from '#shared/base/text';

export const benchMessages = {
  keys: text('Keys', '키'),
  key: (key: number) => text(`Key ${key}`, `${key}번 키`),
  unassigned: text('Nothing', '없음'),
  fire: (skill: string) => text(`Fire ${skill}`, `${skill} 시전`),
  help: text('Arrows or WASD walk · 1–5 fire · C summons the clone', '방향키·WASD 이동 · 1–5 시전 · C 분신 소환'),
  meter: text('Damage meter', '피해 측정기'),
  recent: (seconds: number) => text(`Per second, last ${seconds} s`, `초당 피해 (최근 ${seconds}초)`),
  nothingYet: text('Nothing has been hit yet.', '아직 맞은 것이 없습니다.'),
  hits: (count: number) => text(countOf(count, 'hit'), `${count}회`),
  byClone: (damage: string) => text(`${damage} by the clone`, `분신 ${damage}`),
  reset: text('Start again', '처음부터'),
};
