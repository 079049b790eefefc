// The row of types that programmers put under a sheet's headers.

export const isFigure = (cell = ''): boolean => /^\s*-?\d[\d.,]*%?\s*$/.test(cell);

const typeWords: Record<string, RegExp> = {
  whole: /^(?:u?(?:int|long|short|byte)\d*|integer|정수)$/,
  decimal: /^(?:float\d*|double|decimal|real|실수)$/,
  boolean: /^bool(?:ean)?$/,
  text: /^(?:str|string|text|문자열|문자)$/,
  choice: /^enum\b/,
  '': /^(?:number|숫자|(?:list|array|map|set|dict)\b.*|\w+\[\]|vector\d|color|datetime)$/,
};

/** The column type that a programmer's word calls for, or '' where the cells have to tell. */
export const typeNamedBy = (cell: string): string | undefined =>
  Object.keys(typeWords).find((type) =>
    typeWords[type]?.test(
      cell
        .trim()
        .toLowerCase()
        .replace(/\?$|^#+/, ''),
    ),
  );

/** A game's own enums stand among the types, so most of the row is enough. */
export function isTypeRow({ cells }: { cells: readonly string[] }): boolean {
  const filled = cells.filter((cell) => cell.trim() !== '');
  const types = cells.filter((cell) => cell.length < 40 && typeNamedBy(cell) !== undefined);
  const isOnlyProse = types.every((cell) => /^(?:text|number|color|list|set|map|real)$/i.test(cell));
  return types.length >= 2 && types.length * 3 >= filled.length * 2 && !cells.some(isFigure) && !isOnlyProse;
}
