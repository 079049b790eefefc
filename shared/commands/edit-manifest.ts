import { Failure } from '../failure';
import { printJson } from '../json/print';
import { rewriteJson } from '../json/rewrite';
import { sameJson, type JsonObject } from '../json/value';
import { parseFile } from '../workspace/parse-file';
import { manifestFile } from '../workspace/paths';
import { textOf } from '../workspace/workspace';
import type { Command } from './command';
import { assertReadable } from './write-records';

/** It keeps the file's comments and layout, and refuses to write what could not be read again. */
export const editManifest =
  (edit: (manifest: JsonObject) => JsonObject): Command =>
  (workspace) => {
    assertReadable(workspace, manifestFile);
    const [from, before] = [textOf(workspace, manifestFile), workspace.files.get(manifestFile)?.document ?? {}];
    const after = edit(before);
    if (sameJson(before, after)) return [];
    const to = from === null ? printJson(after) : rewriteJson(from, after);
    const { fault } = parseFile(manifestFile, to);
    if (fault) throw new Failure('invalid', fault.message);
    return [{ path: manifestFile, from, to }];
  };
