import { Failure } from '#shared/base/failure';
import { verbatim, type Text } from '#shared/base/text';
import { callText } from '../messages';
import { causeText, diskText } from './messages';

const causes: Readonly<Record<string, Text>> = {
  ENOSPC: causeText.diskFull,
  EDQUOT: causeText.diskFull,
  EROFS: causeText.readOnlyDisk,
  EACCES: causeText.denied,
  EPERM: causeText.denied,
  EBUSY: causeText.busy,
  ETXTBSY: causeText.busy,
  ENOENT: causeText.missing,
  ENOTDIR: causeText.fileInTheWay,
  EEXIST: causeText.fileInTheWay,
  EISDIR: causeText.folderInTheWay,
  ENAMETOOLONG: causeText.nameTooLong,
  EFBIG: causeText.tooLargeForDisk,
  EMFILE: causeText.tooManyOpen,
  ENFILE: causeText.tooManyOpen,
  EIO: causeText.hardware,
};

export const errorCode = (error: unknown): string =>
  error instanceof Error && 'code' in error && typeof error.code === 'string' ? error.code : '';

export const isMissing = (error: unknown): boolean => ['ENOENT', 'ENOTDIR'].includes(errorCode(error));

/** Windows has the one answer for replacing a file that is open elsewhere, and one that is read-only. */
const isHeldOrReadOnly = (error: unknown): boolean =>
  process.platform === 'win32' &&
  errorCode(error) === 'EPERM' &&
  error instanceof Error &&
  'syscall' in error &&
  (error.syscall === 'rename' || error.syscall === 'unlink');

export const causeOf = (error: unknown): Text =>
  (isHeldOrReadOnly(error) ? causeText.heldOrReadOnly : undefined) ??
  causes[errorCode(error)] ??
  verbatim(error instanceof Error ? error.message : String(error));

export const readFailure = (place: string, error: unknown): Failure =>
  new Failure('io', diskText.cannotRead(place, causeOf(error)));

export const writeFailure = (place: string, error: unknown): Failure =>
  error instanceof Failure ? error : new Failure('io', diskText.cannotWrite(place, causeOf(error)));

export const asFailure = (error: unknown): Failure =>
  error instanceof Failure ? error : new Failure('io', callText.unexpected(causeOf(error).en));

/** For tidying up and other work whose failure must not hide, or stop, what matters. */
export const ignoreError = (): undefined => undefined;

/** The same for work that is done at once. */
export function ifPossible<Result>(work: () => Result): Result | undefined {
  try {
    return work();
  } catch {
    return undefined;
  }
}
