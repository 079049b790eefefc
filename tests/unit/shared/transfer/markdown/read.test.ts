import { expect, test } from 'vitest';
import { printNotation } from '#shared/rules/notation/parse';
import { plainText } from '#shared/transfer/markdown/inline';
import { isDesignDocument } from '#shared/transfer/markdown/read';
import { textOf } from '#shared/workspace/workspace';
import { refusal, sample, vocabulary } from '../../support';
import { empty, imported } from './support';

const document = `# Ashfall

## 1. Mage cards (2)

| Name | Cost | Target | Effect | Rarity |
|---|---|---|---|---|
| Cinder | 1 | Enemy 1-3 | Damage 1d6 +2/fire | Common |
| Mend | 2 | Self | Heal 1d4+2 | Rare |
`;
const table = '| Name | Cost |\n|-|-|\n| Jab | 2 |\n';
const notation = ({ effects }: { effects: Parameters<typeof printNotation>[0] }) =>
  printNotation(effects, vocabulary, 'en');

test('an English table under a pool’s heading', () => {
  const { cards, refused, notes } = imported(document);
  expect(cards).toMatchObject([
    { id: 'mage_cinder', pool: 'mage', cost: 1, range: [1, 3], target: 'enemy', rarity: 'common' },
    { id: 'mage_mend', cost: 2, target: 'self', rarity: 'rare' },
  ]);
  expect([cards.map(notation), refused, notes]).toEqual([['DAMAGE 1d6 +2/fire', 'HEAL 1d4+2'], [], []]);
});

