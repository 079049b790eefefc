import { advice } from '#shared/base/advice';
import { languageOfLocale, text, type Language, type Text } from '#shared/base/text';

let systemLocale: string | undefined;

export function terminalLanguage(): Language {
  const { LC_ALL, LC_MESSAGES, LANG } = process.env;
  // Windows sets none of these, and asking the system for every message would be slow.
  return languageOfLocale(
    LC_ALL || LC_MESSAGES || LANG || (systemLocale ??= Intl.DateTimeFormat().resolvedOptions().locale),
  );
}

/** In the terminal's language, and with its advice in the place of the window's. */
export function forTerminal(message: Text): string {
  const language = terminalLanguage();
  const names = Object.keys(advice) as (keyof typeof advice)[];
  return names.reduce(
    (words, name) => words.replaceAll(advice[name][language], terminalAdvice[name][language]),
    message[language],
  );
}

/** Messages quote what people wrote, which must not steer the terminal. */
export const printable = (words: string): string => words.replace(/[^\P{Cc}\n\t]/gu, ' ');

export function warn(message: Text): void {
  process.stderr.write(`cardwright: ${printable(forTerminal(message))}\n`);
}

const terminalAdvice: Record<keyof typeof advice, Text> = {
  propose: text(
    'Propose it in the editor, or with "cardwright sot propose".',
    '편집기나 "cardwright sot propose"로 제안하세요.',
  ),
  mapColumn: text('Map one, such as with --map "COLUMN=name".', '--map "열=name"처럼 열을 연결해 주세요.'),
  chooseColumn: text('Say which with --map "COLUMN=FIELD".', '--map "열=필드"로 지정해 주세요.'),
  chooseIds: text(
    'Say --map id=id for the same, or --map id=new for others.',
    '같은 항목이면 --map id=id, 다른 항목이면 --map id=new로 지정해 주세요.',
  ),
  setDuration: text('Set it with --turns STATUS=N.', '--turns 상태=N으로 바꿀 수 있습니다.'),
  openGame: text(
    'To edit its own files as tables, use "Open a game" in the editor, or: cardwright init DIR --from FOLDER',
    '게임의 파일을 그대로 표로 편집하려면 에디터의 "게임 열기"나 다음 명령을 쓰세요: cardwright init DIR --from FOLDER',
  ),
  confirmGame: text(
    'Name its folder with "cardwright link FOLDER".',
    '"cardwright link 폴더"로 게임 폴더를 지정하세요.',
  ),
  seeProblems: text('See Problems, or cardwright check.', '문제 목록이나 cardwright check로 확인하세요.'),
  fetchLfs: text('Run git lfs pull.', 'git lfs pull을 실행하세요.'),
};
