// What the parser recognises, in English and Korean. The first pattern that matches wins.
import { effectTypes } from '../effects';
import { actionWords } from '../tree';
import { allElements } from '../words/slots';
import { unquote } from '../grammar/cursor';
import { englishPhrases, englishWords, formsOfName } from './english';
import { koreanPhrases, koreanWords } from './korean';
import { bareName, decimal, each, elementOf, first, idOf, lowHp, name, phrase, quoted } from './phrase';
import { readSignedNumber, stacksWord, wordEnd, type ShortPhrase } from './phrase';
import type { Meaning } from './tokens';
import { findTerm, type Vocabulary } from './vocabulary';

export const phrases: readonly ShortPhrase[] = [
  phrase(
    String.raw`${name}\s*(?:→|->)\s*(?:([+-])\s*)?(\d+)(\s*\(only\))?`,
    ([tag = '', sign, bonus, only], words) => ({
      is: 'combo',
      tag: idOf(words, 'tags', tag),
      bonus: readSignedNumber(sign || '+', bonus),
      ownHit: Boolean(only),
    }),
  ),
  phrase(
    String.raw`([+-])\s*(\d+)\s*/\s*${name}(?:\s*(?:element\s+|원소\s*)?${stacksWord})?`,
    ([sign, bonus, element = ''], words) => ({
      is: 'scale',
      scale: { element: elementOf(words, element), perStack: readSignedNumber(sign, bonus) },
    }),
  ),
  phrase(String.raw`(?:[×*]|x\s)\s*${name}\s+${stacksWord}`, ([element = ''], words) => ({
    is: 'scale',
    scale: { element: elementOf(words, element), multiply: true },
  })),
  ...englishPhrases,
  ...koreanPhrases,
  phrase(String.raw`HP\s*(?:≤|<=)\s*(\d+)\s*%\s*[×x*]\s*${decimal}`, lowHp),
  phrase(
    String.raw`(?:대상의?\s*)?(?:현재\s*)?HP가?\s*(?:최대\s*HP의\s*)?(\d+)\s*%\s*이하(?:면|\s*시)\s*(?:(?:데미지|대미지|피해)\s*)?${decimal}\s*배`,
    lowHp,
  ),
  phrase(String.raw`(\d+)\s*(?:all\s+element\s+stacks?)|모든\s*원소\s*스택\s*\+?(\d+)`, (groups) => ({
    is: 'trait',
    traits: { element: allElements, elementCount: Number(first(groups)) },
  })),
  phrase(String.raw`(${bareName})\((\d+)\)`, ([word = '', count], words) => {
    const element = findTerm(words.elements, word)?.id;
    return element === undefined ? undefined : { is: 'trait', traits: { element, elementCount: Number(count) } };
  }),
  phrase(String.raw`requires[_\s]+(${bareName})|(${bareName})\s*필요${wordEnd}`, (groups, words) => {
    const requires = findTerm(words.statuses, first(groups))?.id;
    return requires === undefined ? undefined : { is: 'trait', traits: { requires } };
  }),
  phrase(String.raw`(\d+)\s*(?:턴(?:\s*동안|간)?|turns?${wordEnd})|dur(?:ation)?\s*(?:=\s*)?(\d+)`, (groups) => ({
    is: 'option',
    option: { turns: Number(first(groups)) },
  })),
  phrase(String.raw`(?:radius|반경|r)\s*(?:=\s*)?(\d+)`, ([radius]) => ({
    is: 'option',
    option: { radius: Number(radius) },
  })),
  phrase(String.raw`(?:around|주변)\s*(\d+)`, ([radius]) => ({
    is: 'option',
    option: { aroundCaster: Number(radius) },
  })),
  phrase(String.raw`[×x*]\s*${decimal}(?:\s*[회번]${wordEnd})?|(\d+)\s*(?:회|번|times)${wordEnd}`, (groups) => ({
    is: 'times',
    times: Number(first(groups)),
  })),
  phrase(`(${quoted})`, ([words = '']) => ({ is: 'option', option: { text: unquote(words) } })),
  phrase(String.raw`\+`, { is: 'plus' }),
  phrase(',', { is: 'separator', joins: 'comma' }),
  phrase(String.raw`[;\n]|\.(?!\d)`, { is: 'separator' }),
  phrase(String.raw`\(`, { is: 'open' }),
  phrase(String.raw`\)`, { is: 'close' }),
  phrase('[/:]', { is: 'filler' }),
];

const keywords: [string, Meaning][] = [
  ...effectTypes.flatMap((type) => {
    const { name: typeName, aliases = [] } = actionWords[type];
    return each([type, typeName.en, typeName.ko, ...aliases].join('|'), { is: 'effect', type });
  }),
  ...each('self|yourself|자신|자신에게', { is: 'option', option: { self: true } }),
  ...each('combo only|콤보 전용', { is: 'option', option: { comboOnly: true } }),
  ...each('adjacent|adjacent enemies|인접 적', { is: 'option', option: { aroundCaster: 1 } }),
  ...each('area|범위|범위 내 모든 적에게', { is: 'area' }),
  ...each('exhaust|exhausts|소멸', { is: 'trait', traits: { exhaust: true } }),
  ...each('consumes|스택 소모', { is: 'trait', traits: { consumes: true } }),
  ...each('then|그리고', { is: 'separator' }),
  ...koreanWords,
  ...englishWords,
];

const escape = (word: string): string => word.replace(/[\\^$.*+?()[\]{}|/]/g, String.raw`\$&`);
const wordPhrases = new WeakMap<object, Map<string, ShortPhrase[]>>();
const initialOf = (word: string): string => String.fromCodePoint(word.codePointAt(0) ?? 0).toUpperCase();

/** The words and fixed expressions that begin as `start` does, the longest first, so that "area damage" is not read as "area". */
export function wordsStartingWith({ statuses }: Vocabulary, start: string): readonly ShortPhrase[] {
  let found = wordPhrases.get(statuses);
  if (!found) {
    const meaning = (word: string, status: string): [string, Meaning] => [word, { is: 'status', status }];
    const ids = statuses.map(({ id }) => meaning(id, id));
    const names = statuses.flatMap(({ id, name: { en, ko } }) => [meaning(en, id), meaning(ko, id)]);
    const aliases = statuses.flatMap(({ id }) => formsOfName(id).map((word) => meaning(word, id)));
    // Of equal words the first wins, so a status's name never hides another's id.
    const words = [...keywords, ...ids, ...names, ...aliases]
      .filter(([word]) => /^\p{L}/u.test(word))
      .sort(([a], [b]) => b.length - a.length);
    found = new Map();
    for (const [word, meaning] of words) {
      const made = phrase(`${escape(word).replace(/[ _]+/g, '[ _]+')}[을를]?${wordEnd}`, meaning);
      if (!found.get(initialOf(word))?.push(made)) found.set(initialOf(word), [made]);
    }
    wordPhrases.set(statuses, found);
  }
  return found.get(initialOf(start)) ?? [];
}
