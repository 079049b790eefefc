// The keywords that deck-builders share. A game that lacks one is offered it together with its rule.
import type { JsonObject } from '../../base/json/value';
import { text } from '../../base/text';
import { findTerm, type VocabularyTerm } from '../../rules/notation/vocabulary';

interface UsualKeyword extends VocabularyTerm {
  /** Other words for it, in lower case. */
  words: readonly string[];
  ability: JsonObject;
}

export const unplayable: UsualKeyword = {
  id: 'unplayable',
  name: text('Unplayable', '사용 불가'),
  words: ['사용불가', '사용 불가능', '사용할 수 없습니다', 'cannot be played', "can't be played"],
  ability: { type: 'prevent', attempt: { type: 'playing', filter: { type: 'thisCard' } } },
};

export const usualKeywords: readonly UsualKeyword[] = [
  unplayable,
  {
    id: 'retain',
    name: text('Retain', '보존'),
    words: ['retains', 'retained'],
    ability: { type: 'send', to: 'hand', when: 'turnEnd' },
  },
  {
    id: 'ethereal',
    name: text('Ethereal', '휘발성'),
    words: ['휘발'],
    ability: { type: 'send', to: 'exhaust', when: 'turnEnd' },
  },
  {
    id: 'innate',
    name: text('Innate', '선천성'),
    words: ['선천'],
    ability: { type: 'send', to: 'drawTop', when: 'battleStart' },
  },
];

/** The game's own keywords come first, and another word for a usual one means the game's keyword of that name. */
export const withUsualKeywords = (own: readonly VocabularyTerm[]): VocabularyTerm[] => [
  ...own,
  ...usualKeywords.flatMap(({ id, name, words }) => {
    const known = [id, name.en, name.ko].map((word) => findTerm(own, word)).find(Boolean);
    return [name, ...words.map((word) => text(word, word))].map((spelling) => ({
      id: known?.id ?? id,
      name: spelling,
    }));
  }),
];
