import { Failure } from '../../base/failure';
import { joinTexts } from '../../base/text';
import type { FileChange } from '../../storage/files';
import { inSequence, type Command } from '../../workspace/commands/command';
import { deleteRecords } from '../../workspace/commands/delete';
import { renameRecord } from '../../workspace/commands/rename';
import { entriesOf, type Workspace } from '../../workspace/workspace';
import { gameKinds } from '../godot/mapping';
import type { MappedGame } from '../godot/read-game';
import { readingOfGame } from '../godot/to-reading';
import { changesOfPlan } from '../import/apply';
import { planImport } from '../import/plan';
import { mergeReadings } from '../import/reading';
import { remarkText } from '../import/words';
import type { GodotPairing } from './godot-pairings';
import type { SyncChoice } from './three-way';

type Choices = readonly SyncChoice<GodotPairing>[];

/** An import of only what was chosen. */
const importing =
  (game: MappedGame, choices: Choices): Command =>
  (workspace) => {
    const chosen = new Map(choices.map(({ pairing, values }) => [pairing.record, values]));
    const { records: taken = [] } = readingOfGame(workspace, game, { partOf: (record) => chosen.get(record) });
    // Naming every record keeps a new one from being taken for its namesake.
    const named = gameKinds.flatMap((kind) =>
      entriesOf(workspace, kind).map(({ id, file }) => ({ kind, id, values: {}, place: { file } })),
    );
    const plan = planImport(workspace, mergeReadings([{ records: [...named, ...taken] }]));
    if (plan.notUnderstood.length > 0)
      throw new Failure('invalid', joinTexts(plan.notUnderstood.map(remarkText), '\n'));
    return changesOfPlan(plan);
  };

export function pullFromGodot(workspace: Workspace, game: MappedGame, choices: Choices): FileChange[] {
  const afterwards = choices.flatMap(({ pairing: { kind, entry, record }, fields }): Command[] => {
    if (!entry) return [];
    if (!record) return [deleteRecords(kind, [entry.key], false)];
    return fields.includes('id') ? [renameRecord({ kind, key: entry.key }, record.id)] : [];
  });
  return inSequence(importing(game, choices), ...afterwards)(workspace);
}
