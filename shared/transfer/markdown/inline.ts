// The text of a cell or a heading, without its Markdown.
import type { Nodes } from 'mdast';
import { fromMarkdown, type Extension, type Options } from 'mdast-util-from-markdown';
import { gfmFromMarkdown } from 'mdast-util-gfm';
import { gfm } from 'micromark-extension-gfm';

const blocks = 'blockQuote codeFenced codeIndented definition headingAtx htmlFlow list table thematicBreak'.split(' ');

const entities: Extension = {
  exit: {
    characterReference(token) {
      const [node, entity] = [this.stack.pop(), this.sliceSerialize(token)];
      if (node?.type !== 'text') return;
      // People write &nbsp; for a plain space.
      if (/^&\w+sp;$/.test(entity)) node.value = node.value.replace(/\s$/, ' ');
      // Markdown shows a control character's entity as U+FFFD, but an export means the character.
      const code = Number(/^&#(\d+);$/.exec(entity)?.[1]);
      if (code <= 0x10ffff) node.value = node.value.replace(/\ufffd$/, () => String.fromCodePoint(code));
    },
  },
};

const options: Options = {
  extensions: [gfm({ singleTilde: false }), { disable: { null: blocks } }],
  mdastExtensions: [gfmFromMarkdown(), entities],
};

/** The parser's time grows with the square of their number, and nobody formats one cell that much. */
const mostMarks = 500;
const marks = /\\[^]|[*_~`[\]<]/g;
const styling = /^<(?:!--[^]*|\/?(?:b|strong|i|em|u|code|kbd|mark|small|span|font|a|center)(?:\s[^<>]*)?)>$/i;

function read(written: string): { text: string; hasStruck: boolean } {
  // A lone tilde is a range, and an underscore inside a word an id.
  if (!/[\\`*<[&]|~~|(?<![\p{L}\p{N}])_/u.test(written)) return { text: written.trim(), hasStruck: false };
  const isOverfull = (written.match(marks) ?? []).filter((mark) => mark.length === 1).length > mostMarks;
  const source = isOverfull ? written.replace(marks, (mark) => (mark.length === 1 ? `\\${mark}` : mark)) : written;
  // People expect `**강타(Bash)**는` to be bold, though Markdown wants a space after it. Spaces beside a break go.
  const markdown = source.replace(
    /\\[^]|`[^`]*`|\*\*([^*\\`]+)\*\*|\s*(<\/?br ?\/?>)\s*/gi,
    (whole, bold?: string, br?: string) => bold ?? (br ? '<br>' : whole),
  );
  let [hasStruck, isStruck] = [false, false];
  const textOf = (node: Nodes): string => {
    if (node.type === 'delete' || (node.type === 'html' && /^<\/?(?:del|s)>$/i.test(node.value))) {
      [hasStruck, isStruck] = [true, node.type === 'html' ? node.value[1] !== '/' : isStruck];
      return '';
    }
    if (node.type === 'html' && !isStruck)
      return node.value === '<br>' ? '\n' : styling.test(node.value) ? '' : node.value;
    if (node.type === 'inlineCode' && !isStruck) return node.value.replaceAll('\\|', '|').trim();
    if (!('children' in node))
      return isStruck ? '' : 'value' in node ? node.value : 'alt' in node ? (node.alt ?? '') : '';
    const inner = node.children.map(textOf).join('');
    // In `1d4*2 + 1d6*3` they are signs of multiplication.
    const before = markdown.charAt((node.position?.start.offset ?? 0) - 1);
    return node.type === 'emphasis' && /[\p{L}\p{N}]/u.test(before) ? `*${inner}*` : inner;
  };
  const text = textOf(fromMarkdown(markdown, options));
  // Only an export keeps the spaces at a cell's ends, as entities.
  const start = /^\s*&#\d+;/.test(markdown) ? text : text.trimStart();
  return { text: /&#\d+;\s*$/.test(markdown) ? start : start.trimEnd(), hasStruck };
}

/** What is struck out is no longer meant: `~~2~~ 1` is 1. */
export const plainText = (markdown: string): string => read(markdown).text;

export function isStruckOut(markdown: string): boolean {
  const { text, hasStruck } = read(markdown);
  return hasStruck && text === '';
}
