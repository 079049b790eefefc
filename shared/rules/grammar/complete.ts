// What could come next at the caret, in text that is still being typed.
import { asObject, withValueAt } from '../../base/json/value';
import { text, type Language, type Text } from '../../base/text';
import { startingNode } from '../choices';
import { diceWithMean } from '../dice';
import { meanOf } from '../distribution';
import { rolls } from '../effects';
import { isUsed, type Uses } from '../game-parts';
import type { Vocabulary } from '../notation/vocabulary';
import { actionWords } from '../tree';
import type { Sort } from '../words/word';
import type { Wish } from './cursor';
import { wishesAfter } from './read';
import { printId, printOption } from './write';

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
  insert: string;
  /** Other words that find it. */
  aliases: readonly string[];
}

export const meanHint = (mean: number): Text => text(`mean ${mean}`, `평균 ${mean}`);
const mostOffered = 200;

function candidatesFor(wish: Wish, vocabulary: Vocabulary, language: Language, uses: Uses): Candidate[] {
  const { literal, kind, option, syntax, name } = wish;
  if (syntax && !isUsed(uses)(syntax.word)) return [];
  if (kind === 'tags' && syntax?.word.slots.combos) return [];
  if (kind ?? wish.isColumn) {
    return vocabulary[kind ?? 'columns'].flatMap(({ id, name: hint, isHidden }) => {
      const label = kind ? printId(vocabulary, kind, id) : `[${id}]`;
      return isHidden ? [] : { label, hint, insert: `${label} `, aliases: [id, hint.en, hint.ko] };
    });
  }
  if (option && syntax) {
    const [first] = option[language];
    // A combo is offered for each tag.
    const kindOfFirst =
      first?.is === 'slot' && first.place.inner !== undefined && first.place.slot.is === 'reference'
        ? first.place.slot.to
        : undefined;
    const slots = option[language].flatMap((element) =>
      'place' in element ? (syntax.word.slots[element.place.key] ?? []) : [],
    );
    if (!slots.every(isUsed(uses)) || slots.some(({ is }) => is === 'reference' || is === 'choice')) return [];
    const sample = startingNode(syntax.word, vocabulary, true);
    const samples =
      first?.is === 'slot' && kindOfFirst
        ? vocabulary[kindOfFirst].map(({ id }) => withValueAt(sample, [first.place.key, first.place.inner ?? ''], id))
        : [sample];
    return samples.flatMap((node) => {
      const label = printOption(syntax, option[language], asObject(node), vocabulary);
      return slots[0] ? { label, hint: slots[0].name, insert: label, aliases: [slots[0].name.ko] } : [];
    });
  }
  if (literal === undefined || !/^\p{L}/u.test(literal) || wish.isRare) return [];
  const word = syntax?.word;
  const opens = word?.written === literal && word.options ? ' (' : '';
  const insert = opens ? literal + opens : /\p{L}$/u.test(literal) ? `${literal} ` : literal;
  return [
    {
      label: literal.replace(/[\s(×]+$/, ''),
      hint: name,
      insert,
      aliases: [name.en, name.ko, ...(name === word?.name ? (word.aliases ?? []) : [])],
    },
  ];
}

/** A flat amount that is being typed is offered as dice. */
function isRolled(before: string): boolean {
  const [, head = 'DAMAGE'] =
    /(?:^|[+:(] *)(\p{L}[\p{L}_]*) +$/u.exec(before) ?? (before.trim() === '' ? [] : ['', '']);
  const typed = head.toLowerCase();
  const [type] =
    Object.entries(actionWords).find(([id, { name, aliases = [] }]) =>
      [id.toLowerCase(), name.ko, ...aliases].includes(typed),
    ) ?? [];
  // It is one of the table's keys.
  return type !== undefined && rolls(type as keyof typeof actionWords);
}

export function completeRules(
  sort: Sort,
  source: string,
  caret: number,
  vocabulary: Vocabulary,
  language: Language,
  uses: Uses,
): Completion[] {
  const typed = /\[?[\p{L}\p{M}\p{N}_]*$/u.exec(source.slice(Math.max(0, caret - 100), caret))?.[0] ?? '';
  const start = caret - typed.length;
  const end = caret + (/^[\p{L}\p{M}\p{N}_]*\]?/u.exec(source.slice(caret))?.[0].length ?? 0);
  const before = source.slice(0, start);
  if (/^\d+$/.test(typed)) {
    if (!uses.has('dice') || end !== caret || !isRolled(before) || /^\s*[+-]\d/.test(source.slice(end))) return [];
    return diceWithMean(Number(typed)).map((dice) => ({
      label: dice,
      hint: meanHint(meanOf(dice))[language],
      insert: dice,
      start,
      end,
    }));
  }
  const wanted = typed.toLowerCase();
  const offers = new Map<string, Candidate>();
  // In the shorter style a comma separates effects too.
  const afterComma = sort === 'action' && /^[^(]*,\s*$/.test(before.replace(/\([^()]*\)/g, ''));
  const wishes = wishesAfter(sort, afterComma ? '' : before, vocabulary);
  const kinds = new Set<unknown>();
  for (const wish of wishes) {
    if (wish.kind && kinds.has(wish.kind)) continue;
    const candidates = candidatesFor(wish, vocabulary, language, uses);
    if (candidates.length > 0) kinds.add(wish.kind);
    for (const candidate of candidates) if (!offers.has(candidate.label)) offers.set(candidate.label, candidate);
  }
  const starts = (word: string): boolean => word.toLowerCase().startsWith(wanted);
  if (offers.has(source.slice(start, end)) && end === caret && sort === 'action') return [];
  const all = [...offers.values()].filter(({ label }) => label !== source.slice(start, end));
  const found = [
    ...all.filter(({ label }) => starts(label)),
    ...all.filter(({ label, aliases }) => !starts(label) && aliases.some(starts)),
  ];
  return found
    .slice(0, mostOffered)
    .map(({ label, hint, insert }) => ({ label, hint: hint[language], insert, start, end }));
}
