import { useCallback } from 'react';
import type { Settings } from '#shared/contract';
import { languageOfLocale, type Language, type Text } from '#shared/i18n/text';
import { useApp } from '../shell/app-state';

const languageOf = ({ settings }: { settings: Settings }): Language =>
  settings.language ?? languageOfLocale(navigator.language);

export const currentLanguage = (): Language => languageOf(useApp.getState());
export const useLanguage = (): Language => useApp(languageOf);

export type Translate = (message: Text) => string;

export function useTranslate(): Translate {
  const language = useLanguage();
  return useCallback((message) => message[language], [language]);
}
