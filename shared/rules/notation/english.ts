// The wording of English rules text: "Deal 6 damage to all enemies and apply 2 Poison for 3 turns."
import { allElements } from '../words/slots';
import { bareName, decimal, each, elementOf, first, lowHp, meansAllElements, name, phrase } from './phrase';
import { readSignedNumber, stacksWord, wholeBattle, wordEnd, type ShortPhrase } from './phrase';
import type { Meaning, Whom } from './tokens';
import { findTerm, type Vocabulary } from './vocabulary';

const numberWords = ['one', 'two', 'three', 'four', 'five', 'six', 'seven', 'eight', 'nine', 'ten'];
const count = String.raw`(\d+|${numberWords.join('|')}|an?)`;
const countIn = (word = ''): number =>
  /\d/.test(word) ? Number(word) : Math.max(1, numberWords.indexOf(word.toLowerCase()) + 1);

/** A space in `source` is any run of spaces, and the phrase ends where a word does. */
const words = (source: string, read: ShortPhrase['read'] | Meaning): ShortPhrase =>
  phrase(`(?:${source.replaceAll(' ', String.raw`[^\S\n]+`)})${wordEnd}`, read);

const whom = (source: string, whom: Whom): ShortPhrase => words(source, { is: 'whom', whom });
const yourShield = '(?:your )?(?:current )?(?:shield|block)';
const loss = String.raw`(?= [\dd+]{1,20} (?:hp|health))`;

/** "Per card" and "per Poison stack" count something that is no element. */
function countedElement(vocabulary: Vocabulary, word: string, saysStacks: boolean): string | undefined {
  if (/^element$/i.test(word)) return saysStacks ? allElements : undefined;
  const isKnown = meansAllElements(word) || findTerm(vocabulary.elements, word) !== undefined;
  return isKnown || (saysStacks && !findTerm(vocabulary.statuses, word)) ? elementOf(vocabulary, word) : undefined;
}

const combo: ShortPhrase['read'] = ([word = '', sign, bonus], { tags }) => {
  const tag = findTerm(tags, word)?.id;
  return tag === undefined ? undefined : { is: 'combo', tag, bonus: readSignedNumber(sign, bonus), ownHit: false };
};

