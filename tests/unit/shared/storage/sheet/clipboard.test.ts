import fc from 'fast-check';
import { expect, test } from 'vitest';
import { cellsAsHtml, cellsAsText, readCells } from '#shared/storage/sheet/clipboard';
import { seeded } from '../../support';

test.for<[string, string[][]]>([
  [
    '강타\t1\r\nb\t\r\n',
    [
      ['강타', '1'],
      ['b', ''],
    ],
  ],
  ['"two\nlines"\t"say ""hi""\tnow"\r\n', [['two\nlines', 'say "hi"\tnow']]],
  ['"Ace" of spades\tNEEDS_CODE "x"\t"open', [['"Ace" of spades', 'NEEDS_CODE "x"', '"open']]],
  ['a\r\n\r\nb', [['a'], [''], ['b']]],
  ["'tis\t'=1", [["'tis", '=1']]],
  ['', [['']]],
])("reads Excel's %j", ([clipboard, rows]) => {
  expect(readCells(clipboard)).toEqual(rows);
});

test('what is copied pastes back the same', () => {
  const cell = fc.string({ unit: fc.constantFrom(...'"\'\t\n=+-@1a한 '.split('')), maxLength: 5 });
  const table = fc.array(fc.array(cell, { minLength: 1, maxLength: 3 }), { minLength: 1, maxLength: 3 });
  fc.assert(
    fc.property(table, (rows) => {
      expect(readCells(cellsAsText(rows))).toEqual(rows);
    }),
    seeded(1000),
  );
});

test('formulas stay text and numbers stay numbers', () => {
  expect(cellsAsText([['=A1', '+3 stacks', '@x', '-1-1', '-1.5']])).toBe("'=A1\t'+3 stacks\t'@x\t'-1-1\t-1.5\r\n");
  const asText = String.raw`<td style="mso-number-format:'\@';white-space:pre-wrap">`;
  expect(cellsAsHtml([['2', '007', '=<b>\nx']])).toContain(
    `<tr><td>2</td>${asText}007</td>${asText}'=&#60;b&#62;<br style="mso-data-placement:same-cell">x</td></tr>`,
  );
});

test('a vast cell with an open quote is one cell', () => {
  expect(readCells(`"${'a'.repeat(12_000_000)}`)[0]?.map((cell) => cell.length)).toEqual([12_000_001]);
});
