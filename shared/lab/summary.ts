// Sums, read as estimates.
import { binsOf, combined, sampleCountOf, type Bin, type Histogram } from './histogram';
import { isDetectable, estimateMean, rateChangeOf, rateOf, type Estimate } from './intervals';
import { cardCounts, studyMeasures, tableBy, triggerKinds, type Counted, type StudyMeasure, type Sums } from './sums';

export type StudyFigures = Record<StudyMeasure, Estimate>;

export const studyFiguresOf = ({ runs, turns, plays, hpLeft }: Sums): StudyFigures => ({
  winRate: rateOf(sampleCountOf(turns.victory), runs),
  turns: estimateMean(combined(Object.values(turns)), runs),
  plays: estimateMean(plays, runs),
  hpLeft: estimateMean(hpLeft, runs),
});

export interface EstimatedChange extends Estimate {
  detectable: boolean;
}

export function changesOf({ runs, changes }: Sums, isFinal: boolean): Record<StudyMeasure, EstimatedChange> {
  const seedsWith = (value: number): number => changes.winRate.get(value)?.count ?? 0;
  return tableBy(studyMeasures, (measure) => {
    const change =
      measure === 'winRate' ? rateChangeOf(seedsWith(1), seedsWith(-1), runs) : estimateMean(changes[measure], runs);
    // A handful of battles can all differ by the same amount by chance, and would then seem certain.
    return { ...change, detectable: runs >= 30 && isDetectable(change, isFinal) };
  });
}

export interface StudyComparison {
  runs: number;
  ofRuns: boolean;
  isFinal: boolean;
  before: StudyFigures;
  after: StudyFigures;
  changes: Record<StudyMeasure, EstimatedChange>;
  /** Every battle came out the same in every measure. */
  identical: boolean;
}

export const comparisonOf = (before: Sums, after: Sums, isFinal: boolean): StudyComparison => ({
  runs: after.runs,
  ofRuns: after.ofRuns,
  isFinal,
  before: studyFiguresOf(before),
  after: studyFiguresOf(after),
  changes: changesOf(after, isFinal),
  identical: studyMeasures.every((measure) => after.changes[measure].get(0)?.count === after.runs),
});

const perBattle = ({ counts, runs }: Sums, what: Counted, id: string): Estimate =>
  estimateMean(counts[what].get(id) ?? (new Map() as Histogram), runs);

const idsIn = ({ counts }: Sums, ...what: Counted[]): string[] =>
  [...new Set(what.flatMap((each) => [...counts[each].keys()]))].sort();

/** The heroes' side's cards, a battle, most damage first. */
export const cardsOf = (sums: Sums) =>
  idsIn(sums, ...cardCounts)
    .map((id) => ({ id, ...tableBy(cardCounts, (what) => perBattle(sums, what, id)) }))
    .sort((a, b) => b.damage.value - a.damage.value || b.played.value - a.played.value);

export const enemyCardsOf = (sums: Sums) =>
  idsIn(sums, 'enemyPlayed')
    .map((id) => ({ id, played: perBattle(sums, 'enemyPlayed', id), damage: perBattle(sums, 'enemyDamage', id) }))
    .sort((a, b) => b.damage.value - a.damage.value);

/** `share` is of the battles in which it fired at all. */
export const triggersOf = (sums: Sums) =>
  triggerKinds.flatMap((kind) =>
    idsIn(sums, kind).map((id) => ({
      kind,
      id,
      times: perBattle(sums, kind, id),
      share: rateOf(sampleCountOf(sums.counts[kind].get(id) ?? (new Map() as Histogram)), sums.runs),
    })),
  );

/** Where runs were lost, floor by floor. `share` is of all runs. */
export const lossesOf = (sums: Sums) =>
  idsIn(sums, 'lostTo')
    .flatMap((encounter) =>
      binsOf(sums.counts.lostTo.get(encounter) as Histogram).map(({ value: floor, count, seed }) => ({
        floor,
        encounter,
        count,
        share: rateOf(count, sums.runs),
        seed,
      })),
    )
    .sort((a, b) => a.floor - b.floor);

/** HP left, in the battles that some hero lived through. */
export const survivors = ({ hpLeft }: Sums): Histogram => new Map([...hpLeft].filter(([hp]) => hp > 0));

export const outlierKinds = [
  'quickestWin',
  'slowestWin',
  'closestCall',
  'mostHpLeft',
  'quickestDefeat',
  'slowestDefeat',
  'mostPlays',
  'stopped',
] as const;
export type OutlierKind = (typeof outlierKinds)[number];
export type Outlier = Bin & { kind: OutlierKind; value: number };

export function outliersOf(sums: Sums): Outlier[] {
  const { turns, plays } = sums;
  const [wins, defeats] = [binsOf(turns.victory), binsOf(turns.defeat)];
  const survivals = binsOf(survivors(sums));
  const bins = {
    quickestWin: wins[0],
    slowestWin: wins.at(-1),
    closestCall: survivals[0],
    mostHpLeft: survivals.at(-1),
    quickestDefeat: defeats[0],
    slowestDefeat: defeats.at(-1),
    mostPlays: binsOf(plays).at(-1),
    stopped: binsOf(turns.stopped)[0],
  };
  return outlierKinds.flatMap((kind) => (bins[kind] ? [{ kind, ...bins[kind] }] : []));
}
