import { existsSync, rmSync } from 'node:fs';
import { expect, test } from 'vitest';
import { asKind } from '#shared/schema/kind';
import { recordHistory, revisionsThroughMoves, withSurroundings } from '#shared/transfer/git/history';
import { describeChange } from '#shared/workspace/changes/describe';
import { makeVariants } from '#shared/workspace/commands/variants';
import type { Command } from '#shared/workspace/commands/command';
import { entriesOf, openWorkspace, tableOf, type Workspace } from '#shared/workspace/workspace';
import type { Sandbox } from '../../../../support/sandbox';
import { commitAll, share, stateOf, team } from '../../../../support/team';
import { add, create, drop, rename, renameTable, set, shop, table, valuesIn } from '../../../shared/schema/edits';

import { entry } from '../../../shared/support';

const workspaceIn = ({ git, read, inRoot }: Sandbox): Workspace => {
  const paths = git('ls-files', '--cached', '--others', 'design')
    .split('\n')
    .filter((path) => existsSync(inRoot(path)));
  return openWorkspace(paths.map((path) => ({ path: path.slice('design/'.length), text: read(path) })));
};

function apply(sandbox: Sandbox, ...commands: Command[]): void {
  for (const command of commands) {
    for (const { path, to } of command(workspaceIn(sandbox))) {
      if (to === null) rmSync(sandbox.inRoot(`design/${path}`));
      else sandbox.write(`design/${path}`, to);
    }
  }
}

const shopFiles = Object.fromEntries(Array.from(shop.files, ([path, { text }]) => [`design/${path}`, text]));

test('two people raise the format, and both keep their columns and tables', async () => {
  const { me, mate, getUpdates } = await team();
  apply(
    mate,
    add('cards', { key: 'flavour', type: 'text' }),
    set('cards', 'strike', { flavour: 'Sharp' }),
    table('events'),
  );
  share(mate);
  apply(me, add('cards', { key: 'price', type: 'whole' }), set('cards', 'strike', { price: 3 }));
  commitAll(me);
  expect((await getUpdates()).conflicts).toEqual([]);
  const merged = workspaceIn(me);
  expect(merged.schema.byId.has('events')).toBe(true);
  expect(entry(merged, 'cards', 'strike').fields).toMatchObject({ flavour: 'Sharp', price: 3 });
  expect(me.git('status', '--porcelain')).toBe('');
});

test('committed and uncommitted values follow a teammate’s renames, and so does their history', async () => {
  const { me, mate, getUpdates, client, root } = await team(shopFiles);
  apply(mate, rename('potions', 'price', 'cost'), renameTable('potions', 'brews'));
  share(mate);
  apply(me, create('potions', 'tonic', { name: 'Tonic', price: 3 }));
  commitAll(me);
  apply(me, set('potions', 'bomb', { price: 1 }), create('potions', 'salve', { price: 4 }));
  expect((await getUpdates()).conflicts).toEqual([]);
  const merged = workspaceIn(me);
  expect(Object.values(valuesIn(merged, 'brews')).map(({ cost }) => cost)).toEqual([1, 10, 4, 3]);
  expect(
    me
      .git('status', '--porcelain')
      .split('\n')
      .map((line) => line.trim()),
  ).toEqual(['M design/records/brews/bomb.json', '?? design/records/brews/salve.json']);

  const authorsOf = async (id: string) =>
    recordHistory(
      merged.schema,
      asKind('brews'),
      id,
      await withSurroundings(
        merged,
        asKind('brews'),
        await revisionsThroughMoves(tableOf(merged, asKind('brews')), `records/brews/${id}.json`, (path) =>
          client.call('git.history', { root, path }),
        ),
        (stamps, paths) => client.call('git.around', { root, stamps, paths }),
      ),
    ).map(({ revision, change }) => [revision.author, change.before]);
  const mine = [[me.git('config', 'user.name'), undefined]];
  expect([await authorsOf('elixir'), await authorsOf('tonic')]).toEqual([mine, mine]);
});

test('a removed column that I have written in is a question, and nothing changes until it is answered', async () => {
  const { me, mate, getUpdates } = await team(shopFiles);
  apply(mate, drop('potions', 'note'));
  share(mate);
  apply(me, set('potions', 'elixir', { note: 'sweet' }));
  const before = stateOf(me);
  const { conflicts } = await getUpdates();
  expect(conflicts.map(({ question }) => question?.edits)).toMatchObject([
    { mine: [{ en: 'Elixir: sweet' }], theirs: [{ en: 'Potions: removed the column note' }] },
  ]);
  expect(stateOf(me)).toEqual(before);
  expect((await getUpdates({ [conflicts[0]?.id ?? '']: { '': 'mine' } })).conflicts).toEqual([]);
  expect(entriesOf(workspaceIn(me), asKind('potions')).map(({ fields }) => fields.note)).toEqual(['loud', 'sweet']);
});

test('history tells each commit in the columns of its time, and with what a base then held', async () => {
  const { me, client, root } = await team(shopFiles);
  const commit = (...commands: Command[]) => {
    apply(me, ...commands);
    commitAll(me);
  };
  const historyOf = async (kind: string, id: string) => {
    const today = workspaceIn(me);
    const revisions = await revisionsThroughMoves(tableOf(today, asKind(kind)), `records/${kind}/${id}.json`, (path) =>
      client.call('git.history', { root, path }),
    );
    const surrounded = await withSurroundings(today, asKind(kind), revisions, (stamps, paths) =>
      client.call('git.around', { root, stamps, paths }),
    );
    return recordHistory(today.schema, asKind(kind), id, surrounded).map(({ change }) =>
      describeChange(today, change, 'en'),
    );
  };
  commit(makeVariants([{ kind: asKind('potions'), key: 'elixir' }], 'upgrade', 'en'));
  commit(set('potions', 'elixir', { price: 11 }));
  commit(set('potions', 'elixir+', { price: 20 }));
  commit(drop('potions', 'price'));
  commit(add('potions', { key: 'price', name: 'Weight', type: 'whole' }), set('potions', 'elixir', { price: 2 }));
  commit(renameTable('potions', 'brews'));
  expect(await historyOf('brews', 'elixir')).toEqual([
    expect.stringMatching(/^Elixir: weight \S+ → 2$/),
    'Elixir: price 10 → 11',
    'Add record Elixir',
  ]);
  expect(await historyOf('brews', 'elixir+')).toEqual(['Elixir+: price 11 → 20', 'Add record Elixir+']);
});
