import { text, type Text } from '#shared/base/text';

export const formMessages = {
  numbered: (list: Text, position: number) => text(`${list.en} ${position}`, `${list.ko} ${position}`),
  add: text('Add', '추가'),
  addTo: (list: Text) => text(`Add to ${list.en}`, `${list.ko}에 추가`),
  duplicate: text('Duplicate', '복제'),
  clear: (label: Text) => text(`Clear ${label.en}`, `${label.ko} 비우기`),
  showAll: (count: number) => text(`Show all ${count}`, `${count}개 모두 보기`),
  limits: (least: number | undefined, most: number) =>
    least === undefined ? text(`Up to ${most}`, `${most} 이하`) : text(`${least} to ${most}`, `${least}~${most}`),
  example: (value: string) => text(`e.g. ${value}`, `예: ${value}`),
  axis: (label: Text, axis: string) => text(`${label.en} ${axis}`, `${label.ko} ${axis}`),
  pickColor: text('Pick a colour', '색상 고르기'),
  noChoices: text('This column has no choices yet.', '이 열에는 아직 선택지가 없습니다.'),

  search: text('Search…', '검색…'),
  addNamed: (name: string) => text(`Add "${name}"`, `"${name}" 추가`),
  typeToAdd: text('Type a name to add one.', '이름을 입력하면 추가할 수 있습니다.'),
  typeForMore: text('Type to search the rest…', '나머지는 입력해서 검색하세요…'),
  goTo: (name: Text) => text(`Go to ${name.en}`, `${name.ko} 보기`),
  noSuchRecord: (one: Text, id: string) => text(`There is no ${one.en} "${id}".`, `"${id}" ${one.ko} 항목이 없습니다.`),
  chipKeys: text(
    'Click to go to it. Drag, or press Alt+← and Alt+→, to move it.',
    '클릭하면 해당 항목으로 갑니다. 끌거나 Alt+←, Alt+→로 순서를 바꿉니다.',
  ),

  chooseImage: text('Choose…', '고르기…'),
  chooseImageFor: (label: Text) => text(`Choose an image for ${label.en}`, `${label.ko} 이미지 고르기`),
  noSuchImage: text('This image is not in the workspace.', '워크스페이스에 없는 이미지입니다.'),
  dropImage: text('Drop an image here', '이미지를 끌어다 놓으세요'),
};
