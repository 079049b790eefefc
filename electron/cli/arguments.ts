import { resolve } from 'node:path';
import { parseArgs } from 'node:util';
import { Failure } from '#shared/base/failure';
import type { Text } from '#shared/base/text';
import { existingFolder } from '../services/disk/paths';
import { optionTypes, type CliCommand, type Invocation, type OptionName } from './command';
import { usageText } from './messages';

export const misuse = (message: Text): Failure => new Failure('invalid', message);

/** Not strict, because Node's own complaints come in English only. */
export const tokenize = (args: string[]) =>
  parseArgs({ args, options: optionTypes, allowPositionals: true, strict: false, tokens: true });

export type Tokens = ReturnType<typeof tokenize>['tokens'];

const valuesOf = (tokens: Tokens, name: OptionName): string[] =>
  tokens.flatMap((token) => (token.kind === 'option' && token.name === name ? (token.value ?? []) : []));

/** Each `-C` starts from the one before it, as in git. */
export const workingFolder = (tokens: Tokens): string =>
  valuesOf(tokens, 'directory').reduce((folder, next) => existingFolder(resolve(folder, next)), process.cwd());

export function invocationOf(command: CliCommand, folder: string, operands: string[], tokens: Tokens): Invocation {
  const usage = `cardwright ${command.usage}`;
  const options = new Map<OptionName, string>();
  for (const token of tokens) {
    if (token.kind !== 'option') continue;
    const name = [...command.options, 'directory' as const].find((known) => known === token.name);
    if (name === undefined) throw misuse(usageText.unknownOption(token.rawName, usage));
    const needsValue = optionTypes[name].type === 'string';
    if (needsValue && token.value === undefined) throw misuse(usageText.needsValue(token.rawName));
    if (!needsValue && token.value !== undefined) throw misuse(usageText.takesNoValue(token.rawName));
    options.set(name, token.value ?? '');
  }
  const surplus = operands[command.operands.most];
  if (surplus !== undefined) throw misuse(usageText.tooMany(surplus, usage));
  if (operands.length < command.operands.least) throw misuse(usageText.tooFew(usage));
  const missing = command.required?.find((name) => !options.get(name)?.trim());
  if (missing) throw misuse(usageText.needsOption(`--${missing}`, usage));
  const [one, other] = command.exclusive?.filter((name) => options.has(name)) ?? [];
  if (other) throw misuse(usageText.notTogether(`--${one}`, `--${other}`));
  return { folder, operands, options, valuesOf: (name) => valuesOf(tokens, name) };
}
