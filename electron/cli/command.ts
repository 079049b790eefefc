export const exitCodes = { success: 0, finding: 1, misuse: 2 } as const;
export type ExitCode = (typeof exitCodes)[keyof typeof exitCodes];

export const optionTypes = {
  directory: { type: 'string', short: 'C' },
  help: { type: 'boolean', short: 'h' },
  version: { type: 'boolean', short: 'v' },
  json: { type: 'boolean' },
  empty: { type: 'boolean' },
  template: { type: 'string' },
  from: { type: 'string' },
  port: { type: 'string' },
  'dry-run': { type: 'boolean' },
  out: { type: 'string' },
  dismissed: { type: 'boolean' },
  overwrite: { type: 'boolean' },
  pool: { type: 'string' },
  table: { type: 'string' },
  map: { type: 'string' },
  turns: { type: 'string' },
  encoding: { type: 'string' },
  keep: { type: 'boolean' },
  delete: { type: 'boolean' },
  take: { type: 'string' },
  language: { type: 'string' },
  name: { type: 'string' },
  key: { type: 'string' },
  by: { type: 'string' },
  request: { type: 'boolean' },
  'new-root': { type: 'boolean' },
  reason: { type: 'string' },
  comment: { type: 'string' },
  add: { type: 'boolean' },
  retire: { type: 'boolean' },
  since: { type: 'string' },
  root: { type: 'string' },
  staged: { type: 'boolean' },
  game: { type: 'boolean' },
  'no-game': { type: 'boolean' },
  facing: { type: 'string' },
  enemy: { type: 'string' },
  with: { type: 'string' },
  runs: { type: 'string' },
  seed: { type: 'string' },
  policy: { type: 'string' },
  preset: { type: 'string' },
  deck: { type: 'string' },
  jobs: { type: 'string' },
  against: { type: 'string' },
  csv: { type: 'boolean' },
} as const;
export type OptionName = keyof typeof optionTypes;

export interface Invocation {
  /** The working folder, after `-C`. */
  folder: string;
  operands: string[];
  /** A switch that is on has an empty value. */
  options: ReadonlyMap<OptionName, string>;
  /** Every value of an option that may be given many times. `options` has only the last. */
  valuesOf: (name: OptionName) => string[];
}

export interface CliCommand {
  usage: string;
  /** Besides `-C`, `--help` and `--version`. */
  options: readonly OptionName[];
  /** Options that must be given, and not blank. */
  required?: readonly OptionName[];
  /** Options of which at most one may be given. */
  exclusive?: readonly OptionName[];
  operands: { least: number; most: number };
  run(invocation: Invocation): Promise<ExitCode>;
}
