import { Failure } from '../../base/failure';
import { printJson } from '../../base/json/print';
import { rewriteJson } from '../../base/json/rewrite';
import { sameJson, type JsonObject } from '../../base/json/value';
import { manifestFile } from '../../base/paths';
import { parseFile } from '../../storage/parse-file';
import { commandMessages } from '../messages';
import { textOf } from '../workspace';
import type { Command } from './command';

/** It keeps the file's comments and layout, and refuses to write what could not be read again. */
export const editManifest =
  (edit: (manifest: JsonObject) => JsonObject): Command =>
  (workspace) => {
    const broken = workspace.files.get(manifestFile)?.fault;
    if (broken) throw new Failure('invalid', commandMessages.brokenFile(manifestFile, broken.line, broken.message));
    const [from, before] = [textOf(workspace, manifestFile), workspace.files.get(manifestFile)?.document ?? {}];
    const after = edit(before);
    if (sameJson(before, after)) return [];
    const to = from === null ? printJson(after) : rewriteJson(from, after);
    const { fault } = parseFile(manifestFile, to);
    if (fault) throw new Failure('invalid', fault.message);
    return [{ path: manifestFile, from, to }];
  };
