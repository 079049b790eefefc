// Why a set-up, a step or a scenario is not right.
import { asKoreanSubject, asKoreanTopic } from '../base/korean';
import { limits } from '../base/limits';
import { countOf, text, type Text } from '../base/text';
import { builtIn } from '../schema/built-in';
import type { BuiltInKind } from '../schema/kind';
import type { Tile } from '../schema/types/tiles';
import type { Result } from './events';
import type { Preset } from './setup';

export const presetNames: Record<Preset, Text> = {
  designed: text('As designed', '기획 기준'),
  shipped: text('As shipped', '현재 게임 기준'),
};

export const resultNames: Record<Result, Text> = {
  ongoing: text('In progress', '진행 중'),
  victory: text('Victory', '승리'),
  defeat: text('Defeat', '패배'),
  turnLimit: text(`Stopped at the limit of ${limits.battleTurns} turns`, `${limits.battleTurns}턴 제한에 도달해 중단`),
  playLimit: text(
    `Stopped at the limit of ${limits.playsPerTurn} plays in one turn`,
    `한 턴에 카드 ${limits.playsPerTurn}장 제한에 도달해 중단`,
  ),
};

export const setupText = {
  unknown: (kind: BuiltInKind, id: string) =>
    text(`There is no ${builtIn[kind].one.en} "${id}".`, `"${id}" ${asKoreanSubject(builtIn[kind].one.ko)} 없습니다.`),
  brokenRules: (kind: BuiltInKind, id: string) =>
    text(
      `The rules of the ${builtIn[kind].one.en} "${id}" cannot be read. See Problems.`,
      `${builtIn[kind].one.ko} "${id}"의 규칙을 읽을 수 없습니다. 문제 목록을 확인해 주세요.`,
    ),
  repeatedId: (id: string) => text(`Another unit has the id "${id}".`, `ID가 "${id}"인 유닛이 이미 있습니다.`),
  offBoard: ([x, y]: Tile, width: number, height: number) =>
    text(`[${x}, ${y}] is off the ${width}×${height} board.`, `[${x}, ${y}] 칸은 ${width}×${height} 보드 밖입니다.`),
  tileTaken: ([x, y]: Tile) =>
    text(
      `[${x}, ${y}] has a wall, a pit or another unit.`,
      `[${x}, ${y}] 칸에는 벽, 구덩이 또는 다른 유닛이 있습니다.`,
    ),
  boardFull: text('The board has no free tile for this unit.', '이 유닛을 놓을 빈 칸이 없습니다.'),
};

const span = (min: number, max: number): string => (min === max ? `${min}` : `${min}–${max}`);

export const stepRefusalText = {
  over: text('The battle is over.', '전투가 끝났습니다.'),
  notInHand: (card: Text) => text(`${card.en} is not in the hand.`, `${asKoreanSubject(card.ko)} 손패에 없습니다.`),
  brokenCard: (card: Text) =>
    text(
      `${card.en} has a value that is not valid. See Problems.`,
      `${card.ko}에 올바르지 않은 값이 있습니다. 문제 목록을 확인해 주세요.`,
    ),
  energy: (card: Text, cost: number, energy: number) =>
    text(
      `${card.en} costs ${cost} energy, with ${energy} left.`,
      `${card.ko}의 비용은 ${cost}인데 남은 에너지는 ${energy}입니다.`,
    ),
  requires: (card: Text, status: Text) =>
    text(`${card.en} needs ${status.en}.`, `${asKoreanTopic(card.ko)} ${status.ko} 상태에서만 쓸 수 있습니다.`),
  notAllowed: (card: Text) =>
    text(`The condition for playing ${card.en} is not met.`, `${card.ko}의 사용 조건을 만족하지 않습니다.`),
  prevented: (card: Text, by: Text) =>
    text(
      `${card.en} cannot be played, because of ${by.en}.`,
      `${by.ko} 때문에 ${asKoreanTopic(card.ko)} 쓸 수 없습니다.`,
    ),
  answerFirst: text('A choice is waiting for its answer.', '먼저 선택을 마쳐야 합니다.'),
  noChoice: text(
    'There is nothing to choose, or less than is answered.',
    '선택할 것이 없거나, 답이 선택보다 많습니다.',
  ),
  wrongAnswer: (answer: string, options: string) =>
    text(
      `${answer} cannot be chosen. The choice is among: ${options}.`,
      `${answer}: 고를 수 없습니다. 후보: ${options}`,
    ),
  summonInLane: text('Nothing can be summoned in a lane.', '레인에서는 소환할 수 없습니다.'),
  summonCap: (most: number) =>
    text(`A unit can have at most ${countOf(most, 'living summon')}.`, `소환수는 최대 ${most}마리까지 둘 수 있습니다.`),
  noRoom: text('There is no free tile for the summon.', '소환수가 나올 빈 칸이 없습니다.'),
  needsEnemy: text('The target must be a living enemy.', '살아 있는 적을 대상으로 골라야 합니다.'),
  needsAlly: text('The target must be a living ally.', '살아 있는 아군을 대상으로 골라야 합니다.'),
  needsTile: text('The card needs a tile as its target.', '대상이 될 칸을 골라야 합니다.'),
  outOfRange: (card: Text, min: number, max: number) =>
    text(
      `That is out of range: ${card.en} has range ${span(min, max)}.`,
      `사거리 밖입니다. ${card.ko}의 사거리는 ${span(min, max)}입니다.`,
    ),
  noTarget: (card: Text, min: number, max: number) =>
    text(
      `${card.en} has no target at range ${span(min, max)}.`,
      `${card.ko}의 사거리(${span(min, max)}) 안에 대상이 없습니다.`,
    ),
  offBoard: text('That tile is off the board.', '보드 밖의 칸입니다.'),
  tileTaken: text('That tile is not free.', '비어 있는 칸이 아닙니다.'),
  sameTile: text('The unit is on that tile already.', '이미 그 칸에 있습니다.'),
  unreachable: (steps: number) =>
    text(`That tile cannot be reached in ${countOf(steps, 'step')}.`, `${steps}걸음으로는 갈 수 없는 칸입니다.`),
  noBoard: text('There is no moving in a lane.', '레인에서는 이동할 수 없습니다.'),
  rooted: (by: Text) => text(`The unit cannot walk, because of ${by.en}.`, `${by.ko} 때문에 걸을 수 없습니다.`),
  alreadyMoved: text('The free move of this turn is spent.', '이번 턴에는 이미 이동했습니다.'),
  deadUnit: text('That unit is dead.', '이미 쓰러진 유닛입니다.'),
  noGauge: text('That unit has no gauge.', '게이지가 없는 유닛입니다.'),
};

