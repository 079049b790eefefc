import { countOf, text, type Text } from '#shared/base/text';

const count = (number: number): string => number.toLocaleString('en');

/** In the order shown. */
export const labTabNames = {
  battle: text('Battle', '전투'),
  compare: text('Before and after', '변경 전후'),
  sweep: text('Sweep', '수치 탐색'),
  ranking: text('Ranking', '기여도 순위'),
  matrix: text('Decks × encounters', '덱 × 인카운터'),
  runs: text('Runs', '런'),
  pools: text('Pools', '카드 풀'),
  findings: text('Findings', '기획 점검'),
};

export const endingNames = {
  victory: text('Won', '승리'),
  defeat: text('Lost', '패배'),
  stopped: text('Stopped', '중단'),
};

export const measureHints = {
  winRate: undefined,
  turns: text("all the heroes' together", '영웅 전체 합계'),
  plays: text('by the heroes', '영웅 전체 합계'),
  hpLeft: text('defeats count as 0', '패배는 0으로 계산'),
};

export const labMessages = {
  encounter: text('Encounter', '인카운터'),
  deck: text('Deck', '덱'),
  ownParty: text("The encounter's party", '인카운터의 파티 그대로'),
  policy: text('Policy', '플레이 정책'),
  preset: text('Rules', '규칙'),
  battleCount: text('Battles', '전투 횟수'),
  runCount: text('Runs', '런 횟수'),
  seed: text('Seed', '시드'),
  measure: text('Measure', '지표'),
  stop: text('Stop', '중지'),
  resume: text('Go on', '계속'),
  exportCsv: text('Export as CSV', 'CSV 내보내기'),
  progress: text('Progress of the simulation', '시뮬레이션 진행률'),
  played(done: number, runs: number, areRuns: boolean, isEach: boolean): Text {
    const [en, ko] = done < runs ? [`${count(done)} of `, `${count(done)} / `] : ['', ''];
    return text(
      `${en}${countOf(runs, areRuns ? 'run' : 'battle')}${isEach ? ' each' : ''}`,
      `${isEach ? '각각 ' : ''}${areRuns ? '런' : '전투'} ${ko}${count(runs)}회`,
    );
  },
  onlyFirst: (most: number) => text(`Only the first ${most} are played.`, `처음 ${most}개만 계산합니다.`),
  noEncounters: text('Nothing to simulate yet', '아직 시뮬레이션할 전투가 없습니다'),
  noEncountersDetail: text(
    'An encounter sets a party against enemies. Add one, and it is played here thousands of times.',
    '인카운터는 파티와 적의 구성입니다. 하나 추가하면 여기에서 수천 번 전투해 볼 수 있습니다.',
  ),
  addEncounter: text('Add a first encounter', '첫 인카운터 만들기'),

  byTurns: text('Length in turns', '턴 수 분포'),
  byHp: text("Survivors' HP", '생존 시 남은 HP 분포'),
  shareOfBattles: text('Battles', '전투 비율'),
  clickBar: text('click a bar to watch one', '막대를 누르면 그 전투를 엽니다'),
  outliers: text('Outliers', '극단적인 전투'),
  opensSandbox: text('open in the sandbox', '샌드박스에서 열기'),
  cards: text("The heroes' cards", '영웅 진영의 카드'),
  enemyCards: text("The enemies' cards", '적의 카드'),
  card: text('Card', '카드'),
  perBattle: text('in an average battle', '전투당 평균'),
  triggers: text('What was set off', '발동한 효과'),
  noCards: text('The party has no cards. Give its heroes a deck.', '파티에 카드가 없습니다. 영웅의 덱을 채워 주세요.'),
  noSuchBattle: text('No battle ended that way', '해당하는 전투가 없습니다'),
  noTriggers: text('Nothing in this battle has a trigger.', '이 전투에는 발동하는 효과가 없습니다.'),
  never: text('never', '발동 안 함'),

  against: text('Against', '비교 대상'),
  lastCommit: text('Last commit (HEAD)', '마지막 커밋 (HEAD)'),
  now: text('Now', '현재'),
  since: (version: Text) => text(`Since ${version.en}`, `${version.ko} 이후 변경`),
  sameSeeds: text('both versions play the same seeds', '두 버전을 같은 시드로 전투합니다'),
  nothingChanged: text('Nothing that this battle uses has changed.', '이 전투에 쓰이는 데이터는 바뀌지 않았습니다.'),
  more: (rest: number) => text(`and ${rest} more`, `외 ${rest}건`),
  turned: text('What turned', '달라진 전투'),
  nowWon: text('Lost before, won now', '패배 → 승리'),
  nowLost: text('Won before, lost now', '승리 → 패배'),
  mostGained: text('Largest gain', '가장 좋아진 전투'),
  mostLost: text('Largest loss', '가장 나빠진 전투'),
  hpChange: (hp: number) => text(`${hp > 0 ? '+' : '−'}${Math.abs(hp)} HP`, `HP ${hp > 0 ? '+' : '−'}${Math.abs(hp)}`),
  noCommit: text('Nothing to compare with yet', '아직 비교할 커밋이 없습니다'),
  noCommitDetail: text('Make a first commit on the Changes screen.', '변경 사항 화면에서 첫 커밋을 만들어 주세요.'),

  record: text('Vary', '대상'),
  number: text('Number', '수치'),
  from: text('From', '시작'),
  to: text('To', '끝'),
  step: text('Step', '간격'),
  values: text('Values', '값별 결과'),
  nothingIsEdited: text('the workspace is not changed', '작업 공간은 바뀌지 않습니다'),
  overridden: (encounter: Text, values: Text) =>
    text(
      `${encounter.en} has its own number in place of this one: ${values.en}.`,
      `${encounter.ko} 인카운터는 이 수치 대신 직접 정한 값을 씁니다: ${values.ko}`,
    ),
  varyOverride: text('Vary that instead', '그 값으로 탐색'),
  unread: {
    overridden: text(
      'The encounter has its own value in place of this one.',
      '인카운터가 이 수치 대신 직접 정한 값을 씁니다.',
    ),
    lane: text(
      'This number plays no part in a lane. Choose a grid encounter.',
      '레인 전투에서는 쓰이지 않는 수치입니다. 그리드 인카운터를 골라 주세요.',
    ),
    grid: text(
      'This number plays no part on the grid. Choose a lane encounter.',
      '그리드 전투에서는 쓰이지 않는 수치입니다. 레인 인카운터를 골라 주세요.',
    ),
    shipped: text(
      'This number plays no part in the rules as shipped.',
      '현재 게임 기준 규칙에서는 쓰이지 않는 수치입니다.',
    ),
    unused: text('Nothing in this battle uses this number.', '이 전투에는 이 수치를 쓰는 것이 없습니다.'),
  },
  flat: text(
    'Every value gave the very same results: this number never came into play, or made no difference, in these battles.',
    '모든 값에서 결과가 똑같습니다. 이 전투들에서는 이 수치가 쓰이지 않았거나 아무 차이도 만들지 못했습니다.',
  ),
  noPoints: text('No value to try', '시험할 값이 없습니다'),
  noPointsDetail: text('Choose a range that this number can take.', '이 수치에 넣을 수 있는 범위를 지정해 주세요.'),

  ranked: text('What to rank', '순위 대상'),
  withOneMore: (name: Text) => text(`With ${name.en}`, `${name.ko} 추가`),
  whatOneMoreAdds: (holder: Text) =>
    text(`What one more adds for ${holder.en}`, `${holder.ko}에게 하나 더 줬을 때의 변화`),
  asItIs: (measure: Text, figure: string) =>
    text(
      `without it, ${measure.en} ${figure}; grey could be chance`,
      `추가 전 ${measure.ko} ${figure} · 회색은 우연일 수 있는 차이`,
    ),
  changeIn: (measure: Text) => text(`Change in ${measure.en}`, `${measure.ko} 변화`),
  seeBattles: text('See the battles with it', '추가한 상태의 전투 결과 보기'),
  nothingToRankDetail: text(
    'This adds one card of the hero’s pool, or one relic, at a time, to show which helps most.',
    '영웅의 카드 풀에 있는 카드나 유물을 하나씩 더해 보고, 무엇이 가장 도움이 되는지 보여 줍니다.',
  ),
  nothingToRank: text('Nothing to rank for this hero', '이 영웅에게 줄 수 있는 것이 없습니다'),
  matrixHint: text(
    "each deck takes its hero's place in the party; click a cell for its battles",
    '각 덱은 파티에서 해당 영웅의 자리에 들어갑니다. 칸을 누르면 전투 결과를 봅니다',
  ),
  noDecksDetail: text(
    'Each hero’s deck is played against each encounter, to show who struggles where.',
    '영웅의 덱마다 모든 인카운터를 치러, 어느 덱이 어디에서 고전하는지 보여 줍니다.',
  ),
  noDecks: text('There is no hero or ready deck yet', '아직 영웅이나 완성 덱이 없습니다'),

  run: text('Run', '런'),
  ownHero: text("The run's hero", '런의 영웅 그대로'),
  byFloor: text('The floor on which runs end', '런이 끝난 층'),
  lostHere: text('Lost', '패배'),
  cleared: text('Cleared', '클리어'),
  noLosses: text('No run was lost.', '패배한 런이 없습니다.'),
  noRuns: text('No run to play', '시뮬레이션할 런이 없습니다'),
  noRunsDetail: text(
    'Add a run, with a hero and a map, on the Encounters screen.',
    '인카운터 화면에서 영웅과 지도가 있는 런을 추가해 주세요.',
  ),

  impact: text('What this change does', '이 변경의 영향'),
  simulating: text('Simulating this change…', '이 변경을 시뮬레이션하는 중…'),
  noBattle: text('No encounter can show what this change does.', '이 변경의 영향을 확인할 인카운터가 없습니다.'),
  givenTo: (holder: Text) => text(`one copy given to ${holder.en}`, `${holder.ko}에게 하나 추가`),
  openInLab: text('Compare in Balance', '밸런스 화면에서 비교'),
};
