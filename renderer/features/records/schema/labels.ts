import { verbatim, type Language, type Text } from '#shared/base/text';

/** Words that differ by language change only in hers. */
export const retyped = (label: Text | undefined, language: Language, words: string): Text =>
  label && label.en !== label.ko ? { ...label, [language]: words } : verbatim(words);

export const trimmed = ({ en, ko }: Text): Text => ({ en: en.normalize('NFC').trim(), ko: ko.normalize('NFC').trim() });

/** A guess for her to correct: Potions as potion. */
export const singularOf = (name: string): string =>
  name
    .trim()
    .replace(/\b[A-Z](?=[a-z])/g, (letter) => letter.toLowerCase())
    .replace(/(?<=[^aeiou])ies$/, 'y')
    .replace(/(?<=ss|x|ch|sh|tus|nus|hero)es$|(?<=[A-Za-z])(?<![su])s$/, '');
