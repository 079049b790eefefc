// How the game resolves a battle. The table has one record.
import { text } from '../../base/text';
import { choicesOf } from '../types/choice';
import { count, isNew, named, role, sections, type Columns, type RowOf } from './role';
import { inRules } from './rules';

const steps = { type: 'list', of: { type: 'text' } } as const;
const stepsHelp = (known: string) =>
  text(
    `In order, of: ${known}. Any other name is sent as a signal. A step that is left out comes last.`,
    `순서대로 적습니다: ${known}. 그 밖의 이름은 신호로 보내집니다. 적지 않은 단계는 마지막에 옵니다.`,
  );

const settingColumns = {
  id: { ...named.id, readOnly: true },
  name: { ...named.name, readOnly: true, alwaysStored: false },
  nameKo: { ...named.nameKo, readOnly: true, fixed: true, part: undefined },
  triggers: {
    name: text('Triggers resolve', '발동 처리'),
    type: 'choice',
    choices: choicesOf({
      atOnce: text('At once', '즉시'),
      queued: text('In a queue, after the card', '카드가 끝난 뒤 차례로'),
    }),
    default: 'atOnce',
    fixed: true,
  },
  rounding: {
    name: text('Numbers are rounded', '끝수 처리 시점'),
    type: 'choice',
    choices: choicesOf({
      eachStep: text('After each modifier', '보정할 때마다'),
      atEnd: text('Once, at the end', '마지막에 한 번'),
    }),
    default: 'eachStep',
    fixed: true,
  },
  round: {
    name: text('Rounding', '끝수 처리'),
    type: 'choice',
    choices: choicesOf({
      down: text('Down', '내림'),
      nearest: text('To the nearest', '반올림'),
      up: text('Up', '올림'),
    }),
    default: 'down',
    fixed: true,
  },
  amounts: {
    name: text('Damage and shield are worked out', '피해와 방어도 계산 시점'),
    type: 'choice',
    choices: choicesOf({
      atHit: text('As each lands', '적용될 때마다'),
      atPlay: text('As the card is played', '카드를 낼 때 한 번'),
    }),
    default: 'atHit',
    fixed: true,
  },
  battleEnds: {
    name: text('The battle ends', '전투 종료 시점'),
    type: 'choice',
    choices: choicesOf({
      afterCard: text('After the card', '카드가 끝난 뒤'),
      atOnce: text('With the last blow', '마지막 일격 즉시'),
    }),
    default: 'afterCard',
    fixed: true,
  },
  turnOrder: {
    name: text('In a lane, turns open', '레인의 턴 시작'),
    type: 'choice',
    choices: choicesOf({
      units: text('Unit by unit', '유닛마다'),
      sides: text('For a whole side at once', '진영 전체가 함께'),
    }),
    default: 'units',
    fixed: true,
  },
  handLimit: { name: text('Hand limit', '손패 한도'), ...count, min: 1, fixed: true },
  potionSlots: { name: text('Potion slots', '포션 칸'), ...count, default: 3, fixed: true },
  turnStart: {
    name: text("Steps of a turn's start", '턴 시작 단계'),
    help: stepsHelp('turnOpens, countdown, energy, draw'),
    ...steps,
    fixed: true,
  },
  turnEnd: {
    name: text("Steps of a turn's end", '턴 종료 단계'),
    help: stepsHelp('turnEnd, heldCards, discard, countdown, turnCloses'),
    ...steps,
    fixed: true,
  },
} as const satisfies Columns;

export type BattleSettings = RowOf<typeof settingColumns>;

export const settings = role({
  name: text('Battle settings', '전투 설정'),
  one: text('set of settings', '전투 설정'),
  part: 'battles',
  ...isNew,
  columns: settingColumns,
  storage: inRules('settings'),
  grid: { name: 110, triggers: 170, rounding: 150, amounts: 160, battleEnds: 140, turnOrder: 160, handLimit: 80 },
  form: [
    [
      sections.behaviour,
      { triggers: 6, amounts: 6, rounding: 6, round: 6, battleEnds: 6, turnOrder: 6, handLimit: 6, potionSlots: 6 },
    ],
    [text('A turn', '턴 진행'), { turnStart: 12, turnEnd: 12 }],
  ],
  fixed: { battle: { name: 'Battles', nameKo: '전투' } },
});
