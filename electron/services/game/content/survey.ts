// What a game's files say of its classes and its sheets, brought up to date by reading only what has changed.
import { readFileSync, renameSync, writeFileSync } from 'node:fs';
import { basename, dirname, join } from 'node:path';
import { fileURLToPath } from 'node:url';
import { Failure } from '#shared/base/failure';
import { sameJson } from '#shared/base/json/value';
import type { Game, GameSheetLayout } from '#shared/storage/game/catalog';
import type { GameModel } from '#shared/storage/game/model';
import { isSheetFile } from '#shared/storage/game/parse';
import { layoutOf } from '#shared/storage/game/sheet';
import { configFolder } from '../../config/locations';
import { makeFolder } from '../../disk/durable';
import { ifPossible } from '../../disk/errors';
import { fileSignatureOf } from '../../disk/version';
import { signatureOf } from '../../workspace/scan';
import type { Located } from '../../workspace/tree';
import { lettersOf, type GameDisk } from './disk';
import { contentText } from './messages';
import { contentHashOf } from './originals';
import { findProject, listProject, readers, type GameProject } from './project';

export type Content = Omit<Game, 'folder' | 'isConfirmed'>;

/** Awaited every so many files. It may throw, which ends the survey. */
export type Pace = (done: number, total: number) => Promise<void>;
const filesPerPace = 100;

type Note = [signature: string, hash: string, digest: unknown];

interface Cache {
  stamp: string;
  notes: [string, Note][];
  /** The files that `describe` read for itself. */
  consulted: string[];
  content: Content;
}

/** Another build of Cardwright may read the same files differently. The app and the command are two. */
const program = fileURLToPath(import.meta.url);
const stampFor = (project: GameProject): string =>
  JSON.stringify([fileSignatureOf(program), readers[project.engine].version, project]);

/** Fewer files than this are read again at the next start sooner than the cache is written. */
const worthKeeping = 200;

/** An edit made here changes no class and no column's type, so a file is judged by what it held before. */
function textOf(disk: GameDisk, path: string, located: Located): string | undefined {
  const found = disk.read(path, located);
  if (found.kind === 'file') return found.original ?? found.text;
  // A script in some other encoding still declares its fields in ASCII.
  return found.bytes && !isSheetFile(path) && !found.bytes.includes(0) ? found.bytes.toString('latin1') : undefined;
}

function sheetAt(disk: GameDisk, path: string, text = ''): GameSheetLayout | null {
  const [layout, { encoding = 'UTF-8' }] = [layoutOf(text), disk.read(path, disk.locateListed(path))];
  return layout && { ...layout, ...(encoding !== 'UTF-8' && { encoding }) };
}

export class Survey {
  content: Content | undefined;
  private notes = new Map<string, Note>();
  private consulted = new Set<string>();
  private project: GameProject | undefined;
  private paths = new Set<string>();
  private readonly cacheFile: string;

  constructor(
    readonly folder: string,
    private readonly pace?: Pace,
  ) {
    this.cacheFile = join(configFolder(), 'games', `${contentHashOf(`${basename(program)} ${folder}`)}.json`);
  }

  has(path: string): boolean {
    return this.paths.has(path);
  }

  /** What the cache says, which may be out of date. Only before the first update. */
  recall(): Content | undefined {
    const project = findProject(this.folder);
    if (project) this.start(project);
    this.paths = new Set(this.content?.paths);
    return this.content;
  }

