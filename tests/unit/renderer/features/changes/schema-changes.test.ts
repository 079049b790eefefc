import { describe, expect, test } from 'vitest';
import { checkWorkspace } from '#shared/checks/check';
import { fixAll } from '#shared/checks/groups';
import { asKind } from '#shared/schema/kind';
import { suggestCommitMessage } from '#shared/transfer/git/commit-message';
import { mergeFiles } from '#shared/transfer/git/merge-files';
import { recordHistory } from '#shared/transfer/git/history';
import { changesAgainst } from '#shared/workspace/changes/against-head';
import { describeChange } from '#shared/workspace/changes/describe';
import type { Command } from '#shared/workspace/commands/command';
import { deleteRecords } from '#shared/workspace/commands/delete';
import { editManifest } from '#shared/workspace/commands/edit-manifest';
import { revertRecord } from '#shared/workspace/commands/revert';
import { revertManifest, revertSchemaChange, withoutChange } from '#shared/workspace/commands/revert-schema';
import { switchParts } from '#shared/workspace/commands/switch-parts';
import { textOf, type Workspace } from '#shared/workspace/workspace';
import { planCommit } from '../../../../../renderer/features/changes/commit-plan';
import { viewOfConflict } from '../../../../../renderer/features/changes/conflict-view';
import { heldBack, needsOf } from '../../../../../renderer/features/changes/needs';
import { changeItems } from '../../../../../renderer/session/change-items';
import {
  add,
  after,
  change,
  choices,
  create,
  drop,
  dropTable,
  order,
  rename,
  renameTable,
  set,
  shop,
  table,
  valuesIn,
} from '../../../shared/schema/edits';
import { having, headOf, refusal, run, sample, textsOf } from '../../../shared/support';

const head = headOf(shop);
const itemsOf = (workspace: Workspace, files = head) =>
  changeItems(changesAgainst(files, workspace), { artChanges: [] }, { head: { commit: '', files }, workspace });
const linesOf = (workspace: Workspace, files = head): string[] =>
  itemsOf(workspace, files).map(({ record, title }) => (record ? describeChange(workspace, record, 'en') : title.en));

const toCost = rename('potions', 'price', 'cost');
const cheaper = (key = 'price', id = 'potions') => set(id, 'bomb', { [key]: 1 });
const retitle = editManifest((manifest) => ({ ...manifest, name: 'Store' }));

test.for<[string, Command]>([
  ['Potions: added the column Weight', add('potions', { key: 'weight', name: 'Weight', type: 'whole', default: 2 })],
  ['Potions: renamed the column price to cost', toCost],
  ['Potions: removed the column price', drop('potions', 'price')],
  ['Potions: changed note from Text to Whole number', change('potions', 'note', { type: 'whole' })],
  ['Potions: changed tier from Choice to Text', change('potions', 'tier', { type: 'text', choices: undefined }, 'ko')],
  ['Potions: changed the column note (default)', change('potions', 'note', { default: 'none' })],
  [
    'Potions: changed the column tier (choices)',
    choices('potions', 'tier', ([, major]) => [{ value: 'small', from: 'minor' }, { ...major }]),
  ],
  ['Potions: put the columns in another order', order('potions', 'note')],
  ['Renamed the table potions to brews', renameTable('potions', 'brews')],
  ['Removed the table Quests', dropTable('quests')],
  ['New table events', table('events')],
])('"%s" is one line, and its revert restores every byte', ([line, command]) => {
  const working = after(shop, command);
  expect(linesOf(working)).toEqual([line]);
  const { schema } = changesAgainst(head, working);
  expect(suggestCommitMessage(working, [], [], 'en', [], schema)).toBe(line);
  expect(schema.map((it) => textsOf(run(revertSchemaChange(head, it), working)))).toEqual([textsOf(shop)]);
});

test.for<[string, Command]>([
  ['Cards: added the column flavour', add('cards', { key: 'flavour', type: 'text' })],
  ['Cards: removed the column Cost', drop('cards', 'cost')],
  ['Cards: changed Rarity from Choice to Text', change('cards', 'rarity', { type: 'text', choices: undefined })],
  ['Tags: removed the column Korean name', drop('tags', 'nameKo')],
])('in a format 1 workspace too: %s', ([line, command]) => {
  const [files, working] = [headOf(sample), after(sample, command)];
  expect(linesOf(working, files)).toEqual([line]);
  const reverted = changesAgainst(files, working).schema.map((it) => run(revertSchemaChange(files, it), working));
  expect(reverted.map((workspace) => changesAgainst(files, workspace).files)).toEqual([[]]);
});

