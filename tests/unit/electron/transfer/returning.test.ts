import { execFileSync, spawnSync } from 'node:child_process';
import { mkdirSync, readdirSync, readFileSync, renameSync, rmSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { pathToFileURL } from 'node:url';
import { strFromU8, strToU8, unzipSync, zipSync } from 'fflate';
import { beforeEach, expect, test } from 'vitest';
import type { JsonObject } from '#shared/base/json/value';
import { asKind } from '#shared/schema/kind';
import { importReading } from '#shared/transfer/import/apply';
import { planImport } from '#shared/transfer/import/plan';
import type { AnswerTo } from '#shared/transfer/sync/import';
import { deleteRecords } from '#shared/workspace/commands/delete';
import { setFields } from '#shared/workspace/commands/set-fields';
import { entriesOf, findEntry, openWorkspace, type Workspace } from '#shared/workspace/workspace';
import { readSources } from '../../../../electron/services/transfer/read-sources';
import { spreadsheetExports } from '../../../../electron/services/transfer/sheets/export';
import { sourceOf } from '../../../../electron/services/transfer/sources';
import { initWorkspace } from '../../../../electron/services/workspace/create';
import { enterSandbox } from '../../../support/host';
import type { Sandbox } from '../../../support/sandbox';
import { filesIn, having, run, sample, textsOf } from '../../shared/support';
import { empty, imported } from './support';

const cards = having(
  Object.fromEntries(
    ['Axe', 'Bolt', 'Cut', 'Dart'].map((name, at) => {
      const id = name.toLowerCase();
      const effects = [{ type: 'DAMAGE', amount: 11 + at }];
      return [`cards/mage/${id}.json`, { id, name, pool: 'mage', cost: 1, effects, notes: `${name} note` }];
    }),
  ),
  empty,
);

let sandbox: Sandbox;
beforeEach(() => void (sandbox = enterSandbox({})));

/** A workspace on one PC, which exports and imports as the hosts do. */
class Folder {
  constructor(
    public workspace: Workspace = cards,
    public root = sandbox.root,
  ) {}

  async export(id: string, name = `cards.${id}`, table?: string) {
    const format = spreadsheetExports.find((other) => other.id === id);
    const { workspace, root } = this;
    const stamps = () => Promise.resolve({});
    const file = await format?.write({
      workspace,
      root,
      language: 'en',
      table: table ? asKind(table) : undefined,
      stamps,
    });
    await file?.remember?.({ name });
    return Buffer.from(file?.content ?? '');
  }

  async import(bytes: Buffer, name: string, answerTo?: AnswerTo) {
    const { reading, afterwards } = await readSources([sourceOf(name, bytes)], {
      workspace: this.workspace,
      root: this.root,
      mapping: {},
      answerTo,
    });
    const plan = planImport(this.workspace, reading);
    this.workspace = run(importReading(reading), this.workspace);
    await afterwards(this.workspace);
    expect(plan.notUnderstood).toEqual([]);
    return {
      changed: plan.changed.map(({ after, fields }) => `${after.id}.${fields.map(({ key }) => key).join()}`),
      added: plan.added.map(({ after }) => after.id),
      asked: reading.held.flatMap(({ answer, record, row }) => (answer ? [] : `${record.name.en}.${row.key}`)),
    };
  }

  set(key: string, values: JsonObject, kind = 'cards') {
    this.workspace = run(setFields([{ kind: asKind(kind), key }], values), this.workspace);
  }

  delete(key: string) {
    this.workspace = run(deleteRecords('cards', [key], false), this.workspace);
  }

  fields = (id: string, kind = 'cards') => findEntry(this.workspace, asKind(kind), id)?.fields;
}

const nothing = { changed: [], added: [], asked: [] };

function edited(bytes: Buffer, from: string | RegExp, to: string, part = 'xl/sharedStrings.xml'): Buffer {
  const parts = bytes.toString('latin1', 0, 2) === 'PK' ? unzipSync(bytes) : undefined;
  const before = parts ? strFromU8(parts[part] ?? new Uint8Array()) : bytes.toString();
  const after = before.replace(from, to);
  expect(after).not.toBe(before);
  return Buffer.from(parts ? zipSync({ ...parts, [part]: strToU8(after) }) : after);
}

const withoutCut = (bytes: Buffer) =>
  edited(bytes, /<row r="4">.*?<\/row>|^cut[,\t].*\r\n/m, '', 'xl/worksheets/sheet1.xml');

test.each(['csv', 'tsv', 'xlsx'])('of a %s file that comes back, only its edits come in', async (format) => {
  const here = new Folder();
  const sheet = edited(await here.export(format), 'Bolt note', 'faster');
  here.set('axe', { cost: 3 });
  here.set('bolt', { cost: 2 });
  here.delete('dart');
  expect(await here.import(sheet, `renamed.${format}`)).toEqual({ ...nothing, changed: ['bolt.notes'] });
  expect([here.fields('axe')?.cost, here.fields('bolt')?.cost, here.fields('dart')]).toEqual([3, 2, undefined]);

  here.set('bolt', { notes: 'slower after all' });
  expect(await here.import(sheet, `renamed.${format}`)).toEqual(nothing);
});

test.each(['csv', 'xlsx'])(
  'in %s, a cell changed on both sides waits for an answer, as a lost row does',
  async (format) => {
    const [here, name] = [new Folder(), `cards.${format}`];
    const sheet = withoutCut(edited(edited(await here.export(format), 'Axe note', 'hers'), 'Dart note', 'hers too'));
    here.set('axe', { notes: 'ours' });
    here.delete('dart');
    const asked = ['Axe.notes', 'Dart.', 'Cut.'];
    expect(await here.import(sheet, name)).toEqual({ ...nothing, asked });
    expect(await here.import(sheet, name)).toEqual({ ...nothing, asked });

    const keeper = new Folder(here.workspace);
    expect(await here.import(sheet, name, () => 'game')).toEqual({
      changed: ['axe.notes'],
      added: ['dart'],
      asked: [],
    });
    expect(here.fields('cut')).toBeUndefined();
    // That import was undone, so it is not known that ours is the newer.
    expect((await keeper.import(sheet, name)).asked).toEqual(asked);
    expect(await keeper.import(sheet, name, () => 'here')).toEqual(nothing);
    expect(await keeper.import(sheet, name)).toEqual(nothing);
  },
);

test.each(['csv', 'xlsx'])('two %s exports, and two copies of one, each have their own base', async (format) => {
  const here = new Folder();
  const first = await here.export(format);
  here.set('axe', { cost: 3 });
  const second = await here.export(format);
  here.set('cut', { cost: 4 });
  const changes = [
    await here.import(edited(first, 'Bolt note', 'one'), `kim.${format}`),
    await here.import(edited(second, 'DAMAGE 14', 'DAMAGE 9'), `lee.${format}`),
    await here.import(edited(first, 'Cut note', 'three'), `park.${format}`),
  ];
  expect(changes).toEqual(
    [['bolt.notes'], ['dart.effects'], ['cut.notes']].map((changed) => ({ ...nothing, changed })),
  );
  // It is either put back on purpose or an untouched copy.
  expect(await here.import(first, `kim.${format}`)).toEqual({ ...nothing, asked: ['Bolt.notes'] });
});

test('rows are found after sorting, under a title, and after a rename on either side', async () => {
  const table = 'Name,Price,Weight,Code\nRope,5,2,007\nLamp,9,1,012\nTent,30,8,020';
  const here = new Folder((await imported(table, { table: 'Gear' })).workspace);
  const [header, ...rows] = (await here.export('csv', 'gear.csv', 'Gear')).toString().trim().split('\r\n');
  expect([header, ...rows.toSorted()]).toEqual([
    'Name,Price,Weight,Code',
    'Lamp,9,1,012',
    'Rope,5,2,007',
    'Tent,30,8,020',
  ]);
  here.set('rope', { Name: 'Cord' }, 'Gear');
  const sheet = ['Gear v2,,,', header, 'Tipi,30,8,020', 'Lamp,9,1,12', 'Rope,6,2,7'].join('\n');
  expect(await here.import(Buffer.from(sheet), 'x.csv')).toEqual({ ...nothing, changed: ['tent.Name', 'rope.Price'] });
  expect(here.fields('rope', 'Gear')).toMatchObject({ Name: 'Cord', Price: 6, Code: '007' });
});

test('a few columns that someone wrote are meant as they stand', async () => {
  const here = new Folder();
  await here.export('csv');
  here.set('axe', { cost: 3 });
  expect(await here.import(Buffer.from('id,cost\naxe,1'), 'costs.csv')).toEqual({ ...nothing, changed: ['axe.cost'] });
});

test('a workbook knows its workspace after a move and in a teammate’s clone, and another takes it whole', async () => {
  const folder = (name: string, url?: string) => {
    const root = join(sandbox.folder, name);
    mkdirSync(root);
    if (url)
      for (const args of [
        ['init', '-q'],
        ['remote', 'add', 'origin', url],
      ])
        execFileSync('git', args, { cwd: root });
    return new Folder(cards, root);
  };
  const changedBy = async (sheet: Buffer, here: Folder) => {
    here.set('axe', { cost: 3 });
    return (await here.import(sheet, 'cards.xlsx')).changed;
  };
  const shared = await folder('ours', 'https://kim@git.example/team/game.git').export('xlsx');
  expect(await changedBy(shared, folder('other', 'https://git.example/team/sequel.git'))).toEqual(['axe.cost']);
  const alone = folder('alone');
  const sheet = await alone.export('xlsx');
  renameSync(alone.root, (alone.root = `${alone.root} moved`));
  expect(await changedBy(sheet, alone)).toEqual([]);
  expect(await changedBy(sheet, folder('stranger'))).toEqual(['axe.cost']);

  sandbox = enterSandbox({});
  expect(await changedBy(shared, folder('clone', 'git@git.example:team/game'))).toEqual([]);
});

test.each([
  ['xlsx', 'deleted'],
  ['csv', 'emptied'],
])('a new workspace takes the old one’s %s file whole, in a folder that was %s', async (format, how) => {
  const { root } = sandbox;
  await initWorkspace(root, 'empty', 'Game');
  const sheet = await new Folder().export(format);
  expect(await new Folder(empty).import(sheet, `cards.${format}`)).toEqual(nothing);
  for (const name of how === 'deleted' ? [''] : readdirSync(root)) rmSync(join(root, name), { recursive: true });
  await initWorkspace(root, 'empty', 'Game');
  expect((await new Folder(empty).import(sheet, `cards.${format}`)).added).toEqual(['axe', 'bolt', 'cut', 'dart']);
});

test.each([
  ['csv', 'xlsx'],
  ['xlsx', 'csv'],
])('of a %s and a %s file exported together, each brings its edits with no question', async (first, second) => {
  const here = new Folder();
  const [one, other] = [await here.export(first), await here.export(second)];
  here.set('axe', { cost: 3 });
  const changes = [
    await here.import(edited(one, 'Bolt note', 'one'), `cards.${first}`),
    await here.import(edited(other, 'Cut note', 'two'), `cards.${second}`),
    await here.import(edited(one, 'Bolt note', 'three'), `cards.${first}`),
  ];
  expect(changes).toEqual([['bolt.notes'], ['cut.notes'], ['bolt.notes']].map((changed) => ({ ...nothing, changed })));
  expect(here.fields('axe')?.cost).toBe(3);
});

test('the reference game’s cards, units and relics come back identical through a workbook', async () => {
  const reference = openWorkspace(filesIn('tests/fixtures/reference'));
  const gone = [...reference.files.keys()].filter((path) => /^(?:cards|units)\//.test(path));
  const relics = { relics: {}, startingRelic: '', relicPool: [] };
  const into = having({ ...Object.fromEntries(gone.map((path) => [path, null])), 'relics.json': relics }, reference);
  const { workspace, faults } = await imported(await new Folder(reference).export('xlsx'), { name: 'all.xlsx', into });
  expect(faults).toEqual([]);
  for (const kind of ['cards', 'units', 'relics'] as const) {
    const valuesIn = (from: Workspace) => Object.fromEntries(entriesOf(from, kind).map(({ id, value }) => [id, value]));
    expect([entriesOf(into, kind).length, entriesOf(reference, kind).length > 0]).toEqual([0, true]);
    expect(valuesIn(workspace)).toEqual(valuesIn(reference));
  }
});

test('names and choices in full-width letters mean the ones that are there', async () => {
  const into = openWorkspace(filesIn('tests/fixtures/reference'));
  const wide = (text: string) =>
    text.replace(/[a-z]/gi, (letter) => String.fromCharCode(letter.charCodeAt(0) + 0xfee0));
  const filesAfter = async (sheet: string, workspace: Workspace) => {
    const result = await imported(sheet, { into: workspace });
    expect(result.faults).toEqual([]);
    return textsOf(result.workspace);
  };
  for (const [workspace, head, row] of [
    [into, 'Name,Cost,Type,Keywords\n찌르기,1,', 'Attack,Retain'],
    [sample, 'Name,Cost,Pool,Rarity,Element\n찌르기,1,', 'Mage,Normal,Fire'],
    [cards, 'Cost,Name\n2,', 'Axe'],
  ] as const) {
    const expected = await filesAfter(head + row, workspace);
    // A name is hers to spell.
    const found = JSON.stringify(await filesAfter(head + wide(row), workspace)).replace(wide('Axe'), 'Axe');
    expect(JSON.parse(found)).toEqual(expected);
  }
});

test('a workbook holds no text of a row that is deleted from it, beyond its id in drop-downs', async () => {
  const hidden = unzipSync(await new Folder().export('xlsx'))['xl/worksheets/sheet2.xml'] ?? new Uint8Array();
  expect(strFromU8(hidden)).toContain('snapshots');
  expect(strFromU8(hidden)).not.toMatch(/Bolt|DAMAGE/);
});

test('a workbook that LibreOffice saved keeps its filters, its drop-downs and its base', async ({ skip }) => {
  skip(spawnSync('soffice', ['--version']).status !== 0, 'LibreOffice is not installed');
  const there = new Folder(sample);
  const root = sandbox.root;
  mkdirSync(root, { recursive: true });
  writeFileSync(join(root, 'cards.xlsx'), edited(await there.export('xlsx'), '>Pommel Strike<', '>Hew<'));
  const profile = `-env:UserInstallation=${pathToFileURL(join(sandbox.folder, 'office')).href}`;
  execFileSync('soffice', [profile, '--headless', '--convert-to', 'xlsx', '--outdir', 'saved', 'cards.xlsx'], {
    cwd: root,
    stdio: 'ignore',
  });
  const saved = readFileSync(join(root, 'saved', 'cards.xlsx'));
  const xml = strFromU8(unzipSync(saved)['xl/worksheets/sheet1.xml'] ?? new Uint8Array());
  expect(xml).toContain('<autoFilter');
  expect(xml).toMatch(/<dataValidation [^>]*type="list".*?Common,Uncommon,Rare/);

  // On a PC that has never seen it.
  sandbox = enterSandbox({});
  there.set('mage_meteor', { cost: 9 });
  expect(await there.import(saved, 'copy.xlsx')).toEqual({ ...nothing, changed: ['warrior_pommel_strike.name'] });
  expect(entriesOf(there.workspace, 'cards')).toHaveLength(entriesOf(sample, 'cards').length);
});
