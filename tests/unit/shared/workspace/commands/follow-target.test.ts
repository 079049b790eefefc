import { describe, expect, test } from 'vitest';
import { planImport } from '#shared/transfer/import/plan';
import { readSheets } from '#shared/transfer/sheets/read-sheets';
import { assign } from '#shared/workspace/commands/assign';
import { createRecord } from '#shared/workspace/commands/create';
import { enterCells, type CellRow } from '#shared/workspace/commands/enter-cells';
import { writeFile } from '#shared/workspace/commands/write-file';
import { textOf, withChanges, type Workspace } from '#shared/workspace/workspace';
import { findings, fixed, ids, withCards } from '../../checks/support';
import { entry, run, sample } from '../../support';

const blank = run(createRecord('cards', 'a', {}));
const targetIn = (workspace: Workspace) => entry(workspace, 'cards', 'a').value.target;
const typing = (workspace: Workspace, texts: CellRow['texts']) =>
  run((current) => enterCells(current, 'cards', [{ key: 'a', texts }]).changes, workspace);

describe.for([
  ['SHIELD 5', 'self'],
  ['Gain 5 Block.', 'self'],
  ['Draw 2 cards.', 'self'],
  ['HEAL 4 + DRAW 1', 'self'],
  ['Give an ally 4 Block.', 'ally'],
  ['DAMAGE 4 + SHIELD 5', 'enemy'],
  ['MOVE 2 + SHIELD 5', 'tile'],
] as const)('a new card with %s is aimed at: %s', ([effects, target]) => {
  test('typed', () => expect(targetIn(typing(blank, { effects }))).toBe(target));

  test('pasted', () => {
    const { changes } = enterCells(sample, 'cards', [{ texts: { id: 'a', range: '1', effects } }]);
    expect(targetIn(withChanges(sample, changes))).toBe(target);
  });

  test('set on the command line', () =>
    expect(targetIn(withChanges(blank, assign(blank, 'cards', 'a', [`effects=${effects}`])))).toBe(target));

  test('imported', () => {
    const place = { file: 'cards.csv', line: 1 };
    const table = {
      place,
      rows: [
        { line: 1, cells: ['id', 'name', 'effects'] },
        { line: 2, cells: ['a', 'A', effects] },
      ],
    };
    const { added } = planImport(sample, readSheets([table], { workspace: sample }));
    expect(added).toMatchObject([{ after: { value: { target } } }]);
  });
});

test('so is one that is written as JSON', () => {
  const { file } = entry(blank, 'cards', 'a');
  const text = textOf(blank, file)!.replace('"effects": []', '"effects": [{ "type": "SHIELD", "amount": 5 }]');
  expect(targetIn(run(writeFile(file, text), blank))).toBe('self');
});

test('the target lets go of the caster when the card needs someone else', () => {
  expect(targetIn(typing(typing(blank, { effects: 'SHIELD 5' }), { effects: 'DAMAGE 4 + SHIELD 5' }))).toBe('enemy');
  expect(targetIn(typing(typing(blank, { effects: 'HEAL 5' }), { range: '1-3' }))).toBe('ally');
});

test.for(['ally', 'enemy'])('the target %s stands when it is given with the effects', (target) => {
  expect(targetIn(typing(blank, { target, effects: 'SHIELD 5' }))).toBe(target);
  const changes = assign(blank, 'cards', 'a', [`target=${target}`, 'effects=SHIELD 5']);
  expect(targetIn(withChanges(blank, changes))).toBe(target);
});

test('a stored card keeps its meaning through edits, and a check offers to mend it', () => {
  const stored = withCards({ a: [{ type: 'SHIELD', amount: 5 }] });
  expect([stored, typing(stored, { effects: 'SHIELD 6' })].map(targetIn)).toEqual(['ally', 'ally']);
  expect(findings(stored, 'needs-ally')).toMatchObject([{ id: 'a', severity: 'warning' }]);
  expect(targetIn(fixed(stored, 'needs-ally'))).toBe('self');

  const mended = fixed(withCards({ a: { range: [1, 3], effects: [{ type: 'HEAL', amount: 5 }] } }), 'needs-ally');
  expect(entry(mended, 'cards', 'a').value).toMatchObject({ target: 'ally', range: [0, 3] });
  expect(ids(mended, 'needs-ally')).toEqual([]);
});
