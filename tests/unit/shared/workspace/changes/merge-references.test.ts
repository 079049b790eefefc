import fc from 'fast-check';
import { expect, test } from 'vitest';
import { Failure } from '#shared/base/failure';
import type { MergeSide } from '#shared/base/json/merge';
import type { Kind } from '#shared/schema/kind';
import { mergeFiles } from '#shared/transfer/git/merge-files';
import { assign } from '#shared/workspace/commands/assign';
import { inSequence, type Command } from '#shared/workspace/commands/command';
import { duplicateRecords } from '#shared/workspace/commands/create';
import { deleteRecords } from '#shared/workspace/commands/delete';
import { findEntry, textOf, withChanges, type Workspace } from '#shared/workspace/workspace';
import { entry, having, newProblems, sample, seeded, textsOf } from '../../support';

const set =
  (kind: Kind, id: string, ...words: string[]): Command =>
  (workspace) =>
    assign(workspace, kind, id, words);
const copy = (kind: Kind, key: string) => duplicateRecords([{ kind, key }], 'en');
const remove = (kind: Kind, key: string) => deleteRecords(kind, [key], true);
const putIn = (deck: string, id: string) => set('decks', deck, `deck.0=${id}`);
const firstIn = (workspace: Workspace, deck: string) => entry(workspace, 'decks', deck).value.deck[0];

/** Without `side`, no choice is made. */
function merge(mine: Command[], theirs: Command[], side?: MergeSide) {
  const editsOf = (commands: Command[]) => new Map(inSequence(...commands)(sample).map(({ path, to }) => [path, to]));
  const edits = { mine: editsOf(mine), theirs: editsOf(theirs) };
  const paths = [...sample.files.keys(), ...edits.mine.keys(), ...edits.theirs.keys()];
  const { merged, open, questions, adjustments } = mergeFiles(
    new Map(paths.map((path) => [path, textOf(sample, path)])),
    edits,
    { picksFor: () => side && { '': side }, answerTo: () => side },
  );
  const asked = [...questions.map(({ question }) => question.label.en), ...open.map(({ path }) => path)];
  return { asked, adjustments, outcome: having(Object.fromEntries([...edits.mine, ...edits.theirs, ...merged])) };
}

const [cleave, twin] = ['warrior_cleave', 'warrior_cleave_copy'];
const copyAs = (name: string) => [copy('cards', cleave), set('cards', twin, `name=${name}`)];

test('two copies of one card are both kept, each in the deck that its maker put it in', () => {
  const { asked, outcome, adjustments } = merge(
    [...copyAs('Sweep'), putIn('berserker', twin)],
    [...copyAs('Reap'), putIn('shield_strike', twin)],
  );
  const nameIn = (deck: string) => entry(outcome, 'cards', firstIn(outcome, deck) ?? '').value.name;
  expect([asked, nameIn('berserker'), nameIn('shield_strike')]).toEqual([[], 'Sweep', 'Reap']);
  expect(adjustments).toMatchObject([{ id: twin, newId: `${twin}_2`, name: { en: 'Sweep' } }]);
  expect(newProblems(outcome)).toEqual([]);
});

test('so are two copies of a relic, while two copies that nobody changed are one', () => {
  const relic = (name: string) => [copy('relics', 'goldIdol'), set('relics', 'goldIdolCopy', `name=${name}`)];
  const { asked, outcome } = merge(relic('Mine'), relic('Theirs'));
  const names = ['goldIdolCopy', 'goldIdolCopy_2'].map((id) => entry(outcome, 'relics', id).value.name);
  expect([asked, names]).toEqual([[], ['Theirs', 'Mine']]);
  const same = merge([copy('cards', cleave)], [copy('cards', cleave)]);
  expect([same.asked, same.adjustments, same.outcome.files.size]).toEqual([[], [], sample.files.size + 1]);
});

