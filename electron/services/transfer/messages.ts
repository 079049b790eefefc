import { text } from '#shared/base/text';

export const formatNames = {
  sot: text('Source-of-truth (SOT) document', '기준(SOT) 문서'),
  sotAbout: text(
    'The source of truth (SOT): the locked skills, with their change log and stamps.',
    '기준 문서(SOT, Source of Truth)입니다. 잠긴 스킬과 변경 이력, 스탬프를 담습니다.',
  ),
};

export const godotNames = {
  format: text('Godot resources (.tres)', 'Godot 리소스(.tres)'),
  about: text(
    'Updates the cards and characters in the game’s project folder, changing only the lines whose values changed.',
    '게임 프로젝트 폴더의 카드와 캐릭터 파일에서 값이 바뀐 줄만 고칩니다.',
  ),
};

export const relicFormatNames = {
  relics: text('Relics (relics.json)', '유물 (relics.json)'),
  relicsAbout: text('The relics, as SlayDeck reads them.', 'SlayDeck이 읽는 형식 그대로 유물을 담습니다.'),
  lua: text('Lua', 'Lua'),
  luaAbout: text('The relics and the ready cards, as one table.', '유물과 완성된 카드를 테이블 하나에 담습니다.'),
};

export const tableFormatNames = {
  csv: text('CSV', 'CSV 파일'),
  csvAbout: text(
    'One table, with a row for each record, for any spreadsheet program.',
    '표 하나를 항목마다 한 행으로 담습니다. 어떤 스프레드시트에서도 열립니다.',
  ),
  tsv: text('TSV', 'TSV 파일'),
  tsvAbout: text('The same rows, separated by tabs.', 'CSV와 같은 내용을 탭으로 구분합니다.'),
  xlsx: text('Excel workbook', 'Excel 통합 문서'),
  xlsxAbout: text(
    'A sheet each for cards, summons, units, relics and your own tables.',
    '카드, 소환수, 유닛, 유물과 직접 만든 표를 시트별로 담습니다.',
  ),
};
