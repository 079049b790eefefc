// CSV cannot mark a cell as text, so an apostrophe goes before what a spreadsheet would run or convert.

export const months = 'jan feb mar apr may jun jul aug sep oct nov dec'.split(' ');
const month = `(?:${months.join('|')})[a-z]{0,6}`;
const formula = /^(?:\s*[=+\-@＝＋－＠]|[\t\r\n])/;
const convertible = new RegExp(
  [
    String.raw`[\s($₩.]*\d[\d\s.,:/%)e+년월일시분초-]*(?:[ap]m?)?`,
    String.raw`[\d\s./-]*${month}[\s,./-]*\d[\d\s,./-]*`,
    String.raw`\d[\d\s./-]*${month}`,
    'true|false|#n/a|#[a-z/0]+[!?]',
  ]
    .map((pattern) => `^(?:${pattern})$`)
    .join('|'),
  'i',
);

function isAtRisk(cell: string): boolean {
  const bare = cell.replace(/^'+/, '');
  return formula.test(bare) || (bare.length <= 60 && convertible.test(bare));
}

export const guarded = (cell: string): string => (isAtRisk(cell) ? `'${cell}` : cell);
export const unguarded = (cell: string): string => (cell.startsWith("'") && isAtRisk(cell) ? cell.slice(1) : cell);
