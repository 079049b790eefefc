import { describe, expect, test } from 'vitest';
import { verbatim } from '#shared/base/text';
import { assign } from '#shared/workspace/commands/assign';
import { inSequence } from '#shared/workspace/commands/command';
import { createRecord } from '#shared/workspace/commands/create';
import { findMatches, type SearchScope, type Sought } from '#shared/workspace/commands/find-matches';
import { planReplace, replaceMatches } from '#shared/workspace/commands/replace-matches';
import { setFields } from '#shared/workspace/commands/set-fields';
import { usesOf } from '#shared/workspace/references';
import type { Workspace } from '#shared/workspace/workspace';
import { events, potions, withOwnTables } from './schema/own';
import { entry, run } from './support';

const elixir = { kind: potions, key: 'elixir' };
const flavoured = (flavour: string) => run(setFields([elixir], { flavour }), withOwnTables);
const words = (text: string, options = {}): Sought => ({ what: 'text', text, ...options });

function replaced(workspace: Workspace, sought: Sought, replacement: string, scope?: SearchScope) {
  const { ready, refused } = planReplace(workspace, findMatches(workspace, sought, scope), replacement);
  return {
    after: run(replaceMatches(ready, replacement), workspace),
    refused: Array.from(
      refused,
      ([
        {
          entry: { id },
          column,
        },
        why,
      ]) => `${id}.${column.key}: ${why.en}`,
    ),
  };
}

describe('text', () => {
  const nfd = (text: string) => text.normalize('NFD');
  test.each([
    ['Fire, fire, bonfire', 'fire', {}, 'ice', 'ice, ice, bonice'],
    ['Fire, fire, bonfire', 'fire', { matchCase: true }, 'ice', 'Fire, ice, bonice'],
    ['Fire, fire, bonfire', 'fire', { wholeWord: true }, 'ice', 'ice, ice, bonfire'],
    ['a.b (x) a+b [\\', 'a.b (x)', {}, '$& $1', '$& $1 a+b [\\'],
    ['1-2 [\\', '-2 [\\', {}, '', '1'],
    ['aaa', 'a', {}, 'aa', 'aaaaaa'],
    [`화염 ${nfd('화염')} ${nfd('검')}`, '화염', {}, '냉기', `냉기 냉기 ${nfd('검')}`],
    ['화염 검', nfd('화염'), {}, '냉기', '냉기 검'],
    [nfd('한 하 café'), '하', {}, 'x', `${nfd('한')} x ${nfd('café')}`],
    ['독 독약', '독', { wholeWord: true }, '불', '불 독약'],
    ['İ fire', 'FIRE', {}, 'ice', 'İ ice'],
  ])('%s: %s %o → %s', (before, find, options, replacement, expected) => {
    const { after } = replaced(flavoured(before), words(find, options), replacement, {
      table: potions,
      column: 'flavour',
    });
    expect(entry(after, potions, 'elixir').fields.flavour).toBe(expected);
  });

  test('is found in every table, and inside lists and nested records', () => {
    const workspace = run(
      inSequence(
        setFields([{ kind: events, key: 'shrine' }], { lines: ['No', 'Pray here'] }),
        setFields([{ kind: 'cards', key: 'strike' }], { flavour: 'pray' }),
      ),
      withOwnTables,
    );
    const { after } = replaced(workspace, words('pray', { wholeWord: true }), 'Kneel');
    expect(entry(after, 'cards', 'strike').fields.flavour).toBe('Kneel');
    expect(entry(after, events, 'shrine').raw).toMatchObject({
      lines: ['No', 'Kneel here'],
      choices: [{ label: 'Kneel', card: 'strike' }, { label: 'Leave' }],
    });
  });

  test('an id, a required value, a limit and a lock are named, and the rest is replaced', () => {
    const { after, refused } = replaced(flavoured('A shrine'), words('shrine'), '');
    expect(refused).toEqual([
      expect.stringMatching(/^shrine.id: An id/),
      'shrine.name: It is required, and would be empty.',
    ]);
    expect(entry(after, potions, 'elixir').fields.flavour).toBe('A ');
    expect(replaced(flavoured('qq'), words('qq'), 'x'.repeat(201)).refused).toEqual([expect.stringContaining('200')]);
    const plan = planReplace(withOwnTables, findMatches(withOwnTables, words('Pray')), 'x', () => verbatim('Locked'));
    expect([plan.ready, [...new Set(plan.refused.values())][0]?.en]).toEqual([[], 'Locked']);
  });

  test('a unique value may be one that is given up, but not one that stays or is given twice', () => {
    const coded = (...codes: string[]) =>
      run(
        inSequence(...codes.map((code, at) => createRecord(potions, `p${at}`, { '상품 코드': code }))),
        withOwnTables,
      );
    const refusedOf = (codes: string[], find: string, replacement: string) =>
      replaced(coded(...codes), words(find), replacement, { table: potions, column: '상품 코드' }).refused.map((line) =>
        line.slice(0, 2),
      );
    expect(refusedOf(['q', 'qq'], 'q', 'qq')).toEqual([]);
    expect(refusedOf(['Q-1', 'Q-2'], 'Q', 'P')).toEqual(['p0']);
    expect(refusedOf(['xq', 'qx'], 'q', '')).toEqual(['p1']);
  });

  test('what a record inherits is found in its base alone', () => {
    const based = run(
      inSequence(
        createRecord(potions, 'heir', {}),
        (now) => assign(now, potions, 'heir', ['basedOn=elixir']),
        (now) => assign(now, potions, 'bomb', ['basedOn=elixir', 'flavour=q']),
      ),
      flavoured('qq'),
    );
    const { after } = replaced(based, words('q'), 'qq', { table: potions, column: 'flavour' });
    expect(['elixir', 'heir', 'bomb'].map((id) => entry(after, potions, id).raw.flavour)).toEqual([
      'qqqq',
      undefined,
      'qq',
    ]);
  });

  test('an edit made since the search stays, unless it is to the very text', () => {
    const workspace = flavoured('qq and qq');
    const command = replaceMatches(findMatches(workspace, words('qq')).slice(1), 'z');
    const after = run(command, run(setFields([elixir], { price: 7 }), workspace));
    expect(entry(after, potions, 'elixir').fields).toMatchObject({ price: 7, flavour: 'qq and z' });
    expect(() => command(flavoured('so qq and qq'))).toThrow('Elixir has changed');
  });
});

test('one record takes the place of another: a deck keeps its copies, and a list names it once', () => {
  const uses = (workspace: Workspace, id: string) => usesOf(workspace, 'cards', new Set([id])).length;
  const { after } = replaced(withOwnTables, { what: 'record', kind: 'cards', id: 'strike' }, 'warrior_cleave');
  expect([uses(after, 'strike'), uses(after, 'warrior_cleave')]).toEqual([
    0,
    uses(withOwnTables, 'strike') + uses(withOwnTables, 'warrior_cleave'),
  ]);
  const looted = replaced(withOwnTables, { what: 'record', kind: potions, id: 'bomb' }, 'elixir').after;
  expect(entry(looted, events, 'shrine').raw.choices).toMatchObject([{ loot: ['elixir'] }, {}]);
});

test('one choice takes the place of another', () => {
  const workspace = run(setFields([elixir], { shops: ['town', 'a, b'] }), withOwnTables);
  const choose = (column: string, value: string, other: string) =>
    entry(replaced(workspace, { what: 'choice', value }, other, { table: potions, column }).after, potions, 'elixir')
      .fields[column];
  expect([choose('tier', 'minor', '전설'), choose('shops', 'town', 'a, b')]).toEqual(['전설', ['a, b']]);
});
