import { dirname, join } from 'node:path';
import { Failure } from '#shared/base/failure';
import { relicsFile } from '#shared/base/paths';
import type { CallInput } from '#shared/contract/calls';
import type { syncCalls } from '#shared/contract/sync';
import type { LinkKind } from '#shared/storage/links';
import { isRelicsFile } from '#shared/transfer/relics/read';
import { syncText } from '#shared/transfer/sync/messages';
import { allKeysOf, keyOf, syncChoicesOf } from '#shared/transfer/sync/three-way';
import { needsAsking, obstacleOf, pickedIn, type Direction, type LinkView } from '#shared/transfer/sync/view';
import { gameText } from '#shared/transfer/unity/messages';
import type { Workspace } from '#shared/workspace/workspace';
import { canonical, isFile } from '../disk/paths';
import { Queue } from '../disk/queue';
import type { HandlersOf, HostContext } from '../host-context';
import { isGameAt, linkingTo, linkOf, linksOf, locateLink } from '../links/links';
import { relicsImport } from '../transfer/relics';
import { folderOnDisk } from '../transfer/sources';
import { workspaceIn } from '../transfer/workspace-in';
import { assertNotOwnFile } from '../transfer/write-out';
import { BaselineAt } from './baselines';
import { EarlierBaselines } from './earlier-baselines';
import { godotAt, lookAt } from './look';
import { PushesTo, writeUpdate } from './pushes';

function relicsFileIn(path: string): string {
  if (isFile(join(path, relicsFile))) return join(path, relicsFile);
  const folder = folderOnDisk(path);
  const found = folder.files.filter(
    (name) => relicsImport.names.test(name) && isRelicsFile(folder.read(name).text ?? ''),
  );
  if (found.length > 1) throw new Failure('invalid', syncText.severalRelics(found.slice(0, 10)));
  if (!found[0]) throw new Failure('invalid', syncText.noRelicsIn(path));
  return join(path, found[0]);
}

/** Throws a `Failure` unless the folder is what the link needs. */
async function placeIn(folder: string, kind: LinkKind, workspace: Workspace): Promise<string> {
  if (kind === 'relics') return relicsFileIn(folder);
  if (kind === 'godot') await godotAt(folder, workspace);
  else if (!isGameAt(kind, folder)) throw new Failure('invalid', gameText.notProject(folder));
  return folder;
}

export function syncHandlers({ workspaces }: HostContext): HandlersOf<keyof typeof syncCalls> {
  const marks = new EarlierBaselines();
  // A look that overlapped a push or a rewind would settle what it read before them.
  const turns = new Queue();

  async function prepare(
    { root: asked, kind, language, version, picks }: CallInput<'sync.pull'>,
    direction: Direction,
  ) {
    const session = workspaces.session(asked);
    const looking = { root: session.root, workspace: await workspaceIn(session.store), language, versions: new Map() };
    const link = linkOf(session.root, looking.workspace, kind);
    const { view, project, divergences = [] } = link ? await lookAt(link, looking) : {};
    if (!link?.path || !view || !project) throw new Failure('refused', view?.failure ?? syncText.unreachable);
    const records = pickedIn(view.records, picks, direction);
    if (view.version !== version || records.length === 0) throw new Failure('refused', syncText.movedOn);
    const rows = records.flatMap((record) => record.rows);
    const [obstacle] = rows.flatMap((row) => obstacleOf(row, direction) ?? []);
    if (obstacle) throw new Failure('refused', obstacle);
    const keysIn = new Map(records.map((record) => [record.key, record.rows.map(({ key }) => key)]));
    const choices = syncChoicesOf(
      divergences,
      direction,
      ({ key }, pairing) => keysIn.get(keyOf(pairing))?.includes(key) ?? false,
    );
    return { session, looking, link, path: link.path, project, rows, choices };
  }

  return {
    'sync.state': ({ root: asked, language }) =>
      turns.run(async () => {
        const { root, store, syncWatch } = workspaces.session(asked);
        const looking = { root, workspace: await workspaceIn(store), language, versions: new Map<string, string>() };
        const views: LinkView[] = [];
        for (const link of linksOf(root, looking.workspace)) views.push((await lookAt(link, looking)).view);
        syncWatch.follow(looking.versions);
        return views;
      }),
    'sync.pull': (request) =>
      turns.run(async () => {
        const { session, path, project, choices } = await prepare(request, 'pull');
        const keys = choices.flatMap(({ pairing }) => allKeysOf(pairing));
        const pull = project.pull(choices);
        if (pull.changes.length > 0) await new BaselineAt(session.root, request.kind, path).notePulls(choices);
        return { ...pull, mark: marks.make(session.root, [request.kind], keys) };
      }),
    'sync.push': (request) =>
      turns.run(async () => {
        const { session, looking, link, path, project, rows, choices } = await prepare(request, 'push');
        if (!request.confirmed && (!link.isChosen || rows.some(needsAsking)))
          throw new Failure('refused', syncText.unconfirmed);
        const { files, skipped } = project.push(choices);
        const folder = link.kind === 'relics' ? dirname(path) : path;
        const tracking = { kind: link.kind, place: path, pairingsWith: project.pairingsWith };
        const agreed = new Set(files.flatMap(({ needs }) => needs ?? []));
        const written = await writeUpdate(session.root, folder, { files, tracking }, agreed);
        if (!link.isChosen) await locateLink(session.root, looking.workspace, link.kind, path);
        session.announce('gameChanged');
        const push = written.length > 0 ? new PushesTo(session.root, link.kind, path).latest() : undefined;
        return { written: written.map((file) => file.path), skipped, id: push?.id };
      }),
    'sync.undoPush': ({ root, kind, push }) =>
      turns.run(async () => {
        const session = workspaces.session(root);
        const link = linkOf(session.root, await workspaceIn(session.store), kind);
        if (!link?.path || !link.isReachable) throw new Failure('refused', syncText.unreachable);
        const count = await new PushesTo(session.root, kind, link.path).undo(push);
        session.announce('gameChanged');
        return count;
      }),
    'sync.mark': ({ root }) => turns.run(async () => marks.make(workspaces.session(root).root)),
    'sync.rewind': ({ root, mark }) =>
      turns.run(() => marks.rewind(workspaces.session(root).root, mark).then(() => null)),
    'sync.link': async ({ root: asked, kind, path, forTeam }) => {
      const session = workspaces.session(asked);
      const [{ root }, workspace] = [session, await workspaceIn(session.store)];
      const place = await placeIn(canonical(workspaces.allowed(path)), kind, workspace);
      assertNotOwnFile(root, place);
      const { settings, afterwards } = linkingTo(root, kind, place);
      await (forTeam ? afterwards() : locateLink(root, workspace, kind, place));
      session.announce('gameChanged');
      return settings[0]?.value ?? null;
    },
  };
}
