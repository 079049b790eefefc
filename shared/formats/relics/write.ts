import { assertReadable } from '../../commands/write-records';
import { soundRecords } from '../../export/sound-records';
import { Failure } from '../../failure';
import { leftOut } from '../../i18n/relic-files';
import { joinTexts } from '../../i18n/text';
import { printJson } from '../../json/print';
import { asList, asObject, valueAt, type JsonObject } from '../../json/value';
import { relicsFile } from '../../workspace/paths';
import type { Workspace } from '../../workspace/workspace';

/** As the file has them: the pool keeps its order and its repeats. Throws a `Failure` if the file is broken. */
export function relicLists(workspace: Workspace): { startingRelic: string; relicPool: string[] } {
  assertReadable(workspace, relicsFile);
  const { startingRelic, relicPool } = workspace.files.get(relicsFile)?.document ?? {};
  return {
    startingRelic: typeof startingRelic === 'string' ? startingRelic : '',
    relicPool: asList(relicPool).filter((id) => typeof id === 'string'),
  };
}

/** Strict JSON with every key spelled out. Throws a `Failure` if a relic is broken, which the game could not load. */
export function writeRelics(workspace: Workspace): string {
  const lists = relicLists(workspace);
  const document = workspace.files.get(relicsFile)?.document;
  const { entries, skipped } = soundRecords(workspace, 'relics');
  if (skipped.length > 0) throw new Failure('refused', joinTexts([leftOut.brokenRelics, ...skipped], '\n'));
  const relics = entries.map(({ id, at, value: { name, desc, hook, effect, value } }): [string, JsonObject] => {
    // Dismissed findings are the editor's, and mean nothing to the game.
    const { dismissed: _, ...stored } = asObject(valueAt(document, at));
    return [id, { name, desc, hook, effect, value, ...stored }];
  });
  return printJson({ ...document, relics: Object.fromEntries(relics), ...lists });
}
