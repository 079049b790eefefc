import { chmodSync, cpSync, renameSync, rmSync } from 'node:fs';
import { join } from 'node:path';
import iconv from 'iconv-lite';
import { describe, expect, test, vi } from 'vitest';
import { verbatim } from '#shared/base/text';
import { checkWorkspace } from '#shared/checks/check';
import { asKind } from '#shared/schema/kind';
import { invertChanges } from '#shared/storage/files';
import { assign } from '#shared/workspace/commands/assign';
import { changeColumn, newColumn } from '#shared/workspace/commands/change-columns';
import { removeTable } from '#shared/workspace/commands/change-tables';
import { inSequence } from '#shared/workspace/commands/command';
import { createRecord, duplicateRecords } from '#shared/workspace/commands/create';
import { deleteRecords } from '#shared/workspace/commands/delete';
import { enterCells } from '#shared/workspace/commands/enter-cells';
import { findMatches } from '#shared/workspace/commands/find-matches';
import { addGameTables } from '#shared/workspace/commands/game-tables';
import { removeGameUses, renameGameFile } from '#shared/workspace/commands/rename-in-game';
import { replaceMatches } from '#shared/workspace/commands/replace-matches';
import { carryOut } from '#shared/workspace/commands/schema-plan';
import { findGame } from '../../../../electron/services/game/content/create';
import { change, failure } from '../../../support/host';
import { cardFile, filesIn, smallGame, writeFiles } from '../../../support/small-game';
import { openedGame, openWindow } from './game-window';

const [card, items] = [asKind('card'), asKind('items')];
const rating = { key: 'rating', name: verbatim('Rating'), type: 'whole' } as const;

