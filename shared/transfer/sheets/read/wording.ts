// Rules text as a sheet holds it: with markup, and with words that the workspace does not have yet.
import { closestWord } from '../../../base/closest-word';
import { foldName, snakeCase } from '../../../base/ids';
import { verbatim } from '../../../base/text';
import { parseNotation } from '../../../rules/notation/parse';
import { parseWording } from '../../../rules/notation/read-wording';
import { findTerm, type VocabularyTerm, type Vocabulary } from '../../../rules/notation/vocabulary';
import { isFixed } from '../../../schema/table';
import { vocabularyOf } from '../../../workspace/vocabulary';
import { tableOf, type Workspace } from '../../../workspace/workspace';
import type { Correction, SheetReading, WordMeaning } from '../../import/sheet-reading';
import { withUsualKeywords } from '../../import/usual-keywords';
import { foldHeader } from '../headers';
import type { Block } from './blocks';
import type { SheetCell } from './ledger';
import { effectsCell, isBlankCell, type ReadEffects } from './effects-cell';

export interface WordingReader {
  /** Throws a `Failure` only past a limit. */
  read: (written: string, dice?: string) => ReadEffects;
  /** Whether all of it is effects. */
  reads: (written: string) => boolean;
  /** Whether some of it is. */
  isPartlyRead: (written: string) => boolean;
  vocabulary: Vocabulary;
  words: SheetReading['words'];
}

const mostSearched = 2000;

function onceForEach<Result>(work: (written: string) => Result): (written: string) => Result {
  const known = new Map<string, Result>();
  return (written) => {
    const result = known.get(written) ?? work(written);
    known.set(written, result);
    return result;
  };
}

/** Games' files hold line breaks as `\n`, and colour their numbers. What stands in quotes is left alone. */
const withoutMarkup = (written: string): string =>
  written.replace(
    /("(?:[^"\\]|\\.)*")|(\\n|<br ?\/?>| NL )|([\u00a0\u3000])|[<[]\/?(?:b|i|u|color|size)(?:=[^>\]]{1,20})?[>\]]|\*\*/gi,
    (_, quoted?: string, lineBreak?: string, space?: string) => quoted ?? (lineBreak ? '\n' : space ? ' ' : ''),
  );

/** "Deal 6 (9) damage" gives the upgraded card's number in brackets. What stands in quotes is left alone. */
export const withoutUpgrades = (written: string): string =>
  written.replace(/("(?:[^"\\]|\\.)*")|(?<=(?<![\p{L}\d_])\d{1,6}) ?\(\d+\)/gu, '$1');
export const hasUpgrades = (written: string): boolean => written.includes('(') && withoutUpgrades(written) !== written;

