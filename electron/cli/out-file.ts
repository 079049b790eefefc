import { existsSync } from 'node:fs';
import { appendFile } from 'node:fs/promises';
import { Failure } from '#shared/base/failure';
import { joinTexts } from '#shared/base/text';
import { writeFailure } from '../services/disk/errors';
import { isFile, isFolder } from '../services/disk/paths';
import { putOutFile, rememberExport, riskOfReplacing } from '../services/transfer/out-file';
import { assertNotOwnFile } from '../services/transfer/write-out';
import type { Invocation } from './command';
import { outText, cliText } from './messages';
import { say } from './output';
import { importText } from './sot/messages';

/** What every command that has `--out` takes. */
export const outOptions = ['out', 'overwrite', 'dry-run'] as const;

/** A pipe or a device. /dev/stdout is one even when the shell has led it to a file. */
const isStream = (file: string): boolean =>
  existsSync(file) && !isFolder(file) && (!isFile(file) || /^\/dev\/(?:std|fd\/)/.test(file));

/** Writes what `--out` names. Returns false in a dry run, which refuses whatever the real one would. */
export async function writeOut(
  root: string,
  file: string,
  made: string | Uint8Array,
  options: Invocation['options'],
): Promise<boolean> {
  assertNotOwnFile(root, file);
  const content = Buffer.from(made);
  const risk = isStream(file) ? undefined : riskOfReplacing(file, content);
  if (risk && !options.has('overwrite')) throw new Failure('refused', joinTexts([risk, outText.keptUnasked], ' '));
  if (options.has('dry-run')) {
    say(joinTexts([outText.wouldWrite(file), ...(risk ? [risk] : []), importText.dryRun], '\n'));
    return false;
  }
  if (isStream(file)) {
    // Opened afresh, it would empty the file that `>>` adds to.
    await appendFile(file, content).catch((error) => Promise.reject(writeFailure(file, error)));
  } else {
    await rememberExport(content);
    await putOutFile(file, content);
    say(cliText.saved(file));
  }
  return true;
}
