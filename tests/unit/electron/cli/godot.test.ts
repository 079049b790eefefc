import { existsSync, rmSync } from 'node:fs';
import { afterAll, expect, test } from 'vitest';
import { Sandbox } from '../../../support/sandbox';
import { cardFile } from '../../shared/transfer/godot/support';

const sandbox = new Sandbox();
afterAll(() => sandbox.dispose());
const { cli, read, write, inRoot } = sandbox;

const jab = '게임/resources/cards/mage/jab.tres';
const source = `\uFEFF${cardFile('card_name = "잽"; energy_cost = 2', 'value = 3').replaceAll('\n', '\r\n')}`;

test('inspect needs no workspace, and names the line of a fault', () => {
  write(jab, source);
  write('a.asset', '%YAML 1.1\n--- !u!114 &11400000\nMonoBehaviour:\n  Size: {x: 1.5, y: 1}\n');
  write('cut.tres', source.slice(0, -30));
  expect(JSON.parse(cli('inspect', jab).stdout)).toMatchObject({ card_name: '잽', effects: [{ value: 3 }] });
  expect(JSON.parse(cli('inspect', 'a.asset').stdout)).toEqual({ Size: { x: 1.5, y: 1 } });
  expect(cli('inspect', 'cut.tres')).toMatchObject({
    status: 2,
    stderr: expect.stringMatching(/^cardwright: cut.tres:13: .*\n$/),
  });
});

test('a project goes in and comes back with one byte changed, and no file is deleted unasked', () => {
  const spare = '게임/resources/cards/spare.tres';
  write(jab, source);
  write(spare, cardFile(''));
  write('게임/project.godot', '');
  write('게임/pool.gd', 'var cards = ["res://resources/cards/spare.tres"]\n');
  const inWorkspace = (...args: string[]) => cli('-C', 'ws', ...args);
  cli('init', 'ws', '--empty');
  expect(inWorkspace('import', '../게임').status).toBe(0);
  expect(JSON.parse(read('ws/cardwright.json'))).toMatchObject({ links: { godot: '../게임' } });

  write('ws/cards/mage/jab.json', read('ws/cards/mage/jab.json').replace('"cost": 2', '"cost": 3'));
  rmSync(inRoot('ws/cards/shared/spare.json'));
  const { status, stderr } = inWorkspace('export', 'godot', '--out', '../게임', '--overwrite');
  expect([status, stderr]).toEqual([0, expect.stringContaining('pool.gd:1: var cards')]);
  expect(read(jab)).toBe(source.replace('energy_cost = 2', 'energy_cost = 3'));
  expect(existsSync(inRoot(spare))).toBe(true);
});

test('a default is the script’s, when importing one file and when exporting', () => {
  const [script, card] = ['other/scripts/core/card_resource.gd', 'other/resources/cards/free.tres'];
  write('other/project.godot', '');
  write(script, 'extends Resource\nconst FREE = 0\n@export var card_name := ""\n@export var energy_cost: int = FREE\n');
  write(card, cardFile('card_name = "Free"'));
  cli('init', 'ws2', '--empty');
  expect(cli('-C', 'ws2', 'import', `../${card}`).status).toBe(0);
  expect(JSON.parse(read('ws2/cards/shared/free.json'))).toMatchObject({ cost: 0 });

  cli('-C', 'ws2', 'set', 'cards', 'free', 'cost=1');
  expect(cli('-C', 'ws2', 'export', 'godot', '--out', '../other', '--overwrite').status).toBe(0);
  expect(read(card)).toContain('energy_cost = 1');

  write(script, 'extends Resource\n@export var card_name := ""\n@export var mana := 0\n');
  write(card, cardFile('card_name = "Free"'));
  expect(cli('-C', 'ws2', 'import', '../other')).toMatchObject({
    status: 2,
    stderr: expect.stringMatching(/does not describe this game.*\(energy_cost\).*init DIR --from FOLDER/),
  });
});
