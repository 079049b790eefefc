import { spawnSync } from 'node:child_process';
import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import { describe, expect, test } from 'vitest';
import { verbatim } from '#shared/base/text';
import { asKind } from '#shared/schema/kind';
import { recordHistory } from '#shared/transfer/git/history';
import { collisionsOf, mergeFile } from '#shared/transfer/git/merge-file';
import { filesOfChange } from '#shared/workspace/changes/compare';
import { assign } from '#shared/workspace/commands/assign';
import { newColumn } from '#shared/workspace/commands/change-columns';
import { inSequence } from '#shared/workspace/commands/command';
import { createRecord } from '#shared/workspace/commands/create';
import { deleteRecords } from '#shared/workspace/commands/delete';
import { renameGameFile } from '#shared/workspace/commands/rename-in-game';
import { revertRecord } from '#shared/workspace/commands/revert';
import { carryOut } from '#shared/workspace/commands/schema-plan';
import { heldBack, needsOf } from '../../../../renderer/features/changes/needs';
import { changeItems } from '../../../../renderer/session/change-items';
import { filesIn, smallGame, writeFiles } from '../../../support/small-game';
import { openedGame } from './game-window';

const card = asKind('card');

describe.each(['inside its repository', 'beside its repository', 'with no repository'] as const)(
  'a workspace %s',
  (place) => {
    test('lists changes, takes them back, commits them and shows their history', async () => {
      const { window, root, game, sandbox } = await openedGame(place);
      await window.edit(carryOut(newColumn(card, { key: 'rating', name: verbatim('Rating'), type: 'whole' })));
      await window.client.call('git.commit', { root, message: 'Rate', paths: ['cardwright.json'] });
      await window.set('card', 'slash', 'weight=4');
      await window.set('card', 'block', 'rating=3');
      await window.set('items', 'rope', 'price=9');
      await window.edit(createRecord(card, 'fire', { title: 'Fire', cost: 7 }));
      await window.edit(deleteRecords(card, ['bolt'], false));

      const { head, records, otherFiles } = await window.changes();
      expect(otherFiles).toEqual([]);
      expect(
        records.map((change) => [change.before?.id, change.after?.id, change.fields, filesOfChange(change)]),
      ).toEqual([
        ['block', 'block', ['rating'], ['records/card/block.json']],
        [undefined, 'fire', [], ['game/cards/fire.tres']],
        ['slash', 'slash', ['weight'], ['game/cards/slash.tres']],
        ['bolt', undefined, [], ['game/cards/bolt.tres']],
        ['rope', 'rope', ['price'], ['game/data/items.csv']],
      ]);
      await window.edit(inSequence(...records.map((change) => revertRecord(head, change))));
      expect([filesIn(game), (await window.changes()).files]).toEqual([smallGame, []]);

      await window.set('card', 'slash', 'cost=3', 'rating=5');
      await window.client.call('git.commit', { root, message: 'Dearer', paths: (await window.changes()).files });
      expect((await window.changes()).files).toEqual([]);
      const revisions = await window.client.call('git.history', { root, path: 'game/cards/slash.tres' });
      const [last, first] = recordHistory(window.workspace.schema, card, 'slash', revisions);
      expect([last?.revision.subject, last?.change.fields, first?.change.after?.fields.cost]).toEqual([
        'Dearer',
        ['cost'],
        1,
      ]);
      if (place !== 'with no repository') expect(sandbox.git('status', '--porcelain')).toBe('');
    });
  },
);

describe.each(['inside its repository', 'beside its repository'] as const)('updates of a workspace %s', (place) => {
  test.each([true, false])(
    'merge neighbouring values, and ask about one that both set (committed: %s)',
    async (isCommitted) => {
      const { window, root, sandbox, gitIn } = await openedGame(place);
      const theirs = join(sandbox.folder, 'theirs');
      gitIn(sandbox.folder, 'clone', sandbox.publish(), theirs);
      const edited = (path: string, from: string, to: string) => ({ [path]: smallGame[path]!.replace(from, to) });
      writeFiles(theirs, {
        ...edited('cards/block.tres', 'kind = 1', 'kind = 0'),
        ...edited('data/items.csv', '"Rope",1.50', '"Cord",3'),
      });
      gitIn(theirs, 'commit', '-am', 'Theirs');
      gitIn(theirs, 'push');

      await window.set('card', 'block', 'cost=2');
      await window.set('items', 'rope', 'price=4', 'sold=false');
      if (isCommitted)
        await window.client.call('git.commit', { root, message: 'Mine', paths: (await window.changes()).files });
      await window.client.call('remote.fetch', { root });
      const { conflicts } = await window.client.call('remote.update', { root, choices: {} });
      expect(conflicts.map(({ path }) => path)).toEqual(['game/data/items.csv']);
      const choices = { [conflicts[0]!.id]: { '["rope","price"]': 'mine' as const } };
      expect(await window.client.call('remote.update', { root, choices })).toMatchObject({ commits: 1, conflicts: [] });
      expect(sandbox.read('cards/block.tres')).toContain('cost = 2\nkind = 0\n');
      expect(sandbox.read('data/items.csv')).toContain('\r\nrope,"Cord",4,FALSE\r\n');
      if (!isCommitted) return expect(sandbox.git('diff', '--cached', '--name-only')).toBe('');

      await window.client.call('remote.push', { root });
      gitIn(theirs, 'pull');
      expect(readFileSync(join(theirs, 'cards/block.tres'), 'utf8')).toBe(sandbox.read('cards/block.tres'));
    },
  );
});