test.for<[string, Command[], Command[]]>([
  ['a deck that did not have the card', [set('cards', cleave, 'id=sweep')], [putIn('shield_strike', cleave)]],
  [
    'a deck that the rename changed too',
    [set('cards', 'warrior_charge', 'id=rush')],
    [putIn('berserker', 'warrior_charge')],
  ],
  [
    'a deck, when the name and a value changed with the id',
    [set('cards', cleave, 'name=Sweep', 'cost=2'), set('cards', cleave, 'id=sweep')],
    [putIn('shield_strike', cleave)],
  ],
  ['a new card of the pool', [set('pools', 'warrior', 'id=fighter')], [copy('cards', cleave)]],
  ['a card with the tag', [set('tags', 'poison', 'id=venom')], [set('cards', cleave, 'tags=poison')]],
  ['a new encounter', [set('units', 'slime', 'id=ooze')], [copy('encounters', 'cellar_slime')]],
])('a rename on either side is followed into %s', ([, rename, use]) => {
  const inTurn = textsOf(withChanges(sample, inSequence(...use, ...rename)(sample)));
  for (const { asked, outcome } of [merge(rename, use), merge(use, rename)]) {
    expect(asked).toEqual([]);
    expect(textsOf(outcome)).toEqual(inTurn);
  }
});

test('two new ids for one card are one choice, which every deck follows', () => {
  const mine = [set('cards', cleave, 'id=sweep'), putIn('berserker', 'sweep')];
  const theirs = [set('cards', cleave, 'id=reap'), putIn('shield_strike', 'reap')];
  expect(merge(mine, theirs).asked).toEqual(['Cleave: Id']);
  const { outcome } = merge(mine, theirs, 'theirs');
  expect([firstIn(outcome, 'berserker'), firstIn(outcome, 'shield_strike')]).toEqual(['reap', 'reap']);
  expect([findEntry(outcome, 'cards', 'sweep'), newProblems(outcome)]).toEqual([undefined, []]);
});

test('a card that one deleted and the other put in a deck is kept, or taken out of the deck', () => {
  const sides: [Command[], Command[]] = [[remove('cards', cleave)], [putIn('shield_strike', cleave)]];
  expect(merge(...sides).asked).toEqual(['Cleave is deleted, but in use']);
  const stateAfter = (side: MergeSide) => {
    const { outcome } = merge(...sides, side);
    return [!!findEntry(outcome, 'cards', cleave), firstIn(outcome, 'shield_strike') === cleave, newProblems(outcome)];
  };
  expect(stateAfter('theirs')).toEqual([true, true, []]);
  expect(stateAfter('mine')).toEqual([false, false, []]);
});

test('two sound sets of edits never merge into a broken workspace, whichever side is chosen', () => {
  const id = fc.constantFrom(cleave, twin, 'warrior_charge', 'sweep');
  const step = fc.oneof(
    id.map((key) => copy('cards', key)),
    id.map((key) => remove('cards', key)),
    fc.tuple(id, id).map(([from, to]) => set('cards', from, `id=${to}`)),
    fc.tuple(id, fc.constantFrom('name=A', 'name=B', 'cost=3', 'tags=poison')).map((it) => set('cards', ...it)),
    fc.tuple(fc.constantFrom('berserker', 'shield_strike'), id).map((it) => putIn(...it)),
    fc.constantFrom(set('tags', 'poison', 'id=venom'), set('pools', 'warrior', 'id=fighter')),
  );
  const unlessRefused =
    (command: Command): Command =>
    (workspace) => {
      try {
        return command(workspace);
      } catch (error) {
        if (error instanceof Failure) return [];
        throw error;
      }
    };
  const steps = fc.array(step.map(unlessRefused), { minLength: 2, maxLength: 6 });
  const errorsIn = (workspace: Workspace) => newProblems(workspace).filter(({ severity }) => severity === 'error');
  fc.assert(
    fc.property(steps, steps, fc.constantFrom<MergeSide>('mine', 'theirs'), (mine, theirs, side) => {
      fc.pre([mine, theirs].every((own) => errorsIn(withChanges(sample, inSequence(...own)(sample))).length === 0));
      const { asked, outcome } = merge(mine, theirs, side);
      expect([asked, errorsIn(outcome).map(({ file, message }) => `${file}: ${message.en}`)]).toEqual([[], []]);
    }),
    seeded(20),
  );
});
