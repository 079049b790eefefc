import { countOf, text, type Text } from '#shared/base/text';
import type { Severity } from '#shared/checks/problem';

export const severityNames: Record<Severity, Text> = {
  error: text('Error', '오류'),
  warning: text('Warning', '경고'),
  note: text('Note', '참고'),
};

export const problemPanelMessages = {
  title: text('Problems', '문제'),
  none: text('No problems', '문제 없음'),
  noneInDetail: text(
    'Every file reads, and every reference leads somewhere.',
    '모든 파일을 읽을 수 있고, 끊어진 참조도 없습니다.',
  ),
  count: (severity: Severity, count: number) =>
    text(countOf(count, severity), `${severityNames[severity].ko} ${count}`),
};

export const findingMessages = {
  count: (count: number) => text(countOf(count, 'design finding'), `기획 점검 ${count}`),
  all: text('All findings', '전체'),
  anySeverity: text('All', '전체'),
  search: text('Search the findings', '점검 결과 검색'),
  exportAudit: text('Export as Markdown', 'Markdown으로 내보내기'),
  fixAll: (count: number) => text(`Fix all ${count}`, `${count}개 모두 고치기`),
  fixed: (count: number) => text(`Fixed ${countOf(count, 'finding')}.`, `${count}개 항목을 고쳤습니다.`),
  dismissOne: text('Dismiss…', '무시…'),
  dismiss: text('Dismiss', '무시'),
  dismissTitle: text('Dismiss this finding', '이 항목 무시'),
  reason: text('Reason', '이유'),
  reasonHelp: text(
    "The reason is saved in the record's file, so the team sees it once you commit. Dismissed findings are under Balance › Findings.",
    '이유는 해당 파일에 저장되어 커밋하면 팀과 공유됩니다. 무시한 항목은 밸런스 › 기획 점검에서 볼 수 있습니다.',
  ),
  wasDismissed: text('Dismissed the finding.', '항목을 무시했습니다.'),
  restore: text('Bring back', '다시 표시'),
  none: text('Nothing found', '찾은 문제가 없습니다'),
  live: text('The checks run again after every edit.', '편집할 때마다 다시 점검합니다.'),
  noMatch: text('No finding matches', '조건에 맞는 항목이 없습니다'),
  noneDismissed: text('Nothing is dismissed', '무시한 항목이 없습니다'),
};