  /** Looks at `suspects` alone, if they are given and no file has come or gone. */
  async update(disk: GameDisk, suspects?: readonly string[], onFolder?: (path: string) => void): Promise<Content> {
    const isWhole =
      !this.content ||
      !suspects ||
      suspects.some((path) => this.has(path) !== (disk.locateListed(path).kind !== 'missing'));
    const project = isWhole ? findProject(this.folder) : this.project;
    if (!project) throw new Failure('invalid', contentText.noProject(this.folder));
    const reader = readers[project.engine];
    if (!sameJson(project, this.project)) this.start(project);

    let known = this.content;
    const paths = isWhole ? listProject(this.folder, project, onFolder) : (known?.paths ?? []);
    if (isWhole) this.paths = new Set(paths);
    const hasOtherFiles = isWhole && !sameJson(paths, known?.paths);
    if (hasOtherFiles) for (const path of this.notes.keys()) if (!this.has(path)) this.notes.delete(path);
    // Whatever throws from here on leaves no content that is behind its notes.
    this.content = undefined;

    let [read, isStale, hasOtherSheets] = [0, hasOtherFiles, hasOtherFiles];
    let prepared: Promise<void> | undefined;
    const suspected = new Set(suspects);
    for (const [done, path] of (isWhole ? paths : [...suspected].filter((each) => this.has(each))).entries()) {
      if (this.pace && done % filesPerPace === 0) await this.pace(done, paths.length);
      const [isSheet, isWanted] = [isSheetFile(path), reader.wants(path)];
      if (!isSheet && !isWanted && !this.consulted.has(path)) continue;
      const [located, note] = [disk.locateListed(path), this.notes.get(path)];
      const signature = located.kind === 'file' ? signatureOf(located.stats) : '';
      if (signature !== '' && note?.[0] === signature && !suspected.has(path)) continue;
      const text = textOf(disk, path, located);
      const hash = contentHashOf(text ?? null);
      read++;
      if (note?.[1] !== hash && !isSheet) await (prepared ??= reader.prepare());
      const digest =
        note?.[1] === hash
          ? note[2]
          : isSheet
            ? sheetAt(disk, path, text)
            : isWanted
              ? reader.digest(path, text)
              : null;
      this.notes.set(path, [signature, hash, digest]);
      if (note?.[1] === hash) continue;
      if (isSheet) hasOtherSheets ||= !sameJson(note?.[2], digest);
      else isStale ||= this.consulted.has(path) || !sameJson(note?.[2], digest);
    }

    if (!known || isStale || hasOtherSheets) {
      const model = known && !isStale ? known.model : await this.describe(disk, project, paths);
      // `sheetAt` made these.
      const layouts = paths
        .filter(isSheetFile)
        .map((path) => [path, this.notes.get(path)?.[2] as GameSheetLayout | null] as const);
      const encodings = new Set(layouts.flatMap(([, layout]) => layout?.encoding ?? []));
      const narrow = [...encodings].filter((name) => !/^(?:UTF|GB18030)/.test(name));
      const letters = Object.fromEntries(narrow.map((name) => [name, lettersOf(name)]));
      known = { engine: project.engine, model, sheets: Object.fromEntries(layouts), letters, paths };
      read = Infinity;
    }
    this.content = known;
    if (read >= worthKeeping)
      this.keep({ stamp: stampFor(project), notes: [...this.notes], consulted: [...this.consulted], content: known });
    return known;
  }

  private async describe(
    disk: GameDisk,
    { engine, prefix }: GameProject,
    paths: readonly string[],
  ): Promise<GameModel> {
    const reader = readers[engine];
    await reader.prepare();
    this.consulted = new Set();
    const digests = new Map(
      paths.filter((path) => reader.wants(path)).map((path) => [path, this.notes.get(path)?.[2]]),
    );
    const readText = (path: string): string | undefined => {
      if (!this.has(path)) return undefined;
      const located = disk.locateListed(path);
      const text = textOf(disk, path, located);
      this.consulted.add(path);
      if (!this.notes.has(path) && located.kind === 'file')
        this.notes.set(path, [signatureOf(located.stats), contentHashOf(text ?? null), null]);
      return text;
    };
    // A reader's index is plain JSON.
    return reader.describe({ project: prefix, paths, digests, readText }) as GameModel;
  }

  private start(project: GameProject): void {
    this.project = project;
    const cache = ifPossible(() => JSON.parse(readFileSync(this.cacheFile, 'utf8')) as Cache);
    const usable = cache?.stamp === stampFor(project) ? cache : undefined;
    [this.notes, this.consulted, this.content] = [new Map(usable?.notes), new Set(usable?.consulted), usable?.content];
  }

  private keep(cache: Cache): void {
    ifPossible(() => {
      const temporary = `${this.cacheFile}.${process.pid}.tmp`;
      makeFolder(dirname(this.cacheFile));
      writeFileSync(temporary, JSON.stringify(cache));
      renameSync(temporary, this.cacheFile);
    });
  }
}
