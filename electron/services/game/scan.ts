// One look at a Unity project, with its history where git may be run there.
import { relative, sep } from 'node:path';
import { Failure } from '#shared/base/failure';
import type { Problem } from '#shared/checks/problem';
import { assertUsableLog } from '#shared/lock/actions/plan';
import { logOf, type Log } from '#shared/lock/log';
import type { Link } from '#shared/storage/links';
import { compareGame, type UnityComparison } from '#shared/transfer/unity/differences';
import { findingsOf, linkFindings, problemOfFinding, type GameFinding } from '#shared/transfer/unity/findings';
import { gameText } from '#shared/transfer/unity/messages';
import { expectedInGame, track, type GameRevision, type UnityTracking } from '#shared/transfer/unity/progress';
import type { UnityFiles } from '#shared/transfer/unity/project';
import type { Workspace } from '#shared/workspace/workspace';
import { isTrusted } from '../config/preferences';
import { ignoreError } from '../disk/errors';
import { canonical } from '../disk/paths';
import { findRepository, type Obstacle, type Repository } from '../git/repository';
import { linkOf } from '../links/links';
import { UnityFilesOnDisk } from './files';
import { historiesOf } from './history';
import { loadParser } from './parsers';

export type Trusts = (top: string) => boolean;

export interface GameScan extends UnityTracking {
  comparison: UnityComparison;
  repository: Repository | Obstacle | undefined;
}

/** `folder` is null for files that are not on this disk. A repository that git cannot read counts as none. */
export async function survey(
  log: Log,
  files: UnityFiles,
  folder: string | null,
  trusts: Trusts = isTrusted,
): Promise<GameScan> {
  const parse = await loadParser('csharp');
  const expectations = expectedInGame(
    log,
    compareGame(log, files, parse, () => false),
  );
  const paths = new Set(expectations.flatMap(({ file }) => file ?? []));
  const repository =
    folder === null || paths.size === 0
      ? undefined
      : await findRepository(canonical(folder), trusts).catch(ignoreError);
  const histories =
    typeof repository === 'object' ? await historiesOf(repository, paths).catch(ignoreError) : undefined;
  const tracking = track(expectations, files.read, histories ?? new Map<string, GameRevision[]>());
  return { ...tracking, repository, comparison: compareGame(log, files, parse, tracking.wasApplied) };
}

export interface LinkedGame {
  link: Link | undefined;
  findings: GameFinding[];
  /** Absent unless the project is within reach and the log is usable. */
  seen?: GameScan & { files: UnityFilesOnDisk };
}

/** `workspace` has cardwright.json as well as the log. */
export async function lookAtGame(root: string, workspace: Workspace, trusts?: Trusts): Promise<LinkedGame> {
  const [log, link] = [logOf(workspace), linkOf(root, workspace, 'unity')];
  if (!link?.isReachable || link.path === null || !log.usable) return { link, findings: linkFindings(log, link) };
  const files = new UnityFilesOnDisk(link.path);
  const seen = { ...(await survey(log, files, link.path, trusts)), files };
  return { link, findings: findingsOf(log, seen.comparison, seen.wasApplied), seen };
}

export async function gameProblems(root: string, workspace: Workspace, trusts?: Trusts): Promise<Problem[]> {
  const { link, findings } = await lookAtGame(root, workspace, trusts);
  const project = relative(root, link?.path ?? root).replaceAll(sep, '/');
  return findings.map((finding) => problemOfFinding(finding, project));
}

/** Throws a `Failure` that says why, unless there is a project to compare. */
export async function requireGame(root: string, workspace: Workspace, trusts?: Trusts) {
  const log = logOf(workspace);
  assertUsableLog(log);
  const { seen, findings } = await lookAtGame(root, workspace, trusts);
  if (!seen) throw new Failure('refused', findings[0]?.message ?? gameText.noLink);
  return { ...seen, log };
}
