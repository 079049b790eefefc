// Reads the cards and summons out of GridSpire's design document, with the product's own notation parser.
import { existsSync, readFileSync } from 'node:fs';
import { fileURLToPath } from 'node:url';
import { fromMarkdown } from 'mdast-util-from-markdown';
import { gfmFromMarkdown } from 'mdast-util-gfm';
import { toString } from 'mdast-util-to-string';
import { gfm } from 'micromark-extension-gfm';
import { inferTarget } from '#shared/model/card';
import { cardIdStem, snakeCase } from '#shared/model/ids';
import { parseNotation } from '#shared/model/notation/parse';

export const sourceDocument = (name: string) =>
  fileURLToPath(new URL(`../../../shared/source-docs/${name}`, import.meta.url));
const documentPath = sourceDocument('gridspire-card-design.md');
export const hasDesignDocument = existsSync(documentPath);

type Row = Record<string, string | undefined>;

function tablesOf(markdown: string) {
  const options = { extensions: [gfm({ singleTilde: false })], mdastExtensions: [gfmFromMarkdown()] };
  const tables: { chapter: string; heading: string; rows: Row[] }[] = [];
  let [chapter, heading] = ['', ''];
  for (const node of fromMarkdown(markdown, options).children) {
    if (node.type === 'heading') [chapter, heading] = [node.depth === 2 ? toString(node) : chapter, toString(node)];
    if (node.type !== 'table') continue;
    const [header = [], ...body] = node.children.map((row) => row.children.map((cell) => toString(cell)));
    tables.push({
      chapter,
      heading,
      rows: body.map((cells) => Object.fromEntries(header.map((name, i) => [name, cells[i]]))),
    });
  }
  return tables;
}

const listIn = (cell = '') => cell.split(/\s*,\s*/).filter((item) => /\w/.test(item));
const poolOf = (headings: string) => /warrior|mage|rogue/i.exec(headings)?.[0].toLowerCase() ?? 'shared';

export function cardFromRow(row: Row, pool: string, vocabulary: Parameters<typeof parseNotation>[1]) {
  const name = row['카드명'] ?? '';
  const written = [row['효과'] ?? row['효과 유형'], row['원소'], row['콤보']].filter((cell) => cell && cell !== '—');
  const notation = parseNotation(written.join(', '), vocabulary, row['주사위']);
  if ('error' in notation) throw new Error(`${name}: ${notation.error.en}`);
  const [min = 0, max = min] = (row['사거리'] ?? '').split(/[~-]/).map(Number);
  return {
    id: cardIdStem(pool, name),
    name,
    pool,
    rarity: row['레어리티']?.toLowerCase(),
    cost: parseInt(row['비용'] ?? ''),
    range: [min, max],
    target: inferTarget(notation.effects, [min, max]),
    tags: listIn(row['태그']),
    ...notation.traits,
    effects: notation.effects,
  };
}

export function readDesignDocument(vocabulary: Parameters<typeof parseNotation>[1]) {
  const cards: (ReturnType<typeof cardFromRow> & { nameKo?: string; archetype?: string })[] = [];
  const summons = [];
  for (const { chapter, heading, rows } of tablesOf(readFileSync(documentPath, 'utf8'))) {
    const [first = {}] = rows;
    const pool = poolOf(`${heading} ${chapter}`);
    if ('속성' in first) {
      const row: Row = Object.fromEntries(rows.map((line) => [line['속성'], line['값']]));
      const [, name, nameKo] = /"(.+)" \((.+)\)/.exec(heading) ?? [];
      const area = /\(반경 \d+\)/.exec(row['타겟'] ?? '')?.[0];
      cards.push({ ...cardFromRow({ ...row, 카드명: name, 주사위: area }, pool, vocabulary), nameKo });
    } else if ('카드명' in first && '비용' in first) {
      const archetype = /^[\d.]+ (.+) 아키타입/.exec(heading)?.[1];
      cards.push(
        ...rows.map((row) => ({ ...cardFromRow(row, pool, vocabulary), archetype: archetype && snakeCase(archetype) })),
      );
    } else if ('카드명' in first) {
      for (const row of rows) {
        const card = cards.find(({ id }) => id === cardIdStem(pool, row['카드명'] ?? ''));
        if (!card) throw new Error(`The tag table names no card: ${row['카드명']}`);
        card.tags = listIn(row['태그']);
      }
    } else if ('덱' in first) {
      for (const { ID: id, 이름: name, HP, Speed, Energy, Move, 덱: cell } of rows) {
        const deck = listIn(cell).flatMap((item) => {
          const [card = '', copies] = item.split(' ×');
          return Array<string>(Number(copies)).fill(cardIdStem('summon', card));
        });
        summons.push({
          id,
          name,
          hp: Number(HP),
          speed: Number(Speed),
          energy: Number(Energy),
          move: Number(Move),
          deck,
        });
      }
    }
  }
  return { cards, summons };
}
