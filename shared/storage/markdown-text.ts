// The text of a cell or a heading, to and from Markdown. Every pattern stops at the next mark, so time is linear.

const namedEntities = new Map(
  Object.entries({
    amp: '&',
    lt: '<',
    gt: '>',
    quot: '"',
    apos: "'",
    vert: '|',
    nbsp: ' ',
    ensp: ' ',
    emsp: ' ',
    times: '×',
    rarr: '→',
    le: '≤',
    ge: '≥',
    minus: '−',
    ndash: '–',
    mdash: '—',
    hellip: '…',
    middot: '·',
  }),
);

const asEntity = (character: string): string => `&#${character.codePointAt(0)};`;

function fromEntity(whole: string, decimal?: string, hex?: string, name?: string): string {
  if (name !== undefined) return namedEntities.get(name) ?? whole;
  const code = decimal === undefined ? parseInt(hex ?? '', 16) : Number(decimal);
  return code <= 0x10ffff ? String.fromCodePoint(code) : whole;
}

/** Escaped signs and code spans become entities, which no later step takes for markup. */
const withLiteralsHidden = (markdown: string): string =>
  markdown.replace(/\\([!-/:-@[-`{-~])|(`{1,3})([^`]+)\2/g, (_whole, sign?: string, _ticks?: string, code = '') =>
    (sign ?? String(code).replaceAll('\\|', '|').trim()).replace(/[&<*_~[\]]/g, asEntity),
  );

const struck = /~~[^~]+(?:~[^~]+)?~~|<(?:del|s)>[^<]*<\/(?:del|s)>/gi;

/** What is struck out is no longer meant: `~~2~~ 1` is 1. */
export function plainText(markdown: string): string {
  if (!/[\\`*_~<[&]/.test(markdown)) return markdown.trim();
  return withLiteralsHidden(markdown)
    .replace(/<!--[^<>]*-->/g, '')
    .replace(struck, '')
    .replace(/<\/?(?:b|strong|i|em|u|code|kbd|mark|small|span|font|a|center)(?:\s[^<>]*)?>/gi, '')
    .replace(/!?\[([^[\]]*)\]\([^()]*\)/g, '$1')
    .replace(/\*\*([^*]+)\*\*/g, '$1')
    .replace(/(?<![\p{L}\p{N}])\*([^*\s](?:[^*]*[^*\s])?)\*(?![\d])/gu, '$1')
    .replace(/(?<![\p{L}\p{N}_])(__?)([^_\s][^_]*(?:_[^_\s]+){0,5}?)\1(?![\p{L}\p{N}_])/gu, '$2')
    .split(/<\/?br ?\/?>/i)
    .map((line) => line.trim())
    .join('\n')
    .trim()
    .replace(/&(?:#(\d{1,7})|#x([\da-f]{1,6})|([a-z]{2,6}));/gi, fromEntity);
}

export const isStruckOut = (markdown: string): boolean =>
  plainText(markdown) === '' && withLiteralsHidden(markdown).search(struck) >= 0;

/** Markdown that shows the text as it is, on one line, and that `plainText` reads back. */
export function asMarkdown(content: string): string {
  const tildes = content.indexOf('~') !== content.lastIndexOf('~');
  const escaped = content
    .replace(/[\\`*[\]<>|&$#~]|(?<![\p{L}\p{N}])_|_(?![\p{L}\p{N}])/gu, (sign) =>
      sign === '~' && !tildes ? sign : `\\${sign}`,
    )
    .replace(/^\s|\s$|(?<=\n)[^\S\n]|[^\S\n](?=\n)|(?!\n)[\p{Cc}\p{Cs}\p{Zl}\p{Zp}]/gu, asEntity)
    .replaceAll('\n', '<br>');
  // The reader composes Hangul and accents that a Mac has split, unless they are entities.
  return escaped === escaped.normalize('NFC') ? escaped : escaped.replace(/\P{ASCII}/gu, asEntity);
}
