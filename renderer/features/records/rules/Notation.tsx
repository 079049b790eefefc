import { openingsOf } from '#shared/rules/grammar/patterns';

const pieces =
  /("(?:[^"\\]|\\.)*"|\[[^[\]]+\]|\b[A-Z][A-Z_]+\b|(?<=[A-Z] )\d+(?:d\d+(?:[+-]\d+)?)?(?![\d턴]| turn)| [+→] )/;

let verbs: ReadonlySet<string> | undefined;

function isVerb(word: string): boolean {
  verbs ??= new Set(
    openingsOf('action', undefined).flatMap(({ pattern }) =>
      pattern.flatMap((part) => (part.is === 'literal' ? part.text : [])),
    ),
  );
  return verbs.has(word) || /^(?:THIS|BATTLE)$/.test(word);
}

function classOf(piece: string, previous: string): string | undefined {
  if (piece === 'HP') return undefined;
  // A status may be spelt like an action, as in BUFF (SHIELD 4) and my SHIELD.
  if (/^[A-Z]/.test(piece)) return isVerb(piece) && !/(?:^ \(|\b(?:my|has) )$/.test(previous) ? 'keyword' : 'status';
  return /^[\d[]/.test(piece) ? 'amount' : piece.startsWith(' ') ? 'faint' : undefined;
}

/** Printed notation, coloured by the table's style sheet. */
export const ColoredNotation = ({ text }: { text: string }) =>
  text.split(pieces).map((piece, index, all) => (
    <span key={index} className={index % 2 === 1 ? classOf(piece, all[index - 1] ?? '') : undefined}>
      {piece}
    </span>
  ));
