// What simulations say, on the screen and on the command line.
import { countOf, text, type Text } from '../base/text';
import type { Policy } from '../battle/ai/policies';

const count = (number: number): string => number.toLocaleString('en');

export const policyNames: Record<Policy, Text> = {
  greedy: text('Greedy', '최선 선택'),
  random: text('Random', '무작위'),
};

export const studyMeasureNames = {
  winRate: { title: text('Win rate', '승률'), inSentence: text('win rate', '승률') },
  turns: { title: text('Turns', '턴 수'), inSentence: text('turns', '턴 수') },
  plays: { title: text('Cards played', '사용한 카드 수'), inSentence: text('cards played', '사용한 카드 수') },
  hpLeft: { title: text('HP left', '남은 HP'), inSentence: text('HP left', '남은 HP') },
};

export const runMeasureNames: typeof studyMeasureNames = {
  winRate: { title: text('Clear rate', '클리어율'), inSentence: text('clear rate', '클리어율') },
  turns: { title: text('Floor reached', '도달한 층'), inSentence: text('floor reached', '도달한 층') },
  plays: { title: text('Battles won', '이긴 전투 수'), inSentence: text('battles won', '이긴 전투 수') },
  hpLeft: studyMeasureNames.hpLeft,
};

export const measureNamesOf = ({ ofRuns }: { ofRuns: boolean }) => (ofRuns ? runMeasureNames : studyMeasureNames);

export const countNames = {
  drawn: text('Drawn', '뽑음'),
  played: text('Played', '사용'),
  stuck: text('Stuck in hand', '손에 남음'),
  damage: text('Damage', '피해'),
};

export const triggerNames = {
  classCombos: text('Class combo', '클래스 연계'),
  tagCombos: text('Tag combo', '태그 콤보'),
  relics: text('Relic', '유물'),
  ultimates: text('Ultimate', '궁극기'),
  potions: text('Potion', '포션'),
  statuses: text('Status', '상태 효과'),
  battleMechanics: text('Mechanic', '게임 규칙'),
};

const turns = (number: number): Text => text(countOf(number, 'turn'), `${count(number)}턴`);
const hp = (number: number): Text => text(`${count(number)} HP left`, `남은 HP ${count(number)}`);

export const outlierWords = {
  quickestWin: { name: text('Quickest win', '가장 빠른 승리'), value: turns },
  slowestWin: { name: text('Slowest win', '가장 느린 승리'), value: turns },
  closestCall: { name: text('Closest call', '가장 아슬아슬한 생존'), value: hp },
  mostHpLeft: { name: text('Least hurt', '가장 여유로운 전투'), value: hp },
  quickestDefeat: { name: text('Quickest defeat', '가장 빠른 패배'), value: turns },
  slowestDefeat: { name: text('Slowest defeat', '가장 오래 버틴 패배'), value: turns },
  mostPlays: {
    name: text('Most cards played', '카드를 가장 많이 쓴 전투'),
    value: (number: number) => text(countOf(number, 'card'), `${count(number)}장`),
  },
  stopped: { name: text('Stopped at a limit', '한도에 걸려 중단'), value: turns },
};

export const knobNames = {
  maxHp: text('Full HP', '최대 HP'),
  gauge: text('Gauge', '게이지'),
  count: text('Number of dice', '주사위 개수'),
  sides: text('Sides of a die', '주사위 면 수'),
  bonus: text('Bonus', '보너스'),
  least: text('Least', '최소'),
  most: text('Most', '최대'),
};

