import { advice } from '#shared/base/advice';
import { languageOfLocale, type Language, type Text } from '#shared/base/text';
import { terminalAdvice } from '../cli/messages';

let systemLocale: string | undefined;

export function terminalLanguage(): Language {
  const { LC_ALL, LC_MESSAGES, LANG } = process.env;
  // Windows sets none of these, and asking the system for every message would be slow.
  return languageOfLocale(
    LC_ALL || LC_MESSAGES || LANG || (systemLocale ??= Intl.DateTimeFormat().resolvedOptions().locale),
  );
}

/** In the terminal's language, and with its advice in the place of the window's. */
export function forTerminal(message: Text): string {
  const language = terminalLanguage();
  const names = Object.keys(advice) as (keyof typeof advice)[];
  return names.reduce(
    (words, name) => words.replaceAll(advice[name][language], terminalAdvice[name][language]),
    message[language],
  );
}

/** Messages quote what people wrote, which must not steer the terminal. */
export const printable = (words: string): string => words.replace(/[^\P{Cc}\n\t]/gu, ' ');

export function warn(message: Text): void {
  process.stderr.write(`cardwright: ${printable(forTerminal(message))}\n`);
}
