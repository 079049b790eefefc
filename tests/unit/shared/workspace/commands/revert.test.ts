import { expect, test } from 'vitest';
import { verbatim } from '#shared/base/text';
import type { Kind } from '#shared/schema/kind';
import { changesAgainst } from '#shared/workspace/changes/against-head';
import { assign } from '#shared/workspace/commands/assign';
import { inSequence, type Command } from '#shared/workspace/commands/command';
import { createRecord } from '#shared/workspace/commands/create';
import { deleteRecords } from '#shared/workspace/commands/delete';
import { renameRecord } from '#shared/workspace/commands/rename';
import { revertFile, revertRecord } from '#shared/workspace/commands/revert';
import { setFields } from '#shared/workspace/commands/set-fields';
import { textOf, withFiles, type Workspace } from '#shared/workspace/workspace';
import {
  card,
  changedLines,
  entry,
  having,
  headOf,
  refusal,
  replacing,
  run,
  sample,
  strikeFile,
  textsOf,
} from '../../support';

const set =
  (kind: Kind, id: string, ...words: string[]): Command =>
  (workspace) =>
    assign(workspace, kind, id, words);

/** Reverts the first change to a record of the kind. */
function revert(committed: Workspace, working: Workspace, kind: Kind, only?: string[]): Workspace {
  const head = headOf(committed);
  const change = changesAgainst(head, working).records.find((record) => record.kind === kind);
  if (!change) throw new Error('Nothing changed.');
  return run(revertRecord(head, change, only), working);
}

const bare = having({ 'rules.json': '{}\n', 'relics.json': null });
const untidy = having({
  'cards/shared/Old Name.json': '{"exhaust":false, // c\n"id":"a","cost":1.0}',
  'cards/shared/b.json': { name: 'B' },
});

test.for<[string, Kind, Command, Workspace?]>([
  ['fields', 'cards', set('cards', 'strike', 'cost=3', 'notes=x', 'effects=DRAW 1 + HEAL 2')],
  ['a move', 'cards', set('cards', 'strike', 'pool=mage')],
  ['a rename with an edit', 'cards', set('cards', 'fire_touch', 'id=ember', 'cost=2')],
  ['a renamed pool', 'pools', set('pools', 'mage', 'id=wizard')],
  ['a renamed relic', 'relics', set('relics', 'vampire', 'id=fang')],
  ['a new card', 'cards', createRecord('cards', 'a', {})],
  ['a new relic', 'relics', createRecord('relics', 'a', { inPool: true })],
  ['a deleted card', 'cards', deleteRecords('cards', ['strike'], true)],
  ['a deleted tag', 'tags', deleteRecords('tags', ['poison'], false)],
  ['a deleted relic', 'relics', deleteRecords('relics', ['energyCore'], true)],
  [
    'a deleted relic with a comment',
    'relics',
    deleteRecords('relics', ['ironHeart'], true),
    replacing('relics.json', '"value": 6', '"value": 6 /* was 5 */'),
  ],
  ['a relic out of the pool', 'relics', set('relics', 'energyCore', 'inPool=no')],
  ['the first tag', 'tags', createRecord('tags', 'a', {}), bare],
  ['the first relic', 'relics', createRecord('relics', 'a', { starting: true, inPool: true }), bare],
  ['a status that had its defaults', 'statuses', set('statuses', 'POISON', 'value=2'), bare],
  ['a constant that had its default', 'constants', set('constants', 'gauge.max', 'value=2'), bare],
  ['a rename out of a misnamed file', 'cards', renameRecord(card('a'), 'z'), untidy],
  ['a rename of a card with no id key', 'cards', renameRecord(card('b'), 'z'), untidy],
  [
    'an edit that tidied a default away',
    'cards',
    inSequence(set('cards', 'a', 'cost=2', 'exhaust=yes'), set('cards', 'a', 'exhaust=no')),
    untidy,
  ],
])('git sees no change after reverting %s', ([, kind, command, committed = sample]) => {
  expect(textsOf(revert(committed, run(command, committed), kind))).toEqual(textsOf(committed));
});

test('one field can be reverted alone', () => {
  const working = run(set('cards', 'strike', 'cost=3', 'notes=x'));
  expect(changedLines(sample, revert(sample, working, 'cards', ['cost']))).toEqual(['+"notes": "x",']);
});

test('other changes in the file stay', () => {
  const commented = replacing(strikeFile, '"tags"', '// mine\n  "sfx": 1,\n  "tags"');
  expect(textsOf(revert(sample, run(set('cards', 'strike', 'cost=3'), commented), 'cards'))).toEqual(
    textsOf(commented),
  );
  const vampire = set('relics', 'vampire', 'value=9');
  expect(textsOf(revert(sample, run(inSequence(vampire, set('relics', 'ironHeart', 'value=9'))), 'relics'))).toEqual(
    textsOf(run(vampire)),
  );
});

test('of two records with one id, the changed one is reverted', () => {
  const copy = 'cards/shared/z.json';
  const committed = having({ [copy]: { id: 'strike', cost: 5 } });
  const reverted = revert(committed, run(setFields([card(copy)], { cost: 6 }), committed), 'cards', ['cost']);
  expect([copy, 'strike'].map((key) => entry(reverted, 'cards', key).value.cost)).toEqual([5, 1]);
});

test('a file keeps the line ends of its checkout', () => {
  const restored = run(revertFile(headOf(sample), strikeFile), having({ [strikeFile]: '{\r\n' }));
  expect(textOf(restored, strikeFile)).toBe(textOf(sample, strikeFile)?.replaceAll('\n', '\r\n'));
});

test('unreadable bytes are neither overwritten nor restored as an empty file', () => {
  const state = { path: strikeFile, text: '', fault: verbatim('Binary.') };
  expect(refusal(() => revertFile(headOf(sample), strikeFile)(withFiles(sample, [state])))).toContain('Binary.');
  expect(refusal(() => revertFile(new Map([[strikeFile, state]]), strikeFile)(sample))).toContain('Binary.');
});
