import type { Entry } from '../entry';
import type { Command } from './command';
import { setFields } from './set-fields';

export const withWrittenText = (entries: readonly Entry[]): Entry[] =>
  entries.filter((entry) => entry.kind === 'cards' && entry.value.text + entry.value.textKo !== '');

/** Drops the cards' hand-written text, so that their faces and their exports follow their effects from now on. */
export const regenerateText = (cards: readonly Entry[]): Command =>
  setFields(withWrittenText(cards), { text: undefined, textKo: undefined });
