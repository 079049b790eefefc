// Formula columns and tables with a role, in a sweep and through renames.
import { expect, test } from 'vitest';
import { sameJson, type JsonObject } from '#shared/base/json/value';
import { verbatim } from '#shared/base/text';
import { gameDataOf, recordIn } from '#shared/battle/data';
import { asKind } from '#shared/schema/kind';
import { findColumn } from '#shared/schema/table';
import { fieldOfKnob, knobsOf, sweptKinds, turned, type SweptKind } from '#shared/lab/sweep';
import { editTables } from '#shared/workspace/commands/add-to-schema';
import { assign } from '#shared/workspace/commands/assign';
import { changeColumn } from '#shared/workspace/commands/change-columns';
import { changeTable } from '#shared/workspace/commands/change-tables';
import { renameRecord } from '#shared/workspace/commands/rename';
import { carryOut } from '#shared/workspace/commands/schema-plan';
import { tableOf, type Workspace } from '#shared/workspace/workspace';
import { game } from '../battle/game';
import { having, run, sample } from '../support';
import { armOf } from './support';

const plain = game({
  encounters: { duel: { mode: 'lane', party: [{ unit: 'fighter' }], enemies: [{ unit: 'dummy' }] } },
});
const number = (key: string) => ({ key, type: 'whole' });
const formula = (key: string, source: string) => ({ key, type: 'formula', formula: source });
const withTables = (...added: JsonObject[]) =>
  run(
    editTables((tables) => [...tables, ...added]),
    plain,
  );

const spells = {
  id: 'spells',
  columns: [
    ...['mana', 'power', 'price'].map(number),
    formula('total', 'power * 2'),
    { key: 'school', type: 'text' },
    { key: 'status', type: 'text' },
  ],
  role: {
    as: 'cards',
    columns: { cost: 'mana' },
    by: 'school',
    lines: { fire: 'DAMAGE [total] + APPLY [power] VULNERABLE + DRAW [tuning/usual/draws]', hex: 'APPLY 2 [status]' },
  },
};
const withRole = having(
  {
    'records/spells/bolt.json': { id: 'bolt', mana: 1, power: 3, price: 50, school: 'fire' },
    'records/spells/jinx.json': { id: 'jinx', mana: 1, school: 'hex', status: 'VULNERABLE' },
    'records/tuning/usual.json': { id: 'usual', draws: 1 },
  },
  withTables(spells, { id: 'tuning', columns: [number('draws')] }),
);

const knobs = (workspace: Workspace, id: string) => knobsOf(workspace, gameDataOf(workspace), 'cards', id);
function swept(workspace: Workspace, id: string, name: string, value: number) {
  const knob = knobs(workspace, id).find((each) => each.name.en === name)!;
  return turned(workspace, armOf('duel', workspace), knob, value)?.data.cards;
}

test('a sweep works out formulas again, in the records that inherit the number too', () => {
  const more = [number('power'), formula('twice', 'power * 2'), formula('total', 'twice + cost')];
  const extended = run(
    editTables((tables) =>
      tables.map((table) =>
        table.id === 'cards' ? { ...table, columns: [...(table.columns as []), ...more] } : table,
      ),
    ),
    plain,
  );
  const workspace = run((now) => assign(now, 'cards', 'strike', ['power=3', 'effects=DAMAGE [total]']), extended);
  const amounts = (name: string) =>
    ['strike', 'strike+'].map((id) => recordIn(swept(workspace, 'strike', name, 5)!, id)?.effects);
  const dealing = (amount: number) => [{ type: 'DAMAGE', amount }];
  expect(amounts('power')).toMatchObject([dealing(11), dealing(11)]);
  expect(amounts('Cost')).toMatchObject([dealing(11), dealing(11)]);
});

