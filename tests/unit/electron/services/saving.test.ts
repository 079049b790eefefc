import { chmodSync, existsSync, readdirSync, rmSync, statSync } from 'node:fs';
import { join } from 'node:path';
import { expect, test } from 'vitest';
import {
  change,
  failure,
  guard,
  openedWorkspace,
  startHost,
  strike,
  temporaryFilesIn,
  textsOf,
} from '../../../support/host';

test('a save changes, creates and deletes, and answers with those files alone', async () => {
  const { client, sandbox, root } = await openedWorkspace();
  const result = await client.exchange([
    change(strike, 'strike 1\n', 'strike 2\n'),
    change(guard, 'guard 1\n', null),
    change('cards/마법사/화염구.json', null, '불\n'),
  ]);
  expect(result).toMatchObject({ accepted: true, complete: false, unwritten: null });
  expect(textsOf(result)).toEqual({ [strike]: 'strike 2\n', [guard]: null, 'cards/마법사/화염구.json': '불\n' });
  expect(sandbox.read('cards/마법사/화염구.json')).toBe('불\n');
  expect(readdirSync(join(root, 'cards/shared'))).toEqual(['strike.json']);
  expect(temporaryFilesIn(root)).toEqual([]);
  expect((await client.exchange()).files).toEqual([]);
});

test('one mismatch saves nothing, and brings the other side', async () => {
  const { client, sandbox } = await openedWorkspace();
  sandbox.write(guard, 'guard from outside\n');
  const changes = [change(strike, 'strike 1\n', 'strike 2\n'), change(guard, 'guard 1\n', 'guard 2\n')];
  const both = [await client.exchange(changes), await client.exchange(changes)];
  for (const result of both) {
    expect(result.accepted).toBe(false);
    expect(textsOf(result)).toEqual({ [guard]: 'guard from outside\n' });
  }
  expect(sandbox.read(strike)).toBe('strike 1\n');
});

test('a save that is sent again after a lost reply is accepted', async () => {
  const { client } = await openedWorkspace();
  const changes = [change(strike, 'strike 1\n', 'strike 2\n'), change(guard, 'guard 1\n', null)];
  await client.exchange(changes);
  expect(await client.exchange(changes)).toMatchObject({ accepted: true, files: [] });
});

test('a second window is told, and is sent what it has not seen', async () => {
  const { client, newWindow, events } = await openedWorkspace();
  const second = newWindow();
  await second.exchange();
  await client.exchange([change(strike, 'strike 1\n', null)]);
  await client.exchange([change(guard, 'guard 1\n', 'guard 2\n')]);
  expect(events).toContain('workspaceChanged');
  expect(textsOf(await second.exchange())).toEqual({ [strike]: null, [guard]: 'guard 2\n' });
});

test('a cursor from before a restart gets the whole workspace', async () => {
  const { client, root } = await openedWorkspace();
  await client.exchange([change(strike, 'strike 1\n', null)]);
  const restarted = startHost(root).client;
  restarted.cursor = client.cursor;
  const result = await restarted.exchange();
  expect(result.complete).toBe(true);
  expect(Object.keys(textsOf(result)).sort()).toEqual([guard, 'cardwright.json']);
});

test('of two hosts that edit one file at once, exactly one wins', async () => {
  const { client, root, sandbox } = await openedWorkspace();
  const results = await Promise.all(
    [client, startHost(root).client].map((window, index) =>
      window.exchange([change(strike, 'strike 1\n', `by ${index}`)]),
    ),
  );
  expect(results.filter(({ accepted }) => accepted)).toHaveLength(1);
  expect(sandbox.read(strike)).toBe(`by ${results.findIndex(({ accepted }) => accepted)}`);
});

test('a file and its folder can be renamed by case alone', async () => {
  const { client, root } = await openedWorkspace();
  await client.exchange([
    change('cards/Shared/Strike.json', null, 'strike 1\n'),
    change(strike, 'strike 1\n', null),
    change(guard, 'guard 1\n', null),
  ]);
  expect(readdirSync(join(root, 'cards'))).toEqual(['Shared']);
  expect(readdirSync(join(root, 'cards/Shared'))).toEqual(['Strike.json']);
});

test.for([
  ['differs from another only in case', [change('cards/shared/STRIKE.json', null, 'new')], 'only in case'],
  ['does so within the save', [change('units/a.json', null, 'a'), change('units/A.json', null, 'b')], 'only in case'],
  ['has a name that no disk takes', [change(`units/${'a'.repeat(300)}.json`, null, 'new')], 'name'],
  ['could not be read back', [change('units/a.json', null, 'a\0b')], 'not text'],
] as const)('a file that %s is refused', async ([, changes, words]) => {
  const { client } = await openedWorkspace();
  await expect(client.exchange([change(guard, 'guard 1\n', 'guard 2\n'), ...changes])).rejects.toMatchObject(
    failure('refused', words),
  );
  expect((await client.exchange([], true)).files).toEqual([]);
});

test.for(['../outside.json', 'cards/../../outside.json', 'cards\\..\\a.json', '.git/config', '/rules.json'])(
  'the path %s is invalid',
  async (path) => {
    const { client } = await openedWorkspace();
    await expect(client.exchange([change(path, null, 'x')])).rejects.toMatchObject(
      failure('invalid', 'not a data file'),
    );
  },
);

test.skipIf(process.platform === 'win32')('a file keeps its mode', async () => {
  const { client, root } = await openedWorkspace();
  chmodSync(join(root, strike), 0o660);
  await client.exchange([change(strike, 'strike 1\n', 'strike 2\n')]);
  expect(statSync(join(root, strike)).mode & 0o777).toBe(0o660);
});

test('a workspace whose folder is gone is not made again', async () => {
  const { client, root } = await openedWorkspace();
  rmSync(root, { recursive: true });
  await expect(client.exchange([change('units/a.json', null, 'a')])).rejects.toMatchObject(failure('io', 'no folder'));
  expect(existsSync(root)).toBe(false);
});
