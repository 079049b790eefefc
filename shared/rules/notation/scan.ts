import { closestWord } from '../../base/closest-word';
import { snakeCase } from '../../base/ids';
import { limits } from '../../base/limits';
import { effectTypes } from '../effects';
import { notationMessages as messages } from './messages';
import { unquote } from '../grammar/cursor';
import { plain } from '../grammar/read';
import { bareName, quoted } from './phrase';
import { phrases, wordsStartingWith } from './phrases';
import { NotationError, type Meaning, type Token } from './tokens';
import { findTerm, type Vocabulary } from './vocabulary';

const blank = /[^\S\n]*/y;
const dice = /\d*d\d+(?![\d\p{L}])|\d*d\d+(?=x\d|[가-힣])/iuy;
const diceBonus = /([^\S\n]*)([+-])[^\S\n]*(\d+)(?!\d|d\d|\s*(?:\/\s*[\p{L}_"]|(?:per|if|for\s+each)\s))/iuy;
const number = /-?\d+(?:\.\d+)?/y;
const summonName = new RegExp(
  String.raw`(?:[^\S\n]|:)*(?:(${quoted})|(${bareName}(?: (?!x\d|(?:and|then|exhaust|그리고|소멸)(?![\p{L}\p{N}_]))${bareName})*))`,
  'iuy',
);
const plus = / *\+ */y;
const article = / +an? (?=\p{L})(?!x\d)/iuy;
const andName = / and(?: an?)? (?=\p{Lu})/uy;

function matchAt(pattern: RegExp, source: string, at: number): RegExpExecArray | null {
  pattern.lastIndex = at;
  return pattern.exec(source);
}

class Scanner {
  /** Telling dice from a combo or a bonus looks ahead, so a place is asked about more than once. */
  private readonly seen = new Map<number, Token | undefined>();

  constructor(
    private readonly source: string,
    private readonly vocabulary: Vocabulary,
  ) {}

  all(): Token[] {
    const tokens: Token[] = [];
    let clauseIsNamed = false;
    for (let at = this.skip(0); at < this.source.length; at = this.skip(tokens.at(-1)?.end ?? at)) {
      const token: Token = this.diceAt(at, clauseIsNamed) ?? this.phraseAt(at) ?? this.numberAt(at) ?? this.reject(at);
      tokens.push(token);
      if (token.is === 'effect' || token.is === 'plus' || token.is === 'separator')
        clauseIsNamed = token.is === 'effect';
      if (token.is === 'effect' && token.type === 'SUMMON')
        tokens.push(...this.summonsAt(token.end, token.source === 'Summon'));
    }
    return tokens;
  }

  private skip(at: number): number {
    return at + (matchAt(blank, this.source, at)?.[0].length ?? 0);
  }

  private token(meaning: Meaning, start: number, end: number): Token {
    return { start, end, source: this.source.slice(start, end).trim(), ...meaning };
  }

  private phraseAt(at: number): Token | undefined {
    if (!this.seen.has(at)) this.seen.set(at, at < this.source.length ? this.findPhrase(at) : undefined);
    return this.seen.get(at);
  }

  private findPhrase(at: number): Token | undefined {
    for (const list of [phrases, wordsStartingWith(this.vocabulary, this.source.slice(at, at + 2))]) {
      for (const phrase of list) {
        const match = matchAt(phrase.pattern, this.source, at);
        const meaning = match && phrase.read(match.slice(1), this.vocabulary);
        if (meaning) return this.token(meaning, at, at + match[0].length);
      }
    }
    return undefined;
  }

  private startsEffect(at: number): boolean {
    const kind = this.phraseAt(this.skip(at))?.is;
    return kind === 'effect' || kind === 'status' || kind === 'trait' || kind === 'verb';
  }

  /** In `DAMAGE 1d6 + 5 block` the 5 starts another effect; in `1d6 + 5 damage` it is the bonus. */
  private diceAt(at: number, clauseIsNamed: boolean): Token | undefined {
    const rolled = matchAt(dice, this.source, at)?.[0];
    if (rolled === undefined || this.phraseAt(at)?.is === 'combo') return undefined;
    const diceEnd = at + rolled.length;
    const [bonus = '', space, sign = '', digits = ''] = matchAt(diceBonus, this.source, diceEnd) ?? [];
    const end = diceEnd + bonus.length;
    const startsAnother = clauseIsNamed && (this.startsEffect(end) || this.startsEffect(end - digits.length));
    if (space && startsAnother) return this.token({ is: 'amount', amount: rolled }, at, diceEnd);
    return this.token({ is: 'amount', amount: rolled + sign + digits }, at, end);
  }

  private numberAt(at: number): Token | undefined {
    const digits = matchAt(number, this.source, at)?.[0];
    return digits === undefined
      ? undefined
      : this.token({ is: 'amount', amount: Number(digits) }, at, at + digits.length);
  }

  /** `SUMMON fire + ice elemental` is two summons, which share the last word. */
  private summonsAt(start: number, inSentence: boolean): Token[] {
    const names: string[] = [];
    let end = start;
    const skipped = matchAt(article, this.source, start)?.[0].length ?? 0;
    for (let at = start + skipped; ;) {
      const [whole, inQuotes, bare] = matchAt(summonName, this.source, at) ?? [];
      if (whole === undefined) break;
      const name = inQuotes ?? bare ?? '';
      if (names.length > 0 && this.startsEffect(at) && !this.isSummon(name, at)) break;
      // "Summon a random ally" describes a summon, and does not name one.
      const describes = (skipped > 0 || (inSentence && name.includes(' '))) && /(?:^| )\p{Ll}/u.test(bare ?? '');
      if (describes && !findTerm(this.vocabulary.summons, name)) {
        throw new NotationError(messages.needs('SUMMON', messages.aSummon), { start, end: at + whole.length });
      }
      names.push(name);
      end = at + whole.length;
      const joiner = (matchAt(plus, this.source, end) ?? matchAt(andName, this.source, end))?.[0];
      if (joiner === undefined) break;
      at = end + joiner.length;
    }
    const sharedWord = / [^"]+$/.exec(names.at(-1) ?? '')?.[0] ?? '';
    const summons = names.map((name) => {
      if (name.startsWith('"')) return unquote(name);
      const known = findTerm(this.vocabulary.summons, name)?.id;
      const full = name.includes(' ') ? name : name + sharedWord;
      return known ?? findTerm(this.vocabulary.summons, full)?.id ?? (full.includes(' ') ? snakeCase(full) : full);
    });
    return summons.length === 0 ? [] : [this.token({ is: 'summons', summons }, start, end)];
  }

  /** "Poison Slime" is a summon although it starts with a status; a bare keyword never is. */
  private isSummon(name: string, at: number): boolean {
    const keyword = this.phraseAt(at);
    return (
      keyword?.source !== name && keyword?.is !== 'effect' && findTerm(this.vocabulary.summons, name) !== undefined
    );
  }

  private reject(at: number): never {
    if (/["“]/.test(this.source.charAt(at))) {
      throw new NotationError(messages.unclosedQuote, { start: at, end: this.source.length });
    }
    const word = matchAt(/[\p{L}\p{M}\p{N}_]+|[^]/uy, this.source, at)?.[0] ?? '';
    const guess = closestWord(word, [...effectTypes, ...this.vocabulary.statuses.map(({ id }) => id)]);
    throw new NotationError(messages.unknownWord(word, guess), { start: at, end: at + word.length });
  }
}

export function scan(source: string, vocabulary: Vocabulary): Token[] {
  if (source.length > limits.notationLength) {
    throw new NotationError(messages.tooLong(limits.notationLength), {
      start: limits.notationLength,
      end: source.length,
    });
  }
  return new Scanner(plain(source), vocabulary).all();
}

/** The shorter style knows each of its words. */
export function isScannable(source: string, vocabulary: Vocabulary): boolean {
  try {
    scan(source, vocabulary);
    return true;
  } catch (error) {
    if (error instanceof NotationError) return false;
    throw error;
  }
}