export const scenarioText = {
  notAStep: (keys: string) =>
    text(`A step has exactly one of: ${keys}.`, `단계에는 다음 중 하나만 있어야 합니다: ${keys}`),
  notATarget: text(
    'A target is the id of a unit, or a tile such as [3, 2].',
    '대상은 유닛 ID이거나 [3, 2] 같은 칸이어야 합니다.',
  ),
  notATile: text('A tile is two whole numbers, such as [3, 2].', '칸은 [3, 2]처럼 정수 두 개로 적습니다.'),
  notAKey: text(
    'This cannot be expected. Use active, result, gold, or a unit’s id with .hp, .at, .energy, .gauge, .hand, .discard, .exhaust, .status.NAME, .turns.NAME or .element.NAME.',
    '기대값으로 쓸 수 없는 키입니다. active, result, gold 또는 유닛 ID 뒤에 .hp, .at, .energy, .gauge, .hand, .discard, .exhaust, .status.NAME, .turns.NAME, .element.NAME을 붙여 쓰세요.',
  ),
  noFiles: (folder: string) => text(`${folder} has no .json file.`, `${folder} 폴더에 .json 파일이 없습니다.`),
  noUnits: text('A scenario needs units.', '시나리오에는 유닛이 있어야 합니다.'),
  differs: (step: number, key: string, expected: string, actual: string) =>
    text(
      `step ${step}: ${key}: expected ${expected}, actual ${actual}`,
      `${step}단계: ${key}: 기대값 ${expected}, 실제값 ${actual}`,
    ),
  noValue: (step: number, key: string, expected: string, cause: Text) =>
    text(
      `step ${step}: ${key}: expected ${expected}, actual none. ${cause.en}`,
      `${step}단계: ${key}: 기대값 ${expected}, 실제값 없음. ${cause.ko}`,
    ),
  wasRefused: (step: number, shown: string, cause: Text) =>
    text(
      `step ${step}: ${shown}: expected legal, actual refused. ${cause.en}`,
      `${step}단계: ${shown}: 실행되어야 하는데 거부되었습니다. ${cause.ko}`,
    ),
  unanswered: (step: number, options: string) =>
    text(
      `step ${step}: "choose" has no answer for a choice among: ${options}`,
      `${step}단계: "choose"에 답이 없는 선택이 있습니다. 후보: ${options}`,
    ),
  wasLegal: (step: number, shown: string) =>
    text(
      `step ${step}: ${shown}: expected refused, actual legal`,
      `${step}단계: ${shown}: 거부되어야 하는데 실행할 수 있습니다.`,
    ),
  passed: text('pass', '통과'),
  failed: text('FAIL', '실패'),
  needsCode: (cards: string) =>
    text(`Effects that need code did nothing: ${cards}`, `구현이 필요한 효과는 적용되지 않았습니다: ${cards}`),
  summary: (passed: number, all: number) =>
    text(`${passed} of ${countOf(all, 'scenario')} passed.`, `시나리오 ${all}개 중 ${passed}개가 통과했습니다.`),
};
