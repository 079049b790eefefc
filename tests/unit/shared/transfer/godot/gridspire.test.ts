import { describe, expect, test } from 'vitest';
import { playOut } from '#shared/battle/ai/policies';
import { gameDataOf } from '#shared/battle/data';
import { planBattle } from '#shared/battle/plan';
import { setupSchema } from '#shared/battle/setup';
import { startBattle } from '#shared/battle/start';
import { checkWorkspace } from '#shared/checks/check';
import { importReading } from '#shared/transfer/import/apply';
import { setFields } from '#shared/workspace/commands/set-fields';
import { entriesOf } from '#shared/workspace/workspace';
import { entry, run, sample } from '../../support';
import { applied, corpusFiles, exported, hasCorpus, imported, lineChanges, readingOf, setting } from './support';

describe.skipIf(!hasCorpus)('GridSpire’s own files', () => {
  const game = hasCorpus ? corpusFiles('gridspire') : {};
  const workspace = imported(game);
  const cards = entriesOf(workspace, 'cards');

  test('give 151 cards and 14 units, once', () => {
    expect([cards.length, entriesOf(workspace, 'units').length]).toEqual([151, 14]);
    expect(readingOf(game).notUnderstood).toEqual([]);
    expect(cards.flatMap(({ value }) => value.effects).filter(({ type }) => type === 'NEEDS_CODE')).toEqual([]);
    expect(importReading(readingOf(game, workspace))(workspace)).toEqual([]);
  });

  test('export back without a changed byte, also by way of the sample', () => {
    expect(exported(workspace, game)).toMatchObject({ files: [], questions: [], skipped: [] });
    const merged = imported(game, sample);
    expect(applied(game, exported(merged, game))).toMatchObject(game);
    expect(importReading(readingOf(game, merged))(merged)).toEqual([]);
  });

  test('one cost changes one line of one file', () => {
    const [file, ...others] = exported(setting(workspace, 'bash', 'cost=3'), game).files;
    expect(others).toEqual([]);
    expect(file?.content).toBe(game['resources/cards/bash.tres']?.replace('energy_cost = 2', 'energy_cost = 3'));
    expect(lineChanges(game[file!.path], String(file!.content))).toHaveLength(2);
  });

  test('every card imports back equal with an effect added, one removed and the rest reversed', () => {
    const edits = cards.flatMap((card) =>
      setFields([card], { effects: [{ type: 'PULL', amount: 2 }, ...card.value.effects.slice(1).toReversed()] })(
        workspace,
      ),
    );
    const edited = run(() => edits, workspace);
    const update = exported(edited, game);
    expect([update.files.length, update.skipped]).toEqual([151, []]);
    const back = imported(applied(game, update));
    for (const { id } of cards) expect(entry(back, 'cards', id).value).toEqual(entry(edited, 'cards', id).value);
  });

  test('check finds the 21 cards whose status never applies, and no other error', () => {
    const errors = checkWorkspace(workspace).filter(({ severity }) => severity === 'error');
    expect(errors.map(({ rule }) => rule)).toEqual(Array(21).fill('status-never-applies'));
    expect(errors.map(({ message }) => message.en.split(':')[0])).toEqual(
      expect.arrayContaining(['Sprint', 'Enfeeble', 'Ice Wall', 'War Stomp']),
    );
  });

  test('given decks, the units fight a battle to its end', () => {
    const withDecks = ['warrior', 'mage', 'rogue', 'goblin', 'slime', 'bandit'].reduce((within, id) => {
      const deck = cards.map((card) => card.id).filter((card) => card.startsWith(`${id}_`));
      return run(setFields([{ kind: 'units', key: id }], { deck }), within);
    }, workspace);
    const units = entriesOf(withDecks, 'units').flatMap(({ id, value }) =>
      value.deck.length > 0 ? { id, unit: id } : [],
    );
    for (const preset of ['designed', 'shipped']) {
      const battle = startBattle(planBattle(gameDataOf(withDecks), setupSchema.parse({ preset, units })));
      playOut(battle, 'greedy');
      expect(['victory', 'defeat']).toContain(battle.result);
    }
  });
});
