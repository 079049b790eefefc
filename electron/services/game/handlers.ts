import { join } from 'node:path';
import type { gameCalls, GameState } from '#shared/contract/game';
import { Failure } from '#shared/failure';
import { coverable, coveredTargets, uncover } from '#shared/game/cover';
import { pullCode, pullSkills } from '#shared/game/pull';
import { pushSkills } from '#shared/game/push';
import { gameText } from '#shared/i18n/game';
import { sameJson } from '#shared/json/value';
import { logOf } from '#shared/sot/log';
import { enclosingRepository, trustRepository } from '../git/repository';
import { canonical } from '../disk/paths';
import type { HandlersOf, HostContext } from '../host-context';
import { leadsTo, linkOf, locateLink } from '../links/links';
import { settleUnity, unitySinceLastSync } from '../sync/transfers';
import { unityUpdate } from '../transfer/unity';
import { writeUpdate } from '../transfer/write-out';
import type { Session } from '../workspace/session';
import { versionOf } from '../disk/version';
import { logAndLinks, lookAtGame, requireGame } from './survey';

const versioned = (path: string): [string, string] => [path, versionOf(path)];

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
  const workspace = await logAndLinks(store);
  const marks = landmarks(linkOf(root, workspace, 'unity')?.path);
  const [log, { link = null, findings, seen }] = [logOf(workspace), await lookAtGame(root, workspace)];
  // A linked worktree keeps its HEAD elsewhere.
  const ofWorktree = typeof seen?.repository === 'object' ? commitMarks(seen.repository.gitFolder) : [];
  const ofFiles = seen?.files.versionsWithout(seen.comparison.assets.others) ?? [];
  gameWatch.follow(new Map([...ofWorktree, ...ofFiles, ...marks]));
  const { files = [], questions = [] } = seen
    ? pushSkills(log, unitySinceLastSync(root, seen.files.folder, log, seen.comparison))
    : {};
  return {
    link,
    findings,
    progress: seen?.progress ?? {},
    needsTrust: seen?.repository === 'untrusted',
    edits: seen ? [...pullSkills(log, seen.comparison).edits, ...pullCode(log, seen.comparison)] : [],
    writable: files.map(({ path }) => path),
    questions,
    covered: coveredTargets(log),
  };
}

export function gameHandlers({ workspaces }: HostContext): HandlersOf<keyof typeof gameCalls> {
  async function gameOf(folder: string) {
    const session = workspaces.session(folder);
    return { session, ...(await requireGame(session.root, await logAndLinks(session.store))) };
  }

  return {
    'game.state': ({ root }) => stateOf(workspaces.session(root)),
    'game.write': async ({ root, project, overwrite }) => {
      const { session, log, comparison, files } = await gameOf(root);
      const update = unityUpdate(log, unitySinceLastSync(session.root, files.folder, log, comparison), files.folder);
      const asked = update.questions.filter(({ id }) => overwrite.some((shown) => shown.id === id));
      const isAsShown = asked.every((question) => overwrite.some((shown) => sameJson(shown, question)));
      if (project !== files.folder || !isAsShown) throw new Failure('refused', gameText.movedOn);
      const written = await writeUpdate(session.root, files.folder, update, new Set(asked.map(({ id }) => id)));
      await settleUnity(session.root, files.folder, log, (await gameOf(root)).comparison);
      session.announce('gameChanged');
      return { written: written.map(({ path }) => path), skipped: update.skipped };
    },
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
    'links.locate': async ({ root, kind, path }) => {
      const [session, folder] = [workspaces.session(root), workspaces.allowed(path)];
      const place = kind === 'relics' ? join(folder, 'relics.json') : folder;
      if (!leadsTo(kind, place)) throw new Failure('invalid', gameText.notProject(place));
      await locateLink(session.root, await logAndLinks(session.store), kind, place);
      session.announce('gameChanged');
      return null;
    },
  };
}
