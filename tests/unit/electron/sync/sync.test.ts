import { readdirSync, renameSync, rmSync } from 'node:fs';
import { join } from 'node:path';
import { expect, test } from 'vitest';
import { assign } from '#shared/commands/assign';
import { openWorkspace } from '#shared/workspace/workspace';
import { isSafe, picksOf, type Direction, type RowTest } from '#shared/sync/view';
import { enterSandbox, failure, startHost } from '../../../support/host';
import { cardAt, cardText, LinkedGame, relicsAt } from '../../../support/linked-games';
import { assetOf, assetText, UnityProject } from '../../../support/unity';

/** A workspace that has imported the game, or the sample with a link to it that came from someone else. */
async function linked(kind: 'godot' | 'relics' | 'unity', isImported = true) {
  const sandbox = enterSandbox({});
  const { root } = sandbox;
  const game = new LinkedGame(join(sandbox.folder, 'game'));
  const place = kind === 'relics' ? `../../game/${relicsAt}` : '../../game';
  sandbox.cli('init', '.', ...(isImported ? ['--empty'] : []));
  if (isImported) sandbox.cli('import', place);
  else sandbox.write('cardwright.json', JSON.stringify({ format: 1, links: { [kind]: place } }));
  const { client, events } = startHost(root);
  const look = async () => {
    await client.sync([], true);
    return (await client.call('sync.state', { root, language: 'en' }))[0]!;
  };
  const request = async (direction: Direction, which: RowTest | string) => {
    const { version, records } = await look();
    const isPicked: RowTest = typeof which === 'string' ? ({ key }, _, { id }) => `${id}.${key}` === which : which;
    return { root, kind, language: 'en' as const, version, picks: picksOf(records, direction, isPicked) };
  };
  const pull = async (which: RowTest | string = isSafe) => {
    const answer = await client.call('sync.pull', await request('pull', which));
    expect((await client.sync(answer.changes)).accepted).toBe(true);
    return answer;
  };
  const push = async (which: RowTest | string = isSafe, confirmed = false) =>
    client.call('sync.push', { ...(await request('push', which)), confirmed });
  const set = (of: 'cards' | 'relics', id: string, ...assignments: string[]) => {
    const files = readdirSync(root, { recursive: true, encoding: 'utf8' }).filter((path) => path.endsWith('.json'));
    const workspace = openWorkspace(
      files.map((path) => ({ path: path.replaceAll('\\', '/'), text: sandbox.read(path) })),
    );
    for (const { path, to } of assign(workspace, of, id, assignments)) {
      if (to === null) rmSync(sandbox.inRoot(path));
      else sandbox.write(path, to);
    }
  };
  const sides = async () =>
    Object.fromEntries(
      (await look()).records.flatMap(({ id, rows }) => rows.map(({ key, side }) => [`${id}.${key}`, side])),
    );
  return { sandbox, root, game, client, events, look, request, pull, push, sides, set };
}

const unconfirmed = failure('refused', 'needs your confirmation');

test('safe pulls and pushes pass each other, and leave a field that both changed', async () => {
  const { game, set, look, pull, push, sides, sandbox } = await linked('godot');
  set('cards', 'jab', 'cost=2', 'rarity=rare');
  game.write(cardAt('jab'), cardText('jab', 'Jab', 3, 9, 'Hits for 3.'));
  // A copy that keeps the name is a card of its own.
  game.write(cardAt('hook_2'), cardText('hook_2', 'Hook', 0));
  expect(await sides()).toEqual({ 'jab.cost': 'both', 'jab.rarity': 'here', 'jab.effects': 'game', 'hook_2.': 'game' });

  await push();
  await pull();
  expect(await sides()).toEqual({ 'jab.cost': 'both' });
  expect(JSON.parse(sandbox.read('cards/shared/hook.json'))).toMatchObject({ cost: 2 });
  expect(JSON.parse(sandbox.read('cards/shared/jab.json'))).toMatchObject({ cost: 2, effects: [{ amount: 9 }] });
  expect((await look()).notes).toMatchObject([{ group: 'unlisted', code: `"res://${cardAt('hook_2')}",` }]);

  await expect(push('jab.cost')).rejects.toMatchObject(unconfirmed);
  expect(game.read(cardAt('jab'))).toContain('energy_cost = 3');
  await push('jab.cost', true);
  expect([await sides(), game.read(cardAt('jab'))]).toEqual([{}, expect.stringContaining('energy_cost = 2')]);
});

