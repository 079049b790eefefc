// A line of effects: the language's own notation, or the shorter style of design documents.
import { languages, type Language } from '../../base/text';
import { isEffectType, plainEffects, withRadii } from '../effects';
import { openingsOf } from '../grammar/patterns';
import { readRules, type Misreading } from '../grammar/read';
import { printEach } from '../grammar/write';
import type { Action } from '../tree';
import { columnsIn } from '../walk';
import { isScannable } from './scan';
import { readShortStyle } from './short-style';
import type { CardTraits } from './tokens';
import { findById, type Vocabulary } from './vocabulary';

interface Understood {
  effects: Action[];
  traits: CardTraits;
}

export type ParsedNotation = Understood | Misreading;

function readExactly(source: string, vocabulary: Vocabulary): Understood | (() => Misreading) {
  const { trees, end, explain } = readRules('action', source, vocabulary);
  if (!explain) return { effects: withRadii(trees), traits: {} };
  // "… . Exhaust" says something of the card.
  const [, rest] = /^\s*[.,;+]\s*(\p{L}.*)$/su.exec(source.slice(end)) ?? [];
  const after = rest === undefined || trees.length === 0 ? undefined : readShortStyle(rest, vocabulary);
  return after && 'effects' in after && after.effects.length === 0 && Object.keys(after.traits).length > 0
    ? { effects: withRadii(trees), traits: after.traits }
    : explain;
}

/** It has an action, in capitals, that the shorter style lacks. */
function isBeyondShortStyle(source: string): boolean {
  const heads = new Set(source.match(/\b[A-Z_]{2,}\b/g));
  return openingsOf('action', undefined).some(
    ({ syntax, pattern: [first] }) => !isEffectType(syntax.type) && first?.is === 'literal' && heads.has(first.text),
  );
}

/**
 * As sentences, "Lose 3 HP" cannot kill and "Apply 2 Strength" goes to the caster. So there the spelling decides, and
 * the format only where both readings do the same.
 */
const hasTwoSenses = (action: Action, { statuses }: Vocabulary): boolean =>
  action.type === 'LOSE_HP' ||
  (action.type === 'APPLY' && !action.to && findById(statuses, action.status)?.helpful === true);

/**
 * `diceColumn` is for tables that keep the amounts apart: `1d4+1 / 1d4+1` beside `DAMAGE + SHIELD`.
 * With `isStart`, more effects will follow, so dice may be left over.
 */
export function parseNotation(
  source: string,
  vocabulary: Vocabulary,
  diceColumn = '',
  isStart = false,
): ParsedNotation {
  if (!/^[-–—]?$/.test(diceColumn.trim())) return readShortStyle(source, vocabulary, diceColumn, isStart);
  const isAsPrinted = (effects: readonly Action[]): boolean =>
    languages.some((language) => printNotation(effects, vocabulary, language) === source);
  const first = vocabulary.prefersPlain ? readShortStyle(source, vocabulary) : undefined;
  if (first && 'effects' in first && isAsPrinted(first.effects)) return first;
  const exact = readExactly(source, vocabulary);
  if (typeof exact !== 'function' && exact.effects.some((effect) => hasTwoSenses(effect, vocabulary))) {
    const isSentence = (first || vocabulary.hasSampleRules) && !/\b(?:LOSE|APPLY)\b/.test(source);
    const sentence = isSentence ? (first ?? readShortStyle(source, vocabulary)) : undefined;
    return sentence && 'effects' in sentence ? sentence : exact;
  }
  if (typeof exact !== 'function') {
    const readsColumn = columnsIn('action', exact.effects).some(({ key }) => findById(vocabulary.columns, key));
    if (!first || readsColumn || (plainEffects(exact.effects) && isAsPrinted(exact.effects))) return exact;
  }
  const short = first ?? readShortStyle(source, vocabulary);
  if (!('error' in short)) return short;
  if (typeof exact !== 'function') return exact;
  // The reading that got further is the one that was meant, unless the shorter style knew every word.
  const misreading = exact();
  const isFurther = misreading.span.start > short.span.start && !isScannable(source, vocabulary);
  return isFurther || isBeyondShortStyle(source) ? misreading : short;
}

/** One piece for each action, or run of identical ones. */
export const printPieces = (effects: readonly Action[], vocabulary: Vocabulary, language: Language): string[] =>
  printEach('action', withRadii(effects), vocabulary, language);

export const printNotation = (effects: readonly Action[], vocabulary: Vocabulary, language: Language): string =>
  printPieces(effects, vocabulary, language).join(' + ');
