// A run's floors, of each of which one node is visited: `Combat > Combat | Shop > Boss (Dragon's Lair)`
import { z } from 'zod';
import { asList } from '../../base/json/value';
import { limits } from '../../base/limits';
import { text } from '../../base/text';
import { reference } from '../../rules/primitives';
import { columnType, noOptions, reject, type Site } from '../column-type';
import { choicesOf, findChoice } from './choice';
import { splitAt, unquoted } from './items';
import { protect } from './lineup';

export const nodeNames = {
  combat: text('Combat', '전투'),
  elite: text('Elite', '엘리트'),
  shop: text('Shop', '상점'),
  rest: text('Rest', '휴식'),
  boss: text('Boss', '보스'),
};
export type NodeKind = keyof typeof nodeNames;
const choices = choicesOf(nodeNames);
export const nodeKinds = choices.map(({ value }) => value);

/** A fight with no `encounter` takes one of its tier at random. */
const nodeSchema = z.object({ node: z.enum(nodeKinds), encounter: reference.optional() });
export type MapNode = z.output<typeof nodeSchema>;

const notNode = (item: string) =>
  text(
    `"${item}" is not a node. Write Combat, Elite, Shop, Rest or Boss.`,
    `"${item}": 노드로 읽을 수 없습니다. 전투, 엘리트, 상점, 휴식, 보스 중 하나를 적어 주세요.`,
  );

export const mapType = columnType({
  name: text('Map', '지도'),
  options: noOptions,
  values: () => z.array(z.array(nodeSchema).max(limits.boardSide)).max(limits.deckSize),
  blank: [],
  print(floors, _, words) {
    const nodeText = ({ node, encounter }: MapNode): string =>
      nodeNames[node][words.language] + (encounter ? ` (${protect(words.nameOf('encounters', encounter))})` : '');
    return floors.map((floor) => floor.map(nodeText).join(' | ')).join(' > ');
  },
  parse: (typed, _, words) =>
    splitAt(typed, '>→\r\n').map((floor) =>
      splitAt(floor, '|,').map((item) => {
        const [, word = '', name] = /^([^(]+)(?:\((.+)\))?$/s.exec(item) ?? [];
        const node = findChoice(choices, word) ?? reject(notNode(item));
        return name === undefined ? { node } : { node, encounter: words.idOf('encounters', unquoted(name.trim())) };
      }),
    ),
  targets: () => ['encounters'],
  sites: (stored, _, at) =>
    asList(stored).flatMap((floor, level) =>
      asList(floor).map((_node, index): Site => {
        const path = [...at, level, index, 'encounter'];
        return { to: 'encounters', path, removable: path };
      }),
    ),
});
