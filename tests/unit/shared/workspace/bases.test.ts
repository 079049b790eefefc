import { describe, expect, test } from 'vitest';
import { planRun } from '#shared/battle/run/run-plan';
import { checkWorkspace } from '#shared/checks/check';
import type { Column } from '#shared/schema/column';
import { findColumn } from '#shared/schema/table';
import { writeLua } from '#shared/transfer/lua/write';
import { besideBases } from '#shared/workspace/bases';
import { changesAgainst } from '#shared/workspace/changes/against-head';
import { describeChange } from '#shared/workspace/changes/describe';
import { assign } from '#shared/workspace/commands/assign';
import { changeColumn, removeColumn } from '#shared/workspace/commands/change-columns';
import { inSequence } from '#shared/workspace/commands/command';
import { createRecord } from '#shared/workspace/commands/create';
import { deleteRecords } from '#shared/workspace/commands/delete';
import { enterCells } from '#shared/workspace/commands/enter-cells';
import { renameRecord } from '#shared/workspace/commands/rename';
import type { SchemaEdit } from '#shared/workspace/commands/schema-plan';
import { setFields } from '#shared/workspace/commands/set-fields';
import { inheritAgain, makeVariants } from '#shared/workspace/commands/variants';
import { listRecords } from '#shared/workspace/listing';
import { usesOf } from '#shared/workspace/references';
import { entriesOf, tableOf, textOf, type Workspace } from '#shared/workspace/workspace';
import { potions, withOwnTables } from '../schema/own';
import { card, entry, having, headOf, newProblems, refusal, replacing, run, sample } from '../support';

const set = (workspace: Workspace, id: string, ...values: string[]) =>
  run((current) => assign(current, 'cards', id, values), workspace);
const upgrade = (id: string, workspace = sample) => run(makeVariants([card(id)], 'upgrade', 'en'), workspace);
const upgraded = upgrade('bash');
const plus = (workspace: Workspace, id = 'bash+') => entry(workspace, 'cards', id);
const named = { id: 'bash+', name: 'Bash+', nameKo: '후려치기+', pool: 'shared', basedOn: 'bash' };
const values = (workspace: Workspace, id: string) => ({ ...plus(workspace, id).fields, basedOn: undefined });

describe('an upgrade', () => {
  test('stores its names and its base, has the rest, and stands beside it', () => {
    expect(JSON.parse(textOf(upgraded, 'cards/shared/bash+.json') ?? '')).toEqual(named);
    expect(plus(upgraded).value).toEqual({ ...plus(upgraded, 'bash').value, ...named });
    expect(listRecords(upgraded, 'cards').find(({ id }) => id === 'bash+')).toMatchObject({ cost: 2, basedOn: 'bash' });
    expect(newProblems(upgraded)).toEqual([]);
    const more = upgrade('bash+', upgrade('bash', upgraded));
    const ids = besideBases(entriesOf(more, 'cards')).map(({ id }) => id);
    expect(ids.slice(ids.indexOf('bash')).slice(0, 4)).toEqual(['bash', 'bash+', 'bash++', 'bash+2']);
    expect(ids).toHaveLength(entriesOf(more, 'cards').length);
  });

  test('raises no finding, is no reward, and reaches a game whole', () => {
    const findings = (workspace: Workspace) => checkWorkspace(workspace).map(({ message }) => message.en);
    const strong = set(upgraded, 'bash+', 'effects.0.amount=9d10');
    for (const workspace of [upgraded, strong]) expect(findings(workspace)).toEqual(findings(sample));
    const [{ value: aRun }] = entriesOf(strong, 'runs') as [ReturnType<typeof entry<'runs'>>];
    expect(planRun(strong, aRun)?.cardPool).toEqual(planRun(sample, aRun)?.cardPool);
    expect(planRun(strong, aRun)?.cardPool).toContain('bash');
    expect(writeLua(strong).content).toMatch(/\["bash\+"\] = .*cost = 2.*9d10/);
  });

  test('of another name is judged against other cards, but not against its base', () => {
    const variant = run(makeVariants([card('bash')], 'variant', 'en'));
    for (const workspace of [variant, set(variant, 'bash_variant', 'cost=1')]) {
      const about = checkWorkspace(workspace).filter(({ id }) => id === 'bash' || id === 'bash_variant');
      expect(about.filter(({ rule }) => ['worse-card', 'identical-card'].includes(rule))).toEqual([]);
    }
  });
});

