// What an import of a linked game, or of an export that has come back, leaves as it is.
import { joinTexts, text, verbatim, type Text } from '#shared/base/text';
import { plainTable } from '#shared/schema/schema';
import type { HeldValue, Reading } from '#shared/transfer/import/reading';
import { remarkText } from '#shared/transfer/import/words';
import { exportMessages, importMessages } from '#shared/transfer/messages';
import type { AnswerTo } from '#shared/transfer/sync/import';
import { absent, heldCauses } from '#shared/transfer/sync/messages';
import { warn } from '../services/locale';
import type { Invocation } from './command';
import { localized, oneLine, printLabelled, say } from './output';

export const returnText = {
  kept: text('kept', '유지'),
  notDeleted: text('not deleted', '삭제 안 함'),
  values({ row: { label, here, game, side }, cell }: HeldValue): Text {
    const [ours, theirs] = [here ?? absent, game ?? absent];
    const cause = cell?.isRespelled
      ? text(' (as a spreadsheet respells it)', ' (스프레드시트가 바꾼 표기)')
      : heldCauses[side];
    return text(
      `${label.en}: ${ours.en} here, ${theirs.en} in the ${cell ? 'sheet' : 'game'}${cause?.en ?? ''}`,
      `${label.ko}: 여기 ${ours.ko}, ${cell ? '시트' : '게임'} ${theirs.ko}${cause?.ko ?? ''}`,
    );
  },
  lostRow: text('its row is gone from the sheet', '시트에서 행이 지워졌습니다'),
  changedLostRow: text(
    'its row is gone from the sheet, but it has changed here',
    '시트에서 행이 지워졌지만 여기서 바뀐 항목입니다',
  ),
  needsOverwrite: text(
    'Choose for each on the Sync screen, or add --overwrite to take all the game’s values.',
    '동기화 화면에서 하나씩 고르거나, 모두 게임의 값으로 바꾸려면 --overwrite를 붙이세요.',
  ),
  needsSide: text(
    'Import again with --overwrite to take the sheet’s values for these, or with --keep to keep yours. The editor’s Import asks for each.',
    '시트의 값을 받으려면 --overwrite를, 여기 값을 두려면 --keep을 붙여 다시 가져오세요. 편집기의 가져오기에서는 하나씩 고를 수 있습니다.',
  ),
  needsDelete: text(
    'Import again with --delete to delete them here too. One that has changed here also needs --overwrite.',
    '여기서도 삭제하려면 --delete를 붙여 다시 가져오세요. 여기서 바뀐 항목은 --overwrite도 필요합니다.',
  ),
  onlyEdits: text(
    'It is an export that has come back, so only what was edited in it comes in. --take whole takes all of it.',
    '내보냈던 파일이 돌아왔으므로 파일에서 고친 내용만 가져옵니다. 전부 가져오려면 --take whole을 붙이세요.',
  ),
  foreign: text(
    'Another workspace exported it, so all of it comes in. --take edits takes only what was edited in it.',
    '다른 작업 공간에서 내보낸 파일이므로 전부 가져옵니다. 파일에서 고친 내용만 가져오려면 --take edits를 붙이세요.',
  ),
  otherEncoding: text(
    'If letters look wrong, name the encoding, as in --encoding windows-1252 or --encoding cp949.',
    '글자가 깨져 보이면 --encoding windows-1252나 --encoding cp949처럼 인코딩을 지정하세요.',
  ),
};

/** For a sheet, --overwrite settles only what both sides changed. */
export const answersBy =
  (options: Invocation['options']): AnswerTo =>
  (_, matter) => {
    const side = options.has('overwrite') ? 'game' : options.has('keep') ? 'here' : undefined;
    if (matter === 'kept') return undefined;
    if (matter === 'deletion') return options.has('delete') ? 'game' : undefined;
    return matter === 'changedDeletion' && side === 'game' && !options.has('delete') ? undefined : side;
  };

const isOffer = ({ cell, row, answer }: HeldValue): boolean => !!cell && row.game === null && answer === undefined;

/** A deletion that is only offered is no finding. */
export const isConflict = (value: HeldValue): boolean => value.answer === undefined && !isOffer(value);

export function reportReturns(returns: Reading['returns']): void {
  for (const { place, isOurs, isThreeWay } of new Map(returns.map((each) => [each.place.file, each])).values()) {
    const cause = isThreeWay ? returnText.onlyEdits : returnText.foreign;
    if (isThreeWay || !isOurs) printLabelled(importMessages.note, remarkText({ place: { file: place.file }, cause }));
  }
}

export function reportHeld(held: readonly HeldValue[]): void {
  const lineOf = (value: HeldValue, what = returnText.values(value)): Text => {
    const { kind, id, name } = value.record;
    const isGone = value.cell && value.row.here === null;
    return joinTexts([plainTable(kind).one, name, ...(isGone ? [] : [verbatim(`(${id}),`)]), what], ' ');
  };
  for (const value of held.filter(({ answer }) => answer === 'here')) printLabelled(returnText.kept, lineOf(value));
  const [open, offers] = [held.filter(isConflict), held.filter(isOffer)];
  for (const value of offers)
    printLabelled(
      returnText.notDeleted,
      lineOf(value, value.row.side === 'game' ? returnText.lostRow : returnText.changedLostRow),
    );
  if (offers.length > 0) say(returnText.needsDelete);
  for (const value of open)
    warn(verbatim(oneLine(localized(joinTexts([exportMessages.leftAlone, lineOf(value)], ': ')))));
  if (open.some(({ cell }) => !cell)) warn(returnText.needsOverwrite);
  if (open.some(({ cell }) => cell)) warn(returnText.needsSide);
}

export function heldAsJson(held: readonly HeldValue[]) {
  const listed = (isWanted: (value: HeldValue) => boolean) =>
    held.filter(isWanted).map(({ record: { kind, id, name }, row: { key, here, game }, cell }) => ({
      kind,
      id,
      name: localized(name),
      field: key,
      here: here && localized(here),
      [cell ? 'sheet' : 'game']: game && localized(game),
      ...(cell && { file: cell.place.file, line: cell.place.line }),
    }));
  return {
    kept: listed(({ answer }) => answer === 'here'),
    undecided: listed(isConflict),
    offeredDeletions: listed(isOffer),
  };
}
