// Any text as a cell or a heading of Markdown.

const asEntity = (character: string): string => `&#${character.codePointAt(0)};`;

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
