import { text } from '#shared/base/text';

export const desktopText = {
  help: text('Help', '도움말'),
  notices: text('Third-Party Licences', '오픈 소스 라이선스'),
  pageGone: (reason: string) => text(`The editor stopped (${reason}).`, `편집기가 멈췄습니다(${reason}).`),
  pageGoneDetail: text('Everything that was saved is safe.', '저장된 내용은 그대로 남아 있습니다.'),
  hostGone: (code: number) =>
    text(
      `The part of Cardwright that reads and writes files stopped (code ${code}). It starts again by itself.`,
      `Cardwright에서 파일을 읽고 쓰는 부분이 멈췄습니다(코드 ${code}). 자동으로 다시 시작합니다.`,
    ),
  reload: text('Reload', '다시 불러오기'),
  close: text('Close', '닫기'),
};