describe('beside other edits', () => {
  const working = after(shop, toCost, renameTable('potions', 'brews'), cheaper('cost', 'brews'), retitle);
  const { schema, records, base } = changesAgainst(head, working);

  test('each has its own line, and is reverted alone', () => {
    expect(linesOf(working)).toEqual([
      'Renamed the table potions to brews',
      'Potions: renamed the column price to cost',
      'Bomb: price 20 → 1',
      'cardwright.json',
    ]);
    const reverts = [
      ...schema.map((it) => revertSchemaChange(head, it)),
      ...records.map((it) => revertRecord(base, it)),
      revertManifest(base),
    ];
    expect(reverts.map((revert) => linesOf(run(revert, working)))).toEqual(
      reverts.map((_, at) => linesOf(working).toSpliced(at, 1)),
    );
  });

  test('a revert that would lose values, or break another change, is refused', () => {
    const filled = after(shop, add('potions', { key: 'x', type: 'whole' }), cheaper('x'));
    for (const added of changesAgainst(head, filled).schema) {
      expect(refusal(() => revertSchemaChange(head, added)(filled))).toContain('would lose values');
      expect(textsOf(run(revertSchemaChange(head, added, withoutChange(head, filled, added).losses), filled))).toEqual(
        textsOf(shop),
      );
    }
    const reasonsIn = (workspace: Workspace) =>
      changesAgainst(head, workspace).schema.map((it) => () => revertSchemaChange(head, it)(workspace));
    const [renamed = () => []] = reasonsIn(after(shop, toCost, add('potions', { key: 'price', type: 'text' })));
    expect(refusal(renamed)).toContain('added the column price');
    const [, newTable = () => []] = reasonsIn(
      after(shop, table('events'), add('potions', { key: 'e', type: 'reference', to: 'events' })),
    );
    expect(refusal(newTable)).toContain('added the column e');
  });
});

/** The workspace that is committed when the line that starts with `out` is unticked. */
function commit(working: Workspace, out: string) {
  const items = itemsOf(working);
  const unticked = items.filter(({ title }) => title.en.startsWith(out));
  expect(unticked).toHaveLength(1);
  const excluded = heldBack(needsOf(items, head, working), unticked);
  const { paths, parts } = planCommit(
    items.filter((item) => !excluded.has(item)),
    [...excluded.keys()],
    new Set(),
    head,
    working,
  );
  for (const { path, from } of parts) expect(from).toBe(textOf(shop, path));
  const texts = [...paths.map((path) => ({ path, to: textOf(working, path) })), ...parts];
  return textsOf(having(Object.fromEntries(texts.map(({ path, to }) => [path, to])), shop));
}

const addX = add('potions', { key: 'x', type: 'whole' });
const toBrews = renameTable('potions', 'brews');

test.for<[string, Command[], string, Command[]]>([
  ['a rename, without a record’s own edit', [toCost, cheaper('cost')], 'Bomb', [toCost]],
  [
    'a moved table, without a deletion',
    [toBrews, deleteRecords(asKind('brews'), ['elixir'], true)],
    'Elixir',
    [toBrews],
  ],
  [
    'a removal, without a record’s own edit',
    [drop('potions', 'note'), addX, cheaper('x')],
    'Bomb',
    [drop('potions', 'note'), addX],
  ],
  ['no record without its renamed column', [toCost, cheaper('cost')], 'Potions: renamed', []],
  [
    'no value without its column',
    [addX, cheaper('x'), set('potions', 'elixir', { price: 2 })],
    'Potions: added',
    [set('potions', 'elixir', { price: 2 })],
  ],
  [
    'no record without its table, but another table’s column',
    [addX, table('events'), create('events', 'a', {})],
    'New table',
    [addX],
  ],
  [
    'no column without the table that it refers to',
    [table('events'), add('potions', { key: 'e', type: 'reference', to: 'events' })],
    'New table',
    [],
  ],
  [
    'no required column without the values',
    [add('quests', { key: 'x', type: 'whole', required: true }), set('quests', 'hunt', { x: 1 })],
    'hunt',
    [],
  ],
  ['no limit without the edit that made a value fit', [cheaper(), change('potions', 'price', { max: 15 })], 'Bomb', []],
  ['a column, without the rest of the manifest', [addX, retitle], 'cardwright.json', [addX]],
  ['the rest of the manifest, without a column', [addX, retitle], 'Potions: added', [retitle]],
])('a commit holds %s', ([, made, out, expected]) => {
  expect(commit(after(shop, ...made), out)).toEqual(textsOf(after(shop, ...expected)));
});

