// What the `cardwright` command says.
import { text, type Text } from '#shared/base/text';

export const helpText = (kinds: string): Text =>
  text(
    `Usage: cardwright [-C DIR] [COMMAND]

  cardwright [DIR]               open the editor
  serve [--port N]               serve the editor to a browser, and print its address
  init DIR [--template NAME]     make a workspace: gridspire (the sample, by default), blank, deckbuilder or action
  init DIR --empty               make one with the sample's rules alone
  init DIR --from FOLDER         make one whose tables are a Godot or Unity game's own files
  link FOLDER                    say where that game is on this PC, and allow edits to be written there
  tables [--json]                list the tables, or with --json their columns too
  list TABLE [--json]            list a table's records
  set TABLE ID PATH=VALUE…       edit a record: set cards strike cost=2 effects.0.amount=2d6
  check [--json] [--dismissed]   report the workspace's problems and design findings, or the dismissed ones
  check --out FILE [--overwrite] [--dry-run] [--language en|ko]
                                 write them as a Markdown audit
  trace SKILL [--facing left] [--enemy X,Y]… [--with SKILL] [--json]
                                 simulate one cast: its boxes, effects and hits, frame by frame
  scenario FILE… [--json]        play battle scenarios, and check their expectations
  simulate ENCOUNTER|RUN|FILE [--runs N] [--seed S] [--policy greedy|random] [--preset designed|shipped]
           [--deck D] [--jobs J] [--against REF] [--json | --csv]
                                 play many battles: win rate, turns and HP left, or what changed since REF
  import PATH… [--dry-run] [--pool P] [--map COLUMN=FIELD]… [--json]
                                 read files or a game's folder; the format is detected
  import FILE|ADDRESS [--encoding NAME] [--overwrite | --keep] [--delete] [--take edits|whole]
                                 of an export that comes back, take only the sheet's edits
  import FILE --table NAME [--dry-run] [--json]
                                 make or update a table of your own from a CSV, TSV or xlsx file
  export FORMAT --out PATH [--overwrite] [--dry-run] [--language en|ko]
                                 write csv, tsv, xlsx, markdown, sot, relics or lua,
                                 or update a godot or unity folder in place
  export csv|tsv|xlsx --table TABLE --out FILE
                                 write one table
  inspect FILE                   print the fields of a Godot .tres or a Unity .asset as JSON

The lock on skills:
  sot propose SKILL FIELD=VALUE… --reason TEXT [--add | --retire]
                                 commit a proposal, and print its id
  sot propose --game [SCRIPT[#SETTING]…] --reason TEXT [--retire]
                                 propose what changed in the linked Unity project, or what to lock there
  sot withdraw ID                take a proposal back
  sot approve ID [FIELD=VALUE…] --key FILE [--comment TEXT]
                                 sign it, with other values if any are given
  sot reject ID --key FILE --reason TEXT
                                 sign its rejection
  sot change SKILL FIELD=VALUE… --key FILE --reason TEXT [--add | --retire]
                                 propose and approve in one step
  sot log [--json]               list the proposals, and what became of each
  sot report ID --out FILE [--overwrite] [--dry-run]
                                 write a proposal's report as HTML
  sot verify [--since REF | --staged] [--root FINGERPRINT] [--no-game] [--json]
                                 check the signatures, and the skills against the log
  sot restore [SKILL…]           put drifted skills back to their approved values
  sot install-hook               verify what is staged before every commit
  sot enroll --name NAME --key FILE [--by KEYFILE | --request | --new-root]
                                 become an approver; makes the key if it is missing
  sot admit WHO --key FILE       admit someone who has asked with --request
  sot revoke WHO --key FILE      remove an approver

  -C DIR                         run as if started in DIR
  -h, --help                     show this help
  -v, --version                  show the version

TABLE is the id of a table of your own, or one of: ${kinds}
--out replaces only a file that Cardwright wrote and nobody has changed, unless --overwrite is given.
A key's passphrase is asked for, or read from CARDWRIGHT_PASSPHRASE.
Exit status: 0 success, 1 a finding or a refusal, 2 wrong usage or unreadable input.`,
    `사용법: cardwright [-C DIR] [명령]

  cardwright [DIR]               편집기를 엽니다
  serve [--port N]               브라우저용 편집기를 띄우고 주소를 출력합니다
  init DIR [--template NAME]     작업 공간을 만듭니다: gridspire(기본값, 샘플), blank, deckbuilder, action
  init DIR --empty               샘플의 규칙만 든 작업 공간을 만듭니다
  init DIR --from FOLDER         Godot이나 Unity 게임의 파일을 그대로 표로 여는 작업 공간을 만듭니다
  link FOLDER                    이 PC에서 그 게임의 위치를 알려 주고, 그곳에 저장하도록 허용합니다
  tables [--json]                표 목록을 출력합니다 (--json: 열도 함께)
  list TABLE [--json]            표의 항목 목록을 출력합니다
  set TABLE ID PATH=VALUE…       항목을 고칩니다: set cards strike cost=2 effects.0.amount=2d6
  check [--json] [--dismissed]   작업 공간의 문제와 기획 점검 결과, 또는 무시한 항목을 출력합니다
  check --out FILE [--overwrite] [--dry-run] [--language en|ko]
                                 점검 결과를 Markdown 보고서로 저장합니다
  trace SKILL [--facing left] [--enemy X,Y]… [--with SKILL] [--json]
                                 스킬을 한 번 시전해 박스, 이펙트, 타격을 프레임별로 보여 줍니다
  scenario FILE… [--json]        전투 시나리오를 실행하고 기대값과 비교합니다
  simulate ENCOUNTER|RUN|FILE [--runs N] [--seed S] [--policy greedy|random] [--preset designed|shipped]
           [--deck D] [--jobs J] [--against REF] [--json | --csv]
                                 전투를 반복해 승률, 턴 수, 남은 HP를 구하거나 REF와 비교합니다
  import PATH… [--dry-run] [--pool P] [--map COLUMN=FIELD]… [--json]
                                 파일이나 게임 폴더를 가져옵니다 (형식은 자동으로 판별)
  import FILE|ADDRESS [--encoding NAME] [--overwrite | --keep] [--delete] [--take edits|whole]
                                 내보냈던 파일이 돌아오면 시트에서 고친 내용만 가져옵니다
  import FILE --table NAME [--dry-run] [--json]
                                 CSV, TSV, xlsx 파일로 내 표를 만들거나 갱신합니다
  export FORMAT --out PATH [--overwrite] [--dry-run] [--language en|ko]
                                 csv, tsv, xlsx, markdown, sot, relics, lua로 내보내거나
                                 godot, unity 폴더의 파일을 갱신합니다
  export csv|tsv|xlsx --table TABLE --out FILE
                                 표 하나를 내보냅니다
  inspect FILE                   Godot .tres나 Unity .asset 파일의 필드를 JSON으로 출력합니다

스킬 잠금:
  sot propose SKILL FIELD=VALUE… --reason TEXT [--add | --retire]
                                 제안을 커밋하고 ID를 출력합니다
  sot propose --game [SCRIPT[#SETTING]…] --reason TEXT [--retire]
                                 연결된 Unity 프로젝트의 변경이나 잠글 대상을 제안합니다
  sot withdraw ID                제안을 철회합니다
  sot approve ID [FIELD=VALUE…] --key FILE [--comment TEXT]
                                 제안을 승인합니다 (값을 주면 그 값으로 승인)
  sot reject ID --key FILE --reason TEXT
                                 제안을 반려합니다
  sot change SKILL FIELD=VALUE… --key FILE --reason TEXT [--add | --retire]
                                 제안과 승인을 한 번에 합니다
  sot log [--json]               제안과 그 결과를 보여 줍니다
  sot report ID --out FILE [--overwrite] [--dry-run]
                                 제안 보고서를 HTML로 저장합니다
  sot verify [--since REF | --staged] [--root FINGERPRINT] [--no-game] [--json]
                                 서명을 검증하고 스킬을 로그와 대조합니다
  sot restore [SKILL…]           어긋난 스킬을 승인된 값으로 복원합니다
  sot install-hook               커밋할 때마다 검증하는 훅을 설치합니다
  sot enroll --name NAME --key FILE [--by KEYFILE | --request | --new-root]
                                 승인자로 등록합니다 (키 파일이 없으면 만듭니다)
  sot admit WHO --key FILE       --request로 요청한 사람을 승인자로 추가합니다
  sot revoke WHO --key FILE      승인자를 제외합니다

  -C DIR                         DIR 폴더에서 실행한 것처럼 동작합니다
  -h, --help                     이 도움말을 보여 줍니다
  -v, --version                  버전을 보여 줍니다

TABLE: 직접 만든 표의 ID, 또는 ${kinds}
--out은 Cardwright가 쓴 뒤로 바뀌지 않은 파일만 덮어씁니다. 그 밖의 파일에는 --overwrite가 필요합니다.
키의 암호는 직접 입력하거나 CARDWRIGHT_PASSPHRASE 환경 변수로 전달합니다.
종료 코드: 0 성공, 1 문제 발견 또는 거부, 2 잘못된 사용법 또는 읽을 수 없는 입력`,
  );

