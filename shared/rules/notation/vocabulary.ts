import { foldName } from '../../base/ids';
import type { Text } from '../../base/text';

/** The tables whose records a rule can name. */
export const namedKinds = [
  'statuses',
  'elements',
  'tags',
  'summons',
  'cards',
  'cardTypes',
  'cardKeywords',
  'units',
  'relics',
  'battlePotions',
  'classes',
  'pools',
  'constants',
] as const;
export type NamedKind = (typeof namedKinds)[number];

export interface VocabularyTerm {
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
  /** How many turns a status lasts unless it is said. */
  duration?: number;
  /** It is the status that SHIELD gives. */
  absorbs?: boolean;
  /** The game's own sentence for giving the status, or for the action. */
  wording?: Partial<Text>;
  /** A hidden status with no sentence of its own: a card's text does not say that it is given. */
  isUnsaid?: boolean;
  /** A constant's. */
  number?: number;
  /** Its part is off: it is still read, and never suggested. */
  isHidden?: boolean;
}

/** The workspace's own words, which notation may use by id or by name. */
export interface Vocabulary extends Record<NamedKind, readonly VocabularyTerm[]> {
  /** The columns that hold a number or dice. */
  columns: readonly VocabularyTerm[];
  /** The actions that the game words in its own way. */
  actions: readonly VocabularyTerm[];
  /** A line that can be read as plain effects is, so that it does not raise the workspace's format. */
  prefersPlain: boolean;
  /** As every game of format 1 has, whatever its format is now. Its sentences keep their meaning. */
  hasSampleRules?: boolean;
}

// Object.fromEntries widens the keys.
export const emptyVocabulary = {
  ...Object.fromEntries(namedKinds.map((kind) => [kind, []])),
  columns: [],
  actions: [],
  prefersPlain: true,
} as unknown as Vocabulary;

const loosely = (word: string): string => foldName(word).replace(/[\s_]+/g, ' ');

const indexes = new WeakMap<
  readonly VocabularyTerm[],
  { byId: Map<string, VocabularyTerm>; bySpelling?: Map<string, VocabularyTerm> }
>();

function indexOf(terms: readonly VocabularyTerm[]) {
  const index = indexes.get(terms) ?? { byId: new Map(terms.toReversed().map((term) => [term.id, term])) };
  indexes.set(terms, index);
  return index;
}

export const findById = (terms: readonly VocabularyTerm[], id: string): VocabularyTerm | undefined =>
  indexOf(terms).byId.get(id);

export function findTerm(terms: readonly VocabularyTerm[], word: string): VocabularyTerm | undefined {
  const index = indexOf(terms);
  const found = index.byId.get(word);
  if (found) return found;
  index.bySpelling ??= new Map(
    terms
      .toReversed()
      .flatMap((term) => [term.id, term.name.en, term.name.ko].map((spelling) => [loosely(spelling), term] as const)),
  );
  return index.bySpelling.get(loosely(word));
}
