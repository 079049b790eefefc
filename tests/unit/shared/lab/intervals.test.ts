import { expect, test } from 'vitest';
import { Stream } from '#shared/battle/random';
import { record, type Histogram } from '#shared/lab/histogram';
import { isDetectable, estimateMean, rateChangeOf, rateOf } from '#shared/lab/intervals';
import { changeText, estimateText } from '#shared/lab/wording';

function histogramOf(values: number[]): Histogram {
  const histogram: Histogram = new Map();
  values.forEach((value, seed) => record(histogram, value, seed));
  return histogram;
}
const near = (value: number, low: number, high: number) => ({
  value: expect.closeTo(value, 3),
  low: expect.closeTo(low, 3),
  high: expect.closeTo(high, 3),
});

test("a rate has Wilson's interval", () => {
  expect(rateOf(50, 100)).toEqual(near(0.5, 0.4038, 0.5962));
  expect(rateOf(0, 20)).toEqual(near(0, 0, 0.1611));
  expect(rateOf(20, 20)).toEqual(near(1, 0.8389, 1));
});

test("a mean has Student's interval, and runs that are left out count as 0", () => {
  expect(estimateMean(histogramOf([2, 4, 4, 4, 5, 5, 7, 9]), 8)).toEqual(near(5, 3.2125, 6.7875));
  expect(estimateMean(histogramOf([3, 3]), 4)).toEqual(estimateMean(histogramOf([0, 3, 0, 3]), 4));
  expect(estimateMean(histogramOf([3]), 1)).toEqual({ value: 3, low: -Infinity, high: Infinity });
});

test('with no true difference, about 1 final estimate in 20 claims one, and hardly any unfinished one ever does', () => {
  const stream = new Stream(7);
  const claims = { final: 0, early: 0 };
  for (let study = 0; study < 1000; study++) {
    let [gained, lost, hasClaimed] = [0, 0, false];
    for (let runs = 1; runs <= 1000; runs++) {
      const luck = stream.below(10);
      if (luck === 0) gained++;
      if (luck === 1) lost++;
      if (runs % 25 === 0) hasClaimed ||= isDetectable(rateChangeOf(gained, lost, runs), false);
    }
    claims.final += Number(isDetectable(rateChangeOf(gained, lost, 1000), true));
    claims.early += Number(hasClaimed);
  }
  expect(claims.final).toBeGreaterThan(30);
  expect(claims.final).toBeLessThan(70);
  expect(claims.early).toBeLessThan(15);
});

test('a figure has the digits that its interval supports, and is never rounded to always or never', () => {
  expect(estimateText('winRate', rateOf(610, 1000))).toBe('61% ±3');
  expect(estimateText('winRate', rateOf(61_234, 100_000))).toBe('61.2% ±0.3');
  expect(estimateText('winRate', rateOf(299, 300))).toBe('99.7% ±2');
  expect(estimateText('winRate', rateOf(15, 15))).toBe('100% ±20');
  expect(estimateText('turns', estimateMean(histogramOf([3]), 1))).toBe('3.0 ±?');
});

test('a change is labelled with the difference of the two figures that are shown', () => {
  const label = (before: number, after: number) =>
    changeText('winRate', rateOf(before, 1000), rateOf(after, 1000), rateChangeOf(50, 50 + before - after, 1000));
  // 60.6% and 56.4% show as 61% and 56%.
  expect([label(606, 564), label(564, 606), label(611, 609), label(997, 950)]).toEqual(['−5', '+5', '0', '−4.7']);
});
