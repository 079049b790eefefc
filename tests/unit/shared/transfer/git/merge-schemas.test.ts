import fc from 'fast-check';
import { describe, expect, test } from 'vitest';
import { Failure } from '#shared/base/failure';
import type { MergeSide } from '#shared/base/json/merge';
import { manifestFile } from '#shared/base/paths';
import { asKind } from '#shared/schema/kind';
import { collisionsOf, inTermsOf, settleFile } from '#shared/transfer/git/merge-file';
import { mergeFiles } from '#shared/transfer/git/merge-files';
import { withTexts } from '#shared/transfer/git/merge-texts';
import type { Command } from '#shared/workspace/commands/command';
import { deleteRecords } from '#shared/workspace/commands/delete';
import { makeVariants } from '#shared/workspace/commands/variants';
import { entriesOf, findTable, tableOf, textOf, type Workspace } from '#shared/workspace/workspace';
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
} from '../../schema/edits';
import { having, seeded } from '../../support';

/** The merged workspace, and the questions that `answer` answered. */
function merge(mine: Command[], theirs: Command[], answer?: MergeSide | (() => MergeSide), base = shop) {
  const versions = { mine: after(base, ...mine), theirs: after(base, ...theirs) };
  const paths = [...new Set([base, versions.mine, versions.theirs].flatMap(({ files }) => [...files.keys()]))];
  const editsOf = (side: Workspace) =>
    new Map(
      paths.filter((path) => textOf(side, path) !== textOf(base, path)).map((path) => [path, textOf(side, path)]),
    );
  const edits = { mine: editsOf(versions.mine), theirs: editsOf(versions.theirs) };
  const asked = new Map<string, { label: string; side: MergeSide | undefined }>();
  const choose = (id: string, label: string) => {
    if (!asked.has(id)) asked.set(id, { label, side: typeof answer === 'function' ? answer() : answer });
    return asked.get(id)?.side;
  };
  const { merged, open, questions } = mergeFiles(new Map(paths.map((path) => [path, textOf(base, path)])), edits, {
    picksFor({ path, ...texts }) {
      const side =
        collisionsOf({ path, ...texts })?.length === 0 ||
        Object.values(texts).length !== new Set(Object.values(texts)).size
          ? undefined
          : choose(path, path);
      return side && { '': side };
    },
    answerTo: ({ id, question }) => choose(id, question.label.en),
  });
  expect(open.length + questions.length > 0).toBe(answer === undefined && asked.size > 0);
  const outcome = withTexts(base, new Map([...edits.mine, ...edits.theirs, ...merged]));
  return { outcome, versions, asked: Array.from(asked.values(), ({ label }) => label) };
}

/** It asks nothing, whichever side is mine. */
function mergedBothWays(one: Command[], other: Command[], base = shop): Workspace[] {
  return [merge(one, other, undefined, base), merge(other, one, undefined, base)].map(({ outcome, asked }) => {
    expect(asked).toEqual([]);
    expect(outcome.files.get(manifestFile)?.fault).toBeUndefined();
    return outcome;
  });
}

const keysIn = (workspace: Workspace, id = 'potions') => tableOf(workspace, asKind(id)).columns.map(({ key }) => key);
const columnIn = (workspace: Workspace, key: string, id = 'potions') =>
  tableOf(workspace, asKind(id)).columns.find((it) => it.key === key);