test('a merge by value never drops what a side changed besides values', async () => {
  const { window } = await openedGame();
  const base = smallGame['cards/block.tres']!;
  const path = 'game/cards/block.tres';
  const [mine, theirs] = [`${base}metadata/note = "mine"\n`, base.replace('12', '3')];
  expect(mergeFile({ path, base, mine, theirs }, () => 'mine', window.workspace.schema)).toBe(mine.replace('12', '3'));
  expect(
    collisionsOf({ path, base, mine, theirs: `${theirs}metadata/other = 1\n` }, window.workspace.schema),
  ).toBeUndefined();
});

test('a rename and the files that followed it are committed together or not at all', async () => {
  const { window, root } = await openedGame('beside its repository');
  await window.client.call('content.uses', { root, files: ['game/cards/slash.tres'] });
  await window.catchUp();
  await window.edit(renameGameFile({ kind: card, key: 'slash' }, 'cut'));
  await window.set('card', 'block', 'cost=2');
  const { head, ...changes } = await window.changes();
  const { workspace } = window;
  const items = changeItems(changes, { artChanges: [] }, { head: { commit: null, files: head }, workspace });
  const needs = needsOf(items, head, workspace);
  const together = items.filter(({ record }) => record?.after?.id !== 'block');
  expect(together.flatMap(({ files }) => files).sort()).toEqual(
    ['cards/cut.tres', 'cards/slash.tres', 'decks/starter.tres', 'main.tscn', 'scripts/main.gd'].map(
      (path) => `game/${path}`,
    ),
  );
  for (const item of together) expect(new Set(heldBack(needs, [item]).keys())).toEqual(new Set(together));
});

test("an edit that arrives after the game's own repository has switched waits for its branch", async () => {
  const { window, root, sandbox } = await openedGame('beside its repository');
  const { branch } = await window.catchUp();
  const changes = assign(window.workspace, card, 'block', ['cost=2']);
  sandbox.git('switch', '-c', 'other');
  const request = { root, cursor: window.client.cursor, changes, rescan: false, branch };
  expect(await window.client.call('workspace.exchange', request)).toMatchObject({
    branch: 'other (main)',
    held: [{ branch: 'main' }],
  });
  expect(sandbox.git('status', '--short')).toBe('');

  sandbox.git('switch', 'main');
  expect((await window.catchUp()).held).toEqual([]);
  expect(sandbox.read('cards/block.tres')).toContain('cost = 2\n');
});

test('a committed sheet is read in the encoding of its file', async () => {
  const sheet = Buffer.from('id,name\nepee,Épée très légère\ncafe,Café glacé à la crème\n', 'latin1');
  const { window } = await openedGame('beside its repository', { 'data/goods.csv': sheet });
  expect([window.list('goods').length, (await window.changes()).files]).toEqual([2, []]);
});

test.skipIf(spawnSync('git', ['lfs', 'version']).status !== 0)('records in Git LFS are compared by value', async () => {
  const { window, root, sandbox, gitIn } = await openedGame('beside its repository');
  for (const args of ['lfs install --local', 'lfs track *.tres *.csv', 'add --renormalize .', 'add .', 'commit -m LFS'])
    sandbox.git(...args.split(' '));
  expect(sandbox.git('show', 'HEAD:cards/block.tres')).toContain('git-lfs');
  expect((await window.changes()).files).toEqual([]);

  const theirs = join(sandbox.folder, 'theirs');
  gitIn(sandbox.folder, 'clone', sandbox.publish(), theirs);
  writeFiles(theirs, { 'cards/block.tres': smallGame['cards/block.tres']!.replace('12', '5') });
  for (const args of ['lfs install --local', 'commit -am Theirs', 'push']) gitIn(theirs, ...args.split(' '));

  await window.set('card', 'block', 'cost=2');
  const { records, files } = await window.changes();
  expect(records.map(({ before, fields }) => [before?.fields.cost, fields])).toEqual([[12, ['cost']]]);
  await window.client.call('git.commit', { root, message: 'Cheaper', paths: files });
  expect([(await window.changes()).files, sandbox.git('status', '--short')]).toEqual([[], '']);

  await window.client.call('remote.fetch', { root });
  const { conflicts } = await window.client.call('remote.update', { root, choices: {} });
  expect(conflicts).toMatchObject([{ texts: null }]);
  await window.client.call('remote.update', { root, choices: { [conflicts[0]!.id]: { '': 'theirs' } } });
  expect(sandbox.read('cards/block.tres')).toContain('cost = 5\n');
});
