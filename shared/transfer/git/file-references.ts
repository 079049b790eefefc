// What the records of a file, or a file that holds none, need from the rest of the workspace.
import { asList, type JsonObject } from '../../base/json/value';
import { scenarioFolder, stageSettingsFile } from '../../base/paths';
import type { Kind } from '../../schema/kind';
import { slots } from '../../stage/art/art';
import { imagesAt, skillOfStageFile } from '../../stage/stage-change';
import type { Entry } from '../../workspace/entry';
import { imagesIn } from '../../workspace/references';
import { scenarioReferences } from '../../workspace/scenario-references';

const strings = (values: readonly unknown[]): string[] => values.filter((value) => typeof value === 'string');

export const imagesOfRecord = (entry: Entry): string[] => imagesIn(entry).map(({ image }) => image);

export const imagesOfStage = (document: JsonObject): string[] =>
  strings(slots.flatMap((slot) => asList(imagesAt(document, slot))));

/** The records that a scenario or a file under stage/ names. */
export function namedByFile(path: string, document: JsonObject | undefined): { to: Kind; id: string }[] {
  if (!document) return [];
  if (path.startsWith(`${scenarioFolder}/`))
    // A set-up's unit may be a summon.
    return scenarioReferences(document).flatMap(({ to, id }) =>
      (to === 'units' ? (['units', 'summons'] as const) : [to]).map((kind) => ({ to: kind, id })),
    );
  const skills = path === stageSettingsFile ? asList(document.benchKeys) : [skillOfStageFile(path)];
  return strings(skills).map((id) => ({ to: 'skills', id }));
}
