import { existsSync } from 'node:fs';
import { join } from 'node:path';
import { setTimeout as sleep } from 'node:timers/promises';
import { Failure } from '#shared/base/failure';
import { removeFile } from '../disk/durable';
import { writeFailure } from '../disk/errors';
import { gitText } from './messages';
import { clearLeftovers } from './leftovers';
import type { Repository } from './repository';

export const indexLockOf = ({ gitFolder }: Repository): string => join(gitFolder, 'index.lock');

export async function assertIndexFree(repository: Repository): Promise<void> {
  await clearLeftovers(repository);
  const file = indexLockOf(repository);
  // An IDE's background `git status` holds the index for a moment.
  for (let tries = 0; existsSync(file); tries++) {
    if (tries === 10) throw new Failure('io', gitText.indexLocked(file), 'removeIndexLock');
    await sleep(50);
  }
}

/** Only once the user has confirmed that no git is running. */
export function removeIndexLock(repository: Repository): Promise<void> {
  const file = indexLockOf(repository);
  return removeFile(file).catch((error) => Promise.reject(writeFailure(file, error)));
}
