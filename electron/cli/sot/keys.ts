import { resolve } from 'node:path';
import type { Text } from '#shared/base/text';
import { refuse, type Signer } from '#shared/lock/actions/plan';
import { assertOutside, readKeyFile } from '../../services/lock/key-files';
import { unlockKey } from '../../services/lock/key-format';
import { keyText } from '../../services/lock/messages';
import type { Store } from '../../services/workspace/store';
import { misuse } from '../arguments';
import type { Invocation } from '../command';
import { askHidden, canAsk } from '../terminal';
import { promptText } from './messages';

type KeyOption = 'key' | 'by';

export const keyFileOf = ({ folder, options }: Invocation, option: KeyOption = 'key'): string =>
  resolve(folder, options.get(option) ?? '');

async function passphraseFor(option: KeyOption, ...questions: Text[]): Promise<string> {
  const { CARDWRIGHT_PASSPHRASE, CARDWRIGHT_BY_PASSPHRASE } = process.env;
  const given = (option === 'by' ? CARDWRIGHT_BY_PASSPHRASE : undefined) ?? CARDWRIGHT_PASSPHRASE;
  if (given !== undefined) return given;
  if (!canAsk()) throw misuse(promptText.noTerminal);
  const [passphrase = '', again = passphrase] = await askHidden(...questions);
  return passphrase === again ? passphrase : refuse(promptText.mismatch);
}

export const newPassphrase = (file: string): Promise<string> =>
  passphraseFor('key', promptText.newPassphrase(file), promptText.again);

export async function unlock({ root }: Store, invocation: Invocation, option: KeyOption = 'key'): Promise<Signer> {
  const file = keyFileOf(invocation, option);
  const pem = readKeyFile(file);
  assertOutside(root, file);
  const passphrase = await passphraseFor(option, promptText.passphrase(file));
  return unlockKey(file, pem, passphrase) ?? refuse(keyText.wrongPassphraseFor(file));
}
