import { expect, test } from 'vitest';
import { columnSchema } from '#shared/schema/column';
import { followPath } from '../../../../renderer/session/follow-path';

const listOf = (part: object) =>
  columnSchema.parse({ key: 'choices', type: 'list', of: { type: 'record', columns: [{ type: 'text', ...part }] } });
const version = (labels: string, key = 'label', was?: string[]) => ({
  shape: listOf({ key, was }),
  value: Array.from(labels, (label) => ({ [key]: label })),
});

test.each([
  ['abc', 1, 'aBc', 1],
  ['abc', 1, 'bac', 0],
  ['abc', 1, 'bc', 0],
  ['abc', 1, 'ac', undefined],
  ['abc', 1, 'aabc', 2],
  ['abc', 1, 'abbc', 1],
  ['abc', 3, 'ab', 2],
  ['abc', 3, 'abcd', undefined],
])('of %s, item %i is found in %s at %s', (before, index, after, wanted) => {
  expect(followPath(version(before), version(after), [index])?.[0]).toBe(wanted);
});

test('a renamed part is followed, and a removed one is gone', () => {
  expect(followPath(version('ab'), version('ab', 'title', ['label']), [1, 'label'])).toEqual([1, 'title']);
  expect(followPath(version('ab'), version('ab', 'title'), [1, 'label'])).toBeUndefined();
});
