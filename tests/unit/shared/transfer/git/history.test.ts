import { expect, test } from 'vitest';
import { readSchema } from '#shared/schema/schema';
import { recordHistory } from '#shared/transfer/git/history';

/** The history of a tag, given the file's versions from the oldest. */
function historyOf(id: string, versions: string[]) {
  const states = versions.map((tags) => ({ path: 'rules.json', text: `{ "tags": { ${tags} } }` }));
  const revisions = states.map((after, index) => ({
    stamp: `v${index}`,
    author: '',
    date: '',
    subject: '',
    before: states[index - 1] ?? null,
    after,
  }));
  return recordHistory(readSchema(undefined), 'tags', id, revisions.toReversed()).map(
    ({ revision, change }) => `${revision.stamp} ${change.before ? change.fields.join() : 'added'}`,
  );
}

test('follows a record through a rename, and skips commits to its neighbours', () => {
  const versions = [
    '"a": { "name": "A" }',
    '"a": { "name": "A", "notes": "x" }',
    '"b": { "name": "A", "notes": "x" }',
    '"b": { "name": "A", "notes": "x" }, "c": {}',
  ];
  expect(historyOf('b', versions)).toEqual(['v2 id', 'v1 notes', 'v0 added']);
});

test('looks past a commit in which the file was broken', () => {
  expect(historyOf('a', ['"a": {}', '<<<', '"a": { "notes": "x" }'])).toEqual(['v2 notes', 'v0 added']);
});
