import fc from 'fast-check';

const pieces = [
  ...String.raw`end a-b " ' ]] [[ -- \ \1 \n 1 | \| ** * _ __a__ ~ ~~ <br> <b> <!-- --> &amp; &#10; [a](b) # $ - — =1+1 똠 😀`.split(
    ' ',
  ),
  '`',
  '```',
  ' ',
  '\n',
  '\t',
  '\0',
  '\u007f',
  '\u00a0',
  '\u2028',
  '\u0338',
  '한'.normalize('NFD'),
  '<script>',
];

/** Text that means something in Markdown or Lua. */
export const awkwardText = fc
  .array(
    fc.oneof({ weight: 9, arbitrary: fc.constantFrom(...pieces) }, fc.string({ unit: 'grapheme', maxLength: 3 })),
    {
      maxLength: 6,
    },
  )
  .map((parts) => parts.join(''));

/** The text with pieces cut out or put in, and perhaps cut short. */
export const mutationsOf = (content: string) =>
  fc
    .tuple(
      fc.array(fc.tuple(fc.nat(content.length), fc.nat(12), awkwardText), { maxLength: 4 }),
      fc.nat(2 * content.length),
    )
    .map(([edits, end]) =>
      edits.reduce((text, [at, cut, put]) => text.slice(0, at) + put + text.slice(at + cut), content).slice(0, end),
    );

/** Whole values that some reader would run or obey. Each has `PWN` where that would show. */
export const awkwardValues = [
  '<img src=PWN onerror="document.title=1">',
  '</td></svg><script>PWN()</script>',
  '[PWN](javascript:1) ![PWN](PWN.png) **PWN**',
  'a\n# PWN\n```\n| PWN |',
  '=PWN("a")',
  '@PWN(1)',
  '+PWN|cmd',
  '--output=PWN',
  ':(glob,exclude)PWN*',
  '$(touch PWN) `touch PWN`; touch PWN',
  '"]] PWN() --[[',
  '\u001b]0;PWN\u0007',
];
