import type { Place } from '../../base/json/read';
import { extensionOf } from '../../base/paths';
import type { Text } from '../../base/text';
import { engines } from './engines';
import { readSheetText } from './sheet-text';

export const isSheetFile = (path: string): boolean => ['csv', 'tsv'].includes(extensionOf(path));

/** Only what can hold records is parsed. A companion, a scene or a script is just text. */
export function faultInGameFile(path: string, text: string): (Place & { message: Text }) | undefined {
  if (isSheetFile(path)) return readSheetText(text).fault;
  return Object.values(engines)
    .find(({ extensions }) => extensions.includes(extensionOf(path)))
    ?.faultIn(text);
}