export const usageText = {
  unknownCommand: (word: string) =>
    text(
      `"${word}" is neither a command nor a folder. See cardwright --help.`,
      `"${word}": 그런 명령이나 폴더가 없습니다. cardwright --help를 참고하세요.`,
    ),
  unknownOption: (option: string, usage: string) =>
    text(
      `${option} is not an option here. Usage: ${usage}`,
      `여기서는 ${option} 옵션을 쓸 수 없습니다. 사용법: ${usage}`,
    ),
  needsValue: (option: string) => text(`${option} needs a value.`, `${option} 옵션에는 값이 필요합니다.`),
  needsOption: (option: string, usage: string) =>
    text(`${option} is needed. Usage: ${usage}`, `${option} 옵션이 필요합니다. 사용법: ${usage}`),
  notTogether: (one: string, other: string) =>
    text(`${one} and ${other} cannot be used together.`, `${one} 옵션과 ${other} 옵션은 함께 쓸 수 없습니다.`),
  chooseFrom: (command: string, choices: string) =>
    text(
      `"${command}" is followed by one of: ${choices}.`,
      `"${command}" 뒤에는 다음 중 하나가 와야 합니다: ${choices}`,
    ),
  takesNoValue: (option: string) => text(`${option} takes no value.`, `${option} 옵션에는 값을 줄 수 없습니다.`),
  tooFew: (usage: string) => text(`Something is missing. Usage: ${usage}`, `인자가 부족합니다. 사용법: ${usage}`),
  tooMany: (word: string, usage: string) =>
    text(`"${word}" was not expected. Usage: ${usage}`, `필요 없는 인자가 있습니다: "${word}". 사용법: ${usage}`),
  badPort: (port: string) =>
    text(`--port takes a number from 0 to 65535, not "${port}".`, `--port 값은 0~65535의 정수여야 합니다: "${port}"`),
  unknownTable: (word: string, kinds: string) =>
    text(`"${word}" is not a table. Choose from: ${kinds}.`, `"${word}": 없는 표입니다. 가능한 값: ${kinds}`),
  noWorkspace: (folder: string) =>
    text(
      `There is no cardwright.json in ${folder} or above it. Name a workspace with -C DIR, or make one with cardwright init DIR.`,
      `${folder} 폴더와 상위 폴더에 cardwright.json이 없습니다. -C DIR로 작업 공간을 지정하거나 cardwright init DIR로 새로 만드세요.`,
    ),
};

