// The team's own document gives the values that the game holds in code only in its prose.
import type { CodeValue, SkillKind } from '../../schema/tables/skills';
import type { HistoryRow } from '../entries';

/** A number, or a change such as 0.5→0.7. Each space in a phrase stands for a few or none. */
const pattern = (phrase: string): RegExp =>
  new RegExp(
    phrase.replace('N', '(?<![\\d.,])([\\d.,]{0,20}\\d(?: %? → [\\d.,]{0,20}\\d)?)').replaceAll(' ', '\\s{0,4}'),
    'gi',
  );

const phrases: Partial<Record<SkillKind, [CodeValue, RegExp, divisor?: number][]>> = {
  clone: [
    ['CloneDistance', pattern('(?:반대|뒤) N 유닛')],
    ['CloneAlpha', pattern('(?:alpha|알파) [:=]? N')],
    ['CloneDelay', pattern('N 초 (?:딜레이|지연)')],
    ['CloneDamageShare', pattern('(?:damage|데미지|피해) [:=]? N %'), 100],
  ],
  spirit: [
    ['FadeDuration', pattern('소멸 N 초 전')],
    ['FadeAlpha', pattern('(?:alpha|알파) 1 → N')],
    ['FadeScale', pattern('scale 1 → N')],
  ],
};

/** A Korean particle may follow the id. */
const names = (change: string, skill: string): boolean =>
  change.includes(skill) &&
  change
    .split(skill)
    .some((after, at, parts) => at > 0 && !/^\w/.test(after) && !/\w/.test(parts[at - 1]?.at(-1) ?? ''));

/**
 * Each value is taken from the skill's own notes, or else from the newest row of the log that names the skill and gives
 * it. `found` has every number that this one place gives for it.
 */
export function codeValuesIn(
  skill: string,
  kind: SkillKind,
  notes: string,
  history: readonly HistoryRow[],
): { name: CodeValue; found: number[] }[] {
  const wanted = phrases[kind];
  if (!wanted) return [];
  const rows = history
    .filter(({ change }) => names(change, skill))
    .sort((a, b) => a.date.localeCompare(b.date, 'en', { numeric: true }));
  const places = [notes, ...rows.map(({ change }) => change).reverse()].map((prose) =>
    prose.normalize('NFKC').replaceAll('->', '→').replaceAll(/[*`]/g, ''),
  );
  return wanted.flatMap(([name, phrase, divisor = 1]) => {
    const written = [...(places.find((prose) => prose.search(phrase) >= 0) ?? '').matchAll(phrase)];
    const numbers = written.flatMap(([, change = '']) => change.replace('%', '').split('→'));
    // 1.1 / 100 has a tail of binary noise.
    const found = [...new Set(numbers.map((number) => Number((Number(number) / divisor).toPrecision(15))))];
    return found.length > 0 ? [{ name, found }] : [];
  });
}
