// The one rule for every file that is saved under a name that someone chose: it replaces only an untouched export.
import { isUtf8 } from 'node:buffer';
import { lstatSync, readFileSync, statSync } from 'node:fs';
import { join } from 'node:path';
import { z } from 'zod';
import { Failure } from '#shared/base/failure';
import { limits } from '#shared/base/limits';
import type { Text } from '#shared/base/text';
import { digestOf, fingerprintOfText, type Fingerprint } from '#shared/storage/fingerprint';
import { outFileMessages as messages } from '#shared/transfer/messages';
import { fingerprintOfWorkbook } from '#shared/transfer/sheets/xlsx/fingerprint';
import { JsonFile } from '../config/json-file';
import { configFolder } from '../config/locations';
import { asFailure, ifPossible } from '../disk/errors';
import { canonical, isFolder } from '../disk/paths';
import { warn } from '../locale';
import { causeText, diskText } from '../disk/messages';
import { putAll } from './write-out';

const mostRemembered = 2000;

/** By content and not by path, so that an export is still known after a move, a download or a switch of branches. */
const exportsOfThisPc = () => new JsonFile(join(configFolder(), 'exports.json'), z.array(z.string()), []);

const fingerprintOf = (bytes: Buffer): Fingerprint =>
  isUtf8(bytes) ? fingerprintOfText(bytes.toString()) : (fingerprintOfWorkbook(bytes) ?? { actual: digestOf(bytes) });

/** For a format with no room for a fingerprint. Without the memory, the next export only has to ask. */
export async function rememberExport(content: Buffer): Promise<void> {
  if (content.length > limits.unpackedBytes) return;
  const { actual, stated } = fingerprintOf(content);
  if (stated !== undefined) return;
  await exportsOfThisPc()
    .update((known) => [...known.filter((other) => other !== actual), actual].slice(-mostRemembered))
    .catch((error: unknown) => warn(asFailure(error).text));
}

function bytesAt(file: string): Buffer | undefined {
  const stats = statSync(file);
  return stats.isFile() && stats.size <= limits.unpackedBytes ? readFileSync(file) : undefined;
}

/** Why putting `content` at `file` could lose someone's work, and so needs their yes. */
export function riskOfReplacing(file: string, content: Buffer): Text | undefined {
  if (isFolder(file)) throw new Failure('io', diskText.cannotWrite(file, causeText.folderInTheWay));
  if (!ifPossible(() => lstatSync(file))) return undefined;
  const old = ifPossible(() => bytesAt(file));
  if (!old) return messages.notAnExport(file);
  if (old.length === 0 || old.equals(content)) return undefined;
  const { actual, stated } = fingerprintOf(old);
  if (actual === stated || actual === fingerprintOf(content).actual) return undefined;
  if (stated !== undefined) return messages.changedSinceExport(file);
  return exportsOfThisPc().peek().includes(actual) ? undefined : messages.notAnExport(file);
}

const withLf = (bytes: Buffer): string => bytes.toString().replaceAll('\r\n', '\n');

/** Through any link. A file that differs only in the line ends that git gave it stays, or git would list it as changed. */
export async function putOutFile(file: string, content: Buffer): Promise<void> {
  const old = ifPossible(() => bytesAt(file));
  const isSame = old && (old.equals(content) || (isUtf8(old) && isUtf8(content) && withLf(old) === withLf(content)));
  if (!isSame) await putAll([{ file: canonical(file), content }]);
}
