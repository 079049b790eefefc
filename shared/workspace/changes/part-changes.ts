// Which parts of the game were switched between two manifests: "Switched off Dice".
import { sameComments } from '../../base/json/read';
import { sameJson, type JsonObject } from '../../base/json/value';
import { manifestFile } from '../../base/paths';
import { text, type Text } from '../../base/text';
import { aboutParts, gameParts, type GamePart } from '../../rules/game-parts';
import { switchesIn } from '../../schema/schema';
import { parseFile } from '../../storage/parse-file';

export interface PartChange {
  part: GamePart;
  isOn: boolean;
}

export interface Switching {
  parts: PartChange[];
  /** Apart from its tables, the manifest has no other change. */
  isAll: boolean;
}

const theRest = (manifest: JsonObject) => ({ ...manifest, format: 0, tables: 0, uses: 0 });

/** Undefined where nothing was switched, or one of the texts cannot be read. */
export function switchingBetween(from: string | null, to: string | null): Switching | undefined {
  if (from === null || to === null) return undefined;
  const [then, now] = [from, to].map((content) => parseFile(manifestFile, content).document);
  if (!then || !now) return undefined;
  const [was, is] = [switchesIn(then), switchesIn(now)];
  const parts = gameParts
    .map((part) => ({ part, isOn: is[part] ?? true }))
    .filter(({ part, isOn }) => isOn !== (was[part] ?? true));
  const isAll = sameJson(theRest(then), theRest(now)) && sameComments(from, to);
  return parts.length > 0 ? { parts, isAll } : undefined;
}

export const switchWords = {
  on: text('On', '켜짐'),
  off: text('Off', '꺼짐'),
  parts: text('what the game uses', '게임에서 쓰는 기능'),
};

export function describePartChange({ part, isOn }: PartChange): Text {
  const { en, ko } = aboutParts[part].name;
  return isOn ? text(`Switched on ${en}`, `기능 켬: ${ko}`) : text(`Switched off ${en}`, `기능 끔: ${ko}`);
}