test('a pull that is taken back by other means than undo is asked about, and a later edit is ours', async () => {
  const { game, set, pull, push, sides } = await linked('godot');
  game.write(cardAt('jab'), cardText('jab', 'Jab', 3));
  await pull();
  expect(await sides()).toEqual({});
  set('cards', 'jab', 'cost=1');
  expect(await sides()).toEqual({ 'jab.cost': 'unknown' });
  await expect(push('jab.cost')).rejects.toMatchObject(unconfirmed);

  set('cards', 'jab', 'cost=2');
  await push();
  set('cards', 'jab', 'cost=1');
  expect(await sides()).toEqual({ 'jab.cost': 'here' });
});

test('an element is a note until a script names it, and a linked game is exported to without being chosen again', async () => {
  const { game, root, client, sandbox, set, look } = await linked('godot');
  const novelties = async () =>
    (await look()).notes.filter(({ group }) => group === 'newWords').map(({ text }) => text.en);
  set('cards', 'jab', 'element=ice');
  game.write('dice.gd', 'var dice = 1');
  expect(await novelties()).toEqual([expect.stringContaining('Ice: cards carry the element as "ice"')]);
  game.write('elements.gd', 'enum Element { FIRE, ICE }');
  expect(await novelties()).toEqual([]);

  const preview = (folder: string) =>
    client.call('transfer.previewFolder', { root, format: 'godot', language: 'en', folder });
  expect((await preview((await look()).link.path!)).files).toMatchObject([{ path: cardAt('jab') }]);
  await expect(preview(sandbox.folder)).rejects.toMatchObject(failure('refused', sandbox.folder));
});

test('generated text waits while its effects are contested, and goes with them', async () => {
  const { game, set, look, push } = await linked('godot');
  set('cards', 'jab', 'text=', 'effects.0.amount=7');
  game.replace(cardAt('jab'), 'value = 3', 'value = 4');
  expect(picksOf((await look()).records, 'push', isSafe)).toEqual([]);
  await push('jab.effects', true);
  expect(game.read(cardAt('jab'))).toMatch(/value = 7[^]*description = "[^"]*7/);
});

test('a file is deleted or renamed only on confirmation, with the lines that mention it', async () => {
  const { game, set, sandbox, look, pull, push, sides } = await linked('godot');
  rmSync(sandbox.inRoot('cards/shared/hook.json'));
  set('cards', 'jab', 'id=poke');
  const { records } = await look();
  expect(records.map(({ rows }) => rows[0]?.removal?.at(-1)?.en.slice(0, 9))).toEqual(['pool.gd:3', 'pool.gd:2']);
  expect(picksOf(records, 'push', isSafe)).toEqual([]);
  for (const pick of ['hook.', 'poke.id']) {
    await expect(push(pick)).rejects.toMatchObject(unconfirmed);
    await push(pick, true);
  }
  expect(['hook', 'jab', 'poke'].map((id) => game.has(cardAt(id)))).toEqual([false, false, true]);

  game.write(cardAt('poke'), '[gd_resource type="Resource"');
  expect([await sides(), (await look()).notes[0]?.group]).toEqual([{}, 'unreadable']);
  game.remove(cardAt('poke'));
  expect(await sides()).toEqual({ 'poke.': 'game' });
  expect((await pull('poke.')).changes).toMatchObject([{ path: 'cards/shared/poke.json', to: null }]);
});