test.for<[string, (text: string) => string]>([
  ['a BOM and CRLF', (text) => `\uFEFF${text.replaceAll('\n', '\r\n')}`],
  ['no outer pipes', (text) => text.replace(/^\| ?| ?\|$/gm, '')],
  ['reversed columns', (text) => text.replace(/^\|.*/gm, (row) => row.split('|').reverse().join('|'))],
  [
    'Korean headers',
    (text) =>
      text.replace(/\| Name.*/, '| 카드 이름 | 코스트 | 타겟 | 효과 | 등급 |').replace('Mage cards', '마법사카드'),
  ],
  [
    'bold, links and code',
    (text) =>
      text
        .replace('Name', '**Name**')
        .replace('Cinder', '[_Cinder_](#a)')
        .replace(/Heal \S+/, '`$&`'),
  ],
  ['a deeper heading', (text) => text.replace('## 1.', '##### ')],
  ['a bold line for a heading', (text) => text.replace(/## .*/, '**Mage**')],
  ['an underlined heading', (text) => text.replace(/## .*/, 'Mage\n----')],
  ['no blank lines', (text) => text.replaceAll('\n\n', '\n')],
  ['a blank line and a comment in the table', (text) => text.replace('| Mend', '\n<!-- | Old | 1 | -->\n| Mend')],
  ['no delimiter row', (text) => text.replace(/\|---.*\n/, '')],
  ['aligned columns', (text) => text.replaceAll('|---', '| :-: ')],
  ['a quoted table', (text) => text.replace(/^\|/gm, '> |')],
  ['the header again, and a rule', (text) => text.replace(/(\| Name.*\n.*\n)(.*\n)/, '$1$2$1')],
  ['a value struck out', (text) => text.replace('| 2 |', '| ~~3~~ 2 |')],
  ['an example in a fence', (text) => `${text}\n\`\`\`\n${table}\`\`\`\n`],
  ['a table of statuses', (text) => `${text}\n## Statuses\n\n| Name | Effect |\n|-|-|\n| Burn | Deal 2 damage. |\n`],
])('%s gives the same cards', ([, change]) => {
  expect(change(document)).not.toBe(document);
  expect(imported(change(document))).toMatchObject({ cards: imported(document).cards, refused: [] });
});

test.for([
  [String.raw`a \| b \*c\*`, 'a | b *c*'],
  ['one<br>two <BR/> three', 'one\ntwo\nthree'],
  ['`**a** &amp; <br>`', '**a** &amp; <br>'],
  ['1d4*2 + 1d6*3, AREA_DAMAGE + SHIELD_STRIKE, 1~3 or 2~4', '1d4*2 + 1d6*3, AREA_DAMAGE + SHIELD_STRIKE, 1~3 or 2~4'],
  ['**강타(Bash)**는 <del>8</del>6', '강타(Bash)는 6'],
  ['***a*** __b__ <b>c</b>&nbsp;&times;&#50;', 'a b c ×2'],
])('the cell %s', ([markdown = '', text]) => {
  expect(plainText(markdown)).toBe(text);
});

test.for<[string, object]>([
  ['## 공용 카드 (10장)', { id: 'jab', pool: 'shared' }],
  ['## 7.2 기존 로그 카드', { id: 'rogue_jab' }],
  ['## Enemies', { pool: 'enemy' }],
  ['## Mage\n### Summon archetype', { pool: 'mage', archetype: 'summon' }],
  ['## Mage\n### Blood Pact archetype (3)', { pool: 'mage', archetype: 'blood_pact' }],
  ['## Warrior\n### Rare cards', { pool: 'warrior', rarity: 'rare' }],
  ['## Warrior\n### Attacks', { pool: 'warrior', archetype: undefined }],
  ['## Warrior\n## Notes on balance so far', { pool: 'shared' }],
  ['## 4. 전체 카드 밸런스 테이블\n### 4.2 Paladin 카드 (20장)', { id: 'paladin_jab', pool: 'paladin' }],
  ['# Ashfall\n## Paladin\n### Holy', { pool: 'paladin' }],
  ['# Rogue Tactics design document', { pool: 'shared' }],
  ['# Ashfall', { pool: 'shared' }],
])('under %j', ([headings, expected]) => {
  const [card] = imported(`${headings}\n\n${table}`).cards;
  expect({ archetype: undefined, ...card }).toMatchObject(expected);
});

test.for(['—', '―', '--', 'N/A'])('%s means none, and does not undo what the effects say', (none) => {
  const { cards, notes } = imported(
    `|Card|Element|Combo|Tags|Effect|\n|-|-|-|-|-|\n|Jab|${none}|${none}|${none}|Gain 2 ice stacks.|`,
  );
  expect([cards, notes]).toMatchObject([[{ element: 'ice', elementCount: 2, tags: [], effects: [] }], []]);
});

test('the pool that is asked for wins over a guess, and not over a known pool', () => {
  const { cards } = imported(`## Sketches\n\n${table}\n## Rogue\n\n${table}`, empty, 'mage');
  expect(cards.map(({ id }) => id)).toEqual(['mage_jab', 'rogue_jab']);
});

test('a row that cannot be read is named by its line, and the rest go in', () => {
  const rows = [
    '| Bad | many | Self | Draw 1 | Rare |',
    '| Long | 1 | Self | Draw 1 | Rare | more |',
    '| **Caption** | | | | |',
    '| Short | 3 |',
    '| ~~Gone~~ | 1 | Self | Draw 1 | Rare |',
    '| `A|B` | 0 | Self | Draw 1.<br>Steal 2 gold. | Rare |',
  ];
  const { cards, refused, notes } = imported(document + rows.join('\n'));
  expect(cards.map(({ name }) => name)).toEqual(['A|B', 'Cinder', 'Mend', 'Short']);
  expect(cards.map(notation)[0]).toBe('DRAW 1 + NEEDS_CODE "Steal 2 gold."');
  expect(refused.join('\n')).toMatch(/^9: .*Cost.*many.*\n10: .*6.*\n11: .*$/);
  expect(notes.map((note) => parseInt(note))).toEqual([12, 13, 14]);
});

test('a card with a table of its own is named by its heading', () => {
  const { cards, refused } = imported(`## Ultimates
### 2.1 Rogue - "Last Word" (마지막 한마디)
| Attribute | Value |
|---|---|
| Damage | 2d8 |
| Cost | 0 energy |
| Target | SINGLE_ENEMY (main) + nearby |
| Effect | Draw 1 card. |
`);
  expect(refused).toEqual([]);
  expect(cards).toMatchObject([
    { id: 'rogue_last_word', nameKo: '마지막 한마디', rarity: 'ultimate', cost: 0, target: 'enemy' },
  ]);
  expect(cards.map(notation)).toEqual(['DAMAGE 2d8 + DRAW 1']);
});

test('tags, summons and decks name what stands elsewhere in the document', () => {
  const { cards, summons, refused } = imported(`## Mage
| Card | Tags |
|-|-|
| Call | setup |
| Cal | strike |

| Card | Effect |
|-|-|
| Call | SUMMON 늑대 |

## Summons
| ID | Name | HP | Speed | Deck |
|-|-|-|-|-|
| wolf | 늑대 | 9 | 80 | Call, Quick Bite ×2 |
`);
  expect(cards).toMatchObject([{ id: 'mage_call', tags: ['setup'], effects: [{ summon: 'wolf' }] }]);
  expect(summons).toMatchObject([{ id: 'wolf', hp: 9, deck: ['mage_call', 'quick_bite', 'quick_bite'] }]);
  expect(refused).toEqual(['5: These tags are for "Cal", but there is no such card.']);
});

test('a document that cannot be used is refused whole', () => {
  expect(refusal(() => imported('# Notes\n\n| a | b |\n|-|-|\n| 1 | 2 |'))).toContain(
    'design.md: It has no table of cards',
  );
  expect(refusal(() => imported(`${document}<<<<<<< HEAD\n`))).toContain('design.md:9: ');
  expect(refusal(() => imported(table + '|a|1|\n'.repeat(100_000)))).toContain('100,000 rows');
  expect(imported(`${document}\n\`\`\`\n${table}`).refused).toEqual([expect.stringMatching(/^10: /)]);
});

test('a SOT document is not taken for one', () => {
  expect([document, textOf(sample, 'sot/SOT.md') ?? document].map(isDesignDocument)).toEqual([true, false]);
});
