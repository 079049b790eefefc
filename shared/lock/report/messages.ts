// The PD's report of a proposal, and its pictures.
import { text, type Text } from '../../base/text';
import type { Numbers } from '../../stage/numbers';

export const reportText = {
  title: text('Skill change report', '스킬 변경 보고서'),
  proposal: text('Proposal', '제안'),
  reason: text('Reason', '사유'),
  proposedBy: text('Proposed by', '제안자'),
  closedBy: {
    approved: text('Approved by', '승인자'),
    rejected: text('Rejected by', '반려자'),
    withdrawn: text('Withdrawn by', '철회자'),
    replaced: text('Brought up to date by', '새로 올린 사람'),
  },
  crossed: (by: Text) => text(`${by.en} (to no effect)`, `${by.ko}(효력 없음)`),
  amended: text('Approved with other values', '수정 승인됨'),
  comment: text('Comment', '의견'),
  stamp: text('Git stamp', 'git 스탬프'),
  noStamp: text('Not committed, or not in this clone', '커밋되지 않았거나 이 클론에 없음'),
  stale: text(
    'The same values have changed since this was proposed, so it cannot be approved as it is.',
    '제안한 뒤에 같은 값이 바뀌어서 이대로는 승인할 수 없습니다.',
  ),
  altered: text(
    'The file of this proposal was changed after it was made. Its reason, author and proposed values cannot be trusted.',
    '제안한 뒤에 제안 파일이 바뀌었습니다. 사유, 제안자, 제안 값을 믿을 수 없습니다.',
  ),
  unsound: text(
    'The change log fails verification, so the values below may not be the approved ones. See Problems.',
    '변경 이력이 검증을 통과하지 못해서 아래 값이 승인된 값과 다를 수 있습니다. 문제 목록을 확인하세요.',
  ),
  field: text('Field', '필드'),
  proposed: text('Proposed', '제안 값'),
  approved: text('Approved', '승인 값'),
  boxes: text('Hit boxes, facing right', '판정 박스(오른쪽을 볼 때)'),
  damage: text('Damage of one cast', '1회 시전 피해'),
  assumptions: text('Assumptions', '가정'),
  before: text('Before', '변경 전'),
  timeline: text('When it hits', '타격 시점'),
  method: text(
    "Pictures and numbers come from the stage's simulation: each version is cast once at the same dummies, which stand still. Distances are in Unity units. Damage per second is the total divided by the cooldown.",
    '그림과 수치는 스테이지 시뮬레이션의 결과입니다. 버전마다 같은 자리에 서 있는 허수아비에게 한 번씩 시전했습니다. 거리는 Unity 유닛이고, 초당 피해는 총 피해를 쿨다운으로 나눈 값입니다.',
  ),
  notLocked: text(
    'Assumptions are preview settings for what the SOT does not settle. They are not locked, and the game may differ.',
    '가정은 SOT에 정해져 있지 않은 내용을 채운 미리보기 설정입니다. 잠금 대상이 아니며 실제 게임과 다를 수 있습니다.',
  ),
  repeats: (skill: string) =>
    text(
      `The clone repeats one cast of ${skill}; only its own hits count`,
      `분신이 따라 쓰는 스킬: ${skill} 1회(분신의 타격만 계산)`,
    ),
  cut: (seconds: number) =>
    text(
      `Only the first ${seconds} seconds count: the skill lasts longer`,
      `스킬이 ${seconds}초 넘게 이어져서 처음 ${seconds}초만 계산`,
    ),
};

export const figureNames: Record<keyof Numbers, Text> = {
  hits: text('Hits', '타격 횟수'),
  ticks: text('Ticks', '지속 피해 횟수'),
  total: text('Total damage', '총 피해'),
  perSecond: text('Damage per second', '초당 피해'),
};

export const stageFigureText = {
  box: (size: string, center: string, second: boolean) =>
    text(
      `${second ? 'Second box' : 'Box'} ${size}, centre ${center}`,
      `${second ? '2차 ' : ''}박스 ${size}, 중심 ${center}`,
    ),
  noBox: text('No box', '박스 없음'),
  range: (range: string) => text(`Range ${range}`, `사거리 ${range}`),
  effect: (place: string, rotation: string, scale: string) =>
    text(`Effect at ${place}, ${rotation}°, scale ${scale}`, `이펙트 위치 ${place}, ${rotation}°, 배율 ${scale}`),
  hitArt: (scale: string) => text(`Hit art at scale ${scale}`, `타격 그림 배율 ${scale}`),
  clone: (place: string, alpha: string) =>
    text(`Clone at ${place}, alpha ${alpha}`, `분신 위치 ${place}, 알파 ${alpha}`),
  caster: text('Caster', '시전자'),
  dummy: text('Dummy, and damage taken', '허수아비와 받은 피해'),
  oldBox: text('Box before', '변경 전 박스'),
  path: text('Path', '경로'),
  reach: text('Range', '사거리'),
  pivot: text("Effect's place and angle", '이펙트 위치와 각도'),
  onFrames: (frames: string, count: number) => text(`${count === 1 ? 'frame' : 'frames'} ${frames}`, `${frames}프레임`),
  noHit: text('no hit', '타격 없음'),
  seconds: (seconds: string) => text(`${seconds} s`, `${seconds}초`),
  timelineKey: text(
    'A stroke is a hit, and a dot a tick. The band is how long the box or clone lasts.',
    '세로선은 타격, 점은 지속 피해, 띠는 박스나 분신이 유지되는 시간입니다.',
  ),
};
