import { inRecord, type Problem } from '#shared/checks/problem';
import { nameOfPath } from '#shared/schema/places';
import type { Draft } from '#shared/storage/files';
import { parseFile } from '#shared/storage/parse-file';
import type { Workspace } from '#shared/workspace/workspace';
import { faultOfText } from './cells';
import { draftedCell, draftedFile } from './drafts';
import { text, type Text } from '#shared/base/text';

const messages = {
  unsavedCell: (field: Text, cause?: Text) =>
    text(
      `the text typed in ${field.en} is not saved. ${cause?.en ?? 'Enter it again to save it.'}`,
      `${field.ko}에 입력한 내용이 저장되지 않았습니다. ${cause?.ko ?? '다시 입력하면 저장됩니다.'}`,
    ),
  mendInForm: text('Correct it in the form.', '입력 양식에서 고쳐 주세요.'),
  unsavedJson: (cause?: Text) =>
    text(
      `The JSON typed here is not saved. ${cause?.en ?? ''}`,
      `여기에 입력한 JSON이 저장되지 않았습니다. ${cause?.ko ?? ''}`,
    ),
};

const finding = { severity: 'warning', rule: 'unsaved-text' } as const;

/** Text that was typed but not saved is listed, so that it is not forgotten in a row out of view. */
export function draftProblems(workspace: Workspace, drafts: ReadonlyMap<string, Draft>): Problem[] {
  return [...drafts].flatMap(([draftKey, { text: typed }]): Problem[] => {
    const file = draftedFile(draftKey);
    if (file !== undefined) {
      const { line = 1, column = 1, message } = parseFile(file, typed).fault ?? {};
      return [{ ...finding, kind: null, id: null, file, line, column, message: messages.unsavedJson(message) }];
    }
    const cell = draftedCell(workspace, draftKey);
    if (!cell) return [];
    const { entry, field, path } = cell;
    const message =
      path.length > 0
        ? messages.unsavedCell(nameOfPath(entry.table, [field.key, ...path]), messages.mendInForm)
        : messages.unsavedCell(field.name, faultOfText(workspace, entry, field, typed));
    return [inRecord(workspace, entry, [field.key, ...path], { ...finding, message })];
  });
}
