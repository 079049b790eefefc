import { expect, test } from 'vitest';
import { bestMatches } from '../../../../renderer/kit/matching';

const find = (query: string, ...names: string[]) => bestMatches(names, query, (name) => [name]);

test('an exact match comes first, then those that start with the query', () => {
  expect(find('FIRE', 'Summon Fire Elemental', 'Fireball', 'Ice', 'Fire')).toEqual([
    'Fire',
    'Fireball',
    'Summon Fire Elemental',
  ]);
});

test('words may come in any order', () => {
  expect(find('ele sum', 'Summon Fire Elemental', 'Elemental Army')).toEqual(['Summon Fire Elemental']);
});

test.each(['ㅂ', '비', '빚', '비저', '비전', '비전 ㄷ'])('%s, on the way to 비전 대재앙, already finds it', (query) => {
  expect(find(query, '비전 대재앙', '죽음의 그림자')).toEqual(['비전 대재앙']);
});
