// What the window says when its host, its branch or a part of itself goes away.
import { text } from '#shared/i18n/text';

export const faultMessages = {
  foreignHost: text(
    'This window is disconnected, and another program now has its address. Close that program and start Cardwright again.',
    '연결이 끊어졌고, 이 창의 주소를 다른 프로그램이 쓰고 있습니다. 그 프로그램을 닫고 Cardwright를 다시 실행하세요.',
  ),
  switched: (branch: string) => text(`Now on the branch ${branch}`, `${branch} 브랜치로 바뀌었습니다`),
  held: (branch: string, names: string) =>
    text(
      `The branch changed before your edit of ${names} was saved. It is kept, and is saved when you are back on ${branch}.`,
      `편집 내용(${names})을 저장하기 전에 브랜치가 바뀌었습니다. 보관해 두었다가 ${branch} 브랜치로 돌아가면 저장합니다.`,
    ),
  applyHere: text('Apply to this branch', '이 브랜치에 적용'),
  discard: text('Discard', '버리기'),
  discarded: text('The edit was discarded', '편집 내용을 버렸습니다'),
  notLoaded: text(
    'Its code could not be loaded. Reloading the window fetches it again.',
    '필요한 코드를 불러오지 못했습니다. 창을 새로 고치면 다시 불러옵니다.',
  ),
  reload: text('Save and reload', '저장하고 새로 고침'),
};
