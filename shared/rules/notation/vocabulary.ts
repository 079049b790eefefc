import type { Text } from '../../base/text';

/** The tables whose records a rule can name. */
export const namedKinds = [
  'statuses',
  'elements',
  'tags',
  'summons',
  'cards',
  'cardTypes',
  'keywords',
  'units',
  'relics',
  'potions',
  'classes',
  'pools',
  'constants',
] as const;
export type NamedKind = (typeof namedKinds)[number];

export interface Term {
  id: string;
  name: Text;
  /** For a status: written alone, it is a BUFF and not a DEBUFF. */
  helpful?: boolean;
  /** Each stack of the status is one turn, so designers write its stacks as turns. */
  stacksAreTurns?: boolean;
  /** False for a status that is only on or off. */
  hasStrength?: boolean;
  /** False for a status on which a number of turns has no effect. */
  countsTurns?: boolean;
  /** A constant's. */
  number?: number;
  /** Its part is off: it is still read, and never suggested. */
  isHidden?: boolean;
}

/** The workspace's own words, which notation may use by id or by name. */
export type Vocabulary = Record<'statuses' | 'elements' | 'tags' | 'summons', readonly Term[]>;

const loosely = (word: string): string =>
  word
    .normalize('NFC')
    .toLowerCase()
    .replace(/[\s_]+/g, ' ');

export function findTerm(terms: readonly Term[], word: string): Term | undefined {
  const wanted = loosely(word);
  return (
    terms.find(({ id }) => id === word) ??
    terms.find(({ id, name }) => [id, name.en, name.ko].some((spelling) => loosely(spelling) === wanted))
  );
}
