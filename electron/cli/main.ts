import { resolve } from 'node:path';
import { z } from 'zod';
import { asFailure, errorCode } from '../services/disk/errors';
import { isFolder } from '../services/disk/paths';
import { warn } from '../services/locale';
import { version } from '../services/product';
import { invocationOf, misuse, tokenize, workingFolder, type Tokens } from './arguments';
import { exitCodes, type CliCommand, type ExitCode } from './command';
import { helpText, usageText } from './messages';
import { localized, print, outputJson, say } from './output';
import { sotCommand } from './sot/commands';

// Compiling a schema costs more than it saves, even over thousands of records.
z.config({ jitless: true });

/** Each is loaded only when it is asked for. */
const commands = new Map<string, () => Promise<CliCommand>>(
  Object.entries({
    serve: async () => (await import('./serve')).serve,
    init: async () => (await import('./init')).init,
    link: async () => (await import('./link')).link,
    tables: async () => (await import('./list')).tables,
    list: async () => (await import('./list')).list,
    set: async () => (await import('./set')).set,
    check: async () => (await import('./check')).check,
    trace: async () => (await import('./trace')).trace,
    scenario: async () => (await import('./scenario')).scenario,
    simulate: async () => (await import('./simulate')).simulate,
    import: async () => (await import('./import')).importFiles,
    export: async () => (await import('./export')).exportFiles,
    inspect: async () => (await import('./inspect')).inspect,
  }),
);

async function runCommand(words: string[], tokens: Tokens): Promise<ExitCode> {
  const folder = workingFolder(tokens);
  const [first = '', ...rest] = words;
  const command = await (first === 'sot' ? sotCommand(rest.shift()) : commands.get(first)?.());
  if (command) return command.run(invocationOf(command, folder, rest, tokens));
  if (!isFolder(resolve(folder, first))) throw misuse(usageText.unknownCommand(first));
  const { open } = await import('./open');
  return open.run(invocationOf(open, folder, words, tokens));
}

async function main(args: string[]): Promise<ExitCode> {
  const { values, positionals, tokens } = tokenize(args);
  try {
    if (values.help) say(helpText((await import('#shared/schema/kind')).builtInKinds.join(', ')));
    else if (values.version) print(version);
    else return await runCommand(positionals, tokens);
    return exitCodes.success;
  } catch (error) {
    const { code, text } = asFailure(error);
    warn(text);
    if (values.json) outputJson({ error: { code, message: localized(text) } });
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
void main(process.argv.slice(2)).then((code) => (process.exitCode = code));
