export const exitCodes = { success: 0, finding: 1, misuse: 2 } as const;
export type ExitCode = (typeof exitCodes)[keyof typeof exitCodes];

export const optionTypes = {
  directory: { type: 'string', short: 'C' },
  help: { type: 'boolean', short: 'h' },
  version: { type: 'boolean', short: 'v' },
  json: { type: 'boolean' },
  empty: { type: 'boolean' },
  port: { type: 'string' },
} as const;
export type OptionName = keyof typeof optionTypes;

export interface Invocation {
  /** The working folder, after `-C`. */
  folder: string;
  operands: string[];
  /** A switch that is on has an empty value. */
  options: ReadonlyMap<OptionName, string>;
}

export interface Command {
  usage: string;
  /** Besides `-C`, `--help` and `--version`. */
  options: readonly OptionName[];
  operands: { least: number; most: number };
  run(invocation: Invocation): Promise<ExitCode>;
}
