// Results as one tidy table: a row for each estimate, so that a spreadsheet can filter and pivot it.
import type { BattleKind } from '../battle/data';
import { writeDelimited, type Cell } from '../storage/sheet/delimited';
import type { Estimate } from './intervals';
import type { Study } from './study';
import { cardsOf, changesOf, enemyCardsOf, studyFiguresOf, lossesOf, triggersOf } from './summary';
import { cardCounts, studyMeasures, type StudyMeasure, type Sums } from './sums';

const header = 'variant,measure,kind,id,name,value,low,high,runs,preset,policy,seed,needsCode'.split(',');

/** Names the record behind a row. */
export type Namer = (kind: BattleKind | 'encounters', id: string) => string;

export const kindOfTrigger = {
  classCombos: 'classCombos',
  tagCombos: 'tags',
  relics: 'relics',
  ultimates: 'cards',
  potions: 'battlePotions',
  statuses: 'statuses',
  battleMechanics: 'battleMechanics',
} as const;

const runKeys = { winRate: 'clearRate', turns: 'floor', plays: 'battlesWon', hpLeft: 'hpLeft' };

export const rounded = (value: number): number => Number(value.toFixed(6));

const cellOf = (content: Cell): Cell =>
  typeof content !== 'number' ? content : Number.isFinite(content) ? rounded(content) : '';

function estimatesOf(sums: Sums, isPaired: boolean, nameOf: Namer) {
  const [figures, changes] = [studyFiguresOf(sums), changesOf(sums, true)];
  const keyOf = (measure: StudyMeasure): string => (sums.ofRuns ? runKeys[measure] : measure);
  const row = (measure: string, estimate: Estimate, ...record: Parameters<Namer> | []) => ({
    measure,
    estimate,
    about: record.length === 0 ? ['', '', ''] : [...record, nameOf(...record)],
  });
  return [
    ...studyMeasures.map((measure) => row(keyOf(measure), figures[measure])),
    ...(isPaired ? studyMeasures.map((measure) => row(`${keyOf(measure)}Change`, changes[measure])) : []),
    ...cardsOf(sums).flatMap((card) => cardCounts.map((what) => row(what, card[what], 'cards', card.id))),
    ...enemyCardsOf(sums).flatMap(({ id, played, damage }) => [
      row('enemyPlayed', played, 'cards', id),
      row('enemyDamage', damage, 'cards', id),
    ]),
    ...triggersOf(sums).map(({ kind, id, times }) => row('fired', times, kindOfTrigger[kind], id)),
    ...lossesOf(sums).map(({ floor, encounter, share }) => row(`lostOnFloor${floor}`, share, 'encounters', encounter)),
  ];
}

/** `variants` names the arms. */
export function csvOf(
  { arms, policy, seed }: Study,
  sums: readonly Sums[],
  variants: readonly string[],
  nameOf: Namer,
): string {
  const rows = arms.flatMap(({ setup, against }, index) => {
    const own = sums[index];
    if (!own) return [];
    const method = [own.runs, setup.preset, policy, seed, own.cautions.needsCode.join(' ')];
    return estimatesOf(own, against !== undefined, nameOf).map(({ measure, about, estimate: { value, low, high } }) =>
      [variants[index] ?? '', measure, ...about, value, low, high, ...method].map(cellOf),
    );
  });
  return writeDelimited([header, ...rows], ',');
}
