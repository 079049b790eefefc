import { join } from 'node:path';
import { describe, expect, test } from 'vitest';
import type { Json } from '#shared/base/json/value';
import { gameDataOf } from '#shared/battle/data';
import { runScenario } from '#shared/battle/run-scenario';
import { addFirstBattles } from '#shared/battle/sandbox/first-battles';
import { readScenario } from '#shared/battle/scenario';
import { checkWorkspace } from '#shared/checks/check';
import { changeInPlay } from '#shared/lab/change-in-play';
import { printNotation } from '#shared/rules/notation/parse';
import { asKind } from '#shared/schema/kind';
import { describeSchemaChange } from '#shared/workspace/changes/schema-changes';
import { assign } from '#shared/workspace/commands/assign';
import { inSequence } from '#shared/workspace/commands/command';
import { renameGameFile } from '#shared/workspace/commands/rename-in-game';
import { addUsualStatuses, rolesOf, setRoles, suggestedRoles } from '#shared/workspace/commands/set-roles';
import { vocabularyOf } from '#shared/workspace/vocabulary';
import { entriesOf, findEntry, openWorkspace, withChanges, type Workspace } from '#shared/workspace/workspace';
import { findGame, initFromGame } from '../../../../electron/services/game/content/create';
import { listedGame, scriptedGame } from '../../../support/card-game';
import { enterSandbox, startHost } from '../../../support/host';
import { filesIn, writeFiles } from '../../../support/small-game';
import { openWindow } from './game-window';

const asSuggested = (workspace: Workspace) =>
  inSequence(setRoles(suggestedRoles(workspace)), addUsualStatuses, addFirstBattles)(workspace);

async function setUp(files: Record<string, string>) {
  const { root: game, folder } = enterSandbox({});
  writeFiles(game, files);
  const found = await findGame(game);
  const ticked = found.tables.flatMap(({ key, isTicked }) => (isTicked ? key : []));
  const { root } = await initFromGame(join(folder, 'tables'), 'Tables', found, ticked);
  const window = await openWindow(root);
  await window.client.call('git.trust', { root });
  await window.edit(asSuggested);
  return { game, window };
}

const cardsOf = (workspace: Workspace) =>
  Object.fromEntries(
    entriesOf(workspace, 'cards').map(({ id, value, whyIdle }) => [
      id,
      whyIdle?.en ?? `${value.cost}: ${printNotation(value.effects, vocabularyOf(workspace), 'en')}`,
    ]),
  );

function failuresOf(workspace: Workspace, units: Json, steps: Json) {
  const { value, faults } = readScenario({ name: 'Test', mode: 'lane', units, steps });
  return faults ?? runScenario(gameDataOf(workspace), value).failures;
}

describe('a game whose cards list their effects', () => {
  test('plays on its own numbers, with its own hero and enemy, and says which card does not', async () => {
    const { game, window } = await setUp(listedGame);
    expect(cardsOf(window.workspace)).toEqual({
      jab: '1: DAMAGE 7',
      sweep: '2: DAMAGE 3 to all enemies + SHIELD 4',
      ward: 'No line says what DAMAGE_REDUCTION does.',
    });
    expect(findEntry(window.workspace, 'units', 'knight')?.value).toMatchObject({
      side: 'hero',
      hp: 30,
      energy: 2,
      deck: ['jab', 'jab', 'sweep'],
    });
    expect(entriesOf(window.workspace, 'encounters').map(({ value }) => value)).toMatchObject([
      { party: [{ unit: 'knight' }], enemies: [{ unit: 'wolf' }] },
    ]);
    const steps = [{ play: 'jab', target: 'wolf' }, { endTurn: true }, { expect: { 'wolf.hp': 13, 'knight.hp': 25 } }];
    expect(
      failuresOf(
        window.workspace,
        [
          { id: 'knight', unit: 'knight' },
          { id: 'wolf', unit: 'wolf' },
        ],
        steps,
      ),
    ).toEqual([]);
    expect(checkWorkspace(window.workspace).filter(({ kind }) => kind !== 'statuses')).toMatchObject([
      { kind: 'card', id: 'ward', rule: 'needs-code', file: 'game/ward.tres' },
    ]);
    expect(filesIn(game)).toEqual(listedGame);
    expect(
      inSequence(setRoles(rolesOf(window.workspace)), addUsualStatuses, addFirstBattles)(window.workspace),
    ).toEqual([]);
  });

  test('follows an edit and a rename, each of which is one change, and takes no edit that the game cannot hold', async () => {
    const { game, window } = await setUp(listedGame);
    const sweep = findEntry(window.workspace, 'cards', 'sweep');
    await window.set('card', 'jab', 'steps.0.amount=9');
    await window.set('cards', 'jab', 'cost=0');
    expect(cardsOf(window.workspace).jab).toBe('0: DAMAGE 9');
    expect(findEntry(window.workspace, 'cards', 'sweep')).toBe(sweep);
    expect(filesIn(game)['jab.tres']).toContain('mana_cost = 0');
    await expect(window.set('cards', 'jab', 'effects=DAMAGE 1')).rejects.toThrow('is a row of Card');

    const { records, schema } = await window.changes();
    expect(schema.map((change) => describeSchemaChange(change).en)).toContainEqual(
      expect.stringMatching(/^Card: .*role in battles/),
    );
    const changes = records.filter(({ after }) => after?.id === 'jab');
    expect(changes.map(({ kind }) => kind)).toEqual(['card']);
    expect(changeInPlay(window.workspace, changes[0]!, changes)).toMatchObject({
      kind: 'cards',
      fields: ['cost', 'effects'],
      before: { value: { cost: 1, effects: [{ amount: 7 }] } },
    });

    await window.set('card', 'ward', 'inBattle=SHIELD 3');
    expect(cardsOf(window.workspace).ward).toBe('1: SHIELD 3');
    await window.edit((workspace) => renameGameFile({ kind: asKind('monster'), key: 'wolf' }, 'hound')(workspace));
    expect(entriesOf(window.workspace, 'encounters')[0]?.value.enemies).toEqual([{ unit: 'hound' }]);
  });

  test('is offered with its counts, and a search for it can be cancelled', async () => {
    const { root: folder } = enterSandbox({});
    writeFiles(folder, listedGame);
    const { client } = startHost(folder);
    const cancelled = client.call('content.find', { folder });
    await client.call('content.cancel', { folder });
    await expect(cancelled).rejects.toThrow('Cancelled');
    const { tables } = await client.call('content.find', { folder });
    expect(tables.filter(({ isTicked }) => isTicked).map(({ name, count }) => `${name} ${count}`)).toEqual([
      'Card 3',
      'Hero 1',
      'Monster 1',
    ]);
  });
});

