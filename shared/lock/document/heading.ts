// A skill's heading: `A04 Name (Category 1 MeleeArea · LightningStrikeSpawner)`.
import type { Text } from '../../base/text';
import { skillColumns, skillKinds, type SkillKind } from '../../schema/tables/skills';
import { findChoice } from '../../schema/types/choice';
import { documentText } from './messages';
import { spawners, trajectoryRemarks } from './shape';
import { halfWidthOutsideQuotes, jsonStringPattern, unquotedWord } from './words';

export interface SkillHeading {
  skill: string;
  name: string;
  kind?: SkillKind;
  category?: number;
  trajectory?: number;
  /** Whatever else the heading says. */
  note: string;
  fault?: Text;
}

const categoryMark = /\bCategory\s*(?:[=:]\s*)?(\d+)/gi;
const kindMark = new RegExp(`\\bkind\\s*=\\s*(\\w+)|\\b(?:${Object.values(spawners).join('|')})\\b`, 'gi');
const anyMark = new RegExp(`${categoryMark.source}|${kindMark.source}`, 'i');

/** The last brackets that name a Category or a kind, and what stands on either side of them. */
function splitRemarks(heading: string): [title: string, remarks: string, rest: string] | undefined {
  let [depth, end] = [0, 0];
  for (const { 0: bracket, index } of [...heading.matchAll(/[()（）]/g)].reverse()) {
    if (/[)）]/.test(bracket)) {
      if (depth++ === 0) end = index;
    } else if (depth > 0 && --depth === 0 && anyMark.test(heading.slice(index, end).normalize('NFKC'))) {
      return [heading.slice(0, index), heading.slice(index + 1, end), heading.slice(end + 1)];
    }
  }
  return undefined;
}

/** Such a heading is a skill's wherever it stands. */
export const namesKind = (heading: string): boolean => splitRemarks(heading) !== undefined;

const firstWord = new RegExp(`^(${jsonStringPattern}|\\S*)\\s*(?:[-–—:]\\s+)?(.*)$`, 's');

/** The id and the name, after any number such as 3.1. */
export function readTitle(title: string): { skill: string; name: string } {
  const unnumbered = title.trim().replace(/^\d+[.)-][\d.]*\s+(?=[A-Za-z])/, '');
  const [, id = '', name = ''] = firstWord.exec(unnumbered) ?? [];
  return { skill: unquotedWord(halfWidthOutsideQuotes(id)), name: unquotedWord(name) };
}

const isSame = (a: string | undefined, b: string | undefined): boolean => a?.toLowerCase() === b?.toLowerCase();

const kindNamed = ([mark, name]: RegExpMatchArray): SkillKind | undefined =>
  skillKinds.find((kind) => (name === undefined ? isSame(spawners[kind], mark) : isSame(kind, name)));

export function readHeading(heading: string): SkillHeading {
  const [title, written, rest] = splitRemarks(heading) ?? [heading, '', ''];
  const kinds = new Set([...halfWidthOutsideQuotes(written).matchAll(kindMark)].map(kindNamed));
  const categories = new Set(
    [...halfWidthOutsideQuotes(written).matchAll(categoryMark)].map(([, number]) => Number(number)),
  );
  const trajectories = new Set<number>();

  const saysMore = (part: string): boolean => {
    const others = part.replace(categoryMark, '').replace(kindMark, '').trim();
    const category = part.search(categoryMark) < 0 ? undefined : findChoice(skillColumns.Category.choices, others);
    if (category !== undefined) categories.add(Number(category));
    else if (trajectoryRemarks.includes(others)) trajectories.add(trajectoryRemarks.indexOf(others));
    else return others !== '';
    return false;
  };
  const remarks = written
    .split(/[·•∙ㆍ・]/)
    .map((remark) => remark.trim())
    .filter(
      (remark) =>
        halfWidthOutsideQuotes(remark)
          .split(/[,;/|]/)
          .filter(saysMore).length > 0,
    );
  const disagrees = [kinds, categories, trajectories].some(({ size }) => size > 1);
  return {
    ...readTitle(title),
    kind: [...kinds][0],
    category: [...categories][0],
    trajectory: [...trajectories][0],
    note: [...remarks, rest.trim()].filter(Boolean).join(' · '),
    fault: kinds.has(undefined)
      ? documentText.unknownKind(skillKinds)
      : disagrees
        ? documentText.atOdds(written)
        : undefined,
  };
}
