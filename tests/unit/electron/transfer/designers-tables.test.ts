import { expect, test } from 'vitest';
import { danglingReferences } from '#shared/checks/dangling-references';
import { entriesOf } from '#shared/workspace/workspace';
import { entry, run } from '../../shared/support';
import { imported } from './support';

const asMarkdown = (csv: string) => csv.replace(/^.*$/gm, (line) => `| ${line.replaceAll(',', ' | ')} |`);
const inBoth = (csv: string) => Promise.all([imported(csv), imported(asMarkdown(csv), { name: 'a.md' })]);

test.each(['—', '-', 'ㅡ', '없음', 'N/A', 'None'])(
  '%s is no element or tag, and leaves what the effects set',
  async (none) => {
    for (const { cards, plan } of await inBoth(`이름,효과,속성,태그\n벼락,DAMAGE 4 + lightning(2),${none},${none}`)) {
      expect(cards).toMatchObject([{ element: 'lightning', elementCount: 2, tags: [] }]);
      expect(plan.unknown).toEqual([]);
    }
  },
);

test('her rarities become choices, and usual words for ours are ours', async () => {
  const { cards, plan } = await imported('카드명,소모 코스트,등급\na,2,전설\nb,0,노말');
  expect(cards).toMatchObject([
    { cost: 2, rarity: '전설' },
    { cost: 0, rarity: 'common' },
  ]);
  expect(plan.grown).toMatchObject([{ choices: [{ values: ['전설'] }] }]);
});

test("with no target, a new card that is all the caster's is aimed at the caster", async () => {
  const { cards } = await imported(
    'Name,Range,Effect\na,,Gain 5 Block.\nb,,Gain 2 Strength.\nc,2,Gain 5 Block.\nd,,Heal 3\ne,2,Heal 3',
  );
  expect(cards.map(({ target }) => target)).toEqual(['self', 'self', 'self', 'self', 'ally']);
});

test.each([
  ['공격 카드 (ATK) — 10종', 'shared'],
  ['시작덱 (10장)', 'shared'],
  ['성기사 (Paladin) 카드 12장', '성기사'],
])('the heading %s gives the pool %s', async (heading, pool) => {
  const { cards } = await imported(`## ${heading}\n${asMarkdown('이름,코스트\na,1')}`, { name: 'a.md' });
  expect(cards).toMatchObject([{ pool }]);
});

test("a deck's undefined cards are named, and Problems adds them as drafts", async () => {
  const { workspace, notes, cards } = await imported(asMarkdown('Name,HP,Speed,Deck\nImp,5,90,Fire Touch ×3'), {
    name: 'a.md',
  });
  expect([cards, notes]).toEqual([[], [expect.stringMatching(/^a.md:2: The deck of Imp .* defines: fire_touch\./)]]);
  const mended = run(danglingReferences(workspace)[0]?.fix?.command ?? (() => []), workspace);
  expect(entry(mended, 'cards', 'fire_touch').value).toMatchObject({
    name: 'Fire Touch',
    pool: 'summon',
    state: 'draft',
  });
  expect([danglingReferences(mended), entriesOf(mended, 'cards').length]).toEqual([[], 1]);
});

test.each([
  [
    'a.lua',
    'return {\n  a = { id = 1, nameKo = "", tags = {}, cost = 1 },\n  b = { id = 2, nameKo = "", tags = {}, cost = 2 },\n}',
  ],
  ['a.js', 'function card({ id, name, cost, range }) {\n  show(a, b, c, d);\n}'],
])('%s is not taken for a table', async (name, code) => {
  await expect(imported(code, { name })).rejects.toMatchObject({ code: 'invalid' });
});