test('cards that are scripts are read from their texts, follow the scripts’ numbers, and get stand-ins', async () => {
  const { game, window } = await setUp(scriptedGame);
  expect(rolesOf(window.workspace).card?.lines?.brace).toBe('SHIELD [base_block]');
  expect(cardsOf(window.workspace).steal).toBe('Not understood: Take 1 of their hats.');
  expect(new Set(findEntry(window.workspace, 'units', 'stand_in_hero')?.value.deck)).toEqual(
    new Set(['brace', 'smash']),
  );
  // It wears itself off, and not the status whose rules it has.
  expect(JSON.stringify(findEntry(window.workspace, 'statuses', 'stunned')?.value.abilities)).toContain(
    '"status":"stunned"',
  );

  writeFiles(game, { 'smash.gd': scriptedGame['smash.gd']!.replace(':= 4', ':= 10') });
  await window.catchUp([], true);
  const units = [
    { id: 'hero', unit: 'stand_in_hero', deck: ['smash', 'smash'] },
    { id: 'foe', unit: 'stand_in_enemy' },
  ];
  const play = { play: 'smash', target: 'foe' };
  expect(failuresOf(window.workspace, units, [play, play, { expect: { 'foe.hp': 40 - 10 - 15 } }])).toEqual([]);
});

test('a team’s own table plays by one line over its columns', () => {
  const columns = [
    { key: '이름', type: 'text' },
    { key: '비용', type: 'text' },
    { key: '피해', type: 'whole' },
    { key: '방어도', type: 'whole' },
  ];
  const rows = { a: { 비용: '2', 피해: 6 }, b: { 비용: 'X', 피해: 0, 방어도: 5 }, c: { 비용: '많이', 피해: 1 } };
  let workspace = openWorkspace([
    {
      path: 'cardwright.json',
      text: JSON.stringify({ format: 2, name: 'Own', tables: [{ id: 'sheet', name: '카드 목록', columns }] }),
    },
    ...Object.entries(rows).map(([id, row]) => ({
      path: `records/sheet/${id}.json`,
      text: JSON.stringify({ id, ...row }),
    })),
  ]);
  workspace = withChanges(workspace, setRoles(suggestedRoles(workspace))(workspace));
  expect(cardsOf(workspace)).toEqual({
    a: '2: DAMAGE 6',
    b: expect.stringMatching(/^0: SHIELD 5/),
    c: expect.stringMatching(/^Cost: /),
  });
  expect(findEntry(workspace, 'cards', 'b')?.value.costsX).toBe(true);

  const role = { ...rolesOf(workspace).sheet!, line: 'DAMAGE [없는 열]' };
  workspace = withChanges(workspace, setRoles({ sheet: role })(workspace));
  expect(cardsOf(workspace).a).toBe('There is no column "없는 열".');
  workspace = withChanges(workspace, assign(workspace, asKind('sheet'), 'a', ['inBattle=DAMAGE [피해] x2']));
  expect(cardsOf(workspace).a).toBe('2: DAMAGE 6 x2');
});