export const outText = {
  keptUnasked: text(
    'It was left as it is. Choose another --out, or add --overwrite to replace it.',
    '파일은 그대로 두었습니다. --out에 다른 경로를 지정하거나, 덮어쓰려면 --overwrite를 붙이세요.',
  ),
  wouldWrite: (path: string) => text(`Would write ${path}`, `저장할 파일: ${path}`),
};

export const launchText = {
  usingBrowser: (reason: Text) =>
    text(`${reason.en}, so the editor opens in your browser.`, `${reason.ko} 편집기를 브라우저에서 엽니다.`),
  noBinary: text('Electron’s binary has not been downloaded', 'Electron 실행 파일을 내려받지 못해'),
  noDisplay: text('There is no display for a window', '창을 띄울 디스플레이가 없어'),
  didNotStart: text('Electron could not start', 'Electron을 시작하지 못해'),
  serving: text(
    'Open the address above in a browser. Press Ctrl+C to stop.',
    '위 주소를 브라우저에서 여세요. 끝내려면 Ctrl+C를 누르세요.',
  ),
};

export const cliText = {
  created: (root: string) => text(`Created a workspace in ${root}`, `작업 공간을 만들었습니다: ${root}`),
  saved: (path: string) => text(`Saved ${path}`, `저장했습니다: ${path}`),
  removed: (path: string) => text(`Removed ${path}`, `삭제했습니다: ${path}`),
  leftOut: (place: string, reason: Text) =>
    text(`${place}: not listed. ${reason.en}`, `${place}: 목록에서 제외했습니다. ${reason.ko}`),
  invalidValue: (file: string, place: string, reason: Text) =>
    text(`${file}: ${place} is not valid. ${reason.en}`, `${file}: ${place} 값이 올바르지 않습니다. ${reason.ko}`),
  unchanged: text('Nothing changed: it already has those values.', '이미 같은 값이라 바뀐 것이 없습니다.'),
  unwritten: (reason: Text) =>
    text(
      `${reason.en} The edit is kept, and the editor or the next command will write it.`,
      `${reason.ko} 편집 내용은 보관되어 있으며, 편집기나 다음 명령이 다시 저장합니다.`,
    ),
  waitingForGit: text(
    'Git is changing the files in this folder. Waiting until it has finished…',
    'git이 이 폴더의 파일을 바꾸고 있습니다. 끝날 때까지 기다립니다…',
  ),
  gitStillWriting: text(
    'Git is still changing the files, so nothing was done. Try again when it has finished.',
    'git이 아직 파일을 바꾸고 있어 아무것도 하지 않았습니다. 끝난 뒤 다시 실행하세요.',
  ),
  rescued: (path: string) =>
    text(
      `An edit to ${path} was set aside, because the file changed before it was written. Open the editor to choose a version.`,
      `${path} 파일이 저장 전에 바뀌어 편집 내용을 따로 보관했습니다. 편집기에서 어느 쪽을 쓸지 선택하세요.`,
    ),
};

export const inspectText = {
  unknownFile: (file: string) =>
    text(
      `${file} is neither a Godot .tres nor a Unity .asset file.`,
      `${file}: Godot의 .tres 파일도, Unity의 .asset 파일도 아닙니다.`,
    ),
};
