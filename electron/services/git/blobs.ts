import { advice } from '#shared/base/advice';
import { Failure } from '#shared/base/failure';
import { fileTooLarge, limits } from '#shared/base/limits';
import { isGameFile } from '#shared/base/paths';
import type { FileState } from '#shared/storage/files';
import { decodeText } from '../disk/decode';
import { decodeGameFile } from '../game/content/disk';
import { hostFaultText } from '../workspace/messages';
import { lfsIdIn, lfsStoreOf } from './lfs';
import { gitText } from './messages';
import { markIfAuthentic } from '../lock/signatures';
import type { Repository } from './repository';
import { git, gitBytes } from './run';

export interface BlobEntry {
  path: string;
  mode: string;
  id: string;
}

const linkMode = '120000';
const submoduleMode = '160000';

/** The content of each blob that is within the size limit. */
async function fetchBlobs(top: string, ids: readonly string[]): Promise<Map<string, Buffer>> {
  const blobs = new Map<string, Buffer>();
  if (ids.length === 0) return blobs;
  const headers = await git(top, ['cat-file', '--batch-check', '--buffer'], { input: ids.join('\n') });
  const wanted = headers.split('\n').flatMap((header) => {
    const [id = '', , size] = header.split(' ');
    if (size === undefined) throw new Failure('io', gitText.failed('cat-file', header));
    return Number(size) <= limits.fileBytes ? [{ id, size: Number(size) }] : [];
  });
  const input = wanted.map(({ id }) => id).join('\n');
  const output = await gitBytes(top, ['cat-file', '--batch', '--buffer'], { input });
  let offset = 0;
  for (const { id, size } of wanted) {
    const start = output.indexOf('\n', offset) + 1;
    blobs.set(id, output.subarray(start, start + size));
    offset = start + size + 1;
  }
  return blobs;
}

/** Fetches all of `entries` at once, and returns the function that gives each as a file. */
export async function readBlobs(
  repository: Repository,
  entries: readonly BlobEntry[],
): Promise<(entry: BlobEntry) => FileState> {
  const ids = new Set(entries.filter(({ mode }) => mode !== submoduleMode).map(({ id }) => id));
  const blobs = await fetchBlobs(repository.top, [...ids]);
  const inLfs = [...blobs.values()].some(lfsIdIn) ? await lfsStoreOf(repository) : undefined;
  return ({ path, mode, id }) => {
    if (mode === linkMode) return { path, text: '', fault: hostFaultText.link };
    if (mode === submoduleMode) return { path, text: '', fault: hostFaultText.notAFile };
    const blob = blobs.get(id);
    if (!blob) return { path, text: '', fault: fileTooLarge };
    const lfsId = inLfs && isGameFile(path) ? lfsIdIn(blob) : undefined;
    const bytes = lfsId === undefined ? blob : inLfs?.(lfsId);
    // The working file of one that was never downloaded is that same note.
    if (!bytes) return { path, text: blob.toString(), fault: advice.fetchLfs };
    const text = isGameFile(path) ? (decodeGameFile(bytes)?.text ?? null) : decodeText(bytes);
    return text === null ? { path, text: '', fault: hostFaultText.undecodable } : markIfAuthentic({ path, text });
  };
}