/** Fills in `{Damage}` from that column, and drops "Range: 3" where a column says the same. */
export function withOtherCells({ headers }: Block, { row, at: own, text }: SheetCell): string {
  if (!/[{:]/.test(text) || text.startsWith('[{')) return text;
  const cellUnder = (isIt: (header: string) => boolean): string | undefined =>
    row.cells[headers.findIndex((header, at) => at !== own && isIt(foldHeader(header)))];
  const ranges = cellUnder((header) => /^(?:range|사거리)$/.test(header))?.split(' ');
  return text
    .replace(/\{([^{}]{1,40})\}/g, (whole, word: string) => cellUnder((header) => header === foldHeader(word)) || whole)
    .replace(/(?:range|사거리)\s*:\s*(\d+)[,.]?/gi, (whole, range: string) => (ranges?.includes(range) ? '' : whole));
}

/** Enough of a column's texts to tell what they are. */
export const wordingUnder = (block: Block, at: number): string[] =>
  block.rows.slice(0, mostSearched).map((row) => withOtherCells(block, { row, at, text: row.cells[at] ?? '' }));

/** What a card may gain or lose that is neither a status nor an element. */
const isResource = (word: string): boolean =>
  /^(?:energy|mana|gold|coins?|money|cards?|actions?|buys?|hp|health|life|lives|max|damage|range|cost|turns?|xp|exp|points?|vp|more|extra|additional|all|an?|the|x|에너지|마나|골드|카드|체력|행동력|코스트|비용|사거리)$/i.test(
    word,
  );

const elementPatterns = [
  /(?:^|[,.;]\s*)\+\d+ (\p{L}+)(?=\s*(?:$|[,.;]))/gmu,
  /(?:^|[,.;]\s*)([가-힣]+) \+\d+(?=\s*(?:$|[,.;]))/gmu,
  /\+\d+\/(\p{L}+)/gu,
  /\[(\p{L}+)\] ?[x×*]/gu,
];
const statusPatterns = [
  /\b(?:[Aa]pply|[Ii]nflict|[Gg]ain|[Gg]rant|(?:[Dd]e)?[Bb]uff|(?:DE)?BUFF) \(?(?:\d+ )?(\p{Lu}\p{L}+)(?![\p{L}_]| \p{Lu})/gu,
  /(?:^|[+,.] )(\p{Lu}\p{L}+) (?:\d+ ?[/,]? ?)?\d+ ?(?:turns?\b|턴)/gmu,
  /(?:^|[\s,.+])([가-힣]{2,}?)[을를]? ?\d+[을를]? ?(?:부여|획득|얻)/gmu,
  /\b(?:(?:APPLY|GAIN|REMOVE) (?:\[\w+\] |-?\d+ |X )?|has |my )([A-Z][A-Z_]{2,})\b/g,
  /(?:^|[+,.] )([A-Z]{3,4}) \+?\d/gm,
];

/** "STR" and "Poisoned" are forms of a name, and in Korean a name with a syllable before it. */
const isFormOf = (name: string, word: string): boolean =>
  /[가-힣]/.test(word)
    ? word.slice(1) === name
    : (word.length >= 3 && name.startsWith(word)) ||
      (word.startsWith(name) && /^.?(?:ed|ing|eration)$/.test(word.slice(name.length)));

/** Each word that a pattern finds, as it is first written. */
function wordsIn(texts: readonly string[], patterns: readonly RegExp[]): string[] {
  const found = texts.flatMap((text) =>
    patterns.flatMap((pattern) => [...text.matchAll(pattern)].map(([, word = '']) => word)),
  );
  return [...new Map(found.toReversed().map((word) => [foldName(word), word])).values()]
    .reverse()
    .filter((word) => !isResource(word));
}

function guessWords(
  workspace: Workspace,
  unread: readonly string[],
  vocabulary: Vocabulary,
): Map<string, WordMeaning | null> {
  const isKnown = (word: string): boolean =>
    [`${word} 1`, `DAMAGE 1, ${word}`].some((trial) => !('error' in parseNotation(trial, vocabulary))) ||
    [vocabulary.statuses, vocabulary.elements].some((terms) => findTerm(terms, word));
  const guesses = new Map<string, WordMeaning | null>();
  for (const word of wordsIn(unread, statusPatterns)) {
    if (isKnown(word)) continue;
    const [long, other] = vocabulary.statuses.filter(({ id, name }) =>
      [id, name.en, name.ko].some((each) => isFormOf(foldName(each), foldName(word))),
    );
    const isSlip =
      closestWord(
        word,
        vocabulary.statuses.map(({ name }) => name.en),
      ) !== undefined && word.length > 4;
    const isNew = !isSlip && !isFixed(tableOf(workspace, 'statuses'));
    const id = long && !other ? long.id : isNew ? snakeCase(word).toUpperCase() : undefined;
    guesses.set(word, id === undefined ? null : { kind: 'statuses', id });
  }
  for (const word of wordsIn(unread, elementPatterns))
    if (!isKnown(word) && !guesses.has(word)) guesses.set(word, { kind: 'elements', id: snakeCase(word) });
  return guesses;
}

/** A sentence means the same in every workspace, though notation may have another reading of its words. */
const forText = (written: string, vocabulary: Vocabulary): Vocabulary =>
  /^\s*[A-Z_]{2,}\b/.test(written) ? vocabulary : { ...vocabulary, prefersPlain: true };

/** `texts` are all that will be read, from which new words are learnt. */
export function wordingReader(
  workspace: Workspace,
  texts: readonly string[],
  { words: chosen = {} }: Correction,
): WordingReader {
  const game = vocabularyOf(workspace);
  const own = { ...game, cardKeywords: withUsualKeywords(game.cardKeywords) };
  const isRead = (written: string, vocabulary: Vocabulary): boolean => {
    const read = parseWording(written, forText(written, vocabulary));
    return !('error' in read) && !('unread' in read && read.unread.length > 0);
  };
  const searched = [...new Set(texts)].filter((text) => text.length < 500).slice(0, mostSearched);
  const unread = searched
    .map((text) => withoutUpgrades(withoutMarkup(text)))
    .filter((text) => !text.startsWith('[{') && !isRead(text, own));
  const words = [...guessWords(workspace, unread, own)].map(([written, guess]) => {
    const meaning = Object.hasOwn(chosen, written) ? (chosen[written] ?? null) : guess;
    return { written, meaning, isNew: meaning !== null && !findTerm(own[meaning.kind], meaning.id) };
  });
  const added = (kind: WordMeaning['kind']): readonly VocabularyTerm[] => {
    const terms = words.flatMap(({ written, meaning, isNew }) => {
      const isGained = new RegExp(
        String.raw`\b(?:gain|grant|buff) \(?(?:\d+ |\[\w+\] )?${written}|${written}[을를]? ?\d+[을를]? ?(?:획득|얻)`,
        'iu',
      );
      const helpful = unread.some((text) => isGained.test(text));
      return isNew && meaning?.kind === kind ? { id: meaning.id, name: verbatim(written), helpful } : [];
    });
    return terms.length > 0 ? [...own[kind], ...terms] : own[kind];
  };
  const vocabulary = { ...own, statuses: added('statuses'), elements: added('elements') };
  const withLongNames = (written: string): string =>
    words.reduce(
      (text, { written: word, meaning, isNew }) =>
        meaning && !isNew
          ? text.replace(new RegExp(String.raw`(?<!\p{L})${word}(?![a-z])`, 'giu'), () => meaning.id)
          : text,
      withoutMarkup(written),
    );

  /** A list such as "Damage 2 Draw 1" has nothing between its effects. */
  const spelledOut = onceForEach((written: string): string => {
    const whole = withLongNames(written);
    const divided = whole.replace(/(?<=\d) +(?=\p{L}+ ?:? ?\d)/gu, ' + ');
    if (hasUpgrades(whole)) return withoutUpgrades(whole);
    return divided !== whole && !isRead(whole, vocabulary) && isRead(divided, vocabulary) ? divided : whole;
  });

  const known = new Map<string, ReadEffects>();
  function read(written: string, dice = ''): ReadEffects {
    const key = `${written}\0${dice}`;
    const effects =
      known.get(key) ??
      effectsCell(written.startsWith('[{') ? written : spelledOut(written), dice, forText(written, vocabulary));
    known.set(key, effects);
    return effects;
  }
  const reads = onceForEach(
    (written) => written.length < 500 && !isBlankCell(written) && isRead(spelledOut(written), vocabulary),
  );
  const isPartlyRead = (written: string): boolean => !('error' in parseWording(spelledOut(written), vocabulary));
  return { read, reads, isPartlyRead, vocabulary, words };
}