describe('a based record', () => {
  test('follows its bases, but for what it overrides', () => {
    const chain = set(upgrade('bash+', upgraded), 'bash+', 'cost=1');
    expect(plus(set(chain, 'strike', 'cost=0'))).toBe(plus(chain));
    const edited = set(chain, 'bash', 'cost=3', 'rarity=rare');
    expect(plus(edited, 'bash++').value).toMatchObject({ cost: 1, rarity: 'rare' });
    expect(plus(run(inheritAgain([card('bash+')], ['cost']), edited), 'bash++').value.cost).toBe(3);
    expect(plus(set(edited, 'bash+', 'cost=3')).raw).toEqual(named);
  });

  test('can go back to a default, or to nothing, where its base has a value', () => {
    const base = set(upgraded, 'bash', 'exhaust=true', 'requires=BERSERK', 'notes=Loud');
    const cleared = set(base, 'bash+', 'exhaust=false', 'requires=', 'notes=');
    expect(plus(cleared).raw).toEqual({ ...named, exhaust: false, requires: null, notes: '' });
    expect(plus(upgrade('bash+', cleared), 'bash++').value).toMatchObject({ exhaust: false, notes: '' });
    expect(plus(cleared).value.requires).toBeUndefined();
    expect(listRecords(cleared, 'cards').find(({ id }) => id === 'bash+')?.requires).toBeUndefined();
    expect(newProblems(cleared)).toEqual([]);
  });

  test('takes a path inside an inherited value', () => {
    const { effects } = plus(set(upgraded, 'bash+', 'effects.1.turns=2')).raw;
    expect(effects).toMatchObject([{ amount: '2d4' }, { status: 'STUN', turns: 2 }]);
  });

  test('has what was pasted, when its base changes in the same paste', () => {
    const rows = [
      { key: 'bash+', texts: { cost: '2', rarity: 'rare' } },
      { key: 'bash', texts: { cost: '3', rarity: 'rare' } },
      { texts: { name: 'Tap', cost: '1', basedOn: 'Bash' } },
    ];
    const pasted = run((current) => enterCells(current, 'cards', rows).changes, upgraded);
    expect(plus(pasted).raw).toEqual({ ...named, cost: 2 });
    expect(plus(pasted, 'tap').raw).toEqual({ id: 'tap', name: 'Tap', pool: 'shared', cost: 1, basedOn: 'bash' });
  });

  test('is made of an existing one by `set`, which keeps what differs, and of a blank one whole', () => {
    const based = set(sample, 'strike', 'basedOn=bash');
    expect(Object.keys(plus(based, 'strike').raw).join()).toBe('id,name,nameKo,pool,rarity,cost,effects,basedOn');
    expect(values(based, 'strike')).toEqual(values(sample, 'strike'));
    const blank = set(run(createRecord('cards', 'bash+', { name: 'Bash+' })), 'bash+', 'rarity=common', 'basedOn=bash');
    expect(plus(blank).value).toMatchObject({ cost: 2, rarity: 'common', effects: [{}, {}] });
  });

  test("leaves a team's own key of that name alone", () => {
    const theirs = replacing('cards/shared/bash.json', '"cost"', '"basedOn": "a film", "cost"');
    expect(textOf(set(theirs, 'bash', 'basedOn=a book'), 'cardwright.json')).toBe(textOf(sample, 'cardwright.json'));
    expect(plus(upgrade('bash', theirs)).raw.basedOn2).toBe('bash');
  });

  test('keeps its values when its base is cleared or deleted', () => {
    const chain = set(upgrade('bash+', set(upgraded, 'bash', 'requires=BERSERK')), 'bash+', 'cost=1', 'requires=');
    const cases = [['bash'], ['bash+'], ['bash', 'bash+']].map((keys) =>
      run(deleteRecords('cards', keys, true), chain),
    );
    for (const workspace of [...cases, set(chain, 'bash++', 'basedOn=')]) {
      expect(values(workspace, 'bash++')).toEqual(values(chain, 'bash++'));
      expect(newProblems(workspace).filter(({ id }) => id?.startsWith('bash'))).toEqual([]);
    }
    expect(cases.map((each) => plus(each, 'bash++').raw.basedOn)).toEqual(['bash+', 'bash', undefined]);
  });

  test('refuses a circle, and reports one or a missing base that a file holds', () => {
    expect(refusal(() => set(upgraded, 'bash', 'basedOn=bash+'))).toContain('circle: bash → bash+ → bash');
    expect(refusal(() => set(upgraded, 'bash', 'basedOn=nothing'))).toContain('"nothing" is missing');
    const messages = (workspace: Workspace) =>
      newProblems(workspace).flatMap(({ field, message }) => (field === 'basedOn' ? message.en : []));
    const circle = replacing('cards/shared/bash.json', '"cost"', '"basedOn": "bash+", "cost"', upgraded);
    expect(messages(circle)).toHaveLength(2);
    expect(messages(set(circle, 'bash', 'basedOn='))).toEqual([]);
    const orphan = having({ 'cards/shared/bash.json': null }, upgraded);
    expect(messages(orphan)).toEqual(['Bash+: Based on: Its base "bash" is missing or cannot be read.']);
    expect(writeLua(orphan).content).not.toContain('bash+');
  });

  test('uses what its base refers to, follows renames, and inherits nothing unique', () => {
    const both = run(makeVariants([{ kind: potions, key: 'elixir' }], 'variant', 'en'), withOwnTables);
    expect(usesOf(both, 'cards', new Set(['strike'])).map(({ by }) => by.id)).toContain('elixir_variant');
    const renamed = run(
      renameRecord({ kind: potions, key: 'elixir' }, 'tonic'),
      run(renameRecord(card('strike'), 'hit'), both),
    );
    const variant = entry(renamed, potions, 'elixir_variant');
    expect(variant.raw).toEqual({ id: 'elixir_variant', name: 'Elixir variant', basedOn: 'tonic' });
    expect(variant.fields).toMatchObject({ grants: 'hit', tier: 'minor', '상품 코드': '' });
  });

  test('is not for relics, whose file a game reads, or for skills', () => {
    for (const kind of ['relics', 'skills'] as const) {
      const first = entriesOf(sample, kind).slice(0, 1);
      expect(refusal(() => makeVariants(first, 'variant', 'en')(sample))).toContain('cannot be based');
    }
  });

  test('has its own changes told, against what it inherited', () => {
    const chain = upgrade('bash+', upgraded);
    const told = (after: Workspace) =>
      changesAgainst(headOf(chain), after).records.map((change) => describeChange(after, change, 'en'));
    const cheaper = run(setFields([card('bash++')], { cost: 1 }), chain);
    expect(told(cheaper)).toEqual(['Bash++: cost 2 → 1']);
    expect(told(set(cheaper, 'bash', 'rarity=rare'))).toEqual(['Bash++: cost 2 → 1', 'Bash: rarity Uncommon → Rare']);
  });
});

