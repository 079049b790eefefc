// Whether a mapping is about a file at all. Many games call their class CardData, and the default mapping would read
// such a file as all defaults.
import { scriptOf, type Tres } from '../../storage/godot/syntax';
import { fitsPattern, type GameKind, type GodotMapping } from './mapping';

/** Without these a record would be mostly made up. A game may well lack the others, as an earlier version does. */
const essentials = ['name', 'cost', 'hp'];

/** The mapped properties that the file's class does not have, or is not known to have. None if the mapping fits. */
export function lackingProperties(tres: Tres, kind: GameKind, mapping: GodotMapping): string[] {
  const { script: mapped, fields = {} } = mapping[kind] ?? {};
  const own = scriptOf(tres, tres.main);
  const script = own === undefined ? undefined : mapping.scripts?.(own);
  const isNamesake =
    own !== undefined && mapped !== undefined && !fitsPattern(own, mapped) && !script?.bases.includes(mapped);
  const isCertain = script !== undefined && script.defaults.size > 0 && !script.isOpen;
  if (!isNamesake && !isCertain) return [];
  return Object.entries<{ key: string } | undefined>(fields).flatMap(([field, property]) => {
    const isThere = !property || tres.main.properties.has(property.key) || script?.defaults.has(property.key);
    return isThere || !(isNamesake || essentials.includes(field)) ? [] : property.key;
  });
}
