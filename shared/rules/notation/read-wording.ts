// Effect text from someone else's file. What is not understood stays, word for word, as NEEDS_CODE.
import { limits } from '../../base/limits';
import { diceFault } from '../dice';
import type { Action } from '../tree';
import { notationMessages as messages } from './messages';
import { parseNotation, type ParsedNotation } from './parse';
import { readSentence } from './sentences';
import type { CardTraits } from './tokens';
import type { Vocabulary } from './vocabulary';

export interface ReadWording {
  effects: Action[];
  traits: CardTraits;
  /** The texts that became NEEDS_CODE here. */
  unread: string[];
}

/** Each part is read together with those before it, so their number is what bounds the time. */
const mostParts = 24;
const longestToSplit = 2000;

const sentenceEnd = /(?<=[.!?。])\s+|[;\n]/y;
const plus = /\s\+\s(?!\d+\s*(?:[/,.;)+]|$|damage|데미지|피해))/y;
const afterthought = /,?\s(?:and|then)\s|,\s|\s(?=\(|at (?:long |short )?range)/y;

/** Words that can change what stands beside them: "Draw 1 and gain 3 Block if it kills". */
const qualifier =
  /\b(?:if|when|whenever|unless|while|until|after|before|instead|or|each|every|per|all|random|chance|turns?|times|twice|permanently|combat|battle|on)\b|[%:]|(?:면|시|때|경우|마다|대신|또는|확률로)(?![가-힣])/i;

/** The text before and after the first match outside brackets and quotes. */
function cut(source: string, pattern: RegExp): [string, string] {
  let [depth, inQuotes] = [0, false];
  for (let at = 0; at < source.length; at++) {
    const character = source.charAt(at);
    if (character === '\\' && inQuotes) at++;
    else if ('"“”'.includes(character)) inQuotes = !inQuotes;
    else if (!inQuotes) {
      depth = Math.max(0, depth + Number(character === '(') - Number(character === ')'));
      pattern.lastIndex = at;
      const found = depth === 0 && at > 0 ? pattern.exec(source) : null;
      if (found) return [source.slice(0, at).trim(), source.slice(at + found[0].length).trim()];
    }
  }
  return [source, ''];
}

function inParts(source: string, vocabulary: Vocabulary, dice: string): { notation: string; unread: string[] } {
  const parts: string[] = [];
  const unread: string[] = [];
  const take = (part: string): boolean => {
    const reads = !('error' in parseNotation([...parts, part].join('\n'), vocabulary, dice, true));
    if (reads) parts.push(part);
    return reads;
  };
  const keep = (part: string): void => {
    if (part === '') return;
    parts.push(`NEEDS_CODE ${JSON.stringify(part)}`);
    unread.push(part);
  };
  const takeStart = (part: string): void => {
    const [start, rest] = cut(part, afterthought);
    if (rest === '' || qualifier.test(rest) || !take(start)) keep(part);
    else if (parts.length >= mostParts) keep(rest);
    else if (!take(rest)) takeStart(rest);
  };
  const takeSentence = (sentence: string): void => {
    if (take(sentence)) return;
    if (sentence.length > longestToSplit) return keep(sentence);
    const [start, rest] = cut(sentence, plus);
    if (rest === '') return takeStart(sentence);
    if (!take(start)) {
      if (qualifier.test(start)) return keep(sentence);
      takeStart(start);
    }
    return parts.length < mostParts ? takeSentence(rest) : keep(rest);
  };

  for (let left = source.trim(); left !== '';) {
    const [sentence, rest] = cut(left, sentenceEnd);
    // "Choose one:" governs all that follows.
    if (parts.length >= mostParts || /^choose\b|:$/i.test(sentence)) {
      keep(left);
      break;
    }
    takeSentence(sentence);
    left = rest;
  }
  return { notation: parts.join('\n'), unread };
}

function inShortStyle(source: string, vocabulary: Vocabulary, diceColumn: string): ReadWording {
  const whole = parseNotation(source, vocabulary, diceColumn);
  if (!('error' in whole)) return { ...whole, unread: [] };

  const dice = /^[-–—]?$/.test(diceColumn.trim()) ? [] : [diceColumn.trim()];
  // Where the dice do not come out even, there is no telling which effect has which.
  const attempts = source.length > limits.notationLength ? [] : [...dice, ''];
  for (const column of attempts) {
    const { notation, unread } = inParts(source, vocabulary, column);
    const spare = column === '' ? dice : [];
    const kept = spare.map((text) => `\nNEEDS_CODE ${JSON.stringify(text)}`).join('');
    const read = parseNotation(notation + kept, vocabulary, column);
    if (!('error' in read)) return { ...read, unread: [...unread, ...spare] };
  }
  const unread = [source.trim(), ...dice].filter(Boolean);
  return { effects: unread.map((text) => ({ type: 'NEEDS_CODE', text })), traits: {}, unread };
}

const harms = (action: Action): boolean => /"(?:DAMAGE|DEBUFF|APPLY)"/.test(JSON.stringify(action));

/** With `hasTargets`, a sentence that names a target keeps it to itself. */
function bySentence(source: string, vocabulary: Vocabulary, hasTargets: boolean): ReadWording | undefined {
  const parts: (ReadWording | string)[] = [];
  for (let left = source.trim(); left !== '';) {
    const [sentence, rest] = cut(left, sentenceEnd);
    const [read, last] = [readSentence(sentence, vocabulary, hasTargets), parts.at(-1)];
    if (!read && typeof last === 'string') parts[parts.length - 1] = `${last}\n${sentence}`;
    else parts.push(read ? { ...read, unread: [] } : sentence);
    left = rest;
  }
  if (parts.every((part) => typeof part === 'string')) return undefined;
  const read = parts.map((part) => (typeof part === 'string' ? inShortStyle(part, vocabulary, '') : part));
  const effects = read.flatMap((part) => part.effects);
  // A card has one target, so one sentence's "all enemies" would aim the others too.
  const isAimed = read.some(
    (part) => part.traits.target && read.some((other) => other !== part && other.effects.some(harms)),
  );
  // The rule of a card that cannot be played holds while it is in hand, which these sentences do not say.
  const isHeld = /unplayable|사용 ?불가/i.test(source) && effects.some(({ type }) => type === 'GRANT');
  if (isAimed || isHeld || effects.length > limits.effectsPerCard) return undefined;
  const keywords = [...new Set(read.flatMap(({ traits }) => traits.keywords ?? []))];
  const traits = read.reduce<CardTraits>((all, part) => ({ ...all, ...part.traits }), {});
  return {
    effects,
    traits: keywords.length > 0 ? { ...traits, keywords } : traits,
    unread: read.flatMap(({ unread }) => unread),
  };
}

/** Never fails. `diceColumn` is as in `parseNotation`. */
export function readWording(source: string, vocabulary: Vocabulary, diceColumn = ''): ReadWording {
  const whole = inShortStyle(source, vocabulary, diceColumn);
  // A sentence after "Choose one:" is no effect by itself.
  if (
    whole.unread.length === 0 ||
    diceColumn !== '' ||
    source.length > longestToSplit ||
    /\bchoose\b|:\s*$/im.test(source)
  )
    return whole;
  const readings = [false, true].flatMap((hasTargets) => bySentence(source, vocabulary, hasTargets) ?? []);
  const lengthUnread = ({ unread }: ReadWording): number => unread.join('').length;
  return [...readings, whole].reduce((best, other) => (lengthUnread(other) < lengthUnread(best) ? other : best));
}

/** For a table's cell. It is still an error if nothing is understood, or if the text is past a limit. */
export function parseWording(source: string, vocabulary: Vocabulary, diceColumn = ''): ParsedNotation | ReadWording {
  const whole = parseNotation(source, vocabulary, diceColumn);
  if (!('error' in whole)) return whole;
  const hasBadDice = `${source} ${diceColumn}`.match(/\b\d+d\d+/gi)?.some((dice) => diceFault(dice));
  if (hasBadDice || whole.error.en === messages.tooManyEffects(limits.effectsPerCard).en) return whole;
  const read = readWording(source, vocabulary, diceColumn);
  return read.effects.length > read.unread.length || Object.keys(read.traits).length > 0 ? read : whole;
}