test('a record’s history goes on through the renames of its column, its choice and its table', () => {
  const steps = [
    set('potions', 'elixir', { price: 11 }),
    toCost,
    choices('potions', 'tier', ([, major]) => [{ value: 'small', from: 'minor' }, { ...major }]),
    toBrews,
    set('brews', 'elixir', { cost: 12, tier: 'major' }),
  ];
  const versions = [shop, ...steps.map((_, at) => after(shop, ...steps.slice(0, at + 1)))];
  const files = versions.map(
    (version) =>
      [...version.files.values()]
        .filter(({ path }) => path.endsWith('elixir.json'))
        .map(({ path, text }) => ({ path, text }))[0] ?? null,
  );
  const revisions = files.map((file, at) => ({
    stamp: `${at}`,
    author: '',
    date: '',
    subject: '',
    before: files[at - 1] ?? null,
    after: file,
  }));
  const today = after(shop, ...steps);
  expect(
    recordHistory(today.schema, asKind('brews'), 'elixir', revisions.toReversed()).map((item) =>
      describeChange(today, item.change, 'en'),
    ),
  ).toEqual(['Elixir: price 11 → 12, tier small → major', 'Elixir: price 10 → 11', 'Add record Elixir']);
});

test('after a merge in a terminal, an earlier key, choice or folder is a problem with a fix', () => {
  const renamed = after(
    shop,
    toCost,
    choices('potions', 'tier', ([, major]) => [{ value: 'small', from: 'minor' }, { ...major }]),
    toBrews,
  );
  const merged = having(
    {
      'records/brews/a.json': { id: 'a', price: 3, tier: 'minor' },
      'records/brews/b.json': { id: 'b', price: 4, cost: 5 },
      'records/potions/c.json': { id: 'c', price: 6 },
    },
    renamed,
  );
  const found = checkWorkspace(merged).filter(({ rule }) => rule === 'earlier-name');
  expect(found.map(({ fix }) => fix?.label.en ?? '').sort()).toEqual([
    'Change it to "cost"',
    'Change it to "small"',
    'Move the file',
    'Use 4 in place of 5',
  ]);
  const fixed = run(fixAll(found), merged);
  expect(valuesIn(fixed, 'brews')).toMatchObject({ a: { cost: 3, tier: 'small' }, b: { cost: 4 }, c: { cost: 6 } });
  expect(checkWorkspace(fixed)).toEqual(checkWorkspace(shop));
});

test('a formula follows the revert of a rename, and its results becoming values is one line', () => {
  const start = after(shop, add('potions', { key: 'double', type: 'formula', formula: 'price * 2' }));
  const files = headOf(start);
  const renamed = after(start, toCost);
  const reverts = changesAgainst(files, renamed)
    .schema.slice(0, 1)
    .map((it) => revertSchemaChange(files, it));
  expect(reverts.map((revert) => textsOf(run(revert, renamed)))).toEqual([textsOf(start)]);
  const frozen = after(start, change('potions', 'double', { type: 'whole', formula: undefined, readOnly: undefined }));
  expect(linesOf(frozen, files)).toEqual(['Potions: changed double from Formula to Whole number']);
});

test('switching parts is told in words, with whatever else the manifest changed', () => {
  const switched = run(switchParts({ gauge: false, korean: false }));
  const [item] = itemsOf(switched, headOf(sample));
  expect(item).toMatchObject({
    title: { en: 'Switched off The gauge, Switched off Korean fields' },
    switching: { isAll: true },
  });
  expect(suggestCommitMessage(switched, [], [], 'en', [], [], item?.switching?.parts)).toBe(
    'Update what the game uses\n\n- Switched off The gauge\n- Switched off Korean fields',
  );
  const back = after(switched, switchParts({ gauge: true }), retitle);
  expect(linesOf(back, headOf(switched))).toEqual(['Switched on The gauge, Edit cardwright.json']);
});

test('a conflict names a column that the same update renames', () => {
  const mine = after(shop, set('potions', 'bomb', { price: 1 }));
  const theirs = after(
    shop,
    change('potions', 'price', { key: 'cost', name: { en: 'Gold', ko: '골드' } }),
    set('potions', 'bomb', { cost: 2 }),
  );
  const base = new Map(Object.entries(textsOf(shop)));
  const editsOf = (side: Workspace) =>
    new Map(Object.entries(textsOf(side)).filter(([path, text]) => base.get(path) !== text));
  const { open } = mergeFiles(
    base,
    { mine: editsOf(mine), theirs: editsOf(theirs) },
    { picksFor: () => undefined, answerTo: () => undefined },
  );
  expect(open.map((divergence) => viewOfConflict(mine, divergence, 'en'))).toMatchObject([
    {
      edits: { mine: ['Bomb: gold 20 → 1'], theirs: ['Bomb: gold 20 → 2'] },
      disputes: [{ label: 'Bomb: Gold', mine: '1', theirs: '2' }],
    },
  ]);
});

test("a commit's subject counts the tables, once there are several", () => {
  const working = after(shop, table('events'), table('keywords'));
  const { schema } = changesAgainst(head, working);
  expect(suggestCommitMessage(working, [], [], 'en', [], schema)).toBe(
    'Add 2 tables\n\n- New table events\n- New table keywords',
  );
});
