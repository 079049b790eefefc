// What could come next at the caret, in text that is still being typed.
import type { Language, Text } from '../../base/text';
import { diceWithMean } from '../dice';
import { meanOf } from '../distribution';
import { effectKeyNames, effectWords } from '../effect-words';
import {
  allElements,
  allElementsName,
  hasKey,
  isOfferedKey,
  offeredEffects,
  rolls,
  type EffectKey,
  type EffectType,
} from '../effects';
import type { Uses } from '../game-parts';
import { completionHints as hints, notationWords as words } from './messages';
import { printId } from './print';
import { scanIfReadable } from './scan';
import type { Token } from './tokens';
import type { Vocabulary } from './vocabulary';

/** Accepting it puts `insert` in place of the text from `start` to `end`. */
export interface Completion {
  label: string;
  hint: string;
  insert: string;
  start: number;
  end: number;
}

interface Candidate {
  label: string;
  hint: Text;
  insert?: string;
  /** Other words that find it. */
  aliases?: readonly string[];
}

const diceOffers = (mean: number, language: Language, start: number, end: number): Completion[] =>
  diceWithMean(mean).map((dice) => ({
    label: dice,
    hint: hints.mean(meanOf(dice))[language],
    insert: dice,
    start,
    end,
  }));

/** What follows the last +, or the last separator outside brackets. */
function lastClause(tokens: readonly Token[]): Token[] {
  let [start, depth] = [0, 0];
  tokens.forEach(({ is }, index) => {
    depth += Number(is === 'open') - Number(is === 'close');
    if (is === 'plus' || (is === 'separator' && depth <= 0)) start = index + 1;
  });
  return tokens.slice(start);
}

const terms = (vocabulary: Vocabulary, kind: keyof Vocabulary, suffix = ''): Candidate[] =>
  vocabulary[kind]
    .filter(({ isHidden }) => !isHidden)
    .map(({ id, name }) => {
      const label = printId(vocabulary, kind, id);
      return { label, hint: name, insert: label + suffix, aliases: [name.en, name.ko] };
    });

function options(type: EffectType, vocabulary: Vocabulary, language: Language, uses: Uses): Candidate[] {
  const offered: [EffectKey, string[]][] = [
    ['turns', [words.turns(2)[language]]],
    ['radius', [words.radius(1)[language]]],
    ['self', [words.self[language]]],
    ['aroundCaster', [words.around(1)[language]]],
    ['combos', terms(vocabulary, 'tags').map(({ label }) => `${label}→+2`)],
    ['comboOnly', [words.comboOnly[language]]],
    ['lowHp', ['HP≤50% ×2']],
  ];
  return offered.flatMap(([key, labels]) =>
    hasKey(type, key) && isOfferedKey(uses, key) ? labels.map((label) => ({ label, hint: effectKeyNames[key] })) : [],
  );
}

function effectCandidate(type: EffectType): Candidate {
  const { name, aliases } = effectWords[type];
  const insert = hasKey(type, 'status') ? `${type} (` : hasKey(type, 'text') ? `${type} "` : `${type} `;
  return { label: type, hint: name, insert, aliases: [name.en, name.ko, ...aliases] };
}

export function completeNotation(
  source: string,
  caret: number,
  vocabulary: Vocabulary,
  language: Language,
  uses: Uses,
): Completion[] {
  const typed = /[\p{L}\p{M}\p{N}_]*$/u.exec(source.slice(Math.max(0, caret - 100), caret))?.[0] ?? '';
  const start = caret - typed.length;
  const end = caret + (/^[\p{L}\p{M}\p{N}_]*/u.exec(source.slice(caret))?.[0].length ?? 0);
  const before = source.slice(0, start);
  const matching = (candidates: Candidate[]): Completion[] =>
    candidates
      .filter(({ label, aliases = [] }) =>
        [label, ...aliases].some((word) => word.toLowerCase().startsWith(typed.toLowerCase())),
      )
      .filter(({ label }) => label !== source.slice(start, end))
      .map(({ label, hint, insert = label }) => ({ label, hint: hint[language], insert, start, end }));

  if (uses.has('elements') && /[+-]\s*\d+\s*\/\s*$/.test(before)) {
    return matching([...terms(vocabulary, 'elements'), { label: allElements, hint: allElementsName }]);
  }
  const tokens = scanIfReadable(before, vocabulary);
  if (tokens.length === 0 && before.trim() !== '') return [];
  const clause = lastClause(tokens);
  const [type, second] = clause.flatMap((token) => (token.is === 'effect' ? [token.type] : []));
  const has = (kind: Token['is']): boolean => clause.some(({ is }) => is === kind);

  if (/^\d+$/.test(typed) && end === caret) {
    const isAmount =
      (type === undefined ? clause.length === 0 : rolls(type)) && !has('amount') && !/\d\s*\+$/.test(before);
    return uses.has('dice') && isAmount && !/^\s*[+-]\d/.test(source.slice(end))
      ? diceOffers(Number(typed), language, start, end)
      : [];
  }
  if (type === undefined) {
    if (has('status')) return [];
    return matching([
      ...offeredEffects(uses).map(effectCandidate),
      ...(typed === '' ? [] : terms(vocabulary, 'statuses', ' ')),
    ]);
  }
  if (hasKey(type, 'summon')) return has('summons') ? [] : matching(terms(vocabulary, 'summons'));
  if (hasKey(type, 'status') && !has('status') && second !== 'SHIELD')
    return matching(terms(vocabulary, 'statuses', ' '));
  return typed !== '' || /[(,]\s*$/.test(before) ? matching(options(type, vocabulary, language, uses)) : [];
}
