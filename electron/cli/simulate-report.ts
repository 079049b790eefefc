// A simulation's result, as JSON and as lines for a terminal.
import { kindOfTrigger, rounded, type Namer } from '#shared/lab/csv';
import { sampleCountOf } from '#shared/lab/histogram';
import type { Estimate } from '#shared/lab/intervals';
import {
  balanceText,
  countNames,
  measureNamesOf,
  outlierWords,
  simulateText,
  triggerNames,
} from '#shared/lab/messages';
import {
  cardsOf,
  enemyCardsOf,
  studyFiguresOf,
  lossesOf,
  outliersOf,
  triggersOf,
  type StudyComparison,
  type StudyFigures,
} from '#shared/lab/summary';
import { cardCounts, studyMeasures, type Sums } from '#shared/lab/sums';
import { changedMeasures, estimateText, verdictOf } from '#shared/lab/wording';
import { localized, oneLine } from './output';

const jsonKeys = { winRate: 'winRate', turns: 'meanTurns', plays: 'meanPlays', hpLeft: 'meanHpLeft' };
const runJsonKeys = { ...jsonKeys, turns: 'meanFloor', plays: 'meanBattlesWon' };

const byMeasure = <Value>(
  { ofRuns }: { ofRuns: boolean },
  make: (measure: keyof StudyFigures) => Value,
): Record<string, Value> =>
  Object.fromEntries(studyMeasures.map((measure) => [(ofRuns ? runJsonKeys : jsonKeys)[measure], make(measure)]));

const figuresJson = (sums: Sums, figures = studyFiguresOf(sums)) => ({
  ...byMeasure(sums, (measure) => figures[measure].value),
  intervals: byMeasure(sums, (measure) => [figures[measure].low, figures[measure].high]),
});

/** Six decimals, so that the last bit of a square root cannot tell two machines apart. */
export const roundedForJson = (json: unknown): unknown =>
  JSON.parse(JSON.stringify(json, (_, value: unknown) => (typeof value === 'number' ? rounded(value) : value)));

export const resultJson = (sums: Sums) => ({
  runs: sums.runs,
  ...figuresJson(sums),
  victories: sampleCountOf(sums.turns.victory),
  defeats: sampleCountOf(sums.turns.defeat),
  stopped: sampleCountOf(sums.turns.stopped),
  needsCode: sums.cautions.needsCode,
  brokenCards: sums.cautions.brokenCards,
  loops: sums.cautions.loops,
});

export const detailJson = (sums: Sums) =>
  sums.ofRuns
    ? { losses: lossesOf(sums) }
    : {
        cards: cardsOf(sums),
        enemyCards: enemyCardsOf(sums),
        triggers: triggersOf(sums),
        outliers: outliersOf(sums),
      };

export const comparisonJson = (comparison: StudyComparison) => ({
  detectable: changedMeasures(comparison).length > 0,
  identical: comparison.identical,
  verdict: localized(verdictOf(comparison)),
  changes: byMeasure(comparison, (measure) => comparison.changes[measure]),
});

/** A terminal gives Hangul two columns. */
const columnsOf = (cell: string): number => cell.replace(/[가-힣]/g, '  ').length;

/** The first column to the left, and the others to the right. */
function aligned(rows: readonly string[][]): string[] {
  const widest = (column: number): number => Math.max(...rows.map((row) => columnsOf(row[column] ?? '')));
  const padded = (cell: string, column: number): string => {
    const gap = ' '.repeat(widest(column) - columnsOf(cell));
    return column === 0 ? cell + gap : gap + cell;
  };
  return rows.length > 1 ? ['', ...rows.map((row) => oneLine(`  ${row.map(padded).join('   ')}`))] : [];
}

export function resultLines(sums: Sums, nameOf: Namer): string[] {
  const figures = studyFiguresOf(sums);
  const mean = (estimate: Estimate): string => estimateText('plays', estimate);
  return [
    ...aligned(
      studyMeasures.map((measure) => [
        localized(measureNamesOf(sums)[measure].title),
        estimateText(measure, figures[measure]),
      ]),
    ),
    ...aligned([
      [simulateText.perBattle, ...cardCounts.map((what) => countNames[what])].map(localized),
      ...cardsOf(sums).map((card) => [nameOf('cards', card.id), ...cardCounts.map((what) => mean(card[what]))]),
    ]),
    ...aligned([
      [simulateText.perBattle, simulateText.fired, simulateText.share].map(localized),
      ...triggersOf(sums).map(({ kind, id, times, share }) => [
        `${localized(triggerNames[kind])}: ${nameOf(kindOfTrigger[kind], id)}`,
        mean(times),
        estimateText('winRate', share),
      ]),
    ]),
    ...aligned([
      ['', '', localized(simulateText.seed)],
      ...(sums.ofRuns ? [] : outliersOf(sums)).map(({ kind, value, seed }) => [
        localized(outlierWords[kind].name),
        localized(outlierWords[kind].value(value)),
        String(seed),
      ]),
    ]),
    ...aligned([
      [localized(simulateText.lostTo)],
      ...lossesOf(sums).map(({ encounter, floor, share }) => [
        nameOf('encounters', encounter),
        localized(balanceText.floor(floor)),
        estimateText('winRate', share),
      ]),
    ]),
  ];
}
