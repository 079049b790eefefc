// What the window says when its host, its branch or a part of itself goes away.
import { text } from '#shared/i18n/text';

export const faultMessages = {
  foreignHost: text(
    'This window is disconnected, and another program now has its address. Close that program and start Cardwright again.',
    '연결이 끊어졌고, 이 창의 주소를 다른 프로그램이 쓰고 있습니다. 그 프로그램을 닫고 Cardwright를 다시 실행하세요.',
  ),
  notLoaded: text(
    'Its code could not be loaded. Reloading the window fetches it again.',
    '필요한 코드를 불러오지 못했습니다. 창을 새로 고치면 다시 불러옵니다.',
  ),
  reload: text('Save and reload', '저장하고 새로 고침'),
};
