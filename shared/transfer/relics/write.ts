import { Failure } from '../../base/failure';
import { printJson } from '../../base/json/print';
import { asList, asObject, valueAt, type JsonObject } from '../../base/json/value';
import { relicsFile } from '../../base/paths';
import { joinTexts, type Text } from '../../base/text';
import { assertReadable } from '../../workspace/commands/write-records';
import { nameOf, type Entry } from '../../workspace/entry';
import { entriesOf, type Workspace } from '../../workspace/workspace';
import { brokenFileNotes, soundRecords } from '../export/sound-records';
import { teamValues } from '../export/team-values';
import { leftOut } from './messages';

/** As the file has them: the pool keeps its order and its repeats. Throws a `Failure` if the file is broken. */
export function relicLists(workspace: Workspace): { startingRelic: string; relicPool: string[] } {
  assertReadable(workspace, relicsFile);
  const { startingRelic, relicPool } = workspace.files.get(relicsFile)?.document ?? {};
  return {
    startingRelic: typeof startingRelic === 'string' ? startingRelic : '',
    relicPool: asList(relicPool).filter((id) => typeof id === 'string'),
  };
}

const refusal = (skipped: readonly Text[]) =>
  new Failure('refused', joinTexts([leftOut.brokenRelics, ...skipped], '\n'));

/** For an export, to which a broken file is so many broken records. */
export function exportedLists(workspace: Workspace): ReturnType<typeof relicLists> {
  const broken = brokenFileNotes(workspace, 'relics');
  if (broken.length > 0) throw refusal(broken);
  return relicLists(workspace);
}

/** A game with the sample's rules reads a relic's hook, effect and value, and any other its abilities. */
export const readsHooks = (workspace: Workspace): boolean => workspace.schema.uses.has('sample');

export const isBeyondHooks = (workspace: Workspace, relic: Entry<'relics'>): boolean =>
  readsHooks(workspace) && relic.value.abilities.length > 0;

/** Names each relic that the game's file cannot hold, and why. */
export function unfitRelics(workspace: Workspace): Text[] {
  const { entries, skipped } = soundRecords(workspace, 'relics');
  const beyond = entries.filter((relic) => isBeyondHooks(workspace, relic));
  return [...skipped, ...beyond.map((relic) => leftOut.abilities(nameOf(relic)))];
}

/** Strict JSON with every key spelled out. Throws a `Failure` if a relic is broken, which the game could not load. */
export function writeRelics(workspace: Workspace): string {
  const lists = exportedLists(workspace);
  const document = workspace.files.get(relicsFile)?.document;
  const unfit = unfitRelics(workspace);
  if (unfit.length > 0) throw refusal(unfit);
  const relics = entriesOf(workspace, 'relics').map((entry): [string, JsonObject] => {
    const { name, desc, hook, effect, value } = entry.value;
    // Dismissed findings are the editor's, and mean nothing to the game.
    const { dismissed: _, ...stored } = asObject(valueAt(document, entry.at));
    return [
      entry.id,
      { name, desc, ...(readsHooks(workspace) && { hook, effect, value }), ...stored, ...teamValues(entry) },
    ];
  });
  return printJson({ ...document, relics: Object.fromEntries(relics), ...lists });
}
