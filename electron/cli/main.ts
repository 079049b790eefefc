#!/usr/bin/env node
import { helpText } from '#shared/i18n/cli';
import { asFailure, errorCode } from '../services/disk/errors';
import { warn } from '../services/locale';
import { version } from '../services/product';
import { invocationOf, tokenize } from './arguments';
import { exitCodes, type Command, type ExitCode } from './command';
import { init } from './init';
import { open } from './open';
import { localized, print, printJson, say } from './output';
import { serve } from './serve';

const commands = new Map<string, Command>(Object.entries({ serve, init }));

async function main(args: string[]): Promise<ExitCode> {
  const { values, positionals, tokens } = tokenize(args);
  try {
    if (values.help) say(helpText('cards'));
    else if (values.version) print(version);
    else {
      const named = commands.get(positionals[0] ?? '');
      const command = named ?? open;
      return await command.run(invocationOf(command, positionals.slice(named ? 1 : 0), tokens));
    }
    return exitCodes.success;
  } catch (error) {
    const { code, text } = asFailure(error);
    warn(text);
    if (values.json) printJson({ error: { code, message: localized(text) } });
    return code === 'invalid' || code === 'newerFormat' ? exitCodes.misuse : exitCodes.finding;
  }
}

process.stdout.on('error', (error) => {
  // A reader such as `head` may close the pipe early, which is no fault.
  if (errorCode(error) === 'EPIPE') return;
  warn(asFailure(error).text);
  process.exit(exitCodes.finding);
});

// Exiting outright would cut off output that a pipe has not taken yet.
process.exitCode = await main(process.argv.slice(2));