describe('opening', () => {
  test('offers each family and sheet, lists their values, and writes nothing in the game', async () => {
    const { found, window, game } = await openedGame();
    expect(found.tables.map(({ name, count, isTicked }) => [name, count, isTicked])).toEqual([
      ['Card', 3, true],
      ['items', 3, true],
      ['Deck', 1, true],
      ['words', 1, false],
    ]);
    expect(window.list('card')[1]).toEqual({
      id: 'bolt',
      file: 'cards/bolt.tres',
      values: { $class: 'Spell', id: '', title: 'Bolt', cost: 1, weight: 1, kind: 'ATTACK', steps: [], mana: 5 },
    });
    expect(window.list('items').map(({ values }) => values)).toEqual([
      { id: 'rope', name: 'Rope', price: 1.5, sold: true },
      { id: 'lamp', name: 'Lamp, oil', price: 12, sold: false },
      { id: 'key', name: 'Key', price: null, sold: false },
    ]);
    expect(checkWorkspace(window.workspace)).toEqual([]);
    expect(filesIn(game)).toEqual(smallGame);
  });

  test('finds the project below the folder or around it, and says when there is none', async () => {
    const { sandbox, game } = await openedGame();
    writeFiles(sandbox.folder, { 'Assets/logo.png': '' });
    const above = await findGame(sandbox.folder);
    expect([above.project, above.tables[1]?.key]).toEqual([game, '내 게임/Grid Spire/data/items.csv']);
    expect((await findGame(join(game, 'cards'))).folder).toBe(game);
    await expect(findGame(sandbox.configFolder)).rejects.toMatchObject(failure('invalid', 'no Godot or Unity project'));
  });

  test('warns of what may make the game see other values, and blames a file too damaged to place', async () => {
    const { window } = await openedGame(undefined, {
      'scripts/card.gd': `${smallGame['scripts/card.gd']}@export var odd: int = = 2\n`,
      'cards/block.tres': cardFile('Block', '# dear\ncost = 3\n', 'bblock1'),
      'cards/cut.tres': '[gd_resource type="Res',
    });
    const doubts = checkWorkspace(window.workspace).filter(({ rule }) => rule === 'doubtful-game-file');
    expect(doubts.map(({ file, line }) => `${file}:${line}`).sort()).toEqual([
      'game/cards/block.tres:8',
      'game/scripts/card.gd:14',
    ]);
    await expect(window.set('card', 'cut', 'cost=1')).rejects.toThrow('no closing quote');
  });

  test('tells two files of one name apart by their folders', async () => {
    const { window } = await openedGame(undefined, { 'old/slash.tres': cardFile('Old', '', 'bold111') });
    expect(window.list('card').map(({ id }) => id)).toEqual(['block', 'bolt', 'cards.slash', 'old.slash']);
  });

  test('shows what the engine changes: values, scripts, new files and new classes', async () => {
    const { window, game } = await openedGame();
    writeFiles(game, {
      'cards/slash.tres': cardFile('Cut', '', 'bslash1'),
      'scripts/spell.gd': `${smallGame['scripts/spell.gd']}@export var school := "fire"\n`,
      'scripts/relic.gd': 'class_name Relic\nextends Resource\n@export var title := ""\n',
      'relics/new/ring.tres': cardFile('Ring', '', 'bring11', 'relic'),
    });
    rmSync(join(game, 'cards/block.tres'));
    await vi.waitFor(async () => {
      expect(window.events).toContain('workspaceChanged');
      await window.catchUp();
      expect(window.list('card')).toMatchObject([{ values: { school: 'fire' } }, { values: { title: 'Cut' } }]);
      expect(window.list('relic')).toMatchObject([{ id: 'ring' }]);
    }, 5000);
  });

  test('lists a file that cannot be parsed, and never overwrites it', async () => {
    const broken = cardFile('Slash', 'cost = [1,\n', 'bslash1');
    const { window, sandbox } = await openedGame(undefined, {
      'cards/slash.tres': broken,
      'data/items.csv': 'id,name\n1,"a\n2,b\n',
    });
    expect(
      checkWorkspace(window.workspace)
        .map(({ file, rule }) => [file, rule])
        .sort((a, b) => String(a).localeCompare(String(b))),
    ).toEqual([
      ['game/cards/slash.tres', 'broken-game-file'],
      ['game/data/items.csv', 'broken-game-file'],
    ]);
    await expect(window.set('card', 'slash', 'cost=2')).rejects.toThrow('until it is mended');
    await expect(window.edit(createRecord(items, '3', {}))).rejects.toThrow('until it is mended');
    await expect(
      window.catchUp([change('game/cards/slash.tres', broken, smallGame['cards/slash.tres']!)]),
    ).rejects.toMatchObject({ code: 'refused' });
    expect(sandbox.read('cards/slash.tres')).toBe(broken);
  });
});

