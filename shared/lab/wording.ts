// Estimates as people read them. A figure has no more digits than its interval supports.
import { inEachLanguage, joinTexts, type Text } from '../base/text';
import type { BattleKind } from '../battle/data';
import type { Origin } from '../battle/events';
import { errorMarginOf, type Estimate } from './intervals';
import { balanceText as words, measureNamesOf } from './messages';
import type { StudyComparison } from './summary';
import type { Cautions, StudyMeasure } from './sums';

const scaleOf = (measure: StudyMeasure): number => (measure === 'winRate' ? 100 : 1);

function digitsFor(measure: StudyMeasure, estimate: Estimate): number {
  const margin = errorMarginOf(estimate) * scaleOf(measure);
  if (measure === 'winRate') return margin >= 1 ? 0 : margin >= 0.1 ? 1 : 2;
  return margin >= 0.1 || margin === 0 ? 1 : 2;
}

export function estimateInWords(measure: StudyMeasure, estimate: Estimate, like = estimate): string {
  const { value } = estimate;
  const shown = (value * scaleOf(measure)).toFixed(digitsFor(measure, like));
  if (measure !== 'winRate') return shown;
  // A rate is never rounded to "always" or "never".
  const isRoundedOff = value > 0 && value < 1 && Number(shown) % 100 === 0;
  return `${isRoundedOff ? (value * 100).toFixed(Math.ceil(-Math.log10(Math.min(value, 1 - value) * 100))) : shown}%`;
}

export function marginText(measure: StudyMeasure, estimate: Estimate): string {
  const margin = errorMarginOf(estimate) * scaleOf(measure);
  const digits = digitsFor(measure, estimate);
  if (!Number.isFinite(margin)) return '±?';
  return `±${(margin === 0 ? 0 : Math.max(margin, 10 ** -digits)).toFixed(digits)}`;
}

/** "61% ±2" */
export const estimateText = (measure: StudyMeasure, estimate: Estimate, like = estimate): string =>
  `${estimateInWords(measure, estimate, like)} ${marginText(measure, estimate)}`;

/** The one that is shown with the most digits, so that figures which are subtracted can all be shown like it. */
export const finestOf = (measure: StudyMeasure, [first, ...rest]: readonly [Estimate, ...Estimate[]]): Estimate =>
  rest.reduce((finest, each) => (digitsFor(measure, each) > digitsFor(measure, finest) ? each : finest), first);

/** "+7": the difference of the two figures as `valueText` shows them. For the win rate it is in percentage points. */
export function changeText(measure: StudyMeasure, before: Estimate, after: Estimate, like: Estimate): string {
  const shown = [before, after].map((estimate) => estimateInWords(measure, estimate, like).replace('%', ''));
  const difference = Number(shown[1]) - Number(shown[0]);
  const digits = Math.max(...shown.map((figure) => figure.split('.')[1]?.length ?? 0));
  return `${difference === 0 ? '' : difference > 0 ? '+' : '−'}${Math.abs(difference).toFixed(digits)}`;
}

/** "61% → 68% (±2)", where the margin is the difference's. */
export function shiftText(measure: StudyMeasure, { before, after, changes }: StudyComparison): string {
  const [from, to] = [before, after].map((figures) => estimateInWords(measure, figures[measure], changes[measure]));
  return `${from} → ${to} (${marginText(measure, changes[measure])})`;
}

/** The number of cards played is worth a mention only when nothing else has moved. */
export function changedMeasures({ changes }: StudyComparison): StudyMeasure[] {
  const changed = (['winRate', 'hpLeft', 'turns', 'plays'] as const).filter((measure) => changes[measure].detectable);
  return changed.filter((measure, index) => measure !== 'plays' || index === 0);
}

/** "win rate 61% → 68% (±2), HP left …", of what has really moved. */
export function verdictOf(comparison: StudyComparison): Text {
  const changed = changedMeasures(comparison);
  if (changed.length === 0) return comparison.isFinal ? words.noDifference : words.noDifferenceYet;
  const shift = (measure: StudyMeasure): Text =>
    inEachLanguage(
      (language) => `${measureNamesOf(comparison)[measure].inSentence[language]} ${shiftText(measure, comparison)}`,
    );
  return joinTexts(changed.map(shift), ', ');
}

export function cautionTexts(cautions: Cautions, nameOf: (kind: BattleKind, id: string) => Text): Text[] {
  const { loops, brokenCards, faults } = cautions;
  const cards = (ids: readonly string[]) => ids.map((id): Origin => ({ kind: 'cards', id }));
  const names = (origins: readonly Origin[]): Text =>
    joinTexts(
      origins.map(({ kind, id }) => nameOf(kind, id)),
      ', ',
    );
  const unfinished = [...cards(cautions.needsCode), ...cautions.unfinished];
  return [
    ...(loops.length > 0 ? [words.loops(names(loops))] : []),
    ...(unfinished.length > 0 ? [words.needsCode(names(unfinished))] : []),
    ...(brokenCards.length > 0 ? [words.brokenCards(names(cards(brokenCards)))] : []),
    ...faults,
  ];
}
