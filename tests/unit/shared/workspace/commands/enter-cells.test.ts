import { expect, test } from 'vitest';
import { enterCells } from '#shared/workspace/commands/enter-cells';
import { changedLines, entry, having, run, sample } from '../../support';

test('a cell that cannot be read is handed back, and the rest go in', () => {
  const { changes, rejected } = enterCells(sample, 'cards', [
    { key: 'strike', texts: { id: 'other', cost: '2', effects: 'DAMGE 3' } },
    { key: 'defend', texts: { cost: '' } },
  ]);
  expect(
    changedLines(
      sample,
      run(() => changes),
    ),
  ).toEqual(['-"cost": 1,', '+"cost": 2,']);
  expect(rejected).toMatchObject([
    { key: 'strike', field: 'effects', text: 'DAMGE 3', reason: { en: expect.stringContaining('DAMAGE?') } },
  ]);
});

test('new rows get free ids and the seed', () => {
  const texts = [
    { name: "Ogre's Fist", range: '0', effects: 'SHIELD 3' },
    { name: 'Ogres fist' },
    { id: 'mine' },
    { id: 'MINE', nameKo: '불 화살' },
    { id: 'a/b' },
  ];
  const { changes, keys } = enterCells(
    sample,
    'cards',
    texts.map((row) => ({ texts: row })),
    { pool: 'mage' },
  );
  expect(keys).toEqual(['mage_ogres_fist', 'mage_ogres_fist_2', 'mine', 'mage_불_화살', 'mage_card']);
  expect(
    entry(
      run(() => changes),
      'cards',
      'mage_ogres_fist',
    ),
  ).toMatchObject({ file: 'cards/mage/mage_ogres_fist.json', value: { target: 'self' } });
});

test('several relics are one change to their file', () => {
  const { changes } = enterCells(sample, 'relics', [
    { key: 'vampire', texts: { inPool: 'no' } },
    { texts: { name: 'Lucky Coin', inPool: '예' } },
  ]);
  expect(changes).toHaveLength(1);
  expect(run(() => changes).files.get('relics.json')?.document?.relicPool).toEqual([
    'energyCore',
    'goldIdol',
    'luckyCoin',
  ]);
});

test('effects pasted over themselves change nothing', () => {
  const workspace = having({ 'cards/shared/a.json': { effects: [{ type: 'AREA_DAMAGE', amount: 'D6 + 1' }] } });
  expect(
    enterCells(workspace, 'cards', [{ key: 'a', texts: { effects: 'AREA_DAMAGE 1d6+1 (반경 1)' } }]).changes,
  ).toEqual([]);
});
