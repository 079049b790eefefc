import { readFileSync } from 'node:fs';
import { expect, test } from 'vitest';
import { gameDataOf } from '#shared/battle/data';
import { runScenario } from '#shared/battle/run-scenario';
import { scenarioSchema } from '#shared/battle/scenario';
import { findEntry, openWorkspace } from '#shared/workspace/workspace';
import { filesIn, typing } from '../support';

const recipes = readFileSync(new URL('../../../../docs/recipes.md', import.meta.url), 'utf8')
  .split('\n')
  .filter((line) => /^\|.*`/.test(line))
  .map((line) =>
    line
      .split(/(?<!\\)\|/)
      .slice(1, -1)
      .map((cell) => cell.trim().replaceAll('\\|', '|')),
  );

const records = {
  card: ['cards', 'mine', 'effects'],
  status: ['statuses', 'MINE', 'abilities'],
  relic: ['relics', 'mine', 'abilities'],
  enemy: ['units', 'mine', 'moves'],
} as const;

let bench = openWorkspace(filesIn('data/deckbuilder'));
bench = typing(bench, 'cards', 'mine', 'cardType=attack');
bench = typing(bench, 'statuses', 'MINE', 'helpful=true', 'countdown=never', 'decay=all');
bench = typing(bench, 'relics', 'mine');
bench = typing(bench, 'units', 'mine', 'side=enemy', 'hp=100', 'moves=DAMAGE 10');

const hero = {
  id: 'hero',
  unit: 'wanderer',
  hp: 50,
  maxHp: 60,
  relics: ['mine'],
  statuses: [{ status: 'MINE', stacks: 2 }],
  deck: ['mine', 'cut', 'cut', 'brace', 'lantern_swing', 'oilskin', 'stoke', 'flare', 'quick_jabs', 'cut'],
};

function written(cell: string) {
  let [workspace, record] = [bench, 'card'];
  for (const [, noun, line = ''] of cell.matchAll(/(\w+)? ?`([^`]+)`/g)) {
    const [kind, id, column] = records[(record = noun ?? record) as keyof typeof records];
    workspace = typing(workspace, kind, id, /^\w+=/.test(line) ? line : `${column}=${line}`);
  }
  return workspace;
}

function expected(fact: string) {
  const [key = '', ...words] = fact.split(' ');
  return [key, /hand|discard/.test(key) ? words : key === 'result' ? words[0] : Number(words[0])];
}

test('the page has recipes', () => {
  expect(recipes.length).toBeGreaterThan(30);
});

test.for(recipes)('%s', ([, write = '', play = '', result = '']) => {
  const workspace = written(write);
  const steps = play.split(', ').map((step) => {
    const [card = '', ...choose] = step.match(/\w+/g) ?? [];
    const isAimed = findEntry(workspace, 'cards', card)?.value.target === 'enemy';
    return card === 'end' ? { endTurn: true } : { play: card, choose, ...(isAimed && { target: 'enemy' }) };
  });
  const scenario = scenarioSchema.parse({
    mode: 'lane',
    dice: 'max',
    units: [hero, { id: 'enemy', unit: 'mine' }],
    steps: [...steps, { expect: Object.fromEntries(result.split(', ').map(expected)) }],
  });
  const { faults, failures } = runScenario(gameDataOf(workspace), scenario);
  expect([...faults, ...failures].map(({ message }) => message.en)).toEqual([]);
});
