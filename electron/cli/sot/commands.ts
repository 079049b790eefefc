import { misuse } from '../arguments';
import type { CliCommand } from '../command';
import { usageText } from '../messages';

const commands = new Map<string, () => Promise<CliCommand>>(
  Object.entries({
    propose: async () => (await import('./propose')).proposeCommand,
    withdraw: async () => (await import('./propose')).withdrawCommand,
    approve: async () => (await import('./decide')).approveCommand,
    reject: async () => (await import('./decide')).rejectCommand,
    change: async () => (await import('./propose')).changeCommand,
    log: async () => (await import('./log')).logCommand,
    report: async () => (await import('./report')).reportCommand,
    verify: async () => (await import('./verify')).verifyCommand,
    restore: async () => (await import('./restore')).restoreCommand,
    'install-hook': async () => (await import('./install-hook')).installHookCommand,
    enroll: async () => (await import('./enroll')).enrollCommand,
    admit: async () => (await import('./approvers')).admitCommand,
    revoke: async () => (await import('./approvers')).revokeCommand,
  }),
);

export function sotCommand(word = ''): Promise<CliCommand> {
  const command = commands.get(word);
  if (!command) throw misuse(usageText.chooseFrom('sot', [...commands.keys()].join(', ')));
  return command();
}
