// Takes an object or a list apart into its members and the white space and comments round them, and joins it again.
import type { Node } from 'jsonc-parser';

export interface MemberLayout {
  /** White space and comment lines before the member. */
  lead: string;
  body: string;
  beforeComma: string;
  /** A comment on the member's own line. It moves with the member. */
  trail: string;
}

export interface ContainerLayout {
  open: string;
  members: MemberLayout[];
  trailingComma: boolean;
  /** What stands between the last member and the closing bracket. */
  tail: string;
  close: string;
}

const trivia = /(?:\/\/[^\r\n]*|\/\*[^]*?\*\/|[^,/]+)*/y;
const restOfLine = /(?:\/\/[^\r\n]*|\/\*[^]*?\*\/|[^\r\n/]+)*/y;
const comments = /\/\/[^\r\n]*|\/\*[^]*?\*\//g;

export const breaksLine = (space: string): boolean => /[\r\n]/.test(space);
export const commentsIn = (space: string): string[] => space.match(comments) ?? [];

/** The indentation at which `space` ends, if it starts a line. */
export const marginOf = (space: string): string | undefined =>
  breaksLine(space) ? /^[ \t]*/.exec(space.split(/[\r\n]/).at(-1) ?? '')?.[0] : undefined;

function matchFromStart(pattern: RegExp, source: string): string {
  pattern.lastIndex = 0;
  return pattern.exec(source)?.[0] ?? '';
}

/** Splits at the end of the first line. Space with no line break belongs wholly to what follows. */
function splitAtLineEnd(space: string): [string, string] {
  const first = matchFromStart(restOfLine, space);
  return first.length === space.length ? ['', space] : [first, space.slice(first.length)];
}

export function takeApart(source: string, node: Node): ContainerLayout {
  const children = node.children ?? [];
  const end = node.offset + node.length - 1;
  const [head, firstLead] = splitAtLineEnd(source.slice(node.offset + 1, children[0]?.offset ?? end));
  let lead = firstLead;
  let trailingComma = false;

  const members = children.map((child, index) => {
    const gap = source.slice(child.offset + child.length, children[index + 1]?.offset ?? end);
    const untilComma = matchFromStart(trivia, gap);
    trailingComma = untilComma.length < gap.length;
    const [trail, nextLead] = splitAtLineEnd(trailingComma ? gap.slice(untilComma.length + 1) : gap);
    const body = source.slice(child.offset, child.offset + child.length);
    const member = { lead, body, beforeComma: trailingComma ? untilComma : '', trail };
    lead = nextLead;
    return member;
  });
  return { open: source.charAt(node.offset) + head, members, trailingComma, tail: lead, close: source.charAt(end) };
}

export function joinLayout({ open, members, trailingComma, tail, close }: ContainerLayout, eol: string): string {
  let joined = open;
  let inLineComment = endsInLineComment(open);
  const append = (piece: string): void => {
    if (piece === '') return;
    joined += inLineComment && !/^[\r\n]/.test(piece) ? eol + piece : piece;
    inLineComment = false;
  };
  members.forEach(({ lead, body, beforeComma, trail }, index) => {
    const comma = index < members.length - 1 || trailingComma ? ',' : '';
    append(lead + body + beforeComma + comma + trail);
    inLineComment = endsInLineComment(trail);
  });
  append(tail + close);
  return joined;
}

const endsInLineComment = (space: string): boolean => commentsIn(space).at(-1)?.startsWith('//') ?? false;
