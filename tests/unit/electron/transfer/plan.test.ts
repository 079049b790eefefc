import { expect, test } from 'vitest';
import { importReading } from '#shared/transfer/import/apply';
import { entriesOf } from '#shared/workspace/workspace';
import { changedLines, entry, having, run, sample, textsOf } from '../../shared/support';
import { empty, imported } from './support';

test('a changed cost changes one line, and fields that the source lacks stay', async () => {
  const { workspace, plan } = await imported('id,cost\nSTRIKE,3\ndefend,1', { into: sample });
  expect(changedLines(sample, workspace)).toEqual(['-"cost": 1,', '+"cost": 3,']);
  expect([plan.changed.map(({ fields }) => fields.map(({ key }) => key)), plan.unchanged.length]).toEqual([
    [['cost']],
    1,
  ]);
});

test('names are matched within their pool, in either language, and never guessed', async () => {
  const rows = 'name,pool,cost\nstrike,전사,5\n비전 대재앙,,4\nDodge,,2\nStrike,Mage,2';
  const { plan, faults, workspace } = await imported(rows, { into: sample });
  expect(plan.changed.map(({ after }) => after.id)).toEqual(['warrior_strike', 'mage_arcane_cataclysm']);
  expect(entry(workspace, 'cards', 'mage_arcane_cataclysm').value.name).toBe('Arcane Cataclysm');
  expect(plan.added.map(({ after }) => after.id)).toEqual(['mage_strike']);
  expect(faults).toEqual([expect.stringMatching(/^a\.csv:4: .*enemy_dodge.*rogue_dodge/)]);
  const chosen = await imported('name,cost\nDodge,2', { into: sample, pool: 'Rogue' });
  expect(chosen.plan.changed.map(({ after }) => after.id)).toEqual(['rogue_dodge']);
});

test('an unknown id falls back to the name, unless the source also has the card of that name', async () => {
  const alone = await imported('id,name,pool,cost\nC001,Strike,shared,2', { into: sample });
  expect([alone.plan.changed[0]?.after.id, alone.notes]).toEqual(['strike', [expect.stringContaining('"C001"')]]);
  const both = await imported('id,name,pool\nstrike2,Strike,shared\nstrike,Strike,shared', { into: sample });
  expect(both.plan.added.map(({ after }) => after.id)).toEqual(['strike2']);
});

test('rows that cannot go in are named, the rest go in, and a second import changes nothing', async () => {
  const rows = [
    'id,name,cost,effects',
    ',A,1,',
    ',A,2,',
    'a/b,B,1,',
    ',,1,',
    ',C,-1,',
    ',D,1,DAMAGE 101d6',
    ',E,1,Steal it',
    'e,F,1,',
  ].join('\n');
  const { cards, faults, workspace } = await imported(rows);
  expect(cards.map(({ id, name }) => `${id} ${name}`)).toEqual(['a A', 'e F', 'e_2 E']);
  expect(cards[2]?.effects).toEqual([{ type: 'NEEDS_CODE', text: 'Steal it' }]);
  expect(faults).toEqual(
    [/:3: .*a\.csv:2.*Cost/, /:4: .*\//, /:5: .*neither/, /:6: .*"cost"/, /:7: .*100/].map((cause): unknown =>
      expect.stringMatching(cause),
    ),
  );
  expect(textsOf((await imported(rows, { into: workspace })).workspace)).toEqual(textsOf(workspace));
});

test('unknown pools, elements and tags are added once, unless declined', async () => {
  const { plan, reading, workspace } = await imported(
    'name,pool,tags,element\nA,Dark Knight,"Holy, strike",Light(2)\nB,dark knight,holy,all',
  );
  expect(plan.unknown).toEqual([
    { kind: 'pools', id: 'dark_knight', uses: 2 },
    { kind: 'elements', id: 'light', uses: 1 },
    { kind: 'tags', id: 'holy', uses: 2 },
  ]);
  expect(entry(workspace, 'pools', 'dark_knight').value.name).toBe('Dark Knight');
  const without = run(importReading(reading, { declined: new Set(['tags/holy']) }), empty);
  expect(entriesOf(without, 'tags')).toHaveLength(entriesOf(empty, 'tags').length);
});

test('a given target holds when the effects change, and a broken file is never replaced', async () => {
  const into = having({ 'cards/shared/a.json': { id: 'a', name: 'A' }, 'cards/shared/b.json': '{ broken' }, empty);
  const { workspace, faults } = await imported('id,target,effects\na,Enemy,HEAL 3\nb,,', { into });
  expect(entry(workspace, 'cards', 'a').value.target).toBe('enemy');
  expect([faults.length, workspace.files.get('cards/shared/b.json')?.text]).toEqual([1, '{ broken']);
});
