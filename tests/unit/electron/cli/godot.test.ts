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
