// Sorts the lines into sections and skills by what their headings say, whatever their numbers and depths.
import { setsKnownField } from './field-names';
import { namesKind, readTitle } from './heading';
import { isNumbered, type DocumentLine } from './lines';
import { bareText } from './read-block';
import { halfWidthOutsideQuotes, withoutMarkup } from './words';

export interface SkillPart {
  number: number;
  title: string;
  lines: DocumentLine[];
}

const subjects = [
  ['log', /이력|변경 ?(?:기록|내역)|change ?log|history/i],
  ['skills', /핵심 ?필드|스킬 ?(?:필드|목록)|(?:core|skill) fields|^\W*(?:\d+\W*)?(?:skills|스킬)$/i],
  ['scope', /적용 ?범위|scope/i],
  ['principle', /원칙|principle/i],
  ['setup', /셋업|테스트|set-?up|\btest/i],
] as const;
export type SectionSubject = (typeof subjects)[number][0];

export interface DocumentSection {
  /** The opening has none. */
  heading?: DocumentLine;
  title: string;
  subject?: SectionSubject;
  /** Those that belong to no skill. */
  lines: DocumentLine[];
  skills: SkillPart[];
}

const subjectOf = (title: string): SectionSubject | undefined => subjects.find(([, words]) => words.test(title))?.[0];
const titleOf = ({ heading }: DocumentLine): string => withoutMarkup(heading?.markdown ?? '').trim();
const startsWithId = (title: string): boolean => /^[A-Z]{1,4}[_-]?\d+$|^[A-Z]_\w+$/.test(readTitle(title).skill);

export const holdsFields = (line: DocumentLine): boolean =>
  line.role !== 'hidden' &&
  /^(?:[^=:|]{1,30}:\s*)?\w+\s*=/.test(halfWidthOutsideQuotes(bareText(line))) &&
  setsKnownField(halfWidthOutsideQuotes(bareText(line)));

/** The headings with fields directly under them. A `#` line may be a comment among fields that have no fence. */
function headingsWithFields(lines: readonly DocumentLine[]): Set<DocumentLine | undefined> {
  const found = new Set<DocumentLine | undefined>();
  let heading: DocumentLine | undefined;
  for (const line of lines) {
    if (line.heading && line.heading.depth > 1) heading = line;
    else if (!found.has(heading) && holdsFields(line)) found.add(heading);
  }
  return found;
}

function sectionDepthOf(lines: readonly DocumentLine[]): number {
  const known = lines.filter((line) => line.heading && subjectOf(titleOf(line)) && !namesKind(titleOf(line)));
  const first = known.find((line) => isNumbered(titleOf(line))) ?? known.find(({ heading }) => heading?.depth !== 1);
  return first?.heading?.depth ?? 2;
}

/** The first section is the opening. */
export function documentSectionsOf(lines: readonly DocumentLine[]): DocumentSection[] {
  const [sectionDepth, withFields] = [sectionDepthOf(lines), headingsWithFields(lines)];
  let section: DocumentSection = { title: '', lines: [], skills: [] };
  const sections = [section];
  let open: { part: SkillPart; depth: number } | undefined;

  for (const line of lines) {
    const { depth = 0 } = line.heading ?? {};
    const title = titleOf(line);
    const isComment = depth === 1 && sectionDepth > 1;
    if (depth === 0 || isComment) {
      (open?.part ?? section).lines.push(line);
      continue;
    }
    const isInner = open !== undefined && depth > open.depth;
    const isListed = depth > sectionDepth && (section.subject === 'skills' || section.skills.length > 0);
    const isSkill =
      namesKind(title) ||
      (withFields.has(line) && startsWithId(title)) ||
      (isListed && !isInner && (withFields.has(line) || startsWithId(title)));
    const isTitle =
      depth === 1 && sections.length === 1 && !isNumbered(title) && !section.lines.some(({ heading }) => heading);
    if (isSkill) {
      open = { part: { number: line.number, title, lines: [] }, depth };
      section.skills.push(open.part);
    } else if (!isTitle && (depth <= sectionDepth || (!isInner && open && isNumbered(title) && subjectOf(title)))) {
      open = undefined;
      section = { heading: line, title, subject: subjectOf(title), lines: [], skills: [] };
      sections.push(section);
    } else {
      if (!isInner) open = undefined;
      (open?.part ?? section).lines.push(line);
    }
  }
  return sections;
}
