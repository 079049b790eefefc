import type { Text } from '../../base/text';

export type NamedKind = 'statuses' | 'elements' | 'tags' | 'summons';

export interface Term {
  id: string;
  name: Text;
  /** For a status: written alone, it is a BUFF and not a DEBUFF. */
  helpful?: boolean;
  /** Its part is off: it is still read, and never suggested. */
  isHidden?: boolean;
}

/** The workspace's own words, which notation may use by id or by name. */
export type Vocabulary = Record<NamedKind, readonly Term[]>;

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
