// A game has one name and one description where a record has two. Which of them is it?
import type { Language, Text } from '../../base/text';

/** Without markup and placeholders, such as [color=red] and {damage}. */
const wordsIn = (text: string): string[] => text.replace(/\[[^\]]*\]|\{[^}]*\}/g, ' ').match(/\p{L}+/gu) ?? [];

/** By most of its words. Korean text has HP and the like too, so capitals alone do not count. */
export function languageOfText(text: string): Language {
  const words = wordsIn(text);
  const korean = words.filter((word) => /[가-힣]/.test(word)).length;
  return korean > 0 && korean >= words.filter((word) => /^[A-Za-z]*[a-z][A-Za-z]*$/.test(word)).length ? 'ko' : 'en';
}

/** Our English text with Korean added to it is still our English text. */
export function languageAmong(text: string, ours: Text): Language {
  if (ours.en !== ours.ko && (text === ours.en || text === ours.ko)) return text === ours.en ? 'en' : 'ko';
  const [words, english] = [new Set(wordsIn(text)), wordsIn(ours.en)];
  const isEnglish =
    languageOfText(ours.en) === 'en' && english.filter((word) => words.has(word)).length * 2 > english.length;
  return isEnglish ? 'en' : languageOfText(text);
}