describe('a change to the columns', () => {
  const variant = { kind: potions, key: 'elixir_variant' };
  const family = run(
    inSequence(
      setFields([{ kind: potions, key: 'elixir' }], { weight: 2, flavour: 'Sweet' }),
      makeVariants([{ kind: potions, key: 'elixir' }], 'variant', 'en'),
      setFields([variant], { weight: undefined }),
    ),
    withOwnTables,
  );
  const changed = (key: string, changes: object) =>
    changeColumn(potions, key, { ...findColumn(tableOf(family, potions), key), ...changes } as Column);
  const after = (edit: SchemaEdit) => entry(run(edit(family).command, family), potions, variant.key);

  test('leaves what is inherited inherited, and what was cleared cleared', () => {
    expect(after(changed('price', { default: 7 }))).toMatchObject({ fields: { price: 50 } });
    expect(after(changed('price', { default: 7 })).raw.price).toBeUndefined();
    expect(after(changed('weight', { key: 'mass', type: 'text' }))).toMatchObject({ fields: { mass: '' }, faults: [] });
    expect(after(changed('basedOn', { key: 'parent' })).fields.flavour).toBe('Sweet');
    expect(changed('flavour', { unique: true })(family).losses).toMatchObject([{ entry: variant, value: 'Sweet' }]);
  });

  test('that takes the bases away leaves each record its values', () => {
    const { raw } = after(removeColumn(potions, 'basedOn'));
    expect(raw).toEqual({ id: variant.key, name: 'Elixir variant', flavour: 'Sweet', tier: 'minor', grants: 'strike' });
  });
});
