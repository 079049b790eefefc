import { misuse } from '../arguments';
import type { CliCommand } from '../command';
import { usageText } from '../messages';

const commands = new Map<string, () => Promise<CliCommand>>(
  Object.entries({
    propose: async () => (await import('./propose')).propose,
    withdraw: async () => (await import('./propose')).withdraw,
    approve: async () => (await import('./decide')).approve,
    reject: async () => (await import('./decide')).reject,
    change: async () => (await import('./propose')).change,
    log: async () => (await import('./log')).log,
    report: async () => (await import('./report')).report,
    verify: async () => (await import('./verify')).verify,
    restore: async () => (await import('./restore')).restore,
    'install-hook': async () => (await import('./install-hook')).installHook,
    enroll: async () => (await import('./enroll')).enroll,
    admit: async () => (await import('./approvers')).admit,
    revoke: async () => (await import('./approvers')).revoke,
  }),
);

export function sotCommand(word = ''): Promise<CliCommand> {
  const command = commands.get(word);
  if (!command) throw misuse(usageText.chooseFrom('sot', [...commands.keys()].join(', ')));
  return command();
}