test.each([
  ['the sample', sample, 'dragons_peak'],
  ['another game', plain, 'duel'],
])('in %s, each kind of record takes the value that it is swept to', (_, workspace, encounter) => {
  const arm = armOf(encounter, workspace);
  const all = sweptKinds.flatMap((kind) =>
    arm.data[kind].slice(0, 4).flatMap(({ id }) => knobsOf(workspace, arm.data, kind, id)),
  );
  const points = all.flatMap((knob) => {
    const data = turned(workspace, arm, knob, knob.value + 1)?.data;
    return data ? { knob, same: sameJson(data[knob.kind as SweptKind], arm.data[knob.kind as SweptKind]) } : [];
  });
  expect(points.length).toBeGreaterThan(10);
  expect(points.filter(({ same }) => same)).toEqual([]);
  for (const knob of all) {
    const { data } = turned(workspace, arm, knob, knob.value)!;
    expect(data[knob.kind as SweptKind], `${knob.id} ${knob.name.en}`).toEqual(arm.data[knob.kind as SweptKind]);
  }
});

test("a sweep reaches the columns that a table's role reads", () => {
  expect(
    knobs(withRole, 'bolt')
      .slice(0, 2)
      .map((knob) => [knob.name.en, knob.value, fieldOfKnob(knob)]),
  ).toEqual([
    ['power', 3, 'effects'],
    ['mana', 1, 'cost'],
  ]);
  expect(knobs(withRole, 'bolt').map(({ name }) => name.en)).not.toContain('price');
  expect(recordIn(swept(withRole, 'bolt', 'power', 5)!, 'bolt')?.effects).toMatchObject([
    { amount: 10 },
    { stacks: 5 },
    { type: 'DRAW' },
  ]);
  expect(recordIn(swept(withRole, 'bolt', 'mana', 3)!, 'bolt')?.cost).toBe(3);
  expect(swept(withRole, 'bolt', 'mana', -1)).toBeUndefined();
});

const roleIn = (workspace: Workspace) => tableOf(workspace, asKind('spells')).plays;
const effectsIn = (workspace: Workspace) =>
  JSON.stringify(['bolt', 'jinx'].map((id) => recordIn(gameDataOf(workspace).cards, id)?.effects));

test("a role follows a renamed status, in its lines and in its rows' words", () => {
  const renamed = run(renameRecord({ kind: 'statuses', key: 'VULNERABLE' }, 'EXPOSED'), withRole);
  expect(roleIn(renamed)?.lines?.fire).toBe('DAMAGE [total] + APPLY [power] EXPOSED + DRAW [tuning/usual/draws]');
  expect(effectsIn(renamed)).toBe(effectsIn(withRole).replaceAll('VULNERABLE', 'EXPOSED'));
  // It leaves alone a word of the notation that is spelled like the id.
  const twice = ['DRAW', 'OPEN'].reduce(
    (sofar, id, at) => run(renameRecord({ kind: 'statuses', key: at === 0 ? 'EXPOSED' : 'DRAW' }, id), sofar),
    renamed,
  );
  expect(roleIn(twice)?.lines?.fire).toMatch(/APPLY \[power\] OPEN \+ DRAW \[/);
});

test('a role follows a renamed table, record and column', () => {
  const rekey = (table: string, from: string, key: string) => (now: Workspace) =>
    carryOut(changeColumn(asKind(table), from, { ...findColumn(tableOf(now, asKind(table)), from)!, key }, 'en'))(now);
  const renamed = [
    renameRecord({ kind: asKind('tuning'), key: 'usual' }, 'normal'),
    rekey('tuning', 'draws', 'cards'),
    carryOut(changeTable(asKind('tuning'), { id: 'knobs', name: verbatim('Knobs') })),
    rekey('spells', 'power', 'might'),
    rekey('spells', 'mana', 'energy'),
    rekey('spells', 'school', 'element'),
  ].reduce((sofar, command) => run(command, sofar), withRole);
  expect(roleIn(renamed)).toMatchObject({
    columns: { cost: 'energy' },
    by: 'element',
    lines: { fire: 'DAMAGE [total] + APPLY [might] VULNERABLE + DRAW [knobs/normal/cards]' },
  });
  expect(effectsIn(renamed)).toBe(effectsIn(withRole));
});