describe('without a question', () => {
  test("a new formula reads a column that the other side renamed, and a new variant follows its base's changes", () => {
    const variant = (key: string) => makeVariants([{ kind: asKind('potions'), key }], 'variant', 'en');
    const mine = [add('potions', { key: 'double', type: 'formula', formula: 'price * 2' }), variant('elixir')];
    const theirs = [
      rename('potions', 'price', 'gold'),
      change('potions', 'gold', { default: 3 }),
      set('potions', 'elixir', { gold: 11 }),
      variant('bomb'),
    ];
    for (const outcome of mergedBothWays(mine, theirs)) {
      const doubles = entriesOf(outcome, asKind('potions')).map(({ id, fields }) => [id, fields.double]);
      expect(Object.fromEntries(doubles)).toEqual({ bomb: 40, bomb_variant: 40, elixir: 22, elixir_variant: 22 });
    }
    for (const outcome of mergedBothWays([variant('elixir')], [deleteRecords(asKind('potions'), ['elixir'], true)]))
      expect(entriesOf(outcome, asKind('potions')).find(({ id }) => id === 'elixir_variant')?.fields.price).toBe(10);
  });

  test('both add columns, tables and choices', () => {
    const side = (name: string) => [
      add('potions', { key: name, type: 'whole' }),
      set('potions', 'elixir', { [name]: 1 }),
      table(`${name}s`),
      create(`${name}s`, 'one', {}),
      choices('potions', 'tier', (all) => [...all, { value: name }]),
      choices('cards', 'rarity', (all) => [...all, { value: name }]),
    ];
    for (const outcome of mergedBothWays(side('a'), side('b'))) {
      expect(valuesIn(outcome).elixir).toMatchObject({ a: 1, b: 1 });
      expect([valuesIn(outcome, 'as'), valuesIn(outcome, 'bs')].map(Object.keys)).toEqual([['one'], ['one']]);
      for (const column of [columnIn(outcome, 'tier'), columnIn(outcome, 'rarity', 'cards')])
        expect(column).toMatchObject({ choices: expect.arrayContaining([{ value: 'a' }, { value: 'b' }]) as unknown });
    }
  });

  test('both raise the format, and a comment stays', () => {
    const first = having({ [manifestFile]: '{\n  // ours\n  "format": 1,\n  "name": "Old"\n}\n' }, shop);
    const sides = [
      [add('cards', { key: 'a', type: 'text' })],
      [add('cards', { key: 'b', type: 'text' }), table('events')],
    ] as const;
    for (const outcome of mergedBothWays([...sides[0]], [...sides[1]], first)) {
      expect(keysIn(outcome, 'cards').slice(-2).sort()).toEqual(['a', 'b']);
      expect(textOf(outcome, manifestFile)).toMatch(/ours\n {2}"format": 2/);
      expect(tableOf(outcome, 'cards').isOrdered).toBe(false);
    }
  });

  test('values follow a renamed column, nested part, choice and table', () => {
    const renames = [
      rename('potions', 'price', 'cost'),
      add('potions', { key: 'price', type: 'text' }),
      choices('potions', 'tier', ([minor, ...rest]) => [{ ...minor, value: 'small', from: 'minor' }, ...rest]),
      change('quests', 'reward', {
        columns: [{ key: 'item', from: 'potion', name: { en: 'item', ko: 'item' }, type: 'reference', to: 'potions' }],
      }),
      renameTable('potions', 'brews'),
    ];
    const edits = [
      set('potions', 'elixir', { price: 11 }),
      create('potions', 'tonic', { price: 3, tier: 'minor' }),
      set('quests', 'hunt', { reward: { potion: 'tonic' } }),
      add('quests', { key: 'bribe', type: 'reference', to: 'potions' }),
    ];
    for (const outcome of mergedBothWays(renames, edits)) {
      expect(valuesIn(outcome, 'brews')).toEqual({
        bomb: { name: 'Bomb', cost: 20, note: 'loud' },
        elixir: { name: 'Elixir', cost: 11, tier: 'small', note: '7' },
        tonic: { cost: 3, tier: 'small' },
      });
      expect([...outcome.files.keys()].filter((path) => path.includes('potions'))).toEqual([]);
      expect(valuesIn(outcome, 'quests').hunt).toEqual({ reward: { item: 'tonic' } });
      expect(columnIn(outcome, 'bribe', 'quests')).toMatchObject({ to: 'brews' });
    }
  });

  test('one reorders while the other adds, and one renames what the other limits', () => {
    const mine = [order('potions', 'note', 'name', 'price', 'tier', 'id'), rename('potions', 'price', 'cost')];
    for (const outcome of mergedBothWays(mine, [
      add('potions', { key: 'x', type: 'text' }),
      change('potions', 'price', { max: 99 }),
    ])) {
      expect(keysIn(outcome)).toEqual(['note', 'name', 'cost', 'tier', 'id', 'x']);
      expect(columnIn(outcome, 'cost')).toMatchObject({ max: 99, was: ['price'] });
    }
  });

  test('a value that fits the new type is converted, and a removal takes only values that its maker saw', () => {
    const schema = [change('potions', 'note', { type: 'whole' }), drop('potions', 'tier')];
    for (const outcome of mergedBothWays(schema, [
      set('potions', 'elixir', { note: '8' }),
      set('potions', 'bomb', { price: 1 }),
    ]))
      expect(valuesIn(outcome)).toEqual({
        bomb: { name: 'Bomb', price: 1 },
        elixir: { name: 'Elixir', price: 10, note: 8 },
      });
  });
});

