// The hidden sheet of an exported workbook: its passport in the first column, and long drop-down lists beside that.
// Excel, LibreOffice and Google Sheets all keep a sheet, which is not so for properties or extra parts.
import { digestOfText } from '../../../storage/fingerprint';
import type { Row } from '../grid';
import { passportSchema, type Passport } from '../returning/snapshot';

export const ownSheetName = 'Cardwright';

const pieceLength = 30_000;

/** Between bars, so that no piece is trimmed or taken for a number. */
export function passportCells(passport: Passport): string[] {
  const json = JSON.stringify(passport).replace(
    /[^ -~]/g,
    (unit) => `\\u${unit.charCodeAt(0).toString(16).padStart(4, '0')}`,
  );
  const pieces = Array.from({ length: Math.ceil(json.length / pieceLength) }, (_, at) =>
    json.slice(at * pieceLength, (at + 1) * pieceLength),
  );
  return [digestOfText(json), ...pieces].map((piece) => `|${piece}|`);
}

/** Undefined if it has been changed, as by a Replace All. */
export function passportIn(rows: readonly Row[]): Passport | undefined {
  const [digest, ...pieces] = rows.map(({ cells: [first = ''] }) => first.slice(1, -1));
  const json = pieces.join('');
  try {
    return digest === digestOfText(json) ? passportSchema.parse(JSON.parse(json)) : undefined;
  } catch {
    return undefined;
  }
}
