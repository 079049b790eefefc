import { expect, test } from 'vitest';
import { assign } from '#shared/workspace/commands/assign';
import { createRecord, duplicateRecords } from '#shared/workspace/commands/create';
import { enterCells } from '#shared/workspace/commands/enter-cells';
import { setFields } from '#shared/workspace/commands/set-fields';
import { writeFile } from '#shared/workspace/commands/write-file';
import { textOf } from '#shared/workspace/workspace';
import { ids } from '../../checks/support';
import { entry, refusal, replacing, run, sample } from '../../support';

const scout = { kind: 'encounters', key: 'goblin_scout' } as const;
const file = 'encounters/goblin_scout.json';

test('no edit gives an encounter the name of another', () => {
  const twins = [{ texts: { name: 'Duel' } }, { texts: { name: 'duel' } }];
  for (const attempt of [
    () => createRecord('encounters', 'other', { name: 'goblin ambush ' })(sample),
    () => setFields([scout], { nameKo: '고블린 매복' })(sample),
    () => assign(sample, 'encounters', scout.key, ['name=Goblin Ambush']),
    () => writeFile(file, textOf(sample, file)!.replace('Goblin Scout', 'Goblin Ambush'))(sample),
    () => enterCells(sample, 'encounters', twins),
  ])
    expect(refusal(attempt)).toContain('Another encounter is already called');
  expect(enterCells(sample, 'encounters', [{ key: scout.key, texts: { name: 'Goblin Ambush' } }])).toMatchObject({
    changes: [],
    rejected: [{ field: 'name' }],
  });
});

test('a second duplicate is numbered', () => {
  const duplicate = duplicateRecords([scout], 'en');
  expect(entry(run(duplicate, run(duplicate)), 'encounters', 'goblin_scout_copy_2').value).toMatchObject({
    name: 'Goblin Scout Copy 2',
    nameKo: '고블린 정찰병 사본 2',
  });
});

test('two that came to share a name outside are reported, and can still be edited', () => {
  const merged = replacing(file, 'Goblin Scout', 'Goblin Ambush');
  expect(ids(run(setFields([scout], { tier: 'boss' }), merged), 'shared-name')).toEqual(['goblin_ambush', scout.key]);
  expect(ids(run(setFields([scout], { name: 'Scout' }), merged), 'shared-name')).toEqual([]);
});