describe('editing', () => {
  test('a value that is set back gets its bytes back, in any order and in another process', async () => {
    const { window, sandbox, root, game } = await openedGame();
    await window.set('card', 'slash', 'weight=3', 'cost=4');
    await window.set('card', 'block', 'cost=2');
    expect(sandbox.read('cards/block.tres')).toBe(smallGame['cards/block.tres']?.replace('12', '2'));
    const later = await openWindow(root);
    await later.set('card', 'slash', 'weight=2.5');
    expect(sandbox.read('cards/slash.tres')).toMatch(/cost = 4\n[^]*weight = 2\.50\n|weight = 2\.50\n[^]*cost = 4\n/);
    await later.set('card', 'slash', 'cost=1');
    // It is past the script's range, but it is what the file had.
    await later.set('card', 'block', 'cost=12');
    expect(filesIn(game)).toEqual(smallGame);
  });

  test.each([
    ['cost=10', '9'],
    ['kind=POWER', 'not one of'],
    ['mana=2', 'no such'],
    ['steps.3=1', 'item'],
    ['$class=Spell', 'keeps its class'],
  ])('refuses %s', async (assignment, words) => {
    const { window } = await openedGame();
    await expect(window.set('card', 'slash', assignment)).rejects.toThrow(new RegExp(words, 'i'));
  });

  test("a script's own id is a value like any other, and a reference must name a file", async () => {
    const { window } = await openedGame();
    await window.set('card', 'slash', 'id=cut');
    expect(window.list('card')[2]).toMatchObject({ id: 'slash', values: { id: 'cut' } });
    await expect(window.set('deck', 'starter', 'cards.0=cards/none.tres')).rejects.toThrow('no file cards/none.tres');
  });

  test('a paste hands back the cells that do not fit, and saves the rest', async () => {
    const { window } = await openedGame();
    const rows = ['bolt', 'slash'].map((key) => ({ key, texts: { mana: '7', cost: key === 'bolt' ? '99' : '2' } }));
    const { changes, rejected } = enterCells(window.workspace, card, rows);
    await window.catchUp(changes);
    expect(rejected.map(({ key, field }) => `${key}.${field}`)).toEqual(['bolt.cost', 'slash.mana']);
    expect(window.list('card').slice(1)).toMatchObject([{ values: { mana: 7, cost: 1 } }, { values: { cost: 2 } }]);
  });

  test('find and replace reaches records and sheets alike', async () => {
    const { window, sandbox } = await openedGame();
    const matches = findMatches(window.workspace, { what: 'text', text: 'la', matchCase: false, wholeWord: false });
    await window.edit(
      replaceMatches(
        matches.filter(({ column }) => ['title', 'name'].includes(column.key)),
        'Tu',
      ),
    );
    expect(sandbox.read('cards/slash.tres')).toBe(smallGame['cards/slash.tres']?.replace('Slash', 'STush'));
    expect(sandbox.read('data/items.csv')).toBe(smallGame['data/items.csv']?.replace('Lamp', 'Tump'));
  });

  test('a sheet is patched cell by cell', async () => {
    const { window, sandbox, game } = await openedGame();
    await window.set('items', 'rope', 'price=2', 'name=Cord', 'sold=false');
    await window.set('items', 'key', 'sold=true', 'name=A "big"\nkey');
    expect(sandbox.read('data/items.csv')).toBe(
      'id,name,price,sold\r\nrope,"Cord",2,FALSE\r\nlamp,"Lamp, oil",12,FALSE\r\nkey,"A ""big""\r\nkey",,TRUE',
    );
    await window.set('items', 'rope', 'price=1.5', 'name=Rope', 'sold=true');
    await window.set('items', 'key', 'sold=false', 'name=Key');
    expect(filesIn(game)).toEqual(smallGame);

    await window.edit(createRecord(items, 'map', { name: 'Map', price: 3 }));
    await window.set('items', 'lamp', 'id=torch');
    await window.edit(deleteRecords(items, ['rope'], false));
    expect(sandbox.read('data/items.csv')).toBe(
      'id,name,price,sold\r\ntorch,"Lamp, oil",12,FALSE\r\nkey,Key\r\nmap,Map,3,FALSE',
    );
  });

  test.each([
    ['cp949', '밧줄', '똠방각하'],
    ['shift_jis', 'これは日本語の説明です。とても丈夫なロープで、どこでも使えます。', '地図'],
    ['utf-16le', '밧줄', '😀'],
  ])('a sheet in %s stays in it', async (encoding, name, other) => {
    const sheet = (word: string) =>
      iconv.encode(`id;name\nrope;${word}\n`, encoding, { addBOM: encoding === 'utf-16le' });
    const { window, bytes } = await openedGame(undefined, { 'data/items.csv': sheet(name) });
    expect(window.entry('items', 'rope').fields.name).toBe(name);
    for (const word of ['plain', other, name]) {
      await window.set('items', 'rope', `name=${word}`);
      expect(bytes('data/items.csv')).toEqual(sheet(word));
    }
    // Refused as it is typed. Only at saving, it would hold up every later edit.
    if (encoding !== 'utf-16le')
      expect(() => assign(window.workspace, items, 'rope', ['name=😀'])).toThrow('has no "😀"');
  });

  test('a sheet’s keys may be sentences, and may differ only in case', async () => {
    const sheet = 'keys,ko\nSure?,정말\nOK,확인\nOk,좋아\n';
    const { window, bytes } = await openedGame(undefined, { 'data/items.csv': sheet });
    expect(checkWorkspace(window.workspace)).toEqual([]);
    await window.set('items', 'Sure?', 'keys=Yes/No...');
    await window.set('items', 'Ok#2', 'ko=응');
    await window.set('items', 'Yes/No...', 'keys=Sure?');
    expect(bytes('data/items.csv').toString()).toBe(sheet.replace('좋아', '응'));
  });

  test('adds, copies, renames and deletes files, and undoing each restores the game', async () => {
    const { window, sandbox, root, game } = await openedGame();
    const steps = [await window.edit(createRecord(card, 'fire', { $class: 'Spell', title: 'Fire', mana: 4 }))];
    expect(window.entry('card', 'fire').raw).toMatchObject({ $class: 'Spell', id_: 'fire', mana: 4, cost: 1 });
    steps.push(await window.edit(duplicateRecords([window.entry('card', 'slash')], 'en')));
    expect(sandbox.read('cards/slash_copy.tres')).toMatch(/id = "slash_copy"\nweight = 2\.50/);
    expect(sandbox.read('cards/slash_copy.tres')).not.toContain('bslash1');

    const users = await window.client.call('content.uses', { root, files: ['game/cards/slash.tres'] });
    expect(users).toEqual(['game/decks/starter.tres', 'game/main.tscn', 'game/scripts/main.gd']);
    await window.catchUp();
    steps.push(await window.edit(renameGameFile(window.entry('card', 'slash'), 'cut')));
    for (const user of users)
      expect(sandbox.read(user.slice(5))).toBe(smallGame[user.slice(5)]?.replace('slash.tres', 'cut.tres'));
    expect(window.entry('deck', 'starter').raw.cards).toEqual(['cards/cut.tres', 'cards/block.tres']);

    steps.push(
      await window.edit(
        inSequence(removeGameUses([window.entry('card', 'cut')], users), deleteRecords(card, ['cut'], true)),
      ),
    );
    expect(window.entry('deck', 'starter').raw.cards).toEqual(['cards/block.tres']);
    for (const step of steps.toReversed()) await window.catchUp(invertChanges(step));
    expect(filesIn(game)).toEqual(smallGame);
  });

  test('a value that is set back after a rename does not bring the old path back with it', async () => {
    const { window, sandbox, root } = await openedGame();
    await window.edit(renameGameFile(window.entry('card', 'slash'), 'cut'));
    const followed = sandbox.read('decks/starter.tres');
    for (const each of [window, await openWindow(root)]) {
      await each.set('deck', 'starter', 'cards.1=cards/bolt.tres');
      await each.set('deck', 'starter', 'cards.1=cards/block.tres');
      expect(sandbox.read('decks/starter.tres')).toBe(followed);
    }
  });

  test('a sheet with numbered ids goes on counting, and one without ids holds no values of her own', async () => {
    const { window, sandbox } = await openedGame(undefined, {
      'data/items.csv': 'ID,name\n7,Rope\n',
      'waves.csv': 'foe,count\nrat,1\nrat,2\n',
    });
    await window.edit(duplicateRecords([window.entry('items', '7')], 'en'));
    expect(sandbox.read('data/items.csv')).toMatch(/^ID,name\n7,Rope\n8,.*Rope.*\n$/);
    await expect(window.set('items', '7', 'ID=x')).rejects.toThrow('whole numbers');
    await window.edit(carryOut(newColumn(asKind('waves'), rating)));
    await expect(window.set('waves', '2', 'rating=1')).rejects.toThrow('tells the rows');
  });

  test('her own columns are kept in the workspace, and find a file that the engine has moved', async () => {
    const { window, game } = await openedGame();
    await window.edit(carryOut(newColumn(card, rating)));
    await window.edit(
      carryOut(newColumn(card, { key: 'worth', name: verbatim('Worth'), type: 'formula', formula: 'rating + cost' })),
    );
    expect((await window.set('card', 'slash', 'rating=4')).map(({ path }) => path)).toEqual([
      'records/card/slash.json',
    ]);
    await window.edit(carryOut(changeColumn(card, 'rating', { ...rating, key: 'stars' })));
    expect(filesIn(game)).toEqual(smallGame);
    renameSync(join(game, 'cards/slash.tres'), join(game, 'decks/cut.tres'));
    await window.catchUp([], true);
    expect(window.entry('card', 'cut').fields).toMatchObject({ stars: 4, worth: 5, title: 'Slash' });
    expect(() => changeColumn(card, 'cost', rating)(window.workspace)).toThrow("the game's own column");
    rmSync(join(game, 'decks/cut.tres'));
    await window.catchUp([], true);
    expect(checkWorkspace(window.workspace)).toMatchObject([{ severity: 'warning', file: 'records/card/slash.json' }]);
  });

  test("removing a table leaves the game's files, and it stays out until it is added again", async () => {
    const { window, game } = await openedGame();
    await window.edit(carryOut(removeTable(card)));
    expect([window.workspace.schema.byId.has('card'), filesIn(game)]).toEqual([false, smallGame]);
    await window.edit(addGameTables(['Card', 'addons/tool/words.csv']));
    expect([window.list('card').length, window.list('words').length]).toEqual([3, 1]);
  });
});

