// The files of a game that its tables need, as files of the workspace.
import { setImmediate } from 'node:timers/promises';
import { Failure } from '#shared/base/failure';
import { catalogFile, extensionOf, inGame, isGameFile, manifestFile, underGame } from '#shared/base/paths';
import type { Text } from '#shared/base/text';
import type { FileState } from '#shared/storage/files';
import type { Game } from '#shared/storage/game/catalog';
import { engines } from '#shared/storage/game/engines';
import { recordPathsOf } from '#shared/storage/game/family';
import { familyOf, gameTablesOf } from '#shared/storage/game/tables';
import { parseFile } from '#shared/storage/parse-file';
import { signatureOf } from '../../workspace/scan';
import { gameLinkOf, manifestTextOf } from '../folder';
import { GameDisk, type GameFound } from './disk';
import { contentText } from './messages';
import { contentHashOf, Originals } from './originals';
import { Survey, type Content } from './survey';
import { GameWatcher } from './watcher';

function stateOf(path: string, found: GameFound): FileState {
  if (found.kind === 'missing') return { path, text: null };
  if (found.kind === 'fault') return { path, text: '', fault: found.fault };
  return { path, text: found.text, ...(found.original !== undefined && { original: found.original }) };
}

/** Those of the tables' records with their companions, their sheets, and what is too damaged to tell. */
function filesOfTables(manifest: string, game: Game): string[] {
  const tables = gameTablesOf(parseFile(manifestFile, manifest).document, game);
  const records = tables.flatMap((from) =>
    from.file === undefined ? recordPathsOf(game.model, familyOf(game, from)) : [],
  );
  const companions = records.flatMap((path) => engines[game.engine].companionsOf(path));
  return [...records, ...companions, ...tables.flatMap(({ file }) => file ?? []), ...game.model.unreadable];
}

/** Paths are the workspace's. */
export class GameFiles {
  game: Game | undefined;
  /** Changes when other files belong to the tables. */
  version = '';
  private catalog: FileState | undefined;
  private survey: Survey | undefined;
  private known: { content: Content; manifest: string } | undefined;
  private members = new Set<string>();
  /** They refer to a record, and so may have to follow it. */
  private readonly adopted = new Set<string>();
  private readonly states = new Map<string, FileState>();
  private readonly signatures = new Map<string, string>();
  /** What the survey, and what the texts, have yet to look at. Undefined is everything. */
  private unsurveyed: Set<string> | undefined;
  private unread: Set<string> | undefined;
  /** No event tells when another program lets go of a file. */
  private readonly busy = new Set<string>();
  private watcher: GameWatcher | undefined;
  private isSurveyed = false;

  constructor(private readonly root: string) {}

  watch(onChange: () => void, closed: AbortSignal): void {
    this.watcher = new GameWatcher((path) => {
      if (path === undefined) this.suspectAll();
      else this.suspect([underGame(path)]);
      onChange();
    });
    closed.addEventListener('abort', () => {
      this.watcher?.stop();
      this.watcher = undefined;
    });
  }

  suspect(paths: Iterable<string>): void {
    for (const path of paths) {
      if (!isGameFile(path)) continue;
      this.unsurveyed?.add(inGame(path));
      this.unread?.add(path);
      this.signatures.delete(path);
    }
  }

  suspectAll(): void {
    [this.unsurveyed, this.unread] = [undefined, undefined];
  }

  adopt(paths: readonly string[]): void {
    for (const path of paths) this.adopted.add(path);
    this.known = undefined;
  }

  /** Whether an edit may write it: a file that the window was given, or a new record's. */
  admits(path: string, isNew: boolean): boolean {
    if (!this.game || !isNew) return this.members.has(path);
    const engine = engines[this.game.engine];
    const isRecord = (each: string): boolean => engine.extensions.includes(extensionOf(each));
    const owner = inGame(path).replace(/\.[^./]+$/, '');
    const isContent = isRecord(path) || (isRecord(owner) && engine.companionsOf(owner).includes(inGame(path)));
    return isContent && inGame(path).startsWith(this.game.model.project);
  }

  /** Takes the game as it was last seen on this PC, unless more is known. `refresh` corrects it. */
  recall(): void {
    const link = this.survey || this.isSurveyed ? undefined : gameLinkOf(this.root);
    const content = link?.isReachable && link.path !== null && this.surveyOf(link.path).recall();
    if (content && this.survey) this.take(this.survey, content, link.isChosen);
  }

