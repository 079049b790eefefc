import { text, type Text } from '../base/text';
import type { StatusId } from '../schema/tables/statuses';

/** What a status does, given its numbers. */
export const statusMeanings: Record<StatusId, (value: number, cap: number) => Text> = {
  STRENGTH: (value) => text(`+${value} damage per stack on each hit`, `타격마다 스택당 피해 +${value}`),
  WEAKNESS: (value) => text(`Its hits deal ×${value}`, `주는 피해 ×${value}`),
  HASTE: (value) => text(`Delay to its next turn ×${value}`, `다음 턴까지의 대기 시간 ×${value}`),
  SLOW: (value) => text(`Delay to its next turn ×${value}`, `다음 턴까지의 대기 시간 ×${value}`),
  SHIELD: (value) => text(`Absorbs ${value} damage per stack`, `스택당 피해 ${value} 흡수`),
  POISON: (value) => text(`${value} damage per stack at turn start`, `턴 시작 시 스택당 피해 ${value}`),
  REGEN: (value) => text(`Heals ${value} per stack at turn start`, `턴 시작 시 스택당 ${value} 회복`),
  STUN: () => text('Skips one turn per stack', '스택당 한 턴을 건너뜀'),
  ROOT: () => text('Cannot walk, but can be pushed', '걸을 수 없음 (밀려날 수는 있음)'),
  BERSERK: (value) => text(`+${value} damage per stack; cannot gain shield`, `스택당 피해 +${value}, 방어도 획득 불가`),
  EVASION: (value, cap) =>
    text(`${value}% per stack to evade a hit, at most ${cap}%`, `스택당 회피 확률 ${value}% (최대 ${cap}%)`),
  UNHEALABLE: () => text('Cannot be healed', '회복할 수 없음'),
};
