import { expect, test } from 'vitest';
import { driftOf } from '#shared/lock/drift';
import { objectionTo } from '#shared/lock/guard';
import { canBeProposed, editsOfDrift, restoreDrift } from '#shared/lock/restore';
import { textOf, type Workspace } from '#shared/workspace/workspace';
import { decided, enrolled, proposed } from '../lock-support';
import { entry, having, headOf, replacing, run, textsOf } from '../support';

const file = 'skills/A13.json';
const original = textOf(enrolled, file);
const changed = (from: string, to: string, workspace = enrolled) => replacing(file, from, to, workspace);
const summary = (workspace: Workspace) =>
  driftOf(workspace).map((drift) =>
    drift.type === 'changed' ? [drift.skill, drift.field, drift.approved, drift.found] : [drift.skill, drift.type],
  );

const proposable: [string, Workspace, unknown[]][] = [
  ['a changed value', changed('"BaseDamage": 8', '"BaseDamage": 9'), [['A13', 'BaseDamage', 8, 9]]],
  ['a removed value', changed('    "MaxRange": 6,\n', ''), [['A13', 'MaxRange', 6, undefined]]],
  [
    'a value that was unset',
    changed('"MaxRange"', '"DotDuration": 0,\n    "MaxRange"'),
    [['A13', 'DotDuration', undefined, 0]],
  ],
  [
    "a team's own field called name",
    changed('"MaxRange"', '"name": 1,\n    "MaxRange"'),
    [['A13', 'fields.name', undefined, 1]],
  ],
  [
    'a value held in code',
    changed('"notes"', '"code": { "FadeAlpha": 1 },\n  "notes"'),
    [['A13', 'code.FadeAlpha', undefined, 1]],
  ],
  ['a deleted file', having({ [file]: null }, enrolled), [['A13', 'removed']]],
  [
    'a new file',
    having({ 'skills/A99.json': { name: 'New', kind: 'melee', fields: { BaseDamage: 1 } } }, enrolled),
    [['A99', 'added']],
  ],
];
const others: typeof proposable = [
  ['a broken file', having({ [file]: '{' }, enrolled), [['A13', 'removed']]],
  ['a copy of a file', having({ 'skills/A13 - 복사본.json': original }, enrolled), [['A13', 'added']]],
];
const otherId: typeof proposable = [
  [
    'another id',
    changed('"A13"', '"B13"'),
    [
      ['B13', 'added'],
      ['A13', 'removed'],
    ],
  ],
];

test.for([...proposable, ...others, ...otherId])(
  '%s is drift, and restoring it is allowed and exact',
  ([, workspace, drifts]) => {
    expect(summary(workspace)).toEqual(drifts);
    const restore = restoreDrift(driftOf(workspace), headOf(enrolled));
    expect(objectionTo(workspace, restore(workspace))).toBeUndefined();
    expect(textsOf(run(restore, workspace))).toEqual(textsOf(enrolled));
  },
);

test.for(proposable)('%s is no drift once it is proposed and approved', ([, workspace]) => {
  const drifts = driftOf(workspace);
  expect(drifts.map((drift) => canBeProposed(drift, workspace.files))).toEqual([true]);
  const approved = decided(proposed(editsOfDrift(drifts), 'Keep it', workspace)).workspace;
  expect([driftOf(approved), textOf(approved, file)]).toEqual([[], textOf(workspace, file)]);
});

test.for(others)('%s cannot be proposed', ([, workspace]) => {
  expect(driftOf(workspace).map((drift) => canBeProposed(drift, workspace.files))).toEqual([false]);
});

test('layout, notes and unknown keys are not drift', () => {
  const minified = JSON.stringify({ ...enrolled.files.get(file)?.document, notes: 'Other', sfx: 1 });
  expect(driftOf(having({ [file]: `\uFEFF${minified}\r\n` }, enrolled))).toEqual([]);
});

test('restoring one field leaves the other, and a comment', () => {
  const kept = changed('"MaxRange": 6,', '"MaxRange": 7, // Trying');
  const workspace = changed('"BaseDamage": 8', '"BaseDamage": 9', kept);
  expect(textOf(run(restoreDrift(driftOf(workspace).slice(0, 1)), workspace), file)).toBe(textOf(kept, file));
});

test('a deleted skill that git does not have comes back from the log, without its notes', () => {
  const workspace = having({ [file]: null }, enrolled);
  expect(entry(run(restoreDrift(driftOf(workspace)), workspace), 'skills', 'A13').value).toEqual({
    ...entry(enrolled, 'skills', 'A13').value,
    notes: '',
  });
});
