import { appendFileSync, existsSync, rmSync, writeFileSync } from 'node:fs';
import { expect, test } from 'vitest';
import type { UpdateChoices } from '#shared/transfer/git/merge-report';
import { failure, png, textsOf } from '../../../../support/host';
import {
  asJson,
  commitAll,
  edit,
  guard,
  script,
  share,
  stateOf,
  strike,
  strikeCard,
  team,
  valuesIn,
} from '../../../../support/team';

const done = (commits: number) => ({ commits, conflicts: [] });

test('a fast-forward keeps uncommitted and staged work as it was, merged by field where it meets the update', async () => {
  const { me, mate, client, getUpdates } = await team({ 'game/other.gd': 'a\n' });
  edit(mate, strike, { cost: 2 });
  edit(mate, guard, { cost: 2 });
  mate.write(script, 'new\n');
  mate.write('design/art/same.png', png(1, 1));
  share(mate);
  edit(me, strike, { name: 'Staged' });
  me.write('game/other.gd', 'b\n');
  me.git('add', '.');
  edit(me, strike, { rarity: 'rare' });
  me.write('design/art/same.png', png(1, 1));
  await client.exchange();

  expect(await getUpdates()).toEqual(done(1));
  expect(me.git('rev-parse', 'HEAD')).toBe(mate.git('rev-parse', 'HEAD'));
  expect(me.git('status', '--porcelain')).toBe(`MM ${strike}\nM  game/other.gd`);
  expect(valuesIn(me, strike)).toEqual({ ...strikeCard, cost: 2, name: 'Staged', rarity: 'rare' });
  expect(JSON.parse(me.git('show', `:${strike}`))).toEqual({ ...strikeCard, cost: 2, name: 'Staged' });
  expect(me.read(script)).toBe('new\n');
  expect(textsOf(await client.exchange())).toEqual({
    'cards/shared/guard.json': me.read(guard),
    'cards/shared/strike.json': me.read(strike),
  });
  expect(await getUpdates()).toEqual(done(0));
});

test('commits on both sides become a merge commit: data by field, code by line', async () => {
  const { me, mate, getUpdates } = await team();
  edit(mate, strike, { cost: 2 });
  mate.write(script, 'ONE\ntwo\nthree\nfour\nfive\n');
  share(mate);
  edit(me, strike, { rarity: 'rare' });
  me.write(script, 'one\ntwo\nthree\nfour\nFIVE\n');
  commitAll(me);
  const parents = [me, mate].map(({ git }) => git('rev-parse', 'HEAD')).join(' ');
  edit(me, strike, { name: 'Not yet' });

  expect(await getUpdates()).toEqual(done(1));
  expect(me.git('log', '-1', '--format=%P %an: %s')).toBe(`${parents} 김디자이너: Merge origin/main into main`);
  expect(JSON.parse(me.git('show', `HEAD:${strike}`))).toEqual({ ...strikeCard, cost: 2, rarity: 'rare' });
  expect(valuesIn(me, strike)).toMatchObject({ cost: 2, rarity: 'rare', name: 'Not yet' });
  expect(me.read(script)).toBe('ONE\ntwo\nthree\nfour\nFIVE\n');
  expect(me.git('status', '--porcelain')).toBe(` M ${strike}`);
});

test('one field, an edit against a deletion and an image are choices, and nothing changes until all are made', async () => {
  const image = 'design/art/a.png';
  const { me, mate, getUpdates } = await team({ [image]: png(1, 1) });
  edit(mate, strike, { cost: 2, name: 'Theirs' });
  rmSync(mate.inRoot(guard));
  mate.write(image, png(2, 2));
  share(mate);
  edit(me, strike, { cost: 3 });
  edit(me, guard, { cost: 3 });
  me.write(image, png(3, 3));
  commitAll(me);
  edit(me, strike, { name: 'Mine' });
  const before = stateOf(me);

  const { conflicts } = await getUpdates();
  expect(conflicts).toMatchObject([
    { path: 'cards/shared/guard.json', deletedBy: 'theirs' },
    { path: 'cards/shared/strike.json', uncommitted: false },
    { path: image, texts: null },
  ]);
  const [kept = '', cost = '', picture = ''] = conflicts.map(({ id }) => id);
  const choices: UpdateChoices = {
    [kept]: { '': 'mine' },
    [cost]: { '["cost"]': 'theirs' },
    [picture]: { '': 'theirs' },
  };
  const second = await getUpdates(choices);
  expect(second.conflicts).toMatchObject([{ path: 'cards/shared/strike.json', uncommitted: true }]);
  expect(stateOf(me)).toEqual(before);

  expect(await getUpdates({ ...choices, [second.conflicts[0]?.id ?? '']: { '["name"]': 'mine' } })).toEqual(done(1));
  expect(valuesIn(me, strike)).toMatchObject({ cost: 2, name: 'Mine' });
  expect(valuesIn(me, guard)).toMatchObject({ cost: 3 });
  expect(me.read(image)).toBe(mate.read(image));
  expect(me.git('status', '--porcelain')).toBe(` M ${strike}`);
});