export const englishPhrases: readonly ShortPhrase[] = [
  words(
    String.raw`([+-])\s*(\d+) (?:damage )?(?:per|for each) ${name}(\s*(?:element |원소\s*)?${stacksWord})?`,
    ([sign, bonus, word = '', stacks], vocabulary) => {
      const element = countedElement(vocabulary, word, Boolean(stacks));
      if (element === undefined) return undefined;
      return { is: 'scale', scale: { element, perStack: readSignedNumber(sign, bonus) } };
    },
  ),
  words(`multiplied by your ${name} stacks`, ([word = ''], vocabulary) => {
    const element = countedElement(vocabulary, word, true);
    return element === undefined ? undefined : { is: 'scale', scale: { element, multiply: true } };
  }),
  words(
    String.raw`([+-])\s*(\d+) (?:damage )?if (?:an? )?(${bareName}) (?:card )?(?:was )?played(?: this turn)?`,
    ([sign = '', bonus = '', tag = ''], vocabulary) => combo([tag, sign, bonus], vocabulary),
  ),
  words(String.raw`(${bareName}) combo:\s*([+-])(\d+)`, combo),
  words(
    String.raw`(?:[×x]${decimal}|doubled?)(?: damage)? if the target is at or (?:under|below) (\d+)% (?:hp|health)`,
    ([multiplier = '2', percent = ''], vocabulary) => lowHp([percent, multiplier], vocabulary),
  ),
  words(
    `(?:gain|add) ${count} (?:(${bareName}) stacks?|stacks? of (?:each|every) element)`,
    ([n, word], { elements }) => {
      const element = word === undefined ? allElements : findTerm(elements, word)?.id;
      return element === undefined ? undefined : { is: 'trait', traits: { element, elementCount: countIn(n) } };
    },
  ),
  words(
    String.raw`(?:\+(\d+) (${bareName})|(${bareName}) \+(\d+))(?=\s*(?:$|[.,;)\n]))`,
    ([count, after, before, later], { elements }) => {
      const element = findTerm(elements, after || before || '')?.id;
      return element === undefined
        ? undefined
        : { is: 'trait', traits: { element, elementCount: Number(count || later) } };
    },
  ),
  phrase(String.raw`\[(${bareName})\]\s*[×x*]`, ([word = ''], vocabulary) => {
    const element = countedElement(vocabulary, word, true);
    return element === undefined ? undefined : { is: 'scale', scale: { element, multiply: true } };
  }),
  words(String.raw`consumes? all (?:element )?stacks|consume(?=\s*(?:$|[.,;)\n]))`, {
    is: 'trait',
    traits: { consumes: true },
  }),
  words('non-consuming', { is: 'filler' }),
  words(
    String.raw`damage equal to (?:${decimal}[×x] )?${yourShield}|(?:${decimal}[×x] )?${yourShield} as damage`,
    (groups) => ({ is: 'effect', type: 'SHIELD_STRIKE', multiplier: Number(first(groups) || 1) }),
  ),
  words(`lose${loss}`, { is: 'effect', type: 'SACRIFICE', whom: 'self' }),
  words(`the target loses${loss}`, { is: 'effect', type: 'SACRIFICE' }),
  words('move up to', { is: 'effect', type: 'MOVE' }),
  words('(?:push|knock) back', { is: 'effect', type: 'PUSH' }),
  words(String.raw`damage each(?=\s*(?:$|[.,;\n]|and\s))`, { is: 'effect', type: 'DAMAGE' }),
  words(`(?:(?:strike|hit|attack) )?(?:twice|${count} times)`, ([n = '2']) => ({ is: 'times', times: countIn(n) })),
  words('(?:for|until) the (?:rest|end) of (?:the |this )?(?:combat|battle|fight)|this (?:combat|battle)', {
    is: 'option',
    option: { turns: wholeBattle },
    trails: true,
  }),
  words('this turn', { is: 'option', option: { turns: 1 }, trails: true }),
  words(`for ${count} turns?`, ([n]) => ({ is: 'option', option: { turns: countIn(n) }, trails: true })),
  words(
    String.raw`(?:in|within) (?:an? (\d+)(?:-| )tile radius(?: area)?|(?:a )?radius (?:of )?(\d+)(?: tiles?)?)`,
    (groups) => ({ is: 'option', option: { radius: Number(first(groups)) }, trails: true }),
  ),
  words(String.raw`(?:every enemy|all enemies) (?:next to|within (\d+) of) you|all adjacent enemies`, ([n = '1']) => ({
    is: 'option',
    option: { aroundCaster: Number(n) },
  })),
  // After one enemy, "within 3" would be the card's range.
  words(String.raw`(?<=(?:enemies|allies)\s)within (\d+)(?: tiles?)?`, ([radius]) => ({
    is: 'option',
    option: { radius: Number(radius) },
    trails: true,
  })),
  words('all enemies hit', { is: 'area' }),
  whom('(?:all )?enemies|(?:every|each) enemy', 'allEnemies'),
  whom('(?:all )?allies|(?:every|each) ally', 'allAllies'),
  whom('(?:(?:an|the|one|a single|target|an adjacent) )?enemy(?: back)?', 'enemy'),
  whom('(?:(?:an|one|target) )?ally', 'ally'),
  whom('(?:(?:a|the|a single) )?target(?: back)?', 'target'),
  words(`(${numberWords.join('|')}|an?(?= (?:card|tile)${wordEnd}))`, ([n]) => ({ is: 'amount', amount: countIn(n) })),
];

export const englishWords: [string, Meaning][] = [
  ...each('and|but also', { is: 'separator', joins: 'and' }),
  ...each('gain|gains', { is: 'verb', gains: true }),
  ...each('deal|deals|apply|applies|inflict|inflicts|grant|grants|give|gives', { is: 'verb', gains: false }),
  ...each('restore|restores|recover|heals', { is: 'effect', type: 'HEAL' }),
  ...each('armor|armour', { is: 'effect', type: 'SHIELD' }),
  ...each('card|cards', { is: 'unit', of: ['DRAW'] }),
  ...each('hp|health', { is: 'unit', of: ['HEAL', 'SACRIFICE'] }),
  ...each('for|to|tile|tiles|stack|stacks|stack of|stacks of|in place', { is: 'filler' }),
];

/** Other forms of a status's id, in lower case: the adjective of a noun in -ness, and a clipped -generation in full. */
export const formsOfName = (name: string): string[] =>
  [name.replace(/(?<=\p{L}{3})ness$/iu, ''), name.replace(/(?<=gen)$/i, 'eration')]
    .filter((form) => form !== name)
    .map((form) => form.toLowerCase());
