import { existsSync, readdirSync, readFileSync, rmSync, statSync, writeFileSync } from 'node:fs';
import { dirname, join } from 'node:path';
import { Failure } from '#shared/base/failure';
import { configFolder } from '../config/locations';
import { decodeText } from '../disk/decode';
import { makeFolder } from '../disk/durable';
import { causeOf, errorCode, writeFailure } from '../disk/errors';
import { canonicalPlace, pathWithin } from '../disk/paths';
import { enclosingRepository } from '../git/repository';
import { diskText } from '../disk/messages';
import { readPem } from './key-format';
import { keyText } from './messages';

const largestKeyBytes = 64 * 1024;

/** A key there would sooner or later be committed. */
export function assertOutside(root: string, file: string): void {
  const shared = enclosingRepository(root) ?? root;
  if (pathWithin(shared, canonicalPlace(file)) !== null) throw new Failure('refused', keyText.inside(file, shared));
}

export function readKeyFile(file: string): string {
  let content: string | null;
  try {
    content = statSync(file).size > largestKeyBytes ? null : decodeText(readFileSync(file));
  } catch (error) {
    throw new Failure('invalid', diskText.cannotRead(file, causeOf(error)));
  }
  return readPem(file, content ?? '');
}

/** For its owner alone, and never over another file. */
export function writeKeyFile(file: string, pem: string): void {
  try {
    makeFolder(dirname(file), 0o700);
  } catch (error) {
    throw writeFailure(file, error);
  }
  try {
    writeFileSync(file, pem, { flag: 'wx', mode: 0o600, flush: true });
  } catch (error) {
    if (errorCode(error) === 'EEXIST') throw new Failure('refused', keyText.exists(file));
    rmSync(file, { force: true });
    throw writeFailure(file, error);
  }
}

const keysFolder = (): string => join(configFolder(), 'keys');

/** The editor names a file for its public key, which can then be known without the passphrase. */
export const keptKeyFile = (key: string): string => join(keysFolder(), `${key}.pem`);

export const keptKeys = (): string[] =>
  existsSync(keysFolder())
    ? readdirSync(keysFolder()).flatMap((name) => /^[0-9a-f]{64}(?=\.pem$)/.exec(name) ?? [])
    : [];
