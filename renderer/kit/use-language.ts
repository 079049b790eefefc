import { useCallback } from 'react';
import { languageOfLocale, type Language, type Text } from '#shared/base/text';
import type { Settings } from '#shared/contract/calls';
import { useApp } from './app-state';

const languageOf = ({ settings }: { settings: Settings }): Language =>
  settings.language ?? languageOfLocale(navigator.language);

export const currentLanguage = (): Language => languageOf(useApp.getState());
export const useLanguage = (): Language => useApp(languageOf);

export type Translate = (message: Text) => string;

export function useTranslate(): Translate {
  const language = useLanguage();
  return useCallback((message) => message[language], [language]);
}
