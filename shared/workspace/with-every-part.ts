import { withKey } from '../base/json/value';
import { manifestFile } from '../base/paths';
import { everyPart } from '../rules/game-parts';
import { schemaWithGame } from '../storage/game/tables';
import { emptyWorkspace, type Workspace } from './workspace';

const known = new WeakMap<Workspace, Workspace>();

/** For comparing with a game's own files, where a hidden value must not pass for its default and overwrite the game's. */
export function withEveryPart(workspace: Workspace): Workspace {
  if (workspace.schema.uses.size === everyPart.size) return workspace;
  let whole = known.get(workspace);
  if (!whole) {
    const manifest = withKey(workspace.files.get(manifestFile)?.document ?? {}, 'uses', undefined);
    const schema = schemaWithGame(manifest, workspace.schema.game);
    known.set(workspace, (whole = { ...workspace, schema, shelves: emptyWorkspace(schema).shelves }));
  }
  return whole;
}
