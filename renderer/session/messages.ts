// What the window says when its host, its branch or a part of itself goes away.
import { countOf, text, type Text } from '#shared/base/text';
import type { Stoppable } from '#shared/contract/held';

const operations: Record<Stoppable, [en: string, ko: string]> = {
  rebase: ['a rebase', '리베이스'],
  am: ['a series of patches', '패치 적용'],
  merge: ['a merge', '병합'],
  'cherry-pick': ['a cherry-pick', '체리픽'],
  revert: ['a revert', '커밋 되돌리기'],
  bisect: ['a bisect', '이진 탐색(bisect)'],
};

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
  checkout: text(
    'Git is changing the files in this folder. Your edits wait here until it has finished.',
    'git이 이 폴더의 파일을 바꾸고 있습니다. 편집한 내용은 끝날 때까지 이 창에 보관합니다.',
  ),
  stopped: (operation: Stoppable) =>
    text(
      `Git is in the middle of ${operations[operation][0]}, so you may be looking at older data. Your edits are saved, and a copy is kept in case it is called off.`,
      `git이 ${operations[operation][1]} 도중이라 예전 데이터가 보일 수 있습니다. 편집한 내용은 저장되며, 이 작업이 취소될 때를 대비해 사본도 보관합니다.`,
    ),
  dropped: (operation: Stoppable, names: string) =>
    text(
      `Your edit of ${names}, made during ${operations[operation][0]}, is no longer in the files. A copy was kept.`,
      `${operations[operation][1]} 도중에 편집한 내용(${names})이 파일에서 사라졌습니다. 사본을 보관해 두었습니다.`,
    ),
  bringBack: text('Bring it back', '되살리기'),
  applyHere: text('Apply to this branch', '이 브랜치에 적용'),
  discard: text('Discard', '버리기'),
  discarded: text('The edit was discarded', '편집 내용을 버렸습니다'),
};

export const editMessages = {
  undone: (what: Text) => text(`Undone: ${what.en}`, `실행 취소: ${what.ko}`),
  redone: (what: Text) => text(`Redone: ${what.en}`, `다시 실행: ${what.ko}`),
  typing: text('typing', '입력'),
  editOf: (count: number) => text(`an edit of ${countOf(count, 'item')}`, `${count}개 항목 편집`),
  cellGone: (typed: string) =>
    text(
      `"${typed}" was not entered, because its row or column has been removed.`,
      `행이나 열이 삭제되어 "${typed}"을(를) 입력하지 못했습니다.`,
    ),
  arriving: text(
    'Reading the rest of the files. You can already type in these cells.',
    '나머지 파일을 읽고 있습니다. 보이는 칸에는 바로 입력할 수 있습니다.',
  ),
  stillUnsaved: text(
    'Some edits could not be saved yet. Settle that first.',
    '아직 저장하지 못한 편집이 있습니다. 그것부터 해결하세요.',
  ),
};
