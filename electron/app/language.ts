import { app } from 'electron';
import { languageOfLocale, type Language } from '#shared/base/text';
import { readSettings } from '../services/config/preferences';

export const menuLanguage = (): Language => readSettings().language ?? languageOfLocale(app.getLocale());
