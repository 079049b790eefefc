// What `cardwright trace` says.
import { limits } from '#shared/base/limits';
import { countOf, text } from '#shared/base/text';

const most = limits.magnitude.toLocaleString('en');

export const traceText = {
  badFacing: (word: string) =>
    text(`--facing takes left or right, not "${word}".`, `--facing 값은 left 또는 right여야 합니다: "${word}"`),
  badEnemy: (word: string) =>
    text(
      `--enemy takes X,Y, two numbers within ±${most} such as -3,0.5, not "${word}".`,
      `--enemy 값은 -3,0.5처럼 X,Y 꼴의 두 수(±${most} 이내)여야 합니다: "${word}"`,
    ),
  cut: (seconds: number) =>
    text(
      `The skill had not ended after ${seconds} seconds, so the trace stops there.`,
      `${seconds}초가 지나도 스킬이 끝나지 않아 거기까지만 보여 줍니다.`,
    ),
  columns: [text('Frame', '프레임'), text('Box', '박스'), text('Effect', '이펙트'), text('Hit', '타격')],
  mirrored: text('mirrored', '반전'),
  alpha: (alpha: string) => text(`alpha ${alpha}`, `알파 ${alpha}`),
  hit: (enemy: number, damage: string) => text(`enemy ${enemy}: ${damage}`, `적 ${enemy}: ${damage}`),
  tick: text('(tick)', '(지속 피해)'),
  byClone: text('(clone)', '(분신)'),
  summary: (hits: number, ticks: number, total: string, frames: number) =>
    text(
      `${countOf(hits, 'hit')}, ${countOf(ticks, 'tick')}, ${total} damage in ${countOf(frames, 'frame')}.`,
      `${frames}프레임 동안 타격 ${hits}회, 지속 피해 ${ticks}회, 총 피해 ${total}`,
    ),
  noEnemy: text('There is nothing to hit. Add --enemy X,Y.', '맞힐 적이 없습니다. --enemy X,Y로 적을 놓으세요.'),
};
