// What came out differently when the same steps were played on other data.
import type { Json } from '../base/json/value';
import type { Text } from '../base/text';
import { describeArithmetic, describeEvent } from './describe';
import { actualValue, expectationsOf, meets } from './expectations';
import type { StepResult, Replay } from './replay';
import type { Battle } from './state';
import type { BattleView } from './view';

/** `key` is a key of a scenario's `expect`. A value is undefined where its unit is not in that battle. */
export interface ValueChange {
  key: string;
  before: Json | undefined;
  after: Json | undefined;
}

export interface StepChange {
  /** The step's index, or -1 for the opening. */
  index: number;
  /** Lines of the log that only the old replay has, and only the new. */
  removed: Text[];
  added: Text[];
  /** The positions of the added lines among the new passage's frames. */
  frames: number[];
}

export interface BattleComparison {
  /** Only those that differ. */
  stepResults: StepChange[];
  /** After the last step that both could take. */
  values: ValueChange[];
}

export function compareViews(before: BattleView, after: BattleView): ValueChange[] {
  return Object.keys({ ...expectationsOf(before), ...expectationsOf(after) })
    .map((key) => ({ key, before: actualValue(before, key), after: actualValue(after, key) }))
    .filter((change) => !meets(change.key, change.before, change.after));
}

interface Line {
  frame: number;
  words: Text;
  gist: string;
}

/** Ids and numbers decide what differs, so that a new name alone is no difference. */
const linesOf = (battle: Battle, { frames }: StepResult): Line[] =>
  frames.map(({ event }, frame) => {
    const [line, sum] = [describeEvent(battle, event), describeArithmetic(battle, event)];
    const words = sum ? { en: `${line.en} (${sum.en})`, ko: `${line.ko} (${sum.ko})` } : line;
    return { frame, words, gist: JSON.stringify(event) };
  });

function without(lines: readonly Line[], others: readonly Line[]): Line[] {
  const left = new Map<string, number>();
  for (const { gist } of others) left.set(gist, (left.get(gist) ?? 0) + 1);
  return lines.filter(({ gist }) => {
    const count = left.get(gist) ?? 0;
    left.set(gist, count - 1);
    return count <= 0;
  });
}

export function compareReplays(before: Replay, after: Replay): BattleComparison {
  const pairs = [[before.opening, after.opening] as const];
  before.taken.forEach((stepResult, index) => after.taken[index] && pairs.push([stepResult, after.taken[index]]));
  const stepResults = pairs.flatMap(([old, now], position) => {
    const [oldLines, newLines] = [linesOf(before.battle, old), linesOf(after.battle, now)];
    const [removed, added] = [without(oldLines, newLines), without(newLines, oldLines)];
    if (removed.length + added.length === 0) return [];
    return [
      {
        index: position - 1,
        removed: removed.map(({ words }) => words),
        added: added.map(({ words }) => words),
        frames: added.map(({ frame }) => frame),
      },
    ];
  });
  const [old, now] = pairs.at(-1) ?? [before.opening, after.opening];
  return { stepResults, values: compareViews(old.view, now.view) };
}