  private surveyOf(folder: string): Survey {
    if (this.survey?.folder !== folder) this.lose();
    // A host goes on serving its windows meanwhile.
    return (this.survey ??= new Survey(folder, this.watcher && (() => setImmediate())));
  }

  async refresh(): Promise<void> {
    const link = gameLinkOf(this.root);
    if (!link?.isReachable || link.path === null) return this.lose(link && contentText.notFound(link.path));
    const { path: folder, isChosen: isConfirmed } = link;
    const survey = this.surveyOf(folder);
    const [disk, suspects] = [new GameDisk(folder, this.root), this.unsurveyed && [...this.unsurveyed]];
    this.unsurveyed = new Set();
    let content: Content;
    try {
      content = await survey.update(disk, suspects, this.watcher?.during(folder));
    } catch (error) {
      if (error instanceof Failure) return this.lose(error.text);
      throw error;
    }
    this.isSurveyed = true;
    this.take(survey, content, isConfirmed);
  }

  private take(survey: Survey, content: Content, isConfirmed: boolean): void {
    const manifest = manifestTextOf(this.root);
    if (content === this.known?.content && manifest === this.known.manifest && isConfirmed === this.game?.isConfirmed)
      return;
    const game = { ...content, folder: survey.folder, isConfirmed };
    const text = JSON.stringify(game);
    if (text !== this.catalog?.text) this.catalog = { path: catalogFile, text };
    // What was written here stays in view, so that Changes has the whole of a rename.
    const written = new Originals(this.root).all().map(({ path }) => path);
    const present = [...filesOfTables(manifest, game), ...written, ...[...this.adopted].map(inGame)].filter((path) =>
      survey.has(path),
    );
    const members = new Set(present.map(underGame));
    for (const path of members) if (!this.members.has(path)) this.unread?.add(path);
    for (const path of this.members) if (!members.has(path)) this.forget(path);
    this.version = contentHashOf([...members].join('\n'));
    [this.game, this.known, this.members] = [game, { content, manifest }, members];
  }

  /** The catalog's among them. */
  paths(): string[] {
    return this.catalog ? [catalogFile, ...this.members] : [];
  }

  /** Reads one file now, and none of the others. */
  reader(): (path: string) => FileState {
    const disk = new GameDisk(this.game?.folder ?? '', this.root);
    return (path) =>
      path === catalogFile && this.catalog
        ? this.catalog
        : stateOf(path, disk.read(inGame(path), this.isSurveyed ? disk.locateListed(inGame(path)) : undefined));
  }

  files(): FileState[] {
    for (const path of this.busy) this.unread?.add(path);
    this.busy.clear();
    this.readOn(Infinity);
    return this.catalog ? [this.catalog, ...this.states.values()] : [];
  }

  /** Reads the texts that may have changed, and says whether some are left at the time `until`. */
  readOn(until: number): boolean {
    const { game, members } = this;
    if (!game) return false;
    const [disk, unread] = [new GameDisk(game.folder, this.root), (this.unread ??= new Set(members))];
    for (const path of unread) {
      if (performance.now() > until) return true;
      unread.delete(path);
      const located = members.has(path) ? disk.locateListed(inGame(path)) : undefined;
      const signature = located?.kind === 'file' ? signatureOf(located.stats) : undefined;
      if (!located || (signature !== undefined && this.signatures.get(path) === signature)) continue;
      const found = disk.read(inGame(path), located);
      this.forget(path);
      if (found.kind !== 'missing') this.states.set(path, stateOf(path, found));
      if (found.kind === 'fault' && found.transient) this.busy.add(path);
      else if (signature !== undefined) this.signatures.set(path, signature);
    }
    return false;
  }

  private forget(path: string): void {
    this.states.delete(path);
    this.signatures.delete(path);
  }

  /** With a `fault` there should be a game, and Problems says why there is none. */
  private lose(fault?: Text): void {
    for (const path of this.members) this.forget(path);
    this.members.clear();
    this.version = '';
    this.watcher?.stop();
    this.suspectAll();
    [this.game, this.known, this.survey] = [undefined, undefined, undefined];
    this.catalog = fault && { path: catalogFile, text: '', fault };
  }
}
