// The tables of a Markdown document, each with the headings that it stands under.
import { documentLinesOf, type Complain, type DocumentLine } from '../../lock/document/lines';
import { plainText } from './inline';

export interface Heading {
  line: number;
  depth: number;
  title: string;
}

export interface MarkdownRow {
  line: number;
  /** As Markdown. */
  cells: string[];
}

export interface MarkdownTable {
  /** The nearest first. */
  headings: readonly Heading[];
  header: MarkdownRow;
  rows: MarkdownRow[];
}

/** Below every `#` heading. */
const boldDepth = 7;

const unquoted = (text: string): string => text.replace(/^[\s>]+/, '');
const isDelimiter = (text: string): boolean => /^[\s|:–—-]+$/.test(text) && text.includes('|') && /[–—-]/.test(text);

/** Markdown splits at a pipe even in a code span. Few people know, so that is tried where a row comes out too long. */
function cellsOf(text: string, width = Infinity): string[] {
  const split = (marks: RegExp): string[] => {
    const pipes = [...text.matchAll(marks)].filter(([mark]) => mark === '|').map(({ index }) => index);
    const cells = [-1, ...pipes].map((pipe, at) => text.slice(pipe + 1, pipes[at]));
    return cells.slice(pipes[0] === 0 ? 1 : 0, pipes.at(-1) === text.length - 1 ? -1 : undefined);
  };
  const cells = split(/\\[^]|\|/g);
  return cells.length > width ? split(/\\[^]|`[^`]*`|\|/g) : cells;
}

function headingOf({ number: line, text, heading }: DocumentLine, next = ''): Heading | undefined {
  if (heading) return { line, depth: heading.depth, title: plainText(heading.markdown) };
  if (text.includes('|') || text === '') return undefined;
  if (/^\*\*[^*]+\*\*:?$/.test(text)) return { line, depth: boldDepth, title: plainText(text) };
  return /^-{3,}$/.test(next) && text.length < 60 ? { line, depth: 2, title: plainText(text) } : undefined;
}

export function tablesOf(content: string, complain: Complain): MarkdownTable[] {
  const lines = documentLinesOf(content, complain).filter(({ role }) => role === 'text');
  const tables: MarkdownTable[] = [];
  let headings: Heading[] = [];
  let open: MarkdownTable | undefined;
  let afterBlank = false;
  lines.forEach((line, at) => {
    const [text, next] = [unquoted(line.text), unquoted(lines[at + 1]?.text ?? '')];
    // Dashes under a row in the middle of a table only divide it.
    const startsTable = text.includes('|') && isDelimiter(next) && (!open || afterBlank);
    const heading = startsTable ? undefined : headingOf(line, next);
    if (heading) headings = [heading, ...headings.filter(({ depth }) => depth < heading.depth)];

    // A blank line in a table, or a lost delimiter row, breaks only how it is shown.
    const isRow = !heading && (text.startsWith('|') || (open !== undefined && !afterBlank && text.includes('|')));
    if (isDelimiter(text)) return;
    if (startsTable || (isRow && !open)) {
      open = { headings, header: { line: line.number, cells: cellsOf(text) }, rows: [] };
      tables.push(open);
    } else if (isRow) open?.rows.push({ line: line.number, cells: cellsOf(text, open.header.cells.length) });
    else if (text !== '') open = undefined;
    afterBlank = text === '';
  });
  return tables;
}
