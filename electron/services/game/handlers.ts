import { join } from 'node:path';
import type { gameCalls, GameState } from '#shared/contract/game';
import { logOf } from '#shared/lock/log';
import { coverable, coveredTargets, uncover } from '#shared/transfer/unity/cover';
import { pullCode } from '#shared/transfer/unity/pull';
import { canonical } from '../disk/paths';
import { fileSignatureOf } from '../disk/version';
import { enclosingRepository, trustRepository } from '../git/repository';
import type { HandlersOf, HostContext } from '../host-context';
import { linkOf } from '../links/links';
import { changesInUnity } from '../sync/transfers';
import type { Session } from '../workspace/session';
import { lookAtGame, requireGame } from './scan';

const versioned = (path: string): [string, string] => [path, fileSignatureOf(path)];

/** What a commit or a switch of branch changes. */
const commitMarks = (gitFolder: string) =>
  ['HEAD', 'logs/HEAD', 'reftable'].map((name) => versioned(join(gitFolder, name)));

/** Found without git, which is slow to start, and before anything is read. */
function landmarks(project: string | null | undefined): [string, string][] {
  if (!project) return [];
  const top = enclosingRepository(canonical(project)) ?? project;
  return [versioned(join(project, 'Assets')), ...commitMarks(join(top, '.git'))];
}

async function stateOf({ root, store, gameWatch }: Session): Promise<GameState> {
  const workspace = await store.skillsAndLog();
  const marks = landmarks(linkOf(root, workspace, 'unity')?.path);
  const [log, { link = null, findings, seen }] = [logOf(workspace), await lookAtGame(root, workspace)];
  // A linked worktree keeps its HEAD elsewhere.
  const ofWorktree = typeof seen?.repository === 'object' ? commitMarks(seen.repository.gitFolder) : [];
  const ofFiles = seen?.files.versionsWithout(seen.comparison.assets.others) ?? [];
  gameWatch.follow(new Map([...ofWorktree, ...ofFiles, ...marks]));
  return {
    link,
    findings,
    progress: seen?.progress ?? {},
    needsTrust: seen?.repository === 'untrusted',
    edits: seen
      ? [...changesInUnity(root, seen.files.folder, log, seen.comparison).edits, ...pullCode(log, seen.comparison)]
      : [],
    covered: coveredTargets(log),
  };
}

export function gameHandlers({ workspaces }: HostContext): HandlersOf<keyof typeof gameCalls> {
  async function gameOf(folder: string) {
    const session = workspaces.session(folder);
    return { session, ...(await requireGame(session.root, await session.store.skillsAndLog())) };
  }

  return {
    'game.state': ({ root }) => stateOf(workspaces.session(root)),
    'game.cover': async ({ root, target, retire }) => {
      const { log, comparison } = await gameOf(root);
      return retire
        ? [uncover(log, [target])]
        : pullCode(log, comparison, { add: [coverable(comparison.scripts, target)] });
    },
    'game.trust': async ({ root }) => {
      const { session, files } = await gameOf(root);
      await trustRepository(canonical(files.folder));
      session.announce('gameChanged');
      return null;
    },
  };
}
