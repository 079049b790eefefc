// The wording of Korean rules text: "모든 적에게 6의 피해를 줍니다. 카드를 1장 뽑습니다."
import { each, phrase, wholeBattle, type ShortPhrase } from './phrase';
import type { Meaning, Whom } from './tokens';

const whom = (names: string, particles: string, whom: Whom): [string, Meaning][] =>
  names
    .split('|')
    .flatMap((name) =>
      particles.split('|').map((particle): [string, Meaning] => [name + particle, { is: 'whom', whom }]),
    );

/** A verb that ends in 고 also starts the next effect: "힘을 2 얻고 카드를 1장 뽑습니다". */
export const koreanPhrases: readonly ShortPhrase[] = [
  phrase('(?:이번|남은) ?전투 ?(?:동안|내내|중에?|에서)|전투가? ?(?:끝날 때|종료 시)까지', {
    is: 'option',
    option: { turns: wholeBattle },
  }),
  phrase('이번 ?턴 ?(?:동안|에만?)?(?= )', { is: 'option', option: { turns: 1 } }),
  phrase('(?:얻|획득하)(?=고)', { is: 'verb', gains: true }),
  phrase('(?:주|입히|부여하)(?=고)', { is: 'filler' }),
  phrase('뽑(?=고)', { is: 'effect', type: 'DRAW' }),
  phrase('회복하(?=고)', { is: 'effect', type: 'HEAL' }),
  phrase(String.raw`(?<=[얻하주히뽑])고,?(?=\s)`, { is: 'separator' }),
];

export const koreanWords: [string, Meaning][] = [
  ...each('얻습니다|얻는다|얻음|획득|획득합니다|획득한다', { is: 'verb', gains: true }),
  ...each('줍니다|준다|줌|입힙니다|입힌다|입힘|가합니다|가한다|부여합니다|부여한다|부여', { is: 'filler' }),
  ...each('카드|장|칸|스택|중첩|대상에게|주 대상에게|의|을|를|만큼|만큼의', { is: 'filler' }),
  ...each('뽑습니다|뽑는다|뽑기|뽑음|드로우합니다|드로우한다', { is: 'effect', type: 'DRAW' }),
  ...each('회복합니다|회복한다', { is: 'effect', type: 'HEAL' }),
  ...['한', '두', '세', '네', '다섯'].flatMap((count, at) =>
    each(`${count} 번|${count}번`, { is: 'times', times: at + 1 }),
  ),
  ...each('블록|블럭', { is: 'effect', type: 'SHIELD' }),
  ...each('체력', { is: 'unit', of: ['HEAL', 'SACRIFICE'] }),
  ...whom('모든 적|전체 적|적 전체|적 모두', '|에게', 'allEnemies'),
  ...whom('모든 아군|전체 아군|아군 전체|아군 모두', '|에게|의', 'allAllies'),
  ...whom('적|적 하나|적 한 명|적 1명', '에게', 'enemy'),
  ...whom('아군|아군 하나|아군 한 명|아군 1명', '에게|의', 'ally'),
];
