import { locate, type Place } from '../base/json/read';
import type { JsonPath } from '../base/json/value';
import type { Text } from '../base/text';
import type { Kind } from '../schema/kind';
import { nestedPath } from '../schema/table';
import type { Command } from '../workspace/commands/command';
import { nameOf, type Entry } from '../workspace/entry';
import { problemMessages } from '../workspace/messages';
import { columnBehind } from '../workspace/roles/played';
import { textOf, type Workspace } from '../workspace/workspace';

export const severities = ['error', 'warning', 'note'] as const;
export type Severity = (typeof severities)[number];

export interface Finding {
  severity: Severity;
  rule: string;
  message: Text;
  /** What a dismissal holds for, where that is not the message. A record's findings of one rule share it. */
  gist?: string;
  fix?: { label: Text; command: Command };
}

export interface Problem extends Finding, Place {
  /** Null where the problem is the file's and not one record's. */
  kind: Kind | null;
  id: string | null;
  file: string;
  /** The record's key and field, where the table has a cell for it. */
  key?: string;
  field?: string;
  /** The tab of the stage on which skill `id` shows it. */
  stageTab?: 'art' | 'fit' | 'assumptions';
}

export type Check = (workspace: Workspace) => readonly Problem[];

const finder = Symbol('finder');

function placeOf(problem: { [finder]: (() => Place) | Place }): Place {
  const known = problem[finder];
  return typeof known === 'function' ? (problem[finder] = known()) : known;
}

/** Finding the place reads the file again, and the editor asks for only a few. Shared getters keep the objects small. */
const lazyPlace = Object.fromEntries(
  (['line', 'column'] as const).map((key) => {
    function get(this: Parameters<typeof placeOf>[0]): number {
      return placeOf(this)[key];
    }
    return [key, { get, enumerable: true }];
  }),
);

/** A problem at `path` within a record. Its message starts with the record's name. */
export function inRecord(workspace: Workspace, entry: Entry, path: JsonPath, finding: Finding): Problem {
  if (entry.standsFor) {
    const column = columnBehind(entry, String(path[0])) ?? entry.standsFor.table.plays?.columns.does;
    return inRecord(workspace, entry.standsFor, column === undefined ? [] : [column], { ...finding, fix: undefined });
  }
  const { kind, id, key, file } = entry;
  const text = textOf(workspace, file) ?? '';
  const { severity, rule, fix } = finding;
  const message = problemMessages.inRecord(nameOf(entry), finding.message);
  const problem: Omit<Problem, keyof Place> = {
    severity,
    rule,
    message,
    gist: finding.gist ?? finding.message.en,
    fix,
    kind,
    id,
    key,
    file,
    field: path[0]?.toString(),
  };
  const value = () => locate(text, [...entry.at, ...nestedPath(entry.table, path)]);
  Object.defineProperty(problem, finder, { value, writable: true });
  return Object.defineProperties(problem, lazyPlace) as Problem;
}

export function countBySeverity(problems: readonly Problem[]): Record<Severity, number> {
  const counts = { error: 0, warning: 0, note: 0 };
  for (const { severity } of problems) counts[severity]++;
  return counts;
}
