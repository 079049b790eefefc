// Which field a header means, in Korean or English, in any case or spacing.
import { verbatim, type Text } from '../../base/text';
import { builtIn } from '../../schema/built-in';
import type { Column } from '../../schema/column';
import { findColumn, findHidden, keyOrderOf, type Table } from '../../schema/table';
import { effectColumnNames } from './messages';

export const tableKinds = ['cards', 'summons', 'units', 'relics'] as const;
export type TableKind = (typeof tableKinds)[number];

export const isTableKind = (id: string): id is TableKind => tableKinds.some((kind) => kind === id);

type EffectColumn = keyof typeof effectColumnNames;
export type ColumnKey = string;

const effectColumns = Object.keys(effectColumnNames) as EffectColumn[];
const effectNames: Partial<Record<string, Text>> = effectColumnNames;

const columnNameOf = (table: Table, key: ColumnKey): Text =>
  (findColumn(table, key) ?? findHidden(table, key))?.name ?? effectNames[key] ?? verbatim(key);

export const effectsColumnOf = (table: Table): Column | undefined =>
  table.columns.find(({ type }) => type === 'effects');

/** The effects that the usual columns of amounts give. */
export const amountColumns: Partial<Record<ColumnKey, string>> = { damage: 'DAMAGE', shield: 'SHIELD', heal: 'HEAL' };

const sheetColumnsOf = (table: Table): ColumnKey[] => [
  ...new Set([...keyOrderOf(table), ...(effectsColumnOf(table) ? effectColumns : [])]),
];

export const foldHeader = (header: string): string =>
  header
    .normalize('NFKC')
    .toLowerCase()
    // "Cost+" is the cost of the upgraded card.
    .replace(/^#+(?=\p{L})|[^\p{L}\p{N}#+]/gu, '');

export const descriptionWords =
  'description desc cardtext rulestext ruletext rules text carddescription carddesc effecttext effectdescription abilitytext 설명 카드설명 텍스트 카드텍스트'.split(
    ' ',
  );

/** Other words for a field, folded. Its key and its two names go without saying, and come first. */
const otherWords: Partial<Record<ColumnKey, string>> = {
  id: 'cardid relicid unitid key code 아이디 카드id 식별자 코드',
  name: 'cardname card cardtitle title displayname nameen englishname relicname relic unitname unit summonname summon charactername character monster 카드명 카드이름 카드 명칭 제목 영문명 영어이름 유물명 유물 유닛명 유닛 소환수명 소환수 몬스터',
  nameKo: 'namekr korean 한글명 한글이름 한국어명',
  pool: 'cardpool class 풀 클래스 직업',
  rarity: 'rarities tier grade 희귀도 등급 레어도',
  cost: 'energycost energy manacost mana mpcost ap apcost actionpoints 행동력 코스트 에너지 마나 에너지비용 마나비용 소모코스트 소모비용 소모에너지 소모마나 에너지소모 마나소모',
  cardType: 'type kind category 종류 유형 타입 분류 카드종류 카드타입',
  range: 'distance 사정거리 거리',
  target: 'targettype targets targeting 타겟 타깃 타겟유형 대상유형',
  tags: 'tag keywords 키워드',
  element: '속성',
  exhaust: 'exhaustonplay exhausts',
  consumes: 'consumesstacks',
  text: descriptionWords.join(' '),
  desc: descriptionWords.join(' '),
  notes: 'note comment comments memo remarks 비고 노트',
  effects: 'effect effecttype cardeffect ability power 효과유형 카드효과 능력 효과설명 효과요약',
  hook: 'trigger 훅 발동',
  value: 'amount 수치',
  side: 'faction team',
  hp: 'maxhp health 체력 최대hp',
  energy: 'energyperturn',
  move: 'moverange movement 이동',
  deck: 'startingdeck 시작덱',
  dice: 'roll',
  damage: 'dmg 데미지 대미지 피해량',
  shield: 'block armor armour 실드 쉴드',
  heal: 'healing 회복량',
};

interface Meaning {
  key: ColumnKey;
  rank: number;
}

const words = new WeakMap<Table, Map<string, Meaning>>();

/** Exact spellings stand after an equals sign, which no folded one has. Of two that are alike, the later wins. */
function wordsFor(table: Table): Map<string, Meaning> {
  const keys = sheetColumnsOf(table);
  const each = (wordsOf: (key: ColumnKey) => readonly string[], rankOf: (index: number) => number) =>
    keys
      .toReversed()
      .flatMap((key) => wordsOf(key).map((word, index) => [word, { key, rank: rankOf(index) }] as const));
  const names = (key: ColumnKey): string[] => Object.values(columnNameOf(table, key));
  const earlier = (key: ColumnKey): string[] => [
    ...(findColumn(table, key)?.was ?? []),
    ...(table.role ? Object.values(columnNameOf(builtIn[table.role], key)) : []),
  ];
  return new Map(
    [
      ...each(
        (key) => otherWords[key]?.split(' ') ?? [],
        (index) => index + 1,
      ),
      ...each(
        (key) => earlier(key).map(foldHeader),
        () => 0.5,
      ),
      ...each(
        (key) => [key, ...names(key)].map(foldHeader),
        () => 0,
      ),
      ...each(
        (key) => names(key).map((name) => `=${name}`),
        () => 0,
      ),
      ...each(
        (key) => (findColumn(table, key) ? [`=${key}`] : []),
        () => 0,
      ),
    ].filter(([word]) => word !== ''),
  );
}

/** Of two headers for one field, the lower `rank` is the plainer. `Cost (energy)` and `비용(Cost)` are understood too. */
export function meaningOfHeader(table: Table, header: string): Meaning | undefined {
  if (header.length > 100) return undefined;
  const known = words.get(table) ?? wordsFor(table);
  words.set(table, known);
  const whole = known.get(`=${header}`) ?? known.get(foldHeader(header));
  const start = known.get(foldHeader(header.replace(/[([（][^]*/, '')));
  return whole ?? (start && { ...start, rank: start.rank + 100 });
}

/** The kind that a sheet's name, or a heading, speaks of. */
export function kindNamedBy(title: string): TableKind | undefined {
  const folded = foldHeader(title);
  const named = tableKinds.find((kind) => Object.values(builtIn[kind].one).some((word) => folded.includes(word)));
  return named ?? (/enem|monster|hero|character|몬스터|영웅|캐릭터/.test(folded) ? 'units' : undefined);
}

/** With spaces between the words of `maxRange` and `max_range`. */
export const spacedHeader = (header: string): string => header.replace(/(?<=[a-z])(?=[A-Z])|[_.]/g, ' ');
/** "Effect 2" is one more "Effect". */
export const headerStem = (header: string): string => foldHeader(header).replace(/\d+$/, '');
