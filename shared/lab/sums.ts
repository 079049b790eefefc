// What a range of seeds adds up to. Sums of any ranges merge, in any order, to the same whole.
import type { Text } from '../base/text';
import type { Origin } from '../battle/events';
import { histogramIn, mergeInto, record, type Histogram } from './histogram';

export const endings = ['victory', 'defeat', 'stopped'] as const;
export const studyMeasures = ['winRate', 'turns', 'plays', 'hpLeft'] as const;
export const cardCounts = ['drawn', 'played', 'stuck', 'damage'] as const;
export const triggerKinds = [
  'classCombos',
  'tagCombos',
  'relics',
  'ultimates',
  'potions',
  'statuses',
  'battleMechanics',
] as const;
const counted = [...cardCounts, 'enemyPlayed', 'enemyDamage', ...triggerKinds, 'lostTo'] as const;
export type Ending = (typeof endings)[number];
export type StudyMeasure = (typeof studyMeasures)[number];
export type Counted = (typeof counted)[number];

/** One battle. Turns, plays and HP are the heroes'. */
export interface BattleOutcome {
  ending: Ending;
  turns: number;
  plays: number;
  hpLeft: number;
}

/** What makes a result less than the whole truth. */
export interface Cautions {
  needsCode: readonly string[];
  /** The records other than cards that need code. */
  unfinished: readonly Origin[];
  /** Those that set each other off until they were stopped. */
  loops: readonly Origin[];
  brokenCards: readonly string[];
  faults: readonly Text[];
}

export interface Sums {
  runs: number;
  /** Of whole runs, and not of single battles. */
  ofRuns: boolean;
  turns: Record<Ending, Histogram>;
  plays: Histogram;
  hpLeft: Histogram;
  /** This arm minus the one that it is against. */
  changes: Record<StudyMeasure, Histogram>;
  /** How often in a battle, by id. Battles with none are left out. `lostTo` has the floors on which an encounter ended runs. */
  counts: Record<Counted, Map<string, Histogram>>;
  cautions: Cautions;
}

export const tableBy = <Key extends string, Value>(keys: readonly Key[], make: (key: Key) => Value) =>
  Object.fromEntries(keys.map((key) => [key, make(key)])) as Record<Key, Value>;

export const noSums = (): Sums => ({
  runs: 0,
  ofRuns: false,
  turns: tableBy(endings, (): Histogram => new Map()),
  plays: new Map(),
  hpLeft: new Map(),
  changes: tableBy(studyMeasures, (): Histogram => new Map()),
  counts: tableBy(counted, () => new Map<string, Histogram>()),
  cautions: allCautions([]),
});

export function addOutcome(sums: Sums, outcome: BattleOutcome, seed: number, other: BattleOutcome | undefined): void {
  sums.runs++;
  record(sums.turns[outcome.ending], outcome.turns, seed);
  record(sums.plays, outcome.plays, seed);
  record(sums.hpLeft, outcome.hpLeft, seed);
  if (!other) return;
  record(sums.changes.winRate, Number(outcome.ending === 'victory') - Number(other.ending === 'victory'), seed);
  record(sums.changes.turns, outcome.turns - other.turns, seed);
  record(sums.changes.plays, outcome.plays - other.plays, seed);
  record(sums.changes.hpLeft, outcome.hpLeft - other.hpLeft, seed);
}

const eachOnce = (origins: readonly Origin[]): Origin[] =>
  [...new Map(origins.map((origin) => [`${origin.kind}/${origin.id}`, origin]))]
    .sort(([a], [b]) => (a < b ? -1 : 1))
    .map(([, origin]) => origin);

export const allCautions = (all: readonly Partial<Cautions>[]): Cautions => ({
  needsCode: [...new Set(all.flatMap(({ needsCode = [] }) => needsCode))].sort(),
  unfinished: eachOnce(all.flatMap(({ unfinished = [] }) => unfinished)),
  loops: eachOnce(all.flatMap(({ loops = [] }) => loops)),
  brokenCards: [...new Set(all.flatMap(({ brokenCards = [] }) => brokenCards))].sort(),
  faults: [...new Map(all.flatMap(({ faults = [] }) => faults.map((fault) => [fault.en, fault] as const))).values()],
});

export function mergeSums(sums: Sums, other: Sums): void {
  sums.runs += other.runs;
  sums.ofRuns = other.ofRuns;
  for (const ending of endings) mergeInto(sums.turns[ending], other.turns[ending]);
  mergeInto(sums.plays, other.plays);
  mergeInto(sums.hpLeft, other.hpLeft);
  for (const measure of studyMeasures) mergeInto(sums.changes[measure], other.changes[measure]);
  for (const what of counted)
    for (const [id, histogram] of other.counts[what]) mergeInto(histogramIn(sums.counts[what], id), histogram);
  sums.cautions = allCautions([sums.cautions, other.cautions]);
}
