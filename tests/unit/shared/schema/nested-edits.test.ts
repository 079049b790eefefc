import { expect, test } from 'vitest';
import type { Json } from '#shared/base/json/value';
import { asKind } from '#shared/schema/kind';
import { nameOfPath, nameOfPlace } from '#shared/schema/places';
import { enterCells } from '#shared/workspace/commands/enter-cells';
import { recordCalled } from '#shared/workspace/commands/record-called';
import { setPart } from '#shared/workspace/commands/set-part';
import { tableOf, type Workspace } from '#shared/workspace/workspace';
import { entry, having, refusal, run, sample } from '../support';
import { events, withOwnTables } from './own';

const shrine = { kind: events, key: 'shrine' };
const withChoices = (choices: Json) =>
  having({ 'records/events/shrine.json': { id: 'shrine', name: 'Shrine', choices } }, withOwnTables);
const choicesIn = (workspace: Workspace) => entry(workspace, events, 'shrine').raw.choices;

const [pray, rob] = [
  { label: 'Pray', voice: 'a.ogg' },
  { label: 'Rob', voice: 'b.ogg' },
];

test.each([
  ['{Label: Kneel}, {Label: Rob}', [{ ...pray, label: 'Kneel' }, rob]],
  ['{Label: Rob}, {Label: Kneel}', [rob, { ...pray, label: 'Kneel' }]],
  ['{Label: Rob}', [rob]],
  ['{Label: New}, {Label: Pray}, {Label: Rob}', [{ label: 'New' }, pray, rob]],
  ['{Label: Kneel}, {Label: Rob}, {Label: New}', [{ ...pray, label: 'Kneel' }, rob, { label: 'New' }]],
])('keys that no column has stay with their item when %s is typed', (choices, wanted) => {
  const type = (workspace: Workspace) => enterCells(workspace, events, [{ key: 'shrine', texts: { choices } }]).changes;
  expect(choicesIn(run(type, withChoices([pray, rob])))).toEqual(wanted);
});

test('bad values in a list are mended one at a time, and no new one gets in', () => {
  const broken = withChoices([
    { ...pray, at: 'here' },
    { ...rob, card: 7 },
  ]);
  const half = run(setPart(shrine, ['choices', 0, 'at'], [1, 2]), broken);
  expect(entry(half, events, 'shrine').faults.map(({ path }) => path)).toEqual([['choices', 1, 'card']]);
  expect(refusal(() => setPart(shrine, ['choices', 0, 'label'], 5)(half))).toContain('must be text');
  const whole = run(setPart(shrine, ['choices', 1, 'card'], 'strike'), half);
  expect(entry(whole, events, 'shrine').faults).toEqual([]);
  expect(choicesIn(whole)).toEqual([
    { ...pray, at: [1, 2] },
    { ...rob, card: 'strike' },
  ]);
});

test('a place is named as its form names it', () => {
  const table = tableOf(withOwnTables, events);
  expect(nameOfPath(table, ['choices', 1, 'loot', 0]).en).toBe('choices 2 › Loot 1');
  expect(nameOfPlace(table, ['choices', 1, 'loot', 0]).en).toBe('choices 2 › Loot');
  expect(nameOfPath(tableOf(sample, 'cards'), ['effects', 0, 'status']).en).toBe('effects.0.status');
  expect(nameOfPlace(tableOf(sample, 'cards'), ['effects', 0, 'status']).en).toBe('Effects');
});

test('a record is added by its title, whichever column that is', () => {
  const tables = [
    { id: 'flags', columns: [] },
    { id: 'levels', title: 'level', columns: [{ key: 'level', type: 'whole' }] },
  ];
  const workspace = having({ 'cardwright.json': { format: 2, name: 'Game', tables } });
  expect(recordCalled(workspace, asKind('flags'), 'Met_King')).toEqual({ id: 'Met_King', values: {} });
  expect(recordCalled(workspace, asKind('levels'), '12')).toEqual({ id: '12', values: { level: 12 } });
  expect(refusal(() => recordCalled(workspace, asKind('levels'), 'top'))).toBe('top is not a number.');
  expect(recordCalled(workspace, 'cards', 'Zap', { pool: 'mage' }).id).toBe('mage_zap');
});
