// A SOT document, line by line. A CommonMark parser would take minutes over some short files, and would read a line of
// fields above `---` as a heading.
import { withoutBom } from '../../base/json/read';
import type { Text } from '../../base/text';
import { isFingerprintLine } from '../../storage/fingerprint';
import { documentText } from './messages';

export interface DocumentLine {
  number: number;
  text: string;
  /** `code` is inside a fence, and `hidden` inside an HTML comment. */
  role: 'text' | 'fence' | 'code' | 'hidden';
  heading?: { depth: number; markdown: string };
}

export type Complain = (line: number, cause: Text) => void;

export const isRule = (text: string): boolean => /^(?:-{3,}|\*{3,}|_{3,})$/.test(text.replaceAll(' ', ''));
export const isNumbered = (title: string): boolean => /^§?\d+[.)]?\s/.test(title);

function headingIn(text: string): DocumentLine['heading'] {
  const [start, marks = ''] = /^ {0,3}([#＃]{1,6})(?:\s+|(?<=[#＃]{2})(?=[^#＃]))/.exec(text) ?? [];
  if (start === undefined) return undefined;
  return { depth: marks.length, markdown: text.slice(start.length).replace(/\s#+$/, '') };
}

/** Only a title or a numbered section is a heading by its underline. */
function underlined(text: string, next = ''): DocumentLine['heading'] {
  if (/^={3,}$/.test(next) && text !== '') return { depth: 1, markdown: text };
  return /^-{3,}$/.test(next) && isNumbered(text) ? { depth: 2, markdown: text } : undefined;
}

/** The index of the line that ends the fence or the comment which starts at `from`, or else the number of lines. */
function endOf(texts: readonly string[], from: number, ends: (text: string) => boolean): number {
  let at = from;
  while (at < texts.length && !ends(texts[at] ?? '')) at++;
  return at;
}

export function documentLinesOf(content: string, complain: Complain): DocumentLine[] {
  const texts = withoutBom(content)
    .normalize('NFC')
    .split(/\r\n?|\n/)
    .map((text) => text.trimEnd())
    // It belongs to the export, and is none of the team's prose.
    .map((text) => (isFingerprintLine(text) ? '' : text));
  const marker = texts.findIndex((text) => /^(?:<{7}|>{7})(?: |$)/.test(text));
  if (marker >= 0) complain(marker + 1, documentText.conflict);

  const lines: DocumentLine[] = [];
  const takeUpTo = (last: number, role: DocumentLine['role']): void => {
    for (const text of texts.slice(lines.length, last + 1)) lines.push({ number: lines.length + 1, text, role });
  };
  for (let at = 0; at < texts.length; at = lines.length) {
    const text = texts[at] ?? '';
    const fence = /^\s*(`{3,}(?=[^`]*$)|~{3,})/.exec(text)?.[1];
    if (fence) {
      const end = endOf(texts, at + 1, (later) => later.trim().startsWith(fence) && /^[`~]+$/.test(later.trim()));
      // A block that lacks its end runs into the next heading, and is closed by that skill's fence.
      const swallows = fence.length === 3 && texts.slice(at, end).some((inner) => /^#{2,6} .*Category/.test(inner));
      if (end === texts.length || swallows) complain(at + 1, documentText.openFence);
      else if (text.includes('=')) complain(at + 1, documentText.fieldsOnFence);
      takeUpTo(at, 'fence');
      takeUpTo(end - 1, 'code');
      takeUpTo(end, 'fence');
    } else if (text.trimStart().startsWith('<!--')) {
      const end = endOf(texts, at, (later) => later.includes('-->'));
      if (end === texts.length) complain(at + 1, documentText.openComment);
      takeUpTo(end, 'hidden');
    } else {
      const marked = headingIn(text);
      const heading = marked ?? (texts[at - 1] ? undefined : underlined(text, texts[at + 1]));
      lines.push({
        number: at + 1,
        text: heading && !marked ? `${'#'.repeat(heading.depth)} ${text}` : text,
        role: 'text',
        heading,
      });
      if (heading && !marked) lines.push({ number: at + 2, text: '', role: 'text' });
    }
  }
  return lines;
}

/** The lines as Markdown, without the blank lines and rules at either end. */
export function markdownOf(lines: readonly DocumentLine[]): string {
  const says = ({ text }: DocumentLine): boolean => text !== '' && !isRule(text);
  const isSecondBlank = ({ text, role }: DocumentLine, before: DocumentLine | undefined): boolean =>
    role === 'text' && text === '' && before?.text === '';
  return lines
    .slice(Math.max(0, lines.findIndex(says)), lines.findLastIndex(says) + 1)
    .filter((line, at, kept) => !isSecondBlank(line, kept[at - 1]))
    .map(({ text }) => text)
    .join('\n');
}
