import { isEffectType } from '#shared/rules/effects';

const pieces = /("(?:[^"\\]|\\.)*"|\b[A-Z][A-Z_]+\b|(?<=[A-Z] )\d+(?:d\d+(?:[+-]\d+)?)?(?![\d턴]| turn)| \+ )/;

function classOf(piece: string, previous: string): string | undefined {
  if (isEffectType(piece) && !previous.endsWith('(')) return 'keyword';
  if (/^[A-Z][A-Z_]+$/.test(piece)) return 'status';
  return /^\d/.test(piece) ? 'amount' : piece === ' + ' ? 'faint' : undefined;
}

/** Printed notation, coloured by the table's style sheet. */
export const ColoredNotation = ({ text }: { text: string }) =>
  text.split(pieces).map((piece, index, all) => (
    <span key={index} className={index % 2 === 1 ? classOf(piece, all[index - 1] ?? '') : undefined}>
      {piece}
    </span>
  ));
