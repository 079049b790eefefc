import * as actions from '#shared/lock/actions/enrol';
import { keyFingerprint } from '#shared/lock/hash';
import { logOf, currentApprovers } from '#shared/lock/log';
import { refusalText } from '#shared/lock/refusals';
import { warn } from '../../services/locale';
import { misuse } from '../arguments';
import { exitCodes, type CliCommand } from '../command';
import { say } from '../output';
import { canAsk } from '../terminal';
import { storeAround } from '../workspace';
import { commit } from './git';
import { unlock } from './keys';
import { outcomeText, promptText, sotUsageText } from './messages';

const labelOf = ({ name, key }: actions.Person): string => `${name} (${keyFingerprint(key)})`;

/** By key or fingerprint, or else by name, which anyone may choose to look like another's fingerprint. */
function personNamed(who: string, people: readonly actions.Person[]): actions.Person {
  const wanted = who.normalize('NFC').trim().toLowerCase();
  const byKey = people.find(({ key }) => [key, keyFingerprint(key)].includes(wanted));
  const found = byKey ? [byKey] : people.filter(({ name }) => name.toLowerCase() === wanted);
  const [person] = found;
  if (!person) throw misuse(refusalText.noSuchKey(who));
  if (found.length > 1) throw misuse(sotUsageText.whichPerson(found.map(labelOf).join(', ')));
  if (canAsk()) warn(promptText.aboutPerson(labelOf(person)));
  return person;
}

export const admitCommand: CliCommand = {
  usage: 'sot admit WHO --key FILE',
  options: ['key'],
  required: ['key'],
  operands: { least: 1, most: 1 },
  async run(invocation) {
    const store = await storeAround(invocation.folder);
    const person = personNamed(invocation.operands.join(), logOf(await store.skillsAndLog()).requests);
    const signer = await unlock(store, invocation);
    const { stamp } = await commit(store, (workspace, authorship) =>
      actions.admit(workspace, person, authorship, signer),
    );
    say(outcomeText.admitted(person.name, keyFingerprint(person.key), stamp));
    return exitCodes.success;
  },
};

export const revokeCommand: CliCommand = {
  ...admitCommand,
  usage: 'sot revoke WHO --key FILE',
  async run(invocation) {
    const store = await storeAround(invocation.folder);
    const { name, key } = personNamed(invocation.operands.join(), currentApprovers(logOf(await store.skillsAndLog())));
    const signer = await unlock(store, invocation);
    const { stamp } = await commit(store, (workspace, authorship) =>
      actions.revoke(workspace, key, authorship, signer),
    );
    say(outcomeText.revoked(name, keyFingerprint(key), stamp));
    return exitCodes.success;
  },
};
