import { existsSync } from 'node:fs';
import { joinTexts } from '#shared/base/text';
import { refuse } from '#shared/lock/actions/plan';
import { keyFingerprint } from '#shared/lock/hash';
import { logOf, currentApprovers } from '#shared/lock/log';
import { refusalText } from '#shared/lock/refusals';
import { enrol, type Enrolment } from '../../services/lock/enrolment';
import { assertOutside } from '../../services/lock/key-files';
import { generateKey } from '../../services/lock/key-format';
import { rootOf } from '../../services/lock/state';
import type { Store } from '../../services/workspace/store';
import { exitCodes, type CliCommand, type Invocation } from '../command';
import { say } from '../output';
import { storeAround } from '../workspace';
import { inRepository } from './git';
import { keyFileOf, newPassphrase, unlock } from './keys';
import { outcomeText, sotUsageText } from './messages';

async function wayOf(store: Store, invocation: Invocation): Promise<Enrolment['as']> {
  const { options } = invocation;
  if (options.has('by')) return { by: await unlock(store, invocation, 'by') };
  if (options.has('request')) return 'request';
  if (options.has('new-root')) return 'newRoot';
  const names = currentApprovers(logOf(await store.skillsAndLog())).map(({ name }) => name);
  return names.length === 0 ? 'first' : refuse(joinTexts([refusalText.alreadyRooted(names), sotUsageText.ways], '\n'));
}

async function keyOf(store: Store, invocation: Invocation): Promise<Pick<Enrolment, 'signer' | 'fresh'>> {
  const file = keyFileOf(invocation);
  assertOutside(store.root, file);
  if (existsSync(file)) return { signer: await unlock(store, invocation) };
  const { signer, pem } = generateKey(await newPassphrase(file));
  return { signer, fresh: { file, pem } };
}

export const enrollCommand: CliCommand = {
  usage: 'sot enroll --name NAME --key FILE [--by KEYFILE | --request | --new-root]',
  options: ['name', 'key', 'by', 'request', 'new-root'],
  required: ['name', 'key'],
  exclusive: ['by', 'request', 'new-root'],
  operands: { least: 0, most: 0 },
  async run(invocation) {
    const store = await storeAround(invocation.folder);
    const name = invocation.options.get('name') ?? '';
    const as = await wayOf(store, invocation);
    const key = await keyOf(store, invocation);
    const { stamp } = await inRepository(store, (repository) => enrol(repository, store, { name, as, ...key }));
    if (key.fresh) say(outcomeText.keyMade(key.fresh.file));
    say(outcomeText[as === 'request' ? 'requested' : 'admitted'](name, keyFingerprint(key.signer.key), stamp));
    if (as === 'first' || as === 'newRoot') say(outcomeText.root(rootOf(await store.skillsAndLog()) ?? ''));
    return exitCodes.success;
  },
};
