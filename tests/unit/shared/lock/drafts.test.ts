import fc from 'fast-check';
import { expect, test } from 'vitest';
import { editsOfDrafts, splitAtLock, withDrafts } from '#shared/lock/drafts';
import { driftOf } from '#shared/lock/drift';
import type { Draft } from '#shared/storage/files';
import type { Command } from '#shared/workspace/commands/command';
import { createRecord } from '#shared/workspace/commands/create';
import { deleteRecords } from '#shared/workspace/commands/delete';
import { renameRecord } from '#shared/workspace/commands/rename';
import { setFields } from '#shared/workspace/commands/set-fields';
import { writeFile } from '#shared/workspace/commands/write-file';
import { textOf, withChanges, type Workspace } from '#shared/workspace/workspace';
import { changedLines, entry, having, refusal, replacing, sample, seeded } from '../support';

const file = 'skills/A02.json';
const fireball = { kind: 'skills', key: 'A02' } as const;

/** Runs commands as a window does. */
function edited(start: Workspace, ...commands: Command[]) {
  let saved = start;
  const drafts = new Map<string, Draft>();
  for (const command of commands) {
    const split = splitAtLock(saved, command(withDrafts(saved, drafts)));
    saved = withChanges(saved, split.toSave);
    for (const [path, draft] of split.drafts) {
      if (draft) drafts.set(path, draft);
      else drafts.delete(path);
    }
  }
  return { saved, drafts, edits: editsOfDrafts(saved, withDrafts(saved, drafts)) };
}

test('one edit saves its notes and drafts its locked value', () => {
  const { saved, edits } = edited(sample, setFields([fireball], { BaseDamage: 15, MaxRange: undefined, notes: 'Hot' }));
  expect(changedLines(sample, saved)).toEqual(['-}', '+},', '+"notes": "Hot"']);
  expect(edits).toEqual([{ skill: 'A02', changes: [{ field: 'BaseDamage', new: 15 }, { field: 'MaxRange' }] }]);
});

test('typing the locked value again leaves no draft', () => {
  const { drafts, saved } = edited(sample, ...[15, 12].map((BaseDamage) => setFields([fireball], { BaseDamage })));
  expect([drafts.size, changedLines(sample, saved)]).toEqual([0, []]);
});

test('typed JSON is shown as it was typed, and its comment is saved', () => {
  const typed = (textOf(sample, file) ?? '').replace('"BaseDamage": 12,', '"BaseDamage": 12.50, // was 12');
  const { saved, drafts } = edited(sample, writeFile(file, typed));
  expect(textOf(withDrafts(saved, drafts), file)).toBe(typed);
  expect(changedLines(sample, saved)).toEqual(['-"BaseDamage": 12,', '+"BaseDamage": 12, // was 12']);
});

test('a draft keeps only its own fields when the file moves on', () => {
  const { drafts } = edited(sample, setFields([fireball], { BaseDamage: 15 }));
  const moved = replacing(file, '"MaxRange": 8', '"MaxRange": 9');
  expect(entry(withDrafts(moved, drafts), 'skills', 'A02').value).toMatchObject({ BaseDamage: 15, MaxRange: 9 });
  expect(withDrafts(having({ [file]: null }), drafts).files.has(file)).toBe(false);
});

test('a new id retires one skill and adds another', () => {
  const { saved, edits } = edited(sample, renameRecord({ kind: 'skills', key: 'A01' }, 'A20'));
  // Until the PD decides, both ids have the art.
  expect(changedLines(having({ 'stage/skills/A20.json': textOf(sample, 'stage/skills/A01.json') }), saved)).toEqual([]);
  expect(edits).toMatchObject([{ skill: 'A01', retire: true }, { skill: 'A20' }]);
  expect(edits[1]?.changes).toContainEqual({ field: 'OffsetDistance', new: 0.5 });
});

test("a skill that is only a draft takes its stage file and its bench key to a new id, but overwrites no other's", () => {
  const [stage, other] = ['{ "preview": { "range": 3 } } // mine\n', '{ "preview": { "range": 4 } }\n'];
  const files = { 'stage/skills/A30.json': stage, 'stage/settings.json': { benchKeys: ['A02', 'A30'] } };
  const renamed = (start: Workspace) =>
    edited(start, createRecord('skills', 'A30', {}), renameRecord({ kind: 'skills', key: 'A30' }, 'A31')).saved;
  const stages = (saved: Workspace) => ['A30', 'A31'].map((id) => textOf(saved, `stage/skills/${id}.json`));
  const saved = renamed(having(files));
  expect(stages(saved)).toEqual([null, stage]);
  expect(saved.files.get('stage/settings.json')?.document).toEqual({ benchKeys: ['A02', 'A31'] });
  expect(stages(renamed(having({ ...files, 'stage/skills/A31.json': other })))).toEqual([stage, other]);
});

test('the approved value is saved over drift, while another field stays a draft', () => {
  const drifted = replacing(file, '"BaseDamage": 12', '"BaseDamage": 99');
  const { saved, edits } = edited(drifted, setFields([fireball], { BaseDamage: 12, MaxRange: 9 }));
  expect(changedLines(sample, saved)).toEqual([]);
  expect(edits).toEqual([{ skill: 'A02', changes: [{ field: 'MaxRange', new: 9 }] }]);
});

test('mending a broken file by hand saves the approved values and drafts the rest', () => {
  const typed = (textOf(sample, file) ?? '').replace('"BaseDamage": 12', '"BaseDamage": 13');
  const { saved, edits } = edited(having({ [file]: '{ broken' }), writeFile(file, typed));
  expect([changedLines(sample, saved), edits]).toEqual([
    [],
    [{ skill: 'A02', changes: [{ field: 'BaseDamage', new: 13 }] }],
  ]);
});

test('the log cannot be drafted', () => {
  expect(refusal(() => splitAtLock(sample, [{ path: 'sot/baseline.json', from: null, to: '{}' }]))).toContain(
    'cannot be edited',
  );
});

test('no run of edits ever makes the saved files drift', () => {
  const id = fc.constantFrom('A01', 'A02', 'A30');
  const values = fc.record(
    { BaseDamage: fc.option(fc.nat(13), { nil: undefined }), notes: fc.string(), name: fc.string() },
    { requiredKeys: [] },
  );
  const step = fc.tuple(fc.nat(3), id, id, values).map(([which, key, other, set]): Command => (workspace) => {
    const has = (skill: string) => workspace.files.has(`skills/${skill}.json`);
    if (!has(key)) return createRecord('skills', key, set)(workspace);
    if (which === 0) return deleteRecords('skills', [key], false)(workspace);
    return (
      which === 1 && !has(other)
        ? renameRecord({ kind: 'skills', key }, other)
        : setFields([{ kind: 'skills', key }], set)
    )(workspace);
  });
  fc.assert(
    fc.property(fc.array(step, { maxLength: 8 }), (commands) => {
      const { saved, drafts } = edited(sample, ...commands);
      const unlocked = commands.reduce((workspace, command) => withChanges(workspace, command(workspace)), sample);
      expect(driftOf(saved)).toEqual([]);
      expect(editsOfDrafts(saved, withDrafts(saved, drafts))).toEqual(editsOfDrafts(sample, unlocked));
    }),
    seeded(60),
  );
});
