import { countOf, text, type Text } from '#shared/base/text';

export const skillGroups = {
  general: text('General', '일반'),
  timing: text('Timing', '타이밍'),
  damage: text('Damage', '피해'),
  boxes: text('Boxes', '판정 박스'),
  effect: text('Effect', '이펙트'),
  projectile: text('Projectile', '투사체'),
  code: text("Held in the game's code", '게임 코드에 고정된 값'),
  assets: text('Prefabs and tags', '프리팹과 태그'),
  own: text("Your team's own fields", '팀이 추가한 필드'),
  unlocked: text('Not locked', '잠기지 않은 항목'),
};

export const skillScreenMessages = {
  locked: text("Locked: changes with the PD's approval", '잠김: PD가 승인해야 바뀝니다'),
  lockedAt: (value: Text) => text(`Locked at ${value.en}`, `잠긴 값 ${value.ko}`),
  proposedBy: (value: Text, author: string) =>
    text(`${author} proposes ${value.en}`, `${author} 님의 제안: ${value.ko}`),
  discardField: (field: Text) => text(`Discard the draft of ${field.en}`, `${field.ko} 초안 버리기`),
  axes: { size: [text('W', '너비'), text('H', '높이')], offset: [text('X', 'X'), text('Y', 'Y')] },
  editInJson: text('Edit in JSON', 'JSON에서 편집'),
  newSkill: text(
    'A draft of a new skill. It exists only on this PC until it is approved.',
    '새 스킬의 초안입니다. 승인되기 전에는 이 PC에만 있습니다.',
  ),
  waiting: (author: string, changes: Text) =>
    text(`${author} proposes: ${changes.en}`, `${author} 님의 제안: ${changes.ko}`),
  open: text('Open', '열기'),
  showLog: text("Show this skill's log", '이 스킬의 로그 보기'),
  lockedBox: text('Locked', '잠긴 값'),
  draftBox: text('Draft', '초안'),
  new: text('new', '신규'),

  howItWorks: text(
    'Skills are locked. Editing one makes a private draft, which you can propose to the product director (PD).',
    '스킬은 잠겨 있습니다. 값을 고치면 나만 보는 초안이 되고, 이를 프로덕트 디렉터(PD)에게 제안할 수 있습니다.',
  ),
  drafts: (count: number) => text(`Drafts of ${countOf(count, 'skill')}`, `스킬 ${count}개의 초안`),
  discard: text('Discard', '버리기'),
  discarded: text('The drafts are discarded.', '초안을 버렸습니다.'),
  propose: text('Propose…', '제안…'),
  proposeDrafts: text('Propose my skill drafts', '내 스킬 초안 제안하기'),
  proposeOrApprove: text('Approve or propose…', '승인 또는 제안…'),

  document: text('SOT document', 'SOT 문서'),
  import: text('Import a source-of-truth (SOT) document…', '기준(SOT) 문서 가져오기…'),
  export: text('Export the SOT document', 'SOT 문서 내보내기'),
  none: text('No skills yet', '아직 스킬이 없습니다'),
  noneDetail: text(
    "Import your team's source-of-truth (SOT) document as the locked baseline, or type a name above to draft a first skill.",
    '팀의 기준(SOT, Source of Truth) 문서를 가져와 잠긴 기준본으로 삼거나, 위에 이름을 입력해 첫 스킬의 초안을 만드세요.',
  ),
  importOutcomes: {
    baseline: text('These skills become the locked baseline.', '아래 스킬이 잠긴 기준본이 됩니다.'),
    proposal: text(
      'The skills are locked, so these differences become a proposal.',
      '스킬이 잠겨 있으므로 아래 차이는 제안이 됩니다.',
    ),
    pending: text('These differences have already been proposed.', '아래 차이는 이미 제안되어 있습니다.'),
    unchanged: text('Its values are the same as the locked ones.', '문서의 값이 잠긴 값과 같습니다.'),
  },
  importsNotes: (skills: readonly string[]) =>
    text(`It replaces the notes of ${skills.join(', ')}.`, `메모가 바뀌는 스킬: ${skills.join(', ')}`),
};
