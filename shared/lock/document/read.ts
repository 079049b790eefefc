// Reads a SOT document by its headings. One fault refuses it all, since half of a baseline is worse than none.
import { Failure } from '../../base/failure';
import { foldId } from '../../base/ids';
import { joinTexts, verbatim, type Text } from '../../base/text';
import { problemMessages } from '../../workspace/messages';
import type { HistoryRow } from '../entries';
import { namesKind } from './heading';
import { documentLinesOf, markdownOf, type Complain, type DocumentLine } from './lines';
import { documentText } from './messages';
import { holdsFields, documentSectionsOf, type DocumentSection, type SkillPart, type SectionSubject } from './outline';
import { logTableIn, readLog } from './read-log';
import { readSkill, type ReadSkill } from './read-skill';
import { derivedNotice, proseOf, type Prose, type SotDocument } from './shape';

export interface ReadDocument extends SotDocument {
  skills: ReadSkill[];
}

const mostFaults = 20;

/** Whether it has a skill, even one with faults. */
export const isSotDocument = (content: string): boolean =>
  documentSectionsOf(documentLinesOf(content, () => undefined))
    .flatMap(({ skills }) => skills)
    .some(({ title, lines }) => namesKind(title) || lines.some(holdsFields));

function skillsIn(parts: readonly SkillPart[], history: readonly HistoryRow[], complain: Complain): ReadSkill[] {
  const seen = new Map<string, number>();
  return parts.map((part) => {
    const read = readSkill(part, history, complain);
    const earlier = seen.get(foldId(read.skill));
    if (earlier)
      complain(part.number, problemMessages.inRecord(verbatim(read.skill), documentText.repeatedSkill(earlier)));
    seen.set(foldId(read.skill), part.number);
    return read;
  });
}

const logAmong = (sections: readonly DocumentSection[]): DocumentSection | undefined =>
  sections.find(({ subject, lines }) => subject === 'log' && logTableIn(lines)) ??
  sections.find(({ subject }) => subject === 'log') ??
  sections.find(({ heading, lines }) => heading && logTableIn(lines));

const listsSkills = ({ subject, skills }: DocumentSection): boolean =>
  subject === 'skills' || (subject === undefined && skills.length > 0);

const paragraphs = (parts: readonly (string | undefined)[]): string => parts.filter(Boolean).join('\n\n');

/** The five headings are written afresh, so what one of them says in brackets goes under it. */
const bodyOf = ({ title }: DocumentSection, lines: readonly DocumentLine[]): string =>
  paragraphs([/\([^()]+\)$/.exec(title)?.[0], markdownOf(lines)]);

function proseIn(
  [opening, ...sections]: readonly DocumentSection[],
  log: DocumentSection | undefined,
  logLines: DocumentLine[],
): Prose {
  const others = new Set(sections.filter((section) => section !== log));
  const take = (wanted: SectionSubject): string | undefined => {
    const section = [...others].find(({ subject }) => subject === wanted);
    return section && others.delete(section) ? bodyOf(section, section.lines) : undefined;
  };
  const [scope, principle, legend, setup] = (['scope', 'principle', 'skills', 'setup'] as const).map(take);
  const whole = ({ heading, lines }: DocumentSection): string => markdownOf(heading ? [heading, ...lines] : lines);
  const title = opening?.lines.find(({ heading }) => heading);
  return proseOf({
    title: title?.heading?.markdown,
    preface: markdownOf(opening?.lines.filter((line) => line !== title && line.text !== derivedNotice) ?? []),
    scope,
    principle,
    legend: paragraphs([legend, ...[...others].filter(listsSkills).map(whole)]),
    logNote: log && bodyOf(log, logLines),
    // Sections of the team's own follow the fifth.
    setup: paragraphs([setup, ...[...others].filter((section) => !listsSkills(section)).map(whole)]),
  });
}

/** Throws a `Failure` that lists each fault as `file:line: cause`. */
export function readSotDocument(file: string, content: string): ReadDocument {
  const faults: { line: number; cause: Text }[] = [];
  const complain: Complain = (line, cause) => void faults.push({ line, cause });
  const refuseIfFaulty = (most: number): void => {
    if (faults.length === 0) return;
    const listed = faults.toSorted((a, b) => a.line - b.line).slice(0, most);
    const texts = listed.map(({ line, cause }) => joinTexts([verbatim(`${file}:${line}`), cause], ': '));
    const more = most > 1 && faults.length > most ? [documentText.more(faults.length - most)] : [];
    throw new Failure('invalid', joinTexts([...texts, ...more], '\n'));
  };

  const sections = documentSectionsOf(documentLinesOf(content, complain));
  // Whatever follows a broken fence is misread, so the first says it all.
  refuseIfFaulty(1);
  const parts = sections.flatMap(({ skills }) => skills);
  if (parts.length === 0) complain(1, documentText.notSot);
  refuseIfFaulty(1);

  const log = logAmong(sections);
  const { history, rest } = readLog(log?.lines ?? [], complain);
  const lostLog = log ? undefined : logTableIn(parts.flatMap(({ lines }) => lines));
  if (lostLog) complain(lostLog.number, documentText.noLogHeading);
  for (const { lines } of sections.filter(listsSkills)) {
    const stray = lines.find(holdsFields);
    if (stray) complain(stray.number, documentText.noSkillHeading);
  }
  const skills = skillsIn(parts, history, complain);
  refuseIfFaulty(mostFaults);
  return { prose: proseIn(sections, log, rest), skills, history };
}
