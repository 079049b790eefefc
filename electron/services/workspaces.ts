import type { HostEvent } from '#shared/contract';
import { Failure } from '#shared/failure';
import { workspaceText } from '#shared/i18n/host';
import { recentFolders } from './config/preferences';
import { canonical } from './disk/paths';
import { existingWorkspace } from './workspace/manifest';
import { Session } from './workspace/session';

/** The folders that a host's windows may name, and the sessions of those that are open. */
export class Workspaces {
  private readonly granted = new Set<string>();
  private readonly sessions = new Map<string, Session>();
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
    const open = this.sessions.get(folder);
    if (open) return open;
    const root = this.grant(existingWorkspace(this.allowed(folder)));
    const session = this.sessions.get(root) ?? new Session(root, this.emit);
    this.sessions.set(root, session);
    return session;
  }

  /** Without a folder, the most recent. Whatever is wrong with it is reported when a window opens it. */
  async readAhead(startFolder: string | null): Promise<void> {
    const folder = this.isClosed ? undefined : (startFolder ?? recentFolders()[0]);
    if (folder !== undefined) await this.session(folder).readAhead();
  }

  async close(): Promise<void> {
    this.isClosed = true;
    await Promise.all(Array.from(this.sessions.values(), (session) => session.close()));
  }
}
