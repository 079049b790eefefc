// Failures of git whose cause lies on this PC. Git reports them in words that the user may not read.
import { Failure, type Exemption } from '#shared/base/failure';
import { causeText, diskText } from '../disk/messages';
import { setUpText } from './messages';

const offered = new Set<string>();

/** A window may ask only for an exemption that a failure of git's has called for. */
export const wasOffered = ({ from, place }: Exemption): boolean => offered.has(`${from} ${place}`);

export function offer(exemption: Exemption): Exemption {
  offered.add(`${exemption.from} ${exemption.place}`);
  return exemption;
}

export function diskFailureIn(top: string, complaint: string): Failure | undefined {
  const isFull = /No space left on device|Disk quota exceeded|Out of diskspace/i.test(complaint);
  const cause = isFull ? causeText.diskFull : /Read-only file system/i.test(complaint) ? causeText.readOnlyDisk : null;
  return cause
    ? new Failure('io', diskText.cannotWrite(/'(\S[^']*)\.lock'/.exec(complaint)?.[1] ?? top, cause))
    : undefined;
}

/** As a shell says it of a filter, as LFS's own hooks do, and as git does of `git lfs`. */
const lfsMissing =
  /git-lfs: (?:command )?not found|git-lfs: No such file|'git-lfs' was not found|'lfs' is not a git command/;

export const lfsFailureIn = (complaint: string): Failure | undefined =>
  lfsMissing.test(complaint) ? new Failure('refused', setUpText.noLfs) : undefined;

/** The command that git suggests is the same in every language, and spells the folder as its setting needs it. */
export function ownerFailureIn(complaint: string): Failure | undefined {
  const word = /^\s*git config --global --add safe\.directory (.+)$/m.exec(complaint)?.[1];
  if (word === undefined) return undefined;
  const place = /^'(.*)'$/.exec(word)?.[1]?.replace(/'\\(['!])'/g, '$1') ?? word;
  const exemption = offer({ from: 'ownerCheck', place });
  return new Failure('refused', setUpText.otherOwner(place.replace('%(prefix)/', '')), exemption);
}

/** For a command that talks to no server. */
export const knownFailureIn = (top: string, complaint: string): Failure | undefined =>
  diskFailureIn(top, complaint) ?? lfsFailureIn(complaint) ?? ownerFailureIn(complaint);
