import { runsOf } from '../../base/repeats';
import type { Language } from '../../base/text';
import { printAmount } from '../dice';
import { allElements, countsTurnsAsStacks, hasKey, radiusOf, type AnyEffect } from '../effects';
import { notationWords as words } from './messages';
import { bareName, idOf, meansAllElements } from './phrase';
import { plain, scanIfReadable } from './scan';
import type { Vocabulary } from './vocabulary';

const isBare = new RegExp(`^${bareName}$`, 'u');
const signed = (value: number): string => (value < 0 ? String(value) : `+${value}`);
const quote = (content: string): string =>
  JSON.stringify(content).replace(/\p{Cc}/gu, (control) => `\\u${control.charCodeAt(0).toString(16).padStart(4, '0')}`);

/** A number always follows a status, and turns `R` into a radius. */
function readsAsStatus(vocabulary: Vocabulary, id: string): boolean {
  if (!/^[A-Z_]+$/.test(id)) return false;
  const [token] = scanIfReadable(`${id} 1`, vocabulary);
  if (token?.source !== id) return false;
  return token.is === 'status' ? token.status === id : token.is === 'effect' && id === 'SHIELD';
}

/** An id goes in quotes wherever the parser would read it, written bare, as anything else. */
export function printId(vocabulary: Vocabulary, kind: keyof Vocabulary, id: string): string {
  if (kind === 'statuses') return readsAsStatus(vocabulary, id) ? id : quote(id);
  if (kind === 'elements' && meansAllElements(id)) return id === allElements ? id : quote(id);
  return isBare.test(id) && plain(id) === id && idOf(vocabulary, kind, id) === id ? id : quote(id);
}

function statusParts(
  { status, stacks = 1, turns = 1 }: AnyEffect,
  vocabulary: Vocabulary,
  language: Language,
): string[] {
  const id = printId(vocabulary, 'statuses', status ?? '');
  const asTurns = countsTurnsAsStacks(status);
  if (asTurns ? turns === 1 : stacks === 1) return [`${id} ${words.turns(asTurns ? stacks : turns)[language]}`];
  return [`${id} ${stacks}`, words.turns(turns)[language]];
}

function printEffect(
  effect: AnyEffect,
  radius: number | undefined,
  vocabulary: Vocabulary,
  language: Language,
): string {
  const { type, amount, multiplier, summon, text, scale, status, turns = 1, combos = [], lowHp, aroundCaster } = effect;
  const element = scale && printId(vocabulary, 'elements', scale.element);
  const beside = [
    amount !== undefined && printAmount(amount),
    multiplier !== undefined && `×${multiplier}`,
    summon !== undefined && printId(vocabulary, 'summons', summon),
    text !== undefined && quote(text),
    scale && (!scale.multiply || scale.perStack !== 0) && `${signed(scale.perStack)}/${element}`,
  ].filter(Boolean);
  const inBrackets = [
    ...(status === undefined
      ? [turns !== 1 && words.turns(turns)[language]]
      : statusParts(effect, vocabulary, language)),
    radius !== undefined && words.radius(radius)[language],
    aroundCaster !== undefined && words.around(aroundCaster)[language],
    effect.self && words.self[language],
    scale?.multiply && words.timesStacks(element ?? '')[language],
    ...combos.map(({ tag, bonus }) => `${printId(vocabulary, 'tags', tag)}→${signed(bonus)}`),
    effect.comboOnly && words.comboOnly[language],
    lowHp && `HP≤${lowHp.percent}% ×${lowHp.multiplier}`,
  ].filter(Boolean);
  return [type, ...beside, ...(inBrackets.length > 0 ? [`(${inBrackets.join(', ')})`] : [])].join(' ');
}

/** One piece for each effect, or run of identical effects. */
export function printPieces(effects: readonly AnyEffect[], vocabulary: Vocabulary, language: Language): string[] {
  return runsOf(effects, ({ type }) => !hasKey(type, 'multiplier')).map(({ item, times }) => {
    const printed = printEffect(item, radiusOf(item, effects), vocabulary, language);
    return times === 1 ? printed : `${printed} x${times}`;
  });
}

export const printNotation = (effects: readonly AnyEffect[], vocabulary: Vocabulary, language: Language): string =>
  printPieces(effects, vocabulary, language).join(' + ');
