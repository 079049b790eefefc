import type { Language } from '#shared/base/text';

export const showMoment = (date: string, language: Language): string =>
  new Date(date).toLocaleString(language, { dateStyle: 'medium', timeStyle: 'short' });

export const showDay = (date: string, language: Language): string =>
  new Date(date).toLocaleDateString(language, { dateStyle: 'medium' });
