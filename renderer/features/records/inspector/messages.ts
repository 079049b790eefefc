import { text } from '#shared/base/text';

export const inspectorMessages = {
  title: text('Inspector', '인스펙터'),
  tabs: { form: text('Details', '세부 정보'), json: text('JSON', 'JSON') },
  nothingSelected: text('Nothing selected', '선택한 항목이 없습니다'),
  nothingSelectedDetail: text(
    'Select a row to see and edit it here.',
    '행을 선택하면 여기에서 보고 편집할 수 있습니다.',
  ),
  resize: text('Resize the inspector', '인스펙터 너비 조절'),
  sections: {
    general: text('General', '기본'),
    own: text('Your columns', '추가한 열'),
    record: text('Other', '기타'),
    rolls: text('Dice', '주사위 분포'),
    usedBy: text('Used by', '사용처'),
  },
  unused: text('Nothing uses it.', '쓰이는 곳이 없습니다.'),
  fixInJson: text('Mend in JSON', 'JSON에서 고치기'),
  moveUp: text('Move up', '위로'),
  moveDown: text('Move down', '아래로'),
  remove: text('Remove', '제거'),
};
