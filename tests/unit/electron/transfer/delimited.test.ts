import iconv from 'iconv-lite';
import { expect, test } from 'vitest';
import { limits } from '#shared/base/limits';
import { failure } from '../../../support/host';
import { sample } from '../../shared/support';
import { imported } from './support';

const body = [
  ['똠방각하', '2', '1-3', '1d6+2 데미지'],
  ['Mend', '1', '0', 'HEAL 3'],
];
const table = (headers: string, separator = ',', end = '\n') =>
  [headers.split(','), ...body].map((cells) => cells.join(separator) + end).join('');
const plain = table('name,cost,range,effects');

test.each<[string, string | Buffer]>([
  ['a BOM and CRLF', `\ufeff${table('cardName,Energy Cost,RANGE, Effect ', ',', '\r\n')}`],
  ['CP949', iconv.encode(table('카드명,비용,사거리,효과'), 'cp949')],
  ['UTF-16 and tabs', Buffer.from(`\ufeff${table('Card Name,Cost (energy),Range,Effects', '\t')}`, 'utf16le')],
  ['a declared separator', `sep=;\n${table('name,cost,range,effects', ';', '\r')}`],
  ['titles and gaps', `Cards, season 2;;\n카드\n;;;\n${table('name,cost,range,effects', ';', ';;\n\n')}`],
  ['a code fence, spaces and jamo', `\`\`\`csv\n${table('name,cost,range,effects', ', ').normalize('NFD')}\`\`\`\n`],
  ['a row of totals', `${plain}합계,3,,`],
  ['two tables', 'name,cost,range,effects\n똠방각하,2,1~3,DAMAGE 1d6+2\n\nHealing\n효과,이름,사거리\nHEAL 3,Mend,0'],
  ['a target with its range', 'name,cost,target,effects\n똠방각하,2,Enemy 1-3,DAMAGE 1d6+2\nMend,1,자신 (0),HEAL 3'],
  ['columns of amounts', 'name,cost,range,damage,heal\n똠방각하,2,1~3,1d6+2,0\nMend,1,Self,-,3'],
  ['a description', 'name,cost,range,description\n똠방각하,2,1~3,Deal 1d6+2 damage.\nMend,1,0,Heal 3'],
])('the same cards come from %s', async (_, content) => {
  const { cards, faults } = await imported(content);
  expect([cards, faults]).toEqual([(await imported(plain)).cards, []]);
  expect(cards).toMatchObject([
    { id: 'mend', target: 'self', effects: [{ type: 'HEAL', amount: 3 }] },
    { id: '똠방각하', cost: 2, range: [1, 3], target: 'enemy' },
  ]);
});

test.each(['01월 03일', '3-Jan', '01-Mar', 'Jan 3', '2026-01-03', '2026. 1. 3.', '1/3/2026', '03.01.2026'])(
  'the range that became %s is recovered, with a note',
  async (date) => {
    const { cards, notes } = await imported(`name,range\nA,${date}`);
    expect([cards[0]?.range, notes]).toEqual([[1, 3], [expect.stringContaining('1~3')]]);
  },
);

test.each(['46025', 'Jan-32', '1932-01-01', '1월 2026'])('the range that became %s is named', async (date) => {
  const { cards, faults } = await imported(`name,range\nA,${date}`);
  expect([cards, faults]).toEqual([[], [expect.stringMatching(/^a\.csv:2: .*date/)]]);
});

test('a stray quote or separator costs one row, and lines are counted through quoted breaks', async () => {
  const { cards, faults } = await imported('name,notes\nA,"one\ntwo"\n"Ace" of spades,x\nB,"open\nC,x,y\nD,"fine"');
  expect(cards.map(({ name, notes }) => `${name}|${notes}`)).toEqual(['A|one\ntwo', '"Ace" of spades|x', 'D|fine']);
  expect(faults).toEqual([expect.stringMatching(/:5: A quote/), expect.stringMatching(/:6: It has 3 cells/)]);
});

test('a row that is cut short clears nothing', async () => {
  const { plan, notes } = await imported('id,cost,effects\nstrike,1', { into: sample });
  expect([plan.unchanged.length, notes]).toEqual([1, [expect.stringContaining('only 2 cells')]]);
});

test('more rows than the limit are refused', async () => {
  await expect(imported(`name\n${'a\n'.repeat(limits.records + 1)}`)).rejects.toMatchObject(
    failure('invalid', '100,000'),
  );
});
