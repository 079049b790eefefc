// The files under stage/: their values, and whether their images and skills are there.
import { z } from 'zod';
import { foldId } from '../base/ids';
import { locate } from '../base/json/read';
import type { JsonPath } from '../base/json/value';
import { stageFileOf } from '../base/paths';
import { rememberingRuns } from '../base/remember';
import { faultsOf, type Fault } from '../rules/faults';
import { artSchema, frameCountOf, slots, type Art, type ArtSlot } from '../stage/art/art';
import { stageProblemText as messages } from '../stage/art/messages';
import { isStageFile, skillOfStageFile, stageFileName, stagePathName } from '../stage/stage-change';
import { previewSchema, stageOf, stageSettingsSchema } from '../stage/stage-files';
import type { ParsedFile } from '../storage/parse-file';
import { unreadableIds } from '../workspace/lookup';
import { problemMessages } from '../workspace/messages';
import { findEntry, rowsOf, textOf, type Workspace } from '../workspace/workspace';
import { notableFiles } from './parts/records';
import type { Check, Finding, Problem } from './problem';

const skillStageSchema = z.object({
  preview: previewSchema.optional(),
  art: z.object(Object.fromEntries(slots.map((slot) => [slot, artSchema.optional()]))).optional(),
});

/** A problem at `path` within a file under stage/. With a `tab`, the stage is where to mend it. */
export function inStageFile(
  workspace: Workspace,
  file: string,
  path: JsonPath,
  finding: Finding,
  tab?: Problem['stageTab'],
): Problem {
  const id = skillOfStageFile(file) ?? null;
  const within = path.length > 0 ? problemMessages.inField(stagePathName(path), finding.message) : finding.message;
  return {
    ...finding,
    ...locate(textOf(workspace, file) ?? '', path),
    message: problemMessages.inRecord(stageFileName(workspace, file), within),
    kind: id === null ? null : 'skills',
    id,
    file,
    stageTab: id !== null && findEntry(workspace, 'skills', id) ? tab : undefined,
  };
}

export function artOfSkill(workspace: Workspace, skill: string): [ArtSlot, Art][] {
  const { art } = stageOf(workspace, skill);
  return slots.flatMap((slot) => (art[slot] ? [[slot, art[slot]]] : []));
}

/** Values that are each valid, but point at what the art does not have. */
function looseEnds(art: Art): Fault[] {
  const { frames = [], clips = [], clip, images } = art;
  const paths = [
    ...frames.flatMap(({ image }, at) => (image < images.length ? [] : [['frames', at, 'image']])),
    ...clips.flatMap((each, at) =>
      each.frames.every((index) => index < frameCountOf(art)) ? [] : [['clips', at, 'frames']],
    ),
    ...(clip === undefined || clips.some(({ name }) => name === clip) ? [] : [['clip']]),
  ];
  return paths.map((path) => ({ path, message: messages.pointsAtNothing }));
}

const invalid = ({ message }: Fault): Finding => ({ severity: 'error', rule: 'invalid-value', message });

function skillProblems(workspace: Workspace, skill: string): Problem[] {
  const file = stageFileOf(skill);
  if (!findEntry(workspace, 'skills', skill) && !unreadableIds(workspace, 'skills').has(foldId(skill)))
    return [
      inStageFile(workspace, file, [], { severity: 'note', rule: 'unused-stage-file', message: messages.noSuchSkill }),
    ];
  return artOfSkill(workspace, skill).flatMap(([slot, art]) => {
    const problems = looseEnds(art).map((fault) =>
      inStageFile(workspace, file, ['art', slot, ...fault.path], invalid(fault), 'art'),
    );
    const [missing, ...more] = art.images.filter((path) => !workspace.art.has(path));
    if (missing === undefined) return problems;
    const finding = {
      severity: 'warning',
      rule: 'missing-art',
      message: messages.missing(missing, more.length),
    } as const;
    return [...problems, inStageFile(workspace, file, ['art', slot], finding, 'art')];
  });
}

const known = rememberingRuns<ParsedFile, Problem>();

export const stageValues: Check = (workspace) =>
  known(
    notableFiles(workspace).filter(({ path }) => path.startsWith('stage/')),
    [rowsOf(workspace, 'skills'), workspace.art],
    ({ path: file, document }) => {
      if (!isStageFile(file) || !document) return [];
      const skill = skillOfStageFile(file);
      const { error } = (skill === undefined ? stageSettingsSchema : skillStageSchema).safeParse(document);
      return [
        ...(error ? faultsOf(error, document) : []).map((fault) =>
          inStageFile(workspace, file, fault.path, invalid(fault), fault.path[0] === 'art' ? 'art' : 'assumptions'),
        ),
        ...(skill === undefined ? [] : skillProblems(workspace, skill)),
      ];
    },
  );
