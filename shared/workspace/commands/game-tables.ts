// Which of a game's tables a workspace shows.
import { asList, withKey } from '../../base/json/value';
import { offersOf, tablesFor, type TableOffer } from '../../storage/game/offers';
import { offerKeyOf } from '../../storage/game/tables';
import type { Table } from '../../schema/table';
import type { Workspace } from '../workspace';
import { editTables } from './add-to-schema';
import { inSequence, type Command } from './command';
import { editManifest } from './edit-manifest';

export function unusedOffers({ schema: { game, tables } }: Workspace): TableOffer[] {
  if (!game) return [];
  const shown = new Set(tables.flatMap(({ from }) => (from ? offerKeyOf(game, from) : [])));
  return offersOf(game).filter(({ key }) => !shown.has(key));
}

const editLeftOut = (edit: (keys: string[]) => string[]): Command =>
  editManifest((manifest) => {
    const keys = edit(asList(manifest.leftOut).filter((key) => typeof key === 'string'));
    return withKey(manifest, 'leftOut', keys.length > 0 ? keys : undefined);
  });

export const addGameTables =
  (keys: readonly string[]): Command =>
  (workspace) => {
    const offers = unusedOffers(workspace).filter(({ key }) => keys.includes(key));
    const added = tablesFor(
      offers,
      workspace.schema.tables.map(({ id }) => id),
    );
    return inSequence(
      editTables((tables) => [...tables, ...added]),
      editLeftOut((old) => old.filter((key) => !keys.includes(key))),
    )(workspace);
  };

/** Or it would come back at once, as one that the game has gained. */
export const leaveOut =
  ({ from }: Table): Command =>
  (workspace) => {
    const { game } = workspace.schema;
    return from && game ? editLeftOut((old) => [...new Set([...old, offerKeyOf(game, from)])])(workspace) : [];
  };
