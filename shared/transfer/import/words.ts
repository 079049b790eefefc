import type { Json } from '../../base/json/value';
import { inEachLanguage, type Text } from '../../base/text';
import type { SourcePlace, Remark } from './reading';

export const stringOrEmpty = (value: Json | undefined): string => (typeof value === 'string' ? value : '');

/** As compilers write it, `cards.csv:12`, which terminals and editors can open. */
export const placeText = ({ file, sheet, line }: SourcePlace): string =>
  file + (sheet === undefined ? '' : ` [${sheet}]`) + (line === undefined ? '' : `:${line}`);

export const remarkText = ({ place, cause }: Remark): Text =>
  inEachLanguage((language) => `${placeText(place)}: ${cause[language]}`);
