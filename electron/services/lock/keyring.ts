// The keys that the editor keeps on this PC.
import { existsSync } from 'node:fs';
import { Failure } from '#shared/base/failure';
import { shortestPassphrase } from '#shared/contract/sot';
import { lockOf, refuse, type Signer } from '#shared/lock/actions/plan';
import { currentApprovers, type Log } from '#shared/lock/log';
import type { Enrolment } from './enrolment';
import { assertOutside, keptKeyFile, keptKeys, readKeyFile, writeKeyFile } from './key-files';
import { generateKey, readPem, unlockKey } from './key-format';
import { keyText } from './messages';

export const isApprover = (log: Log, key: string): boolean =>
  currentApprovers(log).some((approver) => approver.key === key);

export function newKey(passphrase: string): Pick<Enrolment, 'signer' | 'fresh'> {
  if (Array.from(passphrase.normalize('NFC')).length < shortestPassphrase) {
    throw new Failure('invalid', keyText.shortPassphrase(shortestPassphrase));
  }
  const { signer, pem } = generateKey(passphrase);
  return { signer, fresh: { file: keptKeyFile(signer.key), pem } };
}

/** The approver's key that has this passphrase. */
export function unlockKept(log: Log, passphrase: string): Signer {
  const files = keptKeys()
    .filter((key) => isApprover(log, key))
    .map(keptKeyFile);
  if (files.length === 0) refuse(keyText.noneHere);
  for (const file of files) {
    const signer = unlockKey(file, readKeyFile(file), passphrase);
    if (signer) return signer;
  }
  return refuse(keyText.wrongPassphrase);
}

/** Takes in the key of an approver, or of someone who has asked to be one. */
export function keepKey(root: string, log: Log, content: string, passphrase: string): Signer {
  const pem = readPem('', content);
  const signer = unlockKey('', pem, passphrase) ?? refuse(keyText.wrongPassphrase);
  if (!log.requests.some(({ key }) => key === signer.key)) lockOf(log, signer);
  const file = keptKeyFile(signer.key);
  assertOutside(root, file);
  if (!existsSync(file)) writeKeyFile(file, pem);
  return signer;
}
