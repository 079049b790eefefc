import type { FileChange } from '../storage/files';
import { composeChanges, type Command } from '../workspace/commands/command';
import { withChanges } from '../workspace/workspace';
import { checkNames, designCheckNames, otherProblems, type CheckName } from './messages';
import { severities, type Problem, type Severity } from './problem';

export interface Group<Item extends Problem = Problem> extends CheckName {
  /** Empty for the faults of files and values, which are one group. */
  rule: string;
  /** The gravest among them. */
  severity: Severity;
  problems: Item[];
}

/** A judgement of the design, as against a fault in the data. */
export const isDesignFinding = ({ rule }: Problem): boolean => Object.hasOwn(designCheckNames, rule);

/** An error, or anything that is not a matter of design. */
export const isFault = (problem: Problem): boolean => problem.severity === 'error' || !isDesignFinding(problem);

const names: Partial<Record<string, CheckName>> = checkNames;
const order = ['', ...Object.keys(checkNames)];

/** By check, gravest first. The problems are in order already. */
export function groupsOf<Item extends Problem>(problems: readonly Item[]): Group<Item>[] {
  const groups = new Map<string, Group<Item>>();
  for (const problem of problems) {
    const rule = names[problem.rule] ? problem.rule : '';
    if (groups.get(rule)?.problems.push(problem)) continue;
    groups.set(rule, { ...(names[rule] ?? otherProblems), rule, severity: problem.severity, problems: [problem] });
  }
  return [...groups.values()].sort(
    (a, b) =>
      severities.indexOf(a.severity) - severities.indexOf(b.severity) || order.indexOf(a.rule) - order.indexOf(b.rule),
  );
}

/** Every fix as one edit. Only a fix that meets an earlier one in some file has to wait for its result. */
export const fixAll =
  (problems: readonly Problem[]): Command =>
  (workspace) => {
    const done = new Map<string, FileChange>();
    let current = workspace;
    let unapplied = new Map<string, FileChange>();
    for (const { command } of problems.flatMap(({ fix }) => fix ?? [])) {
      let changes = command(current);
      if (changes.some(({ path }) => unapplied.has(path))) {
        current = withChanges(current, [...unapplied.values()]);
        unapplied = new Map();
        changes = command(current);
      }
      for (const change of changes) {
        unapplied.set(change.path, change);
        done.set(change.path, { ...(done.get(change.path) ?? change), to: change.to });
      }
    }
    return composeChanges([...done.values()], []);
  };
