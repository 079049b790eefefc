import { joinTexts, type Text } from '#shared/base/text';
import { forTerminal, printable } from '../services/locale';

export const localized = forTerminal;

export function print(line: string): void {
  process.stdout.write(`${line}\n`);
}

export const say = (message: Text): void => print(printable(localized(message)));

export const outputJson = (value: unknown): void => print(JSON.stringify(value, null, 2));

/** Keeps a record's own words on their line, and from steering the terminal. */
export const oneLine = (words: string): string => words.replace(/\p{Cc}+/gu, ' ');

/** A note may end in lines of code, which must stay as they are to be pasted. */
export const printNote = (label: Text, note: Text): void => say(joinTexts([label, note], ': '));

export const printLabelled = (label: Text, message: Text): void =>
  print(oneLine(`${localized(label)}: ${localized(message)}`));
