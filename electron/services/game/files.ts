// A Unity project's files, read from the disk.
import { isUtf8 } from 'node:buffer';
import { statSync } from 'node:fs';
import { join } from 'node:path';
import { assetText } from '#shared/storage/unity/messages';
import type { SourceFile } from '#shared/transfer/import/source';
import { assetsAmong, skillFolder, type UnityFiles, type GameText } from '#shared/transfer/unity/project';
import { asFailure } from '../disk/errors';
import { isFile } from '../disk/paths';
import { fileSignatureOf } from '../disk/version';
import { fileOnDisk, folderOnDisk } from '../transfer/sources';

export function gameTextOf(read: () => SourceFile): GameText {
  try {
    return read().text ?? { fault: assetText.binary };
  } catch (error) {
    return { fault: asFailure(error).text };
  }
}

/** Meshes, terrains and lighting are .asset files too, and far larger than a skill. */
const isSmall = (file: string): boolean => (statSync(file, { throwIfNoEntry: false })?.size ?? 0) <= 2 ** 20;

/** Reads each file once, and notes the version of all that it looks at, so that a change to any can be seen. */
export class UnityFilesOnDisk implements UnityFiles {
  readonly assets: readonly string[];
  private readonly versions = new Map<string, string>();
  private readonly texts = new Map<string, GameText>();
  private scriptPaths?: readonly string[];

  constructor(readonly folder: string) {
    // A large project is walked whole only if its skills are not in the usual place.
    const own = this.assetsUnder(skillFolder);
    this.assets = own.length > 0 ? own : this.assetsUnder('Assets').filter((path) => isSmall(join(folder, path)));
  }

  readonly read = (path: string): GameText => {
    if (!this.texts.has(path)) {
      const file = this.note(path);
      this.texts.set(path, isFile(file) ? gameTextOf(() => fileOnDisk(file, path)) : null);
    }
    return this.texts.get(path) ?? null;
  };

  readonly scripts = (): readonly string[] =>
    (this.scriptPaths ??= folderOnDisk(this.note('Assets')).files.flatMap((name) =>
      name.endsWith('.cs') ? `Assets/${name}` : [],
    ));

  readonly isUtf8 = (path: string): boolean => isUtf8(fileOnDisk(join(this.folder, path), path).bytes);

  /** All that was looked at, but for files that turned out not to matter. */
  versionsWithout(paths: readonly string[]): Map<string, string> {
    const versions = new Map(this.versions);
    for (const path of paths) versions.delete(join(this.folder, path));
    return versions;
  }

  private note(path: string): string {
    const full = join(this.folder, path);
    if (!this.versions.has(full)) this.versions.set(full, fileSignatureOf(full));
    return full;
  }

  private assetsUnder(start: string): string[] {
    const assets = assetsAmong(folderOnDisk(this.note(start)).files.map((name) => `${start}/${name}`));
    for (const path of assets) this.note(join(path, '..'));
    return assets;
  }
}
