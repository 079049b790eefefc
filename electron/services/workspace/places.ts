// Where a workspace's paths lead on the disk: into its own folder, or into its game's.
import { join } from 'node:path';
import { inGame, isGameFile, underGame } from '#shared/base/paths';
import { gameMessages } from '#shared/storage/game/messages';
import { GameDisk, type GameFound } from '../game/content/disk';
import { contentText } from '../game/content/messages';
import { gameLinkOf } from '../game/folder';
import { Tree, type Located, type UnreadableFile } from './tree';

/** For writing, so a game whose folder the user has not confirmed is out of reach. Good for one piece of work. */
export class Places {
  private readonly tree: Tree;
  private found?: GameDisk | UnreadableFile;

  constructor(private readonly root: string) {
    this.tree = new Tree(root);
  }

  locate(path: string): Located {
    if (!isGameFile(path)) return this.tree.locate(path);
    const game = this.game();
    const located = game instanceof GameDisk ? game.locate(inGame(path)) : game;
    return located.kind === 'missing' && located.twin ? { ...located, twin: underGame(located.twin) } : located;
  }

  read(path: string): GameFound {
    const game = isGameFile(path) && this.game();
    return game instanceof GameDisk ? game.read(inGame(path), this.locate(path)) : game || this.tree.read(path);
  }

  /** For a path that has been located. */
  fileOf(path: string): string {
    const game = isGameFile(path) && this.game();
    return game instanceof GameDisk ? join(game.folder, inGame(path)) : join(this.root, path);
  }

  /** What to write in place of `found`. */
  contentFor(path: string, found: GameFound, text: string | null): Buffer | string | null {
    const game = isGameFile(path) && this.game();
    return game instanceof GameDisk ? game.bytesFor(inGame(path), found, text) : text;
  }

  private game(): GameDisk | UnreadableFile {
    if (this.found) return this.found;
    const { path = null, isReachable, isChosen } = gameLinkOf(this.root) ?? {};
    if (path !== null && isReachable && isChosen) return (this.found = new GameDisk(path, this.root));
    const fault = path !== null && isReachable ? gameMessages.unconfirmed(path) : contentText.notFound(path);
    // An edit that is in the journal waits for it.
    return (this.found = { kind: 'fault', fault, transient: true });
  }
}
