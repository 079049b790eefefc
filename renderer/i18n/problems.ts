import type { Severity } from '#shared/check/problem';
import { countOf, text, type Text } from '#shared/i18n/text';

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
  unsavedCell: (field: Text, cause?: Text) =>
    text(
      `the text typed in ${field.en} is not saved. ${cause?.en ?? 'Enter it again to save it.'}`,
      `${field.ko}에 입력한 내용이 저장되지 않았습니다. ${cause?.ko ?? '다시 입력하면 저장됩니다.'}`,
    ),
  unsavedJson: (cause?: Text) =>
    text(
      `The JSON typed here is not saved. ${cause?.en ?? ''}`,
      `여기에 입력한 JSON이 저장되지 않았습니다. ${cause?.ko ?? ''}`,
    ),
};
