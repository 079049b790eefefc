import { text, type Text } from '#shared/base/text';

export const diskText = {
  cannotRead: (place: string, cause: Text) =>
    text(`Cannot read ${place}: ${cause.en}.`, `${place} 읽기에 실패했습니다: ${cause.ko}.`),
  cannotWrite: (place: string, cause: Text) =>
    text(`Cannot write ${place}: ${cause.en}.`, `${place} 쓰기에 실패했습니다: ${cause.ko}.`),
  andMore: (first: Text, others: number) =>
    text(`${first.en} Other files waiting: ${others}.`, `${first.ko} 그 밖에 파일 ${others}개가 대기 중입니다.`),
  lockBusy: (pid: number) =>
    text(
      `Another Cardwright (process ${pid}) is still saving. Try again, or close it.`,
      `다른 Cardwright(프로세스 ${pid})가 아직 저장 중입니다. 다시 시도하거나 그 프로그램을 닫아 주세요.`,
    ),
  setAside: (file: string, copy: string) =>
    text(`${file} was damaged. It is kept as ${copy}.`, `${file} 파일이 손상되어 따로 보관했습니다: ${copy}`),
};

/** Why the system refused, worded to follow a colon. */
export const causeText = {
  diskFull: text('the disk is full', '디스크 공간이 부족합니다'),
  readOnlyDisk: text('the disk is read-only', '읽기 전용 디스크입니다'),
  readOnlyFile: text('the file is read-only', '읽기 전용 파일입니다'),
  denied: text(
    'permission was denied, or another program is using it',
    '권한이 없거나 다른 프로그램이 사용하고 있습니다',
  ),
  heldOrReadOnly: text(
    'another program has it open, or it is read-only',
    '다른 프로그램에서 열려 있거나 읽기 전용입니다',
  ),
  busy: text('another program is using it', '다른 프로그램이 사용하고 있습니다'),
  missing: text('it does not exist', '존재하지 않는 경로입니다'),
  fileInTheWay: text('a file stands where a folder is needed', '폴더가 있어야 할 자리에 파일이 있습니다'),
  folderInTheWay: text('a folder stands where a file is needed', '파일이 있어야 할 자리에 폴더가 있습니다'),
  nameTooLong: text('the name is too long', '이름이 너무 깁니다'),
  tooLargeForDisk: text('the system does not allow a file this large', '시스템이 허용하는 파일 크기를 넘습니다'),
  tooManyOpen: text('too many files are open', '열려 있는 파일이 너무 많습니다'),
  hardware: text('the disk reported an error', '디스크에서 오류가 발생했습니다'),
};
