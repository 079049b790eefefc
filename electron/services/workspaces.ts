import { Failure } from '#shared/base/failure';
import type { HostEvent } from '#shared/contract/calls';
import { recentFolders } from './config/preferences';
import { canonical } from './disk/paths';
import { workspaceText } from './workspace/messages';
import { existingWorkspace } from './workspace/manifest';
import { Session } from './workspace/session';

/** The folders that a host's windows may name, and the sessions of those that are open. */
export class Workspaces {
  private readonly granted = new Set<string>();
  private readonly sessions = new Map<string, Session>();
  /** The workspace of each window that has one. */
  private readonly shown = new Map<string, string>();
  private readonly left = new Set<string>();
  private readonly ending = new Map<Session, Promise<void>>();
  private isClosed = false;

  constructor(private readonly emit: (event: HostEvent) => void) {}

  /** Only for a folder that the user named or chose. Returns its canonical path. */
  grant(folder: string): string {
    const path = canonical(folder);
    this.granted.add(folder).add(path);
    return path;
  }

  /** Checked by name before the disk is touched: on Windows, merely looking at a network path signs in to it. */
  allowed(folder: string): string {
    if (this.granted.has(folder) || recentFolders().includes(folder)) return folder;
    throw new Failure('refused', workspaceText.notChosen(folder));
  }

  session(folder: string): Session {
    const root = this.rootOf(folder);
    const open = this.sessions.get(root);
    if (open) return open;
    const session = new Session(root, this.emit);
    // A call that was still on its way is answered, and starts nothing.
    if (this.left.has(root) || this.isClosed) this.end(session);
    else this.sessions.set(root, session);
    return session;
  }

  /** `window` shows this workspace now, and no other. */
  show(window: string, folder: string): Session {
    const root = this.rootOf(folder);
    this.shown.set(window, root);
    this.left.delete(root);
    this.endUnshown();
    return this.session(root);
  }

  leave(window: string): void {
    if (this.shown.delete(window)) this.endUnshown();
  }

  /** Without a folder, the most recent. Whatever is wrong with it is reported when a window opens it. */
  async readAhead(startFolder: string | null): Promise<void> {
    const folder = this.isClosed || this.shown.size > 0 ? undefined : (startFolder ?? recentFolders()[0]);
    if (folder !== undefined) await this.session(folder).readAhead();
  }

  async close(): Promise<void> {
    this.isClosed = true;
    this.shown.clear();
    this.endUnshown();
    for (const { link } of this.ending.keys()) link.cancel();
    await Promise.all(this.ending.values());
  }

  private rootOf(folder: string): string {
    return this.sessions.has(folder) ? folder : this.grant(existingWorkspace(this.allowed(folder)));
  }

  private endUnshown(): void {
    const shown = new Set(this.shown.values());
    for (const [root, session] of this.sessions) {
      if (shown.has(root)) continue;
      this.sessions.delete(root);
      this.left.add(root);
      this.end(session);
    }
  }

  private end(session: Session): void {
    const ended = session.close().finally(() => this.ending.delete(session));
    this.ending.set(session, ended);
  }
}
