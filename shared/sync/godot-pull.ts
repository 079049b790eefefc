import { inSequence, type Command } from '../commands/command';
import { deleteRecords } from '../commands/delete';
import { renameRecord } from '../commands/rename';
import { Failure } from '../failure';
import { gameKinds } from '../formats/godot/mapping';
import type { Game } from '../formats/godot/read-game';
import { readingOfGame } from '../formats/godot/to-reading';
import { joinTexts } from '../i18n/text';
import { changesOfPlan } from '../import/apply';
import { planImport } from '../import/plan';
import { mergeReadings } from '../import/reading';
import { remarkText } from '../import/words';
import type { FileChange } from '../workspace/files';
import { entriesOf, type Workspace } from '../workspace/workspace';
import type { GodotPairing } from './godot-pairings';
import type { Choice } from './three-way';

type Choices = readonly Choice<GodotPairing>[];

/** An import of only what was chosen. */
const importing =
  (game: Game, choices: Choices): Command =>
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
    return changesOfPlan(workspace, plan);
  };

export function pullFromGodot(workspace: Workspace, game: Game, choices: Choices): FileChange[] {
  const afterwards = choices.flatMap(({ pairing: { kind, entry, record }, fields }): Command[] => {
    if (!entry) return [];
    if (!record) return [deleteRecords(kind, [entry.key], false)];
    return fields.includes('id') ? [renameRecord({ kind, key: entry.key }, record.id)] : [];
  });
  return inSequence(importing(game, choices), ...afterwards)(workspace);
}
