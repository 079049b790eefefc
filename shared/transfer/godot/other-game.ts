// Many games call their class CardData. The default mapping would read such a file as all defaults.
import { scriptOf } from '../../storage/godot/syntax';
import { fitsPattern, gameKinds, type GodotMapping } from './mapping';
import { readingText } from './messages';
import type { Game } from './read-game';
import { propertiesOf, type GameNote } from './read-record';

/** One note for each kind whose files have the mapped class's name, another script, and properties that go unread. */
export const otherGameNotes = ({ records }: Game, mapping: GodotMapping): GameNote[] =>
  gameKinds.flatMap((kind) => {
    const { script } = mapping[kind] ?? {};
    const strangers = records.filter((record) => {
      const own = record.kind === kind ? scriptOf(record.tres, record.tres.main) : undefined;
      return own !== undefined && script !== undefined && !fitsPattern(own, script);
    });
    const ownEffects = kind === 'cards' ? (mapping.cards?.effects ?? []).filter((each) => !each.script) : [];
    const mapped = [propertiesOf(mapping[kind]), ...ownEffects.map((each) => each.fields)].flatMap((properties) =>
      Object.values(properties).map((property) => property?.key),
    );
    const unread = [...new Set(strangers.flatMap(({ tres }) => [...tres.main.properties.keys()]))].filter(
      (key) => !mapped.includes(key) && !/^(?:script$|metadata\/|resource_)/.test(key),
    );
    const [first] = strangers;
    if (!first || unread.length === 0) return [];
    return { path: first.path, line: 1, message: readingText.otherGame(script ?? '', unread.slice(0, 20).join(', ')) };
  });
