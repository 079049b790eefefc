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

export const jsonEditorMessages = {
  editorOf: (file: string) => text(`JSON of ${file}`, `${file} JSON`),
  unsaved: text('Not saved', '저장되지 않음'),
  discard: text('Discard', '버리기'),
  saveNow: text('Save', '저장'),
  readyToSave: text('This text is not saved yet.', '이 내용은 아직 저장되지 않았습니다.'),
  rename: text('Rename', 'ID 변경'),
  wouldRename: (from: string, to: string) =>
    text(
      `This renames "${from}" to "${to}", wherever it is used.`,
      `"${from}" ID가 쓰인 모든 곳을 "${to}"(으)로 바꿉니다.`,
    ),
  mended: text('The file reads, and is saved as you type.', '파일을 읽을 수 있습니다. 입력하는 대로 저장됩니다.'),
};