export const balanceText = {
  noDifference: text('no detectable difference', '확인되는 차이 없음'),
  noDifferenceYet: text('no detectable difference so far', '아직 확인되는 차이 없음'),
  identical: text('Every battle came out the same.', '모든 전투의 결과가 똑같습니다.'),
  oneSided: text('A battle needs at least one hero and one enemy.', '전투에는 영웅과 적이 하나 이상씩 있어야 합니다.'),
  needsCode: (names: Text) =>
    text(
      `Needs code, and is played without that effect: ${names.en}.`,
      `코드가 필요해 해당 효과 없이 계산한 항목: ${names.ko}`,
    ),
  loops: (names: Text) =>
    text(
      `A loop of triggers was stopped, so these figures depend on where: ${names.en}.`,
      `끝없이 이어지는 발동을 중단했으므로 수치가 중단한 지점에 따라 달라집니다: ${names.ko}`,
    ),
  brokenCards: (names: Text) =>
    text(`Has an invalid value, and is never played: ${names.en}.`, `값이 잘못되어 사용하지 못한 카드: ${names.ko}`),
  stopped: (battles: number) =>
    text(
      `${countOf(battles, 'battle')} reached the limit on turns or plays, and did not count as won.`,
      `전투 ${count(battles)}회가 턴 또는 카드 사용 한도에 걸려 승리로 세지 않았습니다.`,
    ),
  battles: (battles: number) => text(countOf(battles, 'battle'), `전투 ${count(battles)}회`),
  runs: (runs: number) => text(countOf(runs, 'run'), `런 ${count(runs)}회`),
  floor: (floor: number) => text(`Floor ${floor}`, `${floor}층`),
  idleFloors: (floors: readonly number[]) =>
    text(
      `A fight with no lane encounter is walked past, on floor ${floors.join(', ')}.`,
      `${floors.join(', ')}층: 맞는 레인 인카운터가 없는 전투는 그냥 지나갑니다.`,
    ),
  noCardsOffered: text(
    "Rewards and shops offer no cards: neither the hero's class nor the run's pools have one.",
    '보상과 상점에 카드가 나오지 않습니다. 영웅의 클래스와 런의 카드 풀에 나올 카드가 없습니다.',
  ),
  noHero: text('The run has no hero.', '런에 영웅이 없습니다.'),
  method: (preset: Text | undefined, policy: Policy, seed: number) =>
    text(
      `${preset ? `${preset.en} · ` : ''}${policyNames[policy].en} policy · seed ${seed}`,
      `${preset ? `${preset.ko} · ` : ''}${policyNames[policy].ko} 정책 · 시드 ${seed}`,
    ),
  notThere: (version: string) =>
    text(
      `${version} does not have this encounter, run or deck, so today's is played there too.`,
      `${version}에는 이 인카운터, 런 또는 덱이 없어 현재 구성으로 계산했습니다.`,
    ),
  newHero: (name: Text) =>
    text(
      `${name.en} is new, so the earlier version plays with the encounter's own party.`,
      `${name.ko} 영웅은 새로 추가되어, 이전 버전은 인카운터의 원래 파티로 계산했습니다.`,
    ),
  unknownRef: (ref: string) =>
    text(`"${ref}" is not a commit of this repository.`, `"${ref}": 이 저장소에 그런 커밋이 없습니다.`),
  noWorkspaceAt: (ref: string) =>
    text(`The workspace did not exist at ${ref}.`, `${ref} 시점에는 작업 공간이 없었습니다.`),
  workerFailed: (cause: string) => text(`The simulation failed: ${cause}`, `시뮬레이션에 실패했습니다: ${cause}`),
};

export const simulateText = {
  notWhole: (option: string, given: string, least: number, most: number) =>
    text(
      `${option} takes a whole number from ${count(least)} to ${count(most)}, not "${given}".`,
      `${option} 옵션에는 ${count(least)}부터 ${count(most)}까지의 정수가 필요합니다("${given}").`,
    ),
  notAmong: (option: string, given: string, choices: readonly string[]) =>
    text(
      `${option} is one of ${choices.join(', ')}, not "${given}".`,
      `${option} 옵션은 ${choices.join(', ')} 중 하나여야 합니다("${given}").`,
    ),
  deckNeedsEncounter: text(
    '--deck goes with an encounter or a run of the workspace.',
    '--deck 옵션은 작업 공간의 인카운터나 런에만 쓸 수 있습니다.',
  ),
  onSample: text(
    "There is no workspace here, so the file is played on the sample's data.",
    '작업 공간이 없어 샘플 데이터로 계산합니다.',
  ),
  fixedDice: (dice: string) =>
    text(
      `The file sets "dice" to "${dice}", so nothing is rolled or shuffled.`,
      `파일의 "dice"가 "${dice}"이므로 주사위를 굴리거나 덱을 섞지 않습니다.`,
    ),
  interrupted: (done: number, runs: number) =>
    text(
      `Interrupted after ${count(done)} of ${count(runs)}.`,
      `${count(runs)}회 중 ${count(done)}회에서 중단했습니다.`,
    ),
  against: (version: string, verdict: Text) =>
    text(`Against ${version}: ${verdict.en}`, `${version} 대비: ${verdict.ko}`),
  inVersion: (version: string, caution: Text) => text(`At ${version}: ${caution.en}`, `${version} 시점: ${caution.ko}`),
  perBattle: text('A battle', '전투당'),
  fired: text('Fired', '발동'),
  share: text('In battles', '발동한 전투'),
  lostTo: text('Where runs are lost', '패배한 곳'),
  seed: text('Seed', '시드'),
  intervals: text('± is a 95% interval.', '±는 95% 신뢰 구간입니다.'),
};
