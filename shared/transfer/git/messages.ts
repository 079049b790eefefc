import { joinTexts, text, type Text } from '../../base/text';

export const mergeWords = {
  newId: (from: string, to: string) => text(`Id ${from} → ${to}`, `ID ${from} → ${to}`),
  idOf: (name: Text) => text(`${name.en}: Id`, `${name.ko}: ID`),
  usedBy(user: Text, name: Text) {
    return text(`${user.en} uses ${name.en}`, `${user.ko}에서 사용: ${name.ko}`);
  },
  deletedButUsed: (name: Text) => text(`${name.en} is deleted, but in use`, `${name.ko}: 삭제되었지만 사용 중`),
  keep: text('Keep it', '남기기'),
  takeOutOf(users: readonly Text[]) {
    const { en, ko } = joinTexts(users, ', ');
    return text(`Delete it, and take it out of ${en}`, `삭제하고 ${ko}에서도 빼기`);
  },
};
