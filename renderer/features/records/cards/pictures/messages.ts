import { countOf, text } from '#shared/base/text';

export const pictureMessages = {
  menu: text('Card images', '카드 이미지'),
  copy: text('Copy the card as an image', '카드를 이미지로 복사'),
  copied: text('The card’s image is on the clipboard.', '카드 이미지를 클립보드에 복사했습니다.'),
  saveSelected: (count: number) =>
    count > 1
      ? text(`Save the ${count} selected cards as PNG`, `선택한 카드 ${count}장을 PNG로 저장`)
      : text('Save the card as PNG', '카드를 PNG로 저장'),
  saveShown: (count: number) =>
    text(`Save all shown as PNG (${countOf(count, 'card')})`, `표시된 카드 ${count}장 모두 PNG로 저장`),
  drawing: text('Drawing the cards', '카드 그리는 중'),
  progress: (done: number, total: number) => text(`${done} of ${total}`, `${total}장 중 ${done}장`),
  cannotDraw: text(
    'This browser could not draw the card as an image. Chrome and Edge can.',
    '이 브라우저에서는 카드를 이미지로 그릴 수 없습니다. Chrome이나 Edge를 사용하세요.',
  ),
  cannotCopy: text(
    'The clipboard refused the image. Save it as PNG instead.',
    '클립보드에 이미지를 넣지 못했습니다. 대신 PNG로 저장하세요.',
  ),
};
