import { languageOfLocale, type Language, type Text } from '#shared/i18n/text';

export function terminalLanguage(): Language {
  const { LC_ALL, LC_MESSAGES, LANG } = process.env;
  return languageOfLocale(LC_ALL || LC_MESSAGES || LANG || Intl.DateTimeFormat().resolvedOptions().locale);
}

export function warn(message: Text): void {
  process.stderr.write(`cardwright: ${message[terminalLanguage()]}\n`);
}
