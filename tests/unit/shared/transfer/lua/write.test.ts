import fc from 'fast-check';
import { afterAll, expect, test } from 'vitest';
import { LuaFactory } from 'wasmoon';
import { z } from 'zod';
import { isObject, type JsonObject } from '#shared/base/json/value';
import { writeLua } from '#shared/transfer/lua/write';
import { entriesOf, openWorkspace } from '#shared/workspace/workspace';
import { awkwardText } from '../../../../support/awkward';
import { filesIn, having, newProblems, refusal, replacing, sample, seeded, strikeFile } from '../../support';
import { empty } from '../markdown/support';

const lua = await new LuaFactory().createEngine();
afterAll(() => lua.global.close());

/** Strings cross as hex, since the bridge to JavaScript stops at a zero byte. The chunk gets no globals. */
lua.doStringSync(`
  local function json(value)
    if type(value) == 'string' then
      return '"' .. value:gsub('.', function(c) return ('%02x'):format(c:byte()) end) .. '"'
    end
    if type(value) ~= 'table' then return tostring(value) end
    local parts = {}
    if #value > 0 or next(value) == nil then
      for i, item in ipairs(value) do parts[i] = json(item) end
      return '[' .. table.concat(parts, ',') .. ']'
    end
    for key, item in pairs(value) do parts[#parts + 1] = json(key) .. ':' .. json(item) end
    return '{' .. table.concat(parts, ',') .. '}'
  end
  function run(chunk) return json(assert(load(chunk, 'export', 't', {}))()) end`);

// Not z.record, which would drop the id __proto__.
const table = z.custom<JsonObject>(isObject);
const chunkSchema = z.looseObject({ Cards: table, Relics: table });

function evaluated(chunk: string) {
  const hex = String(lua.global.call('run', chunk)[0]);
  return chunkSchema.parse(
    JSON.parse(hex.replace(/"(\w*)"/g, (_, digits: string) => JSON.stringify(Buffer.from(digits, 'hex').toString()))),
  );
}

test('the sample, in a Lua VM', () => {
  const { content, skipped } = writeLua(sample);
  const { Cards, ...rest } = evaluated(content);
  const { relics, relicPool, startingRelic } = sample.files.get('relics.json')?.document ?? {};
  expect([rest, skipped]).toEqual([{ Relics: relics, RelicPool: relicPool, StartingRelic: startingRelic }, []]);
  expect(Object.keys(Cards)).toHaveLength(entriesOf(sample, 'cards').length);
  expect(Cards.warrior_pommel_strike).toMatchObject({
    name: 'Pommel Strike',
    cost: 2,
    range: [1, 1],
    exhaust: false,
    desc: 'Deal 1d6+2 damage.\nApply Stun for 1 turn.',
    effects: [
      { type: 'DAMAGE', amount: '1d6+2' },
      { type: 'DEBUFF', status: 'STUN', stacks: 1, turns: 1 },
    ],
  });
});

test('the bytes do not depend on the order of files or keys', () => {
  const reordered = having(
    { [strikeFile]: Object.fromEntries(Object.entries(sample.files.get(strikeFile)?.document ?? {}).reverse()) },
    openWorkspace(filesIn('data/gridspire').reverse()),
  );
  expect(writeLua(reordered).content).toBe(writeLua(sample).content);
});

test('any id and any text give the same data', () => {
  const id = fc.oneof(
    fc.constantFrom('end', 'goto', 'nil', 'a-b', '1', '__proto__', '강철'),
    awkwardText.filter(Boolean),
  );
  fc.assert(
    fc.property(id, awkwardText, fc.integer({ min: -9, max: 9 }), (key, text, value) => {
      const relics = { [key]: { name: text, desc: `${text}1`, hook: 'turnStart', effect: 'gold', value } };
      const effects = [
        { type: 'NEEDS_CODE', text },
        { type: 'SHIELD_STRIKE', multiplier: 1e-7 },
      ];
      const files = {
        'relics.json': { relics, startingRelic: key, relicPool: [key, key] },
        'cards/shared/a.json': { id: key, name: text, effects },
      };
      const { Cards, ...rest } = evaluated(writeLua(having(files, empty)).content);
      expect(rest).toEqual({ Relics: relics, RelicPool: [key, key], StartingRelic: key });
      expect(Object.entries(Cards)).toMatchObject([[key, { name: text, effects }]]);
    }),
    seeded(200),
  );
});

test('drafts stay behind, and what is faulty is named and left out', () => {
  const workspace = having(
    { [strikeFile]: { id: 'strike', state: 'draft' }, 'cards/shared/bash.json': '{' },
    replacing('relics.json', '"turnStart"', '"never"'),
  );
  const { content, skipped = [] } = writeLua(workspace);
  const { Cards, Relics, RelicPool } = evaluated(content);
  expect([Cards.strike, Cards.bash, Relics.energyCore, RelicPool]).toEqual([
    undefined,
    undefined,
    undefined,
    ['vampire', 'goldIdol'],
  ]);
  expect(skipped.map(({ en }) => en.split(':')[0])).toEqual([
    '에너지 코어',
    expect.stringContaining('"energyCore"'),
    'cards/shared/bash.json',
  ]);
  expect(refusal(() => writeLua(having({ 'relics.json': '{' })))).toContain('relics.json');
});

test.for(['end', 'goto', 'a-b', '1st', '강철', 'a b', 'End', '_a1', 'ending'])(
  'the relic id %s is a Problem if Lua refuses it as a name',
  (id) => {
    const workspace = replacing(
      'relics.json',
      '"relics": {',
      `"relics": { "${id}": { "hook": "turnStart", "effect": "gold", "value": 1 },`,
    );
    const isName = lua.doStringSync(`return load("return { ${id} = 1 }") ~= nil`);
    expect(newProblems(workspace).map(({ rule }) => rule)).toEqual(isName ? [] : ['relic-id']);
  },
);
