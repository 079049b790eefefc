import { z } from 'zod';

export const languages = ['en', 'ko'] as const;
export type Language = (typeof languages)[number];

/** A message in every language, so it can cross a process boundary and still follow the reader's setting. */
export const textSchema = z.object({ en: z.string(), ko: z.string() });
export type Text = z.infer<typeof textSchema>;

export const text = (en: string, ko: string): Text => ({ en, ko });

/** Builds a message out of other messages. */
export const inEachLanguage = (write: (language: Language) => string): Text => text(write('en'), write('ko'));

/** Users' own words, which read the same in both languages. */
export const verbatim = (words: string): Text => text(words, words);

export const joinTexts = (parts: readonly Text[], separator: string): Text =>
  inEachLanguage((language) => parts.map((part) => part[language]).join(separator));

export const languageOfLocale = (locale: string | undefined): Language =>
  /^ko(?![a-z])/i.test(locale ?? '') ? 'ko' : 'en';

export const countOf = (count: number, noun: string, plural = `${noun}s`): string =>
  `${count.toLocaleString('en')} ${count === 1 ? noun : plural}`;
