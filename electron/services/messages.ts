import { text } from '#shared/base/text';

export const callText = {
  unknown: (name: string) => text(`There is no call named ${name}.`, `알 수 없는 요청입니다: ${name}`),
  invalid: (name: string, detail: string) =>
    text(`The request ${name} is not valid: ${detail}`, `${name} 요청이 올바르지 않습니다: ${detail}`),
  browserOnly: text('Only the browser editor lists folders.', '폴더 목록은 브라우저 편집기에서만 볼 수 있습니다.'),
  unexpected: (detail: string) =>
    text(`Something unexpected went wrong: ${detail}`, `예상하지 못한 오류가 발생했습니다: ${detail}`),
  forbidden: text(
    'This address is incomplete or out of date. Open the whole address that Cardwright printed when it started.',
    '주소가 완전하지 않거나 만료되었습니다. Cardwright가 시작할 때 출력한 주소 전체를 열어 주세요.',
  ),
  foreignSender: text('Only the editor’s own page may ask this.', '편집기 화면에서만 보낼 수 있는 요청입니다.'),
  notJson: text('The request is not JSON.', '요청이 JSON 형식이 아닙니다.'),
  tooLarge: (limitMegabytes: number) =>
    text(`The request is larger than ${limitMegabytes} MB.`, `요청 크기가 ${limitMegabytes}MB를 넘습니다.`),
  cannotListen: (port: number) =>
    text(
      `Port ${port} is in use or not allowed. Choose another with --port.`,
      `${port}번 포트는 이미 사용 중이거나 쓸 수 없습니다. --port로 다른 포트를 지정해 주세요.`,
    ),
};
