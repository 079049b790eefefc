import { countOf, text } from '#shared/base/text';

export const scenarioMessages = {
  saveTitle: text('Save as a scenario', '시나리오로 저장'),
  saveDetail: (steps: number, file: string) =>
    text(
      `${countOf(steps, 'step')} will be saved in ${file}, with the present outcome as the expectation. Problems will say when an edit changes it.`,
      `${steps}단계를 ${file}에 저장하고, 지금의 결과를 기대값으로 삼습니다. 편집으로 결과가 달라지면 문제 목록에 표시됩니다.`,
    ),
  show: text('Show scenarios', '시나리오 보기'),
  verdicts: {
    passed: text('Passes', '통과'),
    failed: text('Fails', '실패'),
    invalid: text('Cannot be played', '실행 불가'),
  },
  summary: (passed: number, all: number) => text(`${passed} of ${all} pass`, `${all}개 중 ${passed}개 통과`),
  steps: (count: number) => text(countOf(count, 'step'), `${count}단계`),
  more: (count: number) => text(`and ${count} more`, `외 ${count}건`),
  open: text('Open in the battle', '전투에서 열기'),
  openFile: text('Edit the file', '파일 편집'),
  delete: text('Delete', '삭제'),
  deleted: (name: string) => text(`Deleted the scenario "${name}".`, `시나리오 "${name}" 삭제됨`),
  toBattle: text('Set up a battle', '전투 준비하기'),
  none: text('No scenarios yet', '아직 시나리오가 없습니다'),
  noneDetail: text(
    'Play a battle and save it as a scenario. It is played again after each edit, and tells you when its outcome changes.',
    '전투를 플레이한 뒤 시나리오로 저장하세요. 편집할 때마다 다시 실행해 결과가 달라지면 알려 줍니다.',
  ),
};
