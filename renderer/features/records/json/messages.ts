import { text } from '#shared/base/text';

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
