import { spawnSync } from 'node:child_process';
import { existsSync, rmSync } from 'node:fs';
import { expect, test } from 'vitest';
import { png } from '../../../../support/host';
import type { Sandbox } from '../../../../support/sandbox';
import { asJson, commitAll, edit, share, stateOf, strike, strikeCard, team, valuesIn } from '../../../../support/team';

const deck = 'design/decks/basic.json';
const fileOf = (id: string) => `design/cards/shared/${id}.json`;
const withDeck = () => team({ [deck]: asJson({ id: 'basic', name: 'Basic', deck: ['guard'] }) });
const add = (pc: Sandbox, id: string, name: string) => pc.write(fileOf(id), asJson({ ...strikeCard, id, name }));

function renameStrike(pc: Sandbox): void {
  rmSync(pc.inRoot(strike));
  add(pc, 'slash', 'Strike');
}
const urlOf = (size: number) => `data:image/png;base64,${png(size, size).toString('base64')}`;
const useStrike = (pc: Sandbox) => edit(pc, deck, { deck: ['guard', 'strike'] });

test.for([
  ['their rename, into my committed deck', renameStrike, useStrike, true],
  ['their rename, into my uncommitted deck', renameStrike, useStrike, false],
  ['my committed rename, into their deck', useStrike, renameStrike, true],
  ['my uncommitted rename, into their deck', useStrike, renameStrike, false],
] as const)('an update follows %s', async ([, theirs, mine, isCommitted]) => {
  const { me, mate, getUpdates } = await withDeck();
  theirs(mate);
  share(mate);
  mine(me);
  if (isCommitted) commitAll(me);

  expect(await getUpdates()).toEqual({ commits: 1, conflicts: [] });
  expect(valuesIn(me, deck)).toMatchObject({ deck: ['guard', 'slash'] });
  expect(existsSync(me.inRoot(strike))).toBe(false);
  if (isCommitted) expect(me.git('status', '--porcelain')).toBe('');
  else expect([me.git('rev-parse', 'HEAD'), me.git('diff', '--cached')]).toEqual([mate.git('rev-parse', 'HEAD'), '']);
});

test('my uncommitted edits go with my copy when it gets another id, even one that I have given out since', async () => {
  const { me, mate, getUpdates } = await withDeck();
  add(mate, 'strike_copy', 'Theirs');
  share(mate);
  add(me, 'strike_copy', 'Mine');
  commitAll(me);
  edit(me, fileOf('strike_copy'), { cost: 3 });
  add(me, 'strike_copy_2', 'Later');
  edit(me, deck, { deck: ['strike_copy', 'strike_copy_2'] });

  expect((await getUpdates()).adjustments).toMatchObject([
    { id: 'strike_copy', newId: 'strike_copy_2' },
    { id: 'strike_copy_2', newId: 'strike_copy_3' },
  ]);
  expect(['strike_copy', 'strike_copy_2', 'strike_copy_3'].map((id) => valuesIn(me, fileOf(id)))).toMatchObject([
    { name: 'Theirs', cost: 1 },
    { name: 'Mine', cost: 3 },
    { name: 'Later', cost: 1 },
  ]);
  expect(valuesIn(me, deck)).toMatchObject({ deck: ['strike_copy_2', 'strike_copy_3'] });
  expect(JSON.parse(me.git('show', `HEAD:${fileOf('strike_copy_2')}`))).toMatchObject({ name: 'Mine', cost: 1 });
  expect(me.git('diff', '--cached')).toBe('');
});

test('a deleted card that my deck has begun to use waits for a choice, and so does an image, with both versions', async () => {
  const image = 'design/art/그림.png';
  const { me, mate, getUpdates } = await team({ [deck]: asJson({ id: 'basic', deck: [] }), [image]: png(1, 1) });
  rmSync(mate.inRoot(strike));
  mate.write(image, png(2, 2));
  share(mate);
  useStrike(me);
  me.write(image, png(3, 3));
  commitAll(me);
  const before = stateOf(me);

  const { conflicts } = await getUpdates();
  expect(conflicts).toMatchObject([
    { question: { label: { en: 'Strike is deleted, but in use' } } },
    { images: { mine: urlOf(3), theirs: urlOf(2) } },
  ]);
  expect(stateOf(me)).toEqual(before);
  await getUpdates(Object.fromEntries(conflicts.map(({ id }) => [id, { '': 'mine' }])));
  expect([valuesIn(me, strike), me.git('status', '--porcelain')]).toEqual([strikeCard, '']);
});

const hasLfs = spawnSync('git', ['lfs', 'version']).status === 0;

test.runIf(hasLfs)('images under Git LFS are shown too', async () => {
  const image = 'design/art/a.png';
  const { me, mate, getUpdates } = await team({ '.gitattributes': '*.png filter=lfs diff=lfs merge=lfs -text\n' });
  for (const pc of [me, mate]) pc.git('lfs', 'install');
  mate.write(image, png(2, 2));
  share(mate);
  me.write(image, png(3, 3));
  commitAll(me);
  expect(me.git('show', `HEAD:${image}`)).toContain('git-lfs');
  expect((await getUpdates()).conflicts).toMatchObject([{ images: { mine: urlOf(3), theirs: urlOf(2) } }]);
});

const picture = 'design/art/old.png';
const deletePicture = (pc: Sandbox) => rmSync(pc.inRoot(picture));
const usePicture = (pc: Sandbox) => edit(pc, strike, { art: 'art/old.png' });

test.for([
  ['they deleted and my commit uses', deletePicture, usePicture, true, ''],
  ['they deleted and my edit uses', deletePicture, usePicture, false, ` M ${strike}\n?? design/art/`],
  ['I deleted and they use', usePicture, deletePicture, true, ''],
] as const)('an update keeps a picture that %s, and no other', async ([, theirs, mine, isCommitted, status]) => {
  const unused = 'design/art/unused.png';
  const { me, mate, getUpdates } = await team({ [picture]: png(2, 2), [unused]: png(3, 3) });
  theirs(mate);
  rmSync(mate.inRoot(unused));
  share(mate);
  mine(me);
  if (isCommitted) commitAll(me);

  expect(await getUpdates()).toEqual({ commits: 1, conflicts: [] });
  expect([picture, unused].map((path) => existsSync(me.inRoot(path)))).toEqual([true, false]);
  expect(me.git('status', '--porcelain')).toBe(status);
});
