import { readdirSync, renameSync, rmSync } from 'node:fs';
import { join } from 'node:path';
import { expect, test } from 'vitest';
import { isSafe, picksOf, type Direction, type RowTest } from '#shared/transfer/sync/view';
import { assign } from '#shared/workspace/commands/assign';
import { openWorkspace } from '#shared/workspace/workspace';
import { enterSandbox, failure, startHost } from '../../../support/host';
import { cardAt, cardText, LinkedGame, relicsAt } from '../../../support/linked-games';
import { assetOf, assetText, UnityProject } from '../../../support/unity';
import { cardFile } from '../../shared/transfer/godot/support';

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
    await client.exchange([], true);
    return (await client.call('sync.state', { root, language: 'en' }))[0]!;
  };
  const request = async (direction: Direction, which: RowTest | string) => {
    const { version, records } = await look();
    const isPicked: RowTest = typeof which === 'string' ? ({ key }, _, { id }) => `${id}.${key}` === which : which;
    return { root, kind, language: 'en' as const, version, picks: picksOf(records, direction, isPicked) };
  };
  const pull = async (which: RowTest | string = isSafe) => {
    const answer = await client.call('sync.pull', await request('pull', which));
    expect((await client.exchange(answer.changes)).accepted).toBe(true);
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
  await push('jab.effects.0.amount', true);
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

const stunning = (damage: number, turns: number, nearest = 1, farthest = 3) =>
  cardFile(
    `id = "jab"; card_name = "Jab"; description = "Bonk."; range_min = ${nearest}; range_max = ${farthest}`,
    `effect_type = 0; value = ${damage}`,
    `effect_type = 4; status_effect = 7; value = 1; duration = ${turns}`,
  );

test('changes to different parts of the effects, and to the two ends of a range, pass each other', async () => {
  const { game, set, pull, push, sides, sandbox } = await linked('godot');
  const jab = 'cards/shared/jab.json';
  game.write(cardAt('jab'), stunning(6, 1));
  await pull();
  expect(await sides()).toEqual({});
  sandbox.write(jab, sandbox.read(jab).replace('"amount": 6', '"amount": 8'));
  set('cards', 'jab', 'range=2-3');
  game.write(cardAt('jab'), stunning(6, 2, 1, 5));
  const theirs = { 'jab.effects.1.turns': 'game', 'jab.range.1': 'game' };
  expect(await sides()).toEqual({ 'jab.effects.0.amount': 'here', 'jab.range.0': 'here', ...theirs });

  // The command sends our parts too, and names the game's.
  const { status, stdout } = sandbox.cli('export', 'godot', '--out', game.folder, '--dry-run');
  expect([status, stdout]).toEqual([1, expect.stringContaining('Range: [1, 5] → [2, 5]')]);
  await push();
  expect(game.read(cardAt('jab'))).toBe(stunning(8, 2, 2, 5));
  expect(await sides()).toEqual({ 'jab.effects': 'game', 'jab.range': 'game' });
  await pull();
  expect(JSON.parse(sandbox.read(jab))).toMatchObject({ range: [2, 5], effects: [{ amount: 8 }, { turns: 2 }] });
  expect(await sides()).toEqual({});
});

test('Hangul added to an English description is the game’s change, and Korean text that stays behind is named', async () => {
  const { game, set, pull, sides, look, sandbox } = await linked('godot');
  game.replace(cardAt('jab'), 'Hits for 3.', 'Hits for 3. 빠른 공격으로 적을 친다');
  expect(await sides()).toEqual({ 'jab.description': 'game' });
  await pull();
  expect(JSON.parse(sandbox.read('cards/shared/jab.json'))).toMatchObject({ text: expect.stringContaining('빠른') });

  set('cards', 'hook', 'textKo=세게 친다');
  const unsent = expect.stringMatching(/Korean text does not reach the game.*Hook/);
  expect(await look()).toMatchObject({ records: [], notes: [{ group: 'inexpressible', text: { en: unsent } }] });
  expect(sandbox.cli('export', 'godot', '--out', game.folder).stdout).toEqual(unsent);
});

test('a push is undone to the byte, once, and not over a later change in the game', async () => {
  const { game, set, push, sides, look, client, root, sandbox } = await linked('godot');
  const undo = (id = '') => client.call('sync.undoPush', { root, kind: 'godot', push: id });
  set('cards', 'jab', 'cost=2');
  game.replace(cardAt('jab'), 'energy_cost = 1', 'energy_cost = 4');
  rmSync(sandbox.inRoot('cards/shared/hook.json'));
  sandbox.write('cards/shared/kick.json', '{ "id": "kick", "name": "Kick" }');
  const contents = () =>
    readdirSync(game.path('resources/cards')).map((name) => [name, game.read(`resources/cards/${name}`)]);
  const [files, differences] = [contents(), await sides()];
  expect(differences).toEqual({ 'jab.cost': 'both', 'hook.': 'here', 'kick.': 'here' });

  const { id } = await push(() => true, true);
  expect(await look()).toMatchObject({ records: [], lastPush: { id, files: 3 } });
  game.replace(cardAt('jab'), '"Jab"', '"Poke"');
  await expect(undo(id)).rejects.toMatchObject(failure('refused', cardAt('jab')));
  expect(game.has(cardAt('kick'))).toBe(true);

  game.replace(cardAt('jab'), '"Poke"', '"Jab"');
  expect(await undo(id)).toBe(3);
  expect([contents(), await sides(), (await look()).lastPush]).toEqual([files, differences, undefined]);
  await expect(undo(id)).rejects.toMatchObject(failure('refused', 'undone already'));
});

test('Godot’s inf and nan are read as numbers, and stay in the file while other values change', async () => {
  const { game, set, push, sandbox } = await linked('godot');
  const endless = cardText('jab', 'Jab')
    .replace('range_max = 1', 'range_max = inf')
    .replace('value = 3', 'value = nan');
  game.write(cardAt('jab'), endless);
  expect(sandbox.cli('import', game.folder)).toMatchObject({
    status: 0,
    stdout: expect.stringContaining('range_max is inf, which counts as 128'),
  });
  set('cards', 'jab', 'cost=2', 'range=2-128');
  await push();
  expect(game.read(cardAt('jab'))).toMatch(/value = nan[^]*energy_cost = 2[^]*range_max = inf/);
  expect(game.read(cardAt('jab'))).toContain('range_min = 2');
});
