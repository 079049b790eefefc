import { cpSync } from 'node:fs';
import { expect, test } from 'vitest';
import type { Trace } from '#shared/stage/trace';
import { enterSandbox } from '../../../support/host';

function sample() {
  const sandbox = enterSandbox({});
  cpSync('data/gridspire', sandbox.root, { recursive: true });
  return sandbox;
}

test('--json has every frame and hit, facing left, with the clone, and enemies at negative places', () => {
  const { status, stdout, stderr } = sample().cli(
    ...'trace a05 --facing left --enemy -9,0 --enemy -2,0 --enemy=(−9,1) --with A10 --json'.split(' '),
  );
  const { frames, hits } = JSON.parse(stdout) as Trace;
  expect([status, stderr, frames.length]).toEqual([0, '', 41]);
  expect(frames[0]).toEqual({
    frame: 0,
    boxes: [{ center: [0, -0.2], size: [4.8, 1.2] }],
    fx: [{ position: [-0.2, -1.4], rotation: 0, scale: 0.5, flipX: true, alpha: 1 }],
  });
  expect(hits).toEqual([{ frame: 10, enemy: 1, damage: 10, kind: 'hit', by: 'player' }]);
  expect(frames[40]?.boxes).toEqual([{ center: [1, -0.2], size: [4.8, 1.2] }]);
});

test('the table follows the files, and says what it could not use or finish', () => {
  const { cli, read, write } = sample();
  write('skills/A02.json', read('skills/A02.json').replace('"BaseDamage": 12', '"BaseDamage": 20'));
  write('stage/skills/A02.json', '{ "preview": { "tickShare": 0.1 } }');
  const { stdout } = cli('trace', 'A02', '--enemy', '3,0');
  expect(stdout).toMatch(/^13 +\(1\.8, 0\) 1\.5×1 .* enemy 0: 20$/m);
  expect(stdout).toContain('1 hit, 6 ticks, 32 damage in 194 frames.');

  write('skills/A01.json', '{ "id": "A01", "fields": { "ProjectileSpeed": 0, "MaxRange": "far" } }');
  expect(cli('trace', 'A01').stderr).toMatch(/skills\/A01\.json: MaxRange is not valid[^]*after 120 seconds/);
});

test.for([
  ['A5', 'Did you mean A05?'],
  ['A05 --with nothing', 'no skill "nothing"'],
  ['A05 --facing up', 'left or right'],
  ['A05 --enemy 3,', '--enemy takes X,Y'],
  ['A05 --enemy 1e999,0', '--enemy takes X,Y'],
] as const)('`trace %s` exits 2', ([args, words]) => {
  const result = sample().cli('trace', ...args.split(' '));
  expect(result).toEqual({ status: 2, stdout: '', stderr: expect.stringContaining(words) });
});