describe('with a question', () => {
  const written = [set('potions', 'elixir', { note: 'sweet' })];
  test.each([
    ['removed', drop('potions', 'note')],
    ['retyped', change('potions', 'note', { type: 'whole' })],
  ])('a column is %s while the other writes in it', (_, command) => {
    const mine = [command, set('potions', 'bomb', { price: 1 })];
    expect(merge(mine, written).asked).toEqual(['Potions › note: new values would be lost']);
    const kept = merge(mine, written, 'theirs').outcome;
    expect(valuesIn(kept)).toMatchObject({ bomb: { note: 'loud', price: 1 }, elixir: { note: 'sweet' } });
    expect(tableOf(kept, asKind('potions')).columns).toEqual(tableOf(shop, asKind('potions')).columns);
    const lost = merge(mine, written, 'mine');
    expect(lost.asked).toHaveLength(1);
    expect(Object.values(valuesIn(lost.outcome)).map(({ note }) => note)).toEqual([undefined, undefined]);
  });

  test('a table is removed while the other adds a record', () => {
    const sides = [[dropTable('potions')], [create('potions', 'tonic', {})]] as const;
    const outcomeFor = (answer?: MergeSide) => merge([...sides[0]], [...sides[1]], answer);
    expect(outcomeFor().asked).toEqual(['Potions: new values would be lost']);
    expect(valuesIn(outcomeFor('theirs').outcome)).toEqual({ ...valuesIn(shop), tonic: {} });
    expect([...outcomeFor('mine').outcome.files.keys()].filter((path) => path.includes('potions'))).toEqual([]);
  });

  test('both add one key with different types, and what cannot be converted stays in its file', () => {
    const mine = [add('potions', { key: 'x', type: 'whole' }), create('potions', 'a', { x: 1 })];
    const theirs = [
      add('potions', { key: 'x', type: 'text' }),
      set('potions', 'bomb', { x: '2' }),
      set('potions', 'elixir', { x: 'many' }),
    ];
    const valuesFor = (answer: MergeSide) =>
      Object.values(valuesIn(merge(mine, theirs, answer).outcome)).map(({ x }) => x);
    expect(merge(mine, theirs).asked).toEqual(['Potions › x › Type']);
    expect([valuesFor('mine'), valuesFor('theirs')]).toEqual([
      [1, 2, 'many'],
      ['1', '2', 'many'],
    ]);
  });

  test('one renames a column to the key that the other adds, and both columns stay', () => {
    const { outcome, asked } = merge(
      [rename('potions', 'price', 'x')],
      [add('potions', { key: 'x', type: 'text' }), set('potions', 'bomb', { x: 'new' })],
      'mine',
    );
    expect(asked).toEqual(['Potions › Two have the name "x"']);
    expect(valuesIn(outcome).bomb).toMatchObject({ x: 20, x_2: 'new' });
  });

  test('two edits of a column that cannot stand together are a choice between them', () => {
    const sides = [[change('potions', 'price', { min: 8 })], [change('potions', 'price', { default: 5 })]] as const;
    const { outcome, asked } = merge([...sides[0]], [...sides[1]], 'theirs');
    expect([asked, columnIn(outcome, 'price')]).toEqual([['Potions › price'], expect.not.objectContaining({ min: 8 })]);
  });
});

test('against an outside edit, the manifest merges by its lists, and a record’s edit follows a rename', () => {
  const textAfter = (path: string, ...commands: Command[]) => textOf(after(shop, ...commands), path);
  const [renaming, adding] = [rename('potions', 'price', 'cost'), add('potions', { key: 'x', type: 'text' })];
  const manifest = {
    path: manifestFile,
    base: textAfter(manifestFile),
    mine: textAfter(manifestFile, adding),
    theirs: textAfter(manifestFile, renaming),
  };
  expect(collisionsOf(manifest)).toEqual([]);
  expect(keysIn(having({ [manifestFile]: settleFile(manifest, {}) }, shop))).toEqual([
    'id',
    'name',
    'cost',
    'tier',
    'note',
    'x',
  ]);

  const path = 'records/potions/bomb.json';
  const record = {
    path,
    base: textAfter(path),
    mine: textAfter(path, set('potions', 'bomb', { price: 1 })),
    theirs: textAfter(path, renaming),
  };
  const followed = inTermsOf(after(shop, renaming).schema, record);
  expect(collisionsOf(followed)).toEqual([]);
  expect(JSON.parse(settleFile(followed, {}) ?? '')).toEqual({ id: 'bomb', name: 'Bomb', cost: 1, note: 'loud' });
});

