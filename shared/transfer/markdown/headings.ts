// What the headings over a table say of its cards: `## 5. Warrior 아키타입 카드 (12장)`, `### Berserker archetype`.
import { snakeCase } from '../../base/ids';
import type { Kind } from '../../schema/kind';
import { rarityChoices } from '../../schema/tables/cards';
import { findChoice } from '../../schema/types/choice';
import { nameOf } from '../../workspace/entry';
import { entriesOf, type Workspace } from '../../workspace/workspace';
import type { Heading } from './tables';

export interface HeadingContext {
  pool?: string;
  /** A heading that reads like a pool which the workspace lacks. */
  newPool?: string;
  archetype?: string;
  rarity?: string;
}

const otherPoolWords = {
  warrior: '워리어',
  mage: '메이지',
  rogue: '로그',
  shared: 'neutral colorless colourless generic universal 공통 중립',
  enemy: 'enemies monster monsters 몬스터',
};

const saysCards = /^(?:cards?|deck|pool|class|카드|카드들|덱|풀|클래스)$/;
const saysArchetype = /^(?:archetypes?|아키타입)$/;
const saysDocument = /^(?:design|document|gdd|spec|specification|기획|기획서|문서|디자인)$/;
const saysNothing = new Set(
  `the of for by and all full new old existing other extra more basic starter starting tables table list lists balance data
  stats overview appendix classes sample example draft attack attacks skill skills power powers spells tag tags mapping
  전체 모든 신규 새 추가 기존 기타 기본 시작 테이블 표 목록 일람 밸런스 데이터 개요 부록 클래스별 직업별 예시 초안 공격 방어 스킬 파워 태그 매핑`.split(
    /\s+/,
  ),
);

/** Without its number, and what it has in brackets. */
const withoutNumber = (title: string): string => title.slice(0, 200).replace(/^§?(?:\d+[.)]?)(?:\d+\.?)*\s+/, '');
const wordsIn = (title: string): string[] =>
  snakeCase(withoutNumber(title).replace(/\(\s*\d[^()]*\)|\d+ ?(?:장|종|개)(?![가-힣])/g, ''))
    .split('_')
    .flatMap((word) => /^(.{2,})(카드|덱)$/.exec(word)?.slice(1) ?? [word])
    .filter(Boolean);

function indexOf(workspace: Workspace, kind: Kind, others: Record<string, string> = {}): Map<string, string> {
  const entries = entriesOf(workspace, kind);
  const spelled = (words: (entry: (typeof entries)[number]) => string[]) =>
    entries.flatMap((entry) => words(entry).map((word) => [snakeCase(word), entry.id] as const));
  return new Map([
    ...spelled(({ id }) => [`${id}s`, ...(Object.hasOwn(others, id) ? (others[id]?.split(' ') ?? []) : [])]),
    ...spelled((entry) => [...Object.values(nameOf(entry)), entry.id]),
  ]);
}

/** The one record that the words name. A heading that names two says nothing. */
function namedIn(words: readonly string[], index: ReadonlyMap<string, string>): string | undefined {
  const whole = index.get(words.join('_'));
  const found = new Set(
    words.flatMap((_, at) => [1, 2, 3].flatMap((n) => index.get(words.slice(at, at + n).join('_')) ?? [])),
  );
  return whole ?? (found.size === 1 ? [...found][0] : undefined);
}

/** `title` is the document's own, which names the game rather than a pool. */
export function settingReader(workspace: Workspace, title?: Heading): (headings: readonly Heading[]) => HeadingContext {
  const pools = indexOf(workspace, 'pools', otherPoolWords);
  const archetypes = indexOf(workspace, 'archetypes');
  const within = (outer: HeadingContext, heading: Heading): HeadingContext => {
    const all = wordsIn(heading.title);
    if (heading.depth === 1 && all.some((word) => saysDocument.test(word))) return outer;
    const words = all.filter((word) => !saysCards.test(word) && !saysArchetype.test(word));
    // Brackets gloss the subject: "공격 카드 (ATK)", "성기사 (Paladin)".
    const unbracketed = new Set(wordsIn(heading.title.replace(/\([^()]*\)/g, ' ')));
    const telling = words.filter((word) => !saysNothing.has(word));
    const subject = telling.filter((word) => unbracketed.has(word)).join('_');
    const hasPool = (outer.pool ?? outer.newPool) !== undefined;
    const isArchetype = all.some((word) => saysArchetype.test(word));
    const pool = namedIn(words, pools);

    // "Summon" is a pool, but under "Mage" it is an archetype.
    const archetype = archetypes.get(words.join('_'));
    if (archetype !== undefined && (hasPool || pool === undefined)) return { ...outer, archetype };
    if (pool !== undefined) return { rarity: outer.rarity, pool };
    const rarity = [subject, telling.join('_')]
      .map((word) => findChoice(rarityChoices, word.replace(/s$/, '')))
      .find(Boolean);
    if (rarity !== undefined) return { ...outer, rarity };
    if (subject === '' || subject.split('_').length > 3) return outer;
    if (isArchetype && (hasPool || !all.some((word) => saysCards.test(word)))) return { ...outer, archetype: subject };
    const isPlain = all.some((word) => saysCards.test(word));
    const isPool = isPlain ? outer.pool === undefined : !hasPool && heading !== title && !subject.includes('_');
    return isPool ? { ...outer, newPool: subject } : outer;
  };
  return (headings) => headings.reduceRight(within, {});
}

/** `2.1 Warrior - "Unstoppable Wrath" (불멸의 분노)`: the names, and what stands before them. */
export function cardTitle(title: string): { name: string; nameKo?: string; before: string } {
  const [, rest = '', nameKo] = /^(.*?)(?:\(([^()]*[가-힣][^()]*)\))?$/s.exec(withoutNumber(title)) ?? [];
  const [, before = '', quoted, last] = /^(.*?)(?:["“](.+)["”]|(?:\s[-–—]|:)\s(.+))\s*$/s.exec(rest) ?? [];
  const name = (quoted ?? last ?? rest).trim().replace(/^["“](.+)["”]$/, '$1');
  return { name, nameKo: nameKo?.trim(), before };
}