describe('the gate', () => {
  test("someone else's workspace writes into the game only once the folder is confirmed", async () => {
    const { sandbox, root, game } = await openedGame();
    const theirs = join(sandbox.folder, 'theirs');
    cpSync(root, theirs, { recursive: true });
    const window = await openWindow(theirs);
    const slash = smallGame['cards/slash.tres']!;
    await expect(window.set('card', 'slash', 'cost=2')).rejects.toThrow('Nothing is written into');
    await expect(window.catchUp([change('game/cards/slash.tres', slash, `${slash}cost = 2\n`)])).rejects.toThrow(
      'Nothing is written into',
    );
    expect(filesIn(game)).toEqual(smallGame);
    await expect(window.client.call('content.confirm', { root: theirs, folder: sandbox.folder })).rejects.toMatchObject(
      { code: 'refused' },
    );
    await window.client.call('content.confirm', { root: theirs, folder: game });
    await window.catchUp();
    await window.set('card', 'slash', 'cost=2');
    expect(sandbox.read('cards/slash.tres')).toContain('cost = 2');
  });

  test.each([
    change('game/scripts/main.gd', smallGame['scripts/main.gd']!, 'extends Node\n'),
    change('game/scripts/new.gd', null, 'extends Node\n'),
    change('game/../out.tres', null, ''),
    change('game/.git/config', null, ''),
    change('game.json', null, '{}'),
  ])('writes nothing but content: $path', async (edit) => {
    const { window, game } = await openedGame();
    await expect(window.catchUp([edit])).rejects.toThrow(/./);
    expect(filesIn(game)).toEqual(smallGame);
  });

  test('an edit that cannot be written yet waits in the journal for the next start', async () => {
    const { window, sandbox, root } = await openedGame();
    chmodSync(sandbox.inRoot('cards/slash.tres'), 0o444);
    await window.set('card', 'slash', 'cost=2');
    expect(sandbox.read('cards/slash.tres')).not.toContain('cost = 2');
    chmodSync(sandbox.inRoot('cards/slash.tres'), 0o644);
    await openWindow(root);
    expect(sandbox.read('cards/slash.tres')).toContain('cost = 2');
  });
});
