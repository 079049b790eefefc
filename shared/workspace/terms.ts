import type { VocabularyTerm } from '../rules/notation/vocabulary';
import { nameOf, type Entry } from './entry';

function traitsOf(entry: Entry): Partial<VocabularyTerm> {
  if (entry.kind === 'constants') return { number: entry.value.value };
  if (entry.kind !== 'statuses') return {};
  const { kind, helpful, measure, decay, countdown, duration, absorbs, wording, wordingKo } = entry.value;
  return {
    helpful,
    duration,
    absorbs,
    stacksAreTurns: measure === 'turns',
    hasStrength: measure === 'stacks',
    countsTurns: decay === 'turns' && countdown !== 'never',
    wording: { en: wording, ko: wordingKo },
    ...(kind === 'hidden' && !wording && !wordingKo && { isUnsaid: true }),
  };
}

/** A record as a word of the notation. */
export const termOf = (entry: Entry): VocabularyTerm => ({ id: entry.id, name: nameOf(entry), ...traitsOf(entry) });