test('any two runs of edits merge to a readable manifest, and no value that was written is lost unasked', () => {
  const key = fc.constantFrom('price', 'tier', 'note', 'x', 'y');
  const type = fc.constantFrom('text', 'whole', 'decimal', 'boolean');
  const step = fc.oneof(
    fc.tuple(key, type).map(
      ([it, as]) =>
        (id: string) =>
          add(id, { key: it, type: as }),
    ),
    fc.tuple(key, key).map(
      ([from, to]) =>
        (id: string) =>
          rename(id, from, to),
    ),
    fc.tuple(key, type).map(
      ([it, as]) =>
        (id: string) =>
          change(id, it, { type: as, choices: undefined }),
    ),
    key.map((it) => (id: string) => drop(id, it)),
    key.map((it) => (id: string) => order(id, it)),
    fc
      .constantFrom('a', 'b')
      .map(
        (value) => (id: string) => choices(id, 'tier', ([first, ...rest]) => [...rest, { value, from: first?.value }]),
      ),
    fc.constantFrom('brews', 'drinks').map((to) => (id: string) => renameTable(id, to)),
    fc.constantFrom('brews', 'events').map((to) => () => table(to)),
    fc.constant(dropTable),
  );
  const steps = fc.array(step, { maxLength: 4 });
  /** Steps that cannot be made are skipped. Last, it writes a value that nothing else has into every column that takes it. */
  const sideOf = (made: ((id: string) => Command)[], record: string, seed: number): Command[] => {
    const idIn = ({ schema }: Workspace) =>
      schema.tables.find(({ id, was }) => [id, ...(was ?? [])].includes('potions'))?.id ?? 'potions';
    const lenient =
      (make: (id: string, workspace: Workspace) => Command): Command =>
      (workspace) => {
        try {
          return make(idIn(workspace), workspace)(workspace);
        } catch (error) {
          if (error instanceof Failure) return [];
          throw error;
        }
      };
    const write = (id: string, workspace: Workspace) => {
      const columns =
        findTable(workspace, id)?.columns.filter((it) => it.key !== 'name' && ['text', 'whole'].includes(it.type)) ??
        [];
      return set(
        id,
        record,
        Object.fromEntries(columns.map((it, at) => [it.key, it.type === 'text' ? `${seed + at}` : seed + at])),
      );
    };
    return [...made.map(lenient), lenient(write)];
  };
  const marksIn = (workspace: Workspace): string[] =>
    [...workspace.files.values()].flatMap(({ path, text }) =>
      path === manifestFile ? [] : (text.match(/\b[56]00\d\b/g) ?? []),
    );

  fc.assert(
    fc.property(steps, steps, fc.infiniteStream(fc.boolean()), (mine, theirs, coins) => {
      const answer = (): MergeSide => (coins.next().value ? 'mine' : 'theirs');
      const { outcome, versions, asked } = merge(sideOf(mine, 'bomb', 5000), sideOf(theirs, 'elixir', 6000), answer);
      expect(outcome.files.get(manifestFile)?.fault).toBeUndefined();
      const records = outcome.schema.tables.flatMap(({ id, role }) => (role ? [] : entriesOf(outcome, id)));
      expect(records).toHaveLength([...outcome.files.keys()].filter((path) => path.startsWith('records/')).length);
      for (const {
        raw,
        table: { columns },
      } of records)
        expect(columns.map((it) => it.key)).toEqual(expect.arrayContaining(Object.keys(raw)));
      if (!asked.some((label) => label.endsWith('would be lost')))
        expect(marksIn(outcome).sort()).toEqual([...marksIn(versions.mine), ...marksIn(versions.theirs)].sort());
      if (asked.length === 0) expect(records.flatMap(({ faults }) => faults)).toEqual([]);
    }),
    seeded(60),
  );
});
