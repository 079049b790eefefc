// `sot verify`
import { isSkillFile } from '../base/paths';
import type { Text } from '../base/text';
import { baselineFile } from '../lock/entries';
import { faultText } from '../lock/fault-messages';
import type { Recovery } from '../lock/history';
import { fieldsThatDiffer } from '../lock/locked';
import { logOf, stepsOfDecision, type Log } from '../lock/log';
import { subjectOf } from '../lock/summary';
import type { Workspace } from '../workspace/workspace';
import { brokenFiles } from './broken-files';
import { brokenLock } from './broken-lock';
import type { Problem } from './problem';

/** What the log lacks of the repository's history, and why some or all of that could not be compared. */
export interface LogHistory {
  recovery: Recovery;
  uncompared?: Text;
}

export interface VerifyOptions {
  /** The workspace at an earlier commit, all of whose signed entries must still be here. */
  since?: Workspace;
  history?: LogHistory;
  /** The root's fingerprint, as pinned. */
  root?: string;
  /** What a comparison with the linked game has found. */
  game?: readonly Problem[];
}

export interface Verification {
  ok: boolean;
  /** The hash of the first enrolment, which covers its key, the lock's id and the baseline. */
  root: string | null;
  problems: Problem[];
}

const failure = (rule: string, file: string, message: Text): Problem => ({
  severity: 'error',
  rule,
  kind: null,
  id: null,
  file,
  message,
  line: 1,
  column: 1,
});

function baselineDifferences(earlier: Log, now: Log): string {
  const first = (log: Log) => new Map(log.baseline?.skills.map(({ skill, values }) => [skill, values]));
  const [olds, news] = [first(earlier), first(now)];
  return [...new Set([...olds.keys(), ...news.keys()])]
    .flatMap((skill) => {
      const [old, next] = [olds.get(skill), news.get(skill)];
      if (!old || !next) return [skill];
      const fields = fieldsThatDiffer(old, next);
      return fields.length > 0 ? [`${skill} (${fields.join(', ')})`] : [];
    })
    .join(', ');
}

function rewrites(earlier: Log, now: Log): Problem[] {
  const kept = new Set([...now.decisions, ...now.trust.chain].map(({ hash }) => hash));
  const lost = [
    ...earlier.trust.chain.map((link) => ({ ...link, subject: link.name })),
    ...earlier.decisions.map((decision) => ({ ...decision, subject: subjectOf(stepsOfDecision(earlier, decision)) })),
  ].filter(({ hash }) => !kept.has(hash));
  const problems = lost.map(({ path, subject }) => failure('sot-rewritten', path, faultText.entryLost(subject)));
  // To put back the baseline that was signed replaces nothing.
  const rightful = [earlier.baseline?.hash, earlier.trust.root?.baseline];
  if (!earlier.baseline || (now.baseline && rightful.includes(now.baseline.hash))) return problems;
  return [
    failure('sot-rewritten', baselineFile, faultText.baselineReplaced(baselineDifferences(earlier, now))),
    ...problems,
  ];
}

const warning = (rule: string, message: Text): Problem => ({
  ...failure(rule, baselineFile, message),
  severity: 'warning',
});

/** Leaves out what is `known` of the same files. */
function historyProblems({ recovery, uncompared }: LogHistory, known: Problem[]): Problem[] {
  const losses = recovery.losses.filter((loss) => !known.some(({ file }) => file === loss.file));
  const doubts = [...recovery.undoneRoots.map(faultText.undoneRoot), ...(uncompared ? [uncompared] : [])];
  return [
    ...losses.map(({ file, message }) => failure('sot-rewritten', file, message)),
    ...doubts.map((message) => warning('sot-history', message)),
  ];
}

const verdictOn = (root: string | null, problems: Problem[]): Verification => ({
  ok: problems.every(({ severity }) => severity !== 'error'),
  root,
  problems,
});

export function verifyLock(workspace: Workspace, options: VerifyOptions = {}): Verification {
  const { since, history, root: pinned, game = [] } = options;
  const log = logOf(workspace);
  const root = log.trust.root?.hash ?? null;
  const rewritten = since ? rewrites(logOf(since), log) : [];
  const problems = [
    ...brokenFiles(workspace).filter(({ file }) => isSkillFile(file)),
    ...brokenLock(workspace),
    ...rewritten,
    ...(history ? historyProblems(history, rewritten) : []),
    ...game,
  ];
  if (pinned !== undefined && pinned.trim().toLowerCase() !== root) {
    problems.push(failure('sot-root', log.trust.root?.path ?? baselineFile, faultText.otherRoot(pinned, root)));
  } else if (root === null && !history?.recovery.isRootLost) {
    problems.push(warning('sot-root', faultText.nobodyEnrolled));
  }
  return verdictOn(root, problems);
}

/**
 * For the hook, which objects only to what a commit itself breaks. What a parent already has, a fork that a merge
 * brings, and the end of the old log under a new root are warnings here, and fail in CI. So is what only comes to light
 * in `mended`, which is HEAD with its lost entries back.
 */
export function verifyCommit(
  staged: Workspace,
  parents: readonly Workspace[],
  mended: Workspace | undefined,
  pinned?: string,
): Verification {
  const [head] = parents;
  const { root, problems } = verifyLock(staged, { since: head, root: pinned });
  const identity = ({ rule, file, message }: Problem): string => `${rule} ${file} ${message.en}`;
  const inherited = new Set(
    [...parents, ...(mended ? [mended] : [])].flatMap((parent) => verifyLock(parent).problems.map(identity)),
  );
  const isNewRoot = root !== null && logOf(staged).usable && root !== (head && logOf(head).trust.root?.hash);
  const isTolerated = (problem: Problem): boolean =>
    inherited.has(identity(problem)) ||
    (problem.rule === 'sot-fork' && parents.length > 1) ||
    (problem.rule === 'sot-rewritten' && isNewRoot);
  return verdictOn(
    root,
    problems.map((problem) => (isTolerated(problem) ? { ...problem, severity: 'warning' } : problem)),
  );
}
