import { expect, test } from 'vitest';
import { isRespelled } from '#shared/storage/sheet/text-guard';

test.each([
  ['007', '7', true],
  ['1.10', '1.1', true],
  ['50%', '50.00%', true],
  ['12345678901234567', '1.23457E+16', true],
  ['2024-02-11', '2/11/24', true],
  ['2024-02-11', '11 Feb 2024', true],
  ['2024-02-11', '45333', true],
  ['007', '8', false],
  ['50%', '50', false],
  ['2024-02-11', '2024-11-02', false],
  ['2024-02-11', '2/12/2024', false],
  ['1~3', '3~1', false],
])('%s saved as %s is only respelled: %s', (written, saved, expected) => {
  expect(isRespelled(written, saved)).toBe(expected);
});