test('a push is refused if the game changed after it was shown, and the change is announced', async () => {
  const { game, set, client, request, events } = await linked('godot');
  set('cards', 'jab', 'cost=2');
  const shown = await request('push', isSafe);
  game.replace(cardAt('jab'), 'energy_cost = 1', 'energy_cost = 5');
  await expect(client.call('sync.push', { ...shown, confirmed: true })).rejects.toMatchObject(
    failure('refused', 'Look again'),
  );
  expect(game.read(cardAt('jab'))).toContain('energy_cost = 5');
  await expect.poll(() => events).toContain('gameChanged');
});

test('someone else’s link is only read until the user agrees, and a first sync guesses nothing', async () => {
  const { game, sandbox, set, look, push, sides } = await linked('godot', false);
  game.write(cardAt('strike'), cardText('strike', 'Strike'));
  expect(new Set(Object.values(await sides()))).toEqual(new Set(['unknown']));
  expect((await look()).notes.map(({ group }) => group)).toEqual(expect.arrayContaining(['inCode', 'inexpressible']));

  set('cards', 'strike', 'cost=4');
  expect((await sides())['strike.cost']).toBe('here');
  await expect(push()).rejects.toMatchObject(unconfirmed);
  expect(await push(isSafe, true)).toMatchObject({ written: [cardAt('strike')] });
  expect((await look()).link.isChosen).toBe(true);

  renameSync(game.folder, join(sandbox.folder, 'moved'));
  expect(await look()).toMatchObject({ link: { isReachable: false }, records: [] });
});

test('relics are added, deleted and changed either way, and the game’s file keeps its comments and keys', async () => {
  const { game, set, sandbox, pull, push, sides } = await linked('relics');
  set('relics', 'shell', 'value=8');
  game.replace(
    relicsAt,
    '"coin": {',
    '"fang": { "name": "송곳니", "hook": "cardPlayed", "effect": "healOnAttack", "value": 1 },\n    "coin": {',
  );
  game.replace(relicsAt, '["coin"', '["fang", "coin"');
  game.replace(relicsAt, '"startingRelic": "shell"', '"startingRelic": "spark"');
  const theirs = game.read(relicsAt);
  expect(await sides()).toEqual({
    'shell.value': 'here',
    'shell.starting': 'game',
    'spark.starting': 'game',
    'fang.': 'game',
  });
  await push();
  await pull();
  expect([await sides(), game.read(relicsAt)]).toEqual([{}, theirs.replace('"value": 6', '"value": 8')]);
  expect(JSON.parse(sandbox.read('relics.json'))).toMatchObject({
    startingRelic: 'spark',
    relicPool: ['fang', 'coin', 'spark'],
  });

  const ours = JSON.parse(sandbox.read('relics.json')) as { relics: object };
  sandbox.write(
    'relics.json',
    JSON.stringify({ ...ours, relics: { ...ours.relics, fang: undefined }, relicPool: ['coin', 'spark'] }),
  );
  await expect(push('fang.')).rejects.toMatchObject(unconfirmed);
  await push('fang.', true);
  expect(game.read(relicsAt)).not.toContain('fang');
});

test('a Unity value is pulled only as a proposal, and one field is pushed without the other', async () => {
  const {
    game: { folder },
    sandbox,
    pull,
    push,
    sides,
  } = await linked('unity', false);
  const game = new UnityProject(folder, sandbox.childEnv());
  expect(await sides()).toEqual({});
  game.write(
    assetOf('A02'),
    game
      .read(assetOf('A02'))
      .replace(/BaseDamage: .*/, 'BaseDamage: 99')
      .replace(/BaseCooldown: .*/, 'BaseCooldown: 77'),
  );
  game.write(assetOf('A20'), assetText('A20_Skill', { BaseDamage: 1 }));
  expect(await sides()).toEqual({ 'A02.BaseDamage': 'game', 'A02.BaseCooldown': 'game', 'A20.': 'game' });
  expect(await pull('A02.BaseDamage')).toMatchObject({
    changes: [],
    edits: [{ skill: 'A02', changes: [{ field: 'BaseDamage', new: 99 }] }],
  });
  await push('A02.BaseDamage', true);
  expect(game.read(assetOf('A02'))).toContain('BaseDamage: 12');
  expect(game.read(assetOf('A02'))).toContain('BaseCooldown: 77');
});