test('a choice does not hold for a value that arrived after it was made', async () => {
  const { me, mate, getUpdates } = await team();
  edit(mate, strike, { cost: 2 });
  share(mate);
  edit(me, strike, { cost: 3 });
  const [id = ''] = (await getUpdates()).conflicts.map((conflict) => conflict.id);
  edit(mate, strike, { cost: 4 });
  share(mate);
  expect((await getUpdates({ [id]: { '': 'theirs' } })).conflicts).toHaveLength(1);
});

test.for(['committed', 'uncommitted'])('an edit follows a card that a teammate moved: %s', async (state) => {
  const { me, mate, getUpdates } = await team();
  const moved = 'design/cards/mage/strike.json';
  rmSync(mate.inRoot(strike));
  mate.write(moved, asJson({ ...strikeCard, pool: 'mage' }));
  share(mate);
  edit(me, strike, { cost: 3 });
  if (state === 'committed') commitAll(me);

  expect(await getUpdates()).toEqual(done(1));
  expect(existsSync(me.inRoot(strike))).toBe(false);
  expect(valuesIn(me, moved)).toMatchObject({ pool: 'mage', cost: 3 });
  expect(me.git('status', '--porcelain')).toBe(state === 'committed' ? '' : ` M ${moved}`);
});

test('with autocrlf, files keep CRLF and commits keep LF', async () => {
  const { me, mate, getUpdates } = await team();
  appendFileSync(me.gitConfigFile, '[core]\n\tautocrlf = true\n');
  rmSync(me.inRoot('design/cards'), { recursive: true });
  me.git('checkout', '.');
  edit(mate, strike, { cost: 2 });
  edit(mate, guard, { cost: 2 });
  share(mate);
  me.write(guard, me.read(guard).replace('common', 'rare'));
  commitAll(me);
  me.write(strike, me.read(strike).replace('common', 'rare'));

  expect(await getUpdates()).toEqual(done(1));
  for (const path of [strike, guard]) {
    expect(me.read(path)).toBe(mate.read(path).replace('common', 'rare').replaceAll('\n', '\r\n'));
    expect(me.git('show', `HEAD:${path}`)).not.toContain('\r');
  }
  expect(me.git('status', '--porcelain')).toBe(` M ${strike}`);
});

test('each obstacle is refused with its reason, and changes nothing', async () => {
  const { me, mate, host, root, getUpdates } = await team();
  mate.write(script, 'theirs\n');
  share(mate);
  edit(me, strike, { cost: 3 });
  commitAll(me);
  const expectRefusal = async (words: string, remedy?: string) => {
    const before = stateOf(me);
    expect(await host.call('remote.update', { root, choices: {} })).toMatchObject({
      failure: { text: { en: expect.stringContaining(words) }, remedy },
    });
    expect(stateOf(me)).toEqual(before);
  };

  me.write(script, 'mine\n');
  await expect(getUpdates()).rejects.toMatchObject(failure('refused', script));
  expect(me.read(script)).toBe('mine\n');
  me.git('checkout', script);

  for (const [marker, words, remedy] of [
    ['MERGE_HEAD', 'under way'],
    ['index.lock', 'index.lock', 'removeIndexLock'],
  ] as const) {
    me.write(`.git/${marker}`, me.git('rev-parse', 'HEAD'));
    await expectRefusal(words, remedy);
    rmSync(me.inRoot(`.git/${marker}`));
  }

  me.git('checkout', '--detach');
  await expectRefusal('not on a branch');
  me.git('checkout', 'main');

  mate.write('game/level', 'a file');
  share(mate);
  me.write('game/level/one', 'in a folder');
  commitAll(me);
  me.git('fetch');
  await expectRefusal('game/level');

  writeFileSync(me.gitConfigFile, '');
  await expectRefusal('name and email', 'setIdentity');
});
