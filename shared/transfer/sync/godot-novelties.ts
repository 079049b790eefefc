// Elements, tags and classes reach a game only as words in its files. What they do is up to its code.
import { goesToGame } from '../../schema/tables/cards';
import { nameOf, type Entry } from '../../workspace/entry';
import { entriesOf, type Workspace } from '../../workspace/workspace';
import type { GodotMapping } from '../godot/mapping';
import { isScript } from '../godot/mentions';
import type { MappedGame } from '../godot/read-game';
import { syncText } from './messages';
import { keyOf } from './three-way';
import type { Note } from './view';

/**
 * Those that our cards or heroes use and no script names. Where no script is in sight, the game's resources stand in
 * for them.
 */
export function noveltyNotes(workspace: Workspace, game: MappedGame, mapping: GodotMapping): Note[] {
  const scripts = game.files.filter(({ path }) => isScript(path));
  const sources = scripts.length > 0 ? scripts : game.files;
  const code = sources.map(({ path, text }) => `${path}\n${text}`.toLowerCase());
  const words = new Set(code.flatMap((text) => text.match(/[\p{L}\p{N}]+/gu) ?? []));
  const isNew = ({ id }: Entry): boolean =>
    !id
      .toLowerCase()
      .match(/[\p{L}\p{N}]+/gu)
      ?.every((word) => words.has(word));

  const cards = entriesOf(workspace, 'cards').filter(({ value }) => goesToGame(value));
  const units = mapping.units ? entriesOf(workspace, 'units') : [];
  const { element, tags } = mapping.cards?.fields ?? {};
  const usersOf = {
    classes: (id: string) => units.filter(({ value }) => value.class === id),
    elements: (id: string) => (element ? cards.filter(({ value }) => value.element === id) : []),
    tags: (id: string) => (tags ? cards.filter(({ value }) => value.tags.includes(id)) : []),
  };
  return (['classes', 'elements', 'tags'] as const).flatMap((kind) =>
    entriesOf(workspace, kind)
      .filter(isNew)
      .flatMap((entry): Note[] => {
        const about = usersOf[kind](entry.id).map(keyOf);
        return about.length > 0
          ? [{ group: 'newWords', text: syncText.isNew[kind](nameOf(entry), entry.id), about }]
          : [];
      }),
  );
}
