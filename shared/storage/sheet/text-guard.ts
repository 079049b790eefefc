// CSV cannot mark a cell as text, so an apostrophe goes before what a spreadsheet would run, or would turn into a date.

export const months = 'jan feb mar apr may jun jul aug sep oct nov dec'.split(' ');
const month = `(?:${months.join('|')})[a-z]{0,6}`;
const formula = /^(?!-$)(?:\s*[=+\-@＝＋－＠]|[\t\r\n])/;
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

/** These are what they look like, to a game that reads the file too. A spreadsheet at most respells them. */
const plainValue =
  /^(?:[+-]?[$₩]?[\d,]*\.?\d+(?:e[+-]?\d+)?%?|\d{4}([./-])\d\d?\1\d\d?(?: [\d:]+)?|\d+(?::\d\d)+|true|false)$/i;

export const guarded = (cell: string): string =>
  isAtRisk(cell) && !(cell.length <= 60 && plainValue.test(cell)) ? `'${cell}` : cell;
export const unguarded = (cell: string): string => (cell.startsWith("'") && isAtRisk(cell) ? cell.slice(1) : cell);

const numberIn = (cell: string): number => Number(cell.replace(/[,$₩%]/g, ''));
const figuresIn = (cell: string): number[] =>
  (cell.toLowerCase().match(new RegExp(`\\d+|${months.join('|')}`, 'g')) ?? [])
    .map((figure) => months.indexOf(figure) + 1 || Number(figure))
    .filter(Boolean);
const serialOf = (date: string): number => (Date.parse(date) - Date.UTC(1899, 11, 30)) / 86_400_000;

/** Whether opening and saving a CSV file could have made `saved` of `written`, as it makes 7 of 007. */
export function isRespelled(written: string, saved: string): boolean {
  if (written.length > 60 || !plainValue.test(written) || !/\d/.test(saved)) return false;
  const [before, after] = [numberIn(written), numberIn(saved)];
  const isRounded = /e\+/i.test(saved) && Math.abs(after / before - 1) < 0.005;
  if (!Number.isNaN(before))
    return (
      isRounded || (before.toPrecision(15) === after.toPrecision(15) && written.endsWith('%') === saved.endsWith('%'))
    );
  if (after === serialOf(written)) return true;
  // A date or a time, in the order and with the signs of some country.
  const sorted = (cell: string): string =>
    String(
      figuresIn(cell)
        .map((figure) => figure % 2000)
        .sort((a, b) => a - b),
    );
  const shapeOf = (cell: string): string => cell.replace(/\d/g, '0');
  return shapeOf(written) !== shapeOf(saved) && sorted(written) === sorted(saved);
}
