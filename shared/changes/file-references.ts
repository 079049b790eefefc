// What the records of a file, or a file that holds none, need from the rest of the workspace.
import { asList, type JsonObject } from '../json/value';
import { scenarioReferences } from '../sandbox/scenario-references';
import type { Kind } from '../schema/kind';
import { slots } from '../skills/art/art';
import { stageSettingsFile } from '../skills/stage-files';
import type { Entry } from '../workspace/entry';
import { scenarioFolder } from '../workspace/paths';
import { imagesIn } from '../workspace/references';
import { imagesAt, skillOfStageFile } from './stage-change';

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
