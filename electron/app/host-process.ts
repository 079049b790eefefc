import { join } from 'node:path';
import { utilityProcess, type UtilityProcess } from 'electron';
import { Failure } from '#shared/base/failure';
import type { HostEvent, Reply } from '#shared/contract/calls';
import { hostRestarted } from '#shared/contract/windows';
import type { Desktop } from '../services/host-context';
import { productFolder } from '../services/product';
import { withMacFolders } from '../services/programs';
import { failureReply } from '../services/reply';
import type { FromHost, Launch, ToHost } from './host-messages';
import { desktopText } from './messages';

/** So that a host which dies of the window's first question is not started over and over without a pause. */
const restartMs = 500;

interface Window extends Desktop {
  tell(event: HostEvent | typeof hostRestarted): void;
}

/** The host, as the main process sees it. If it dies, the next call starts another, which finishes its journal. */
export class HostProcess {
  private child: UtilityProcess | undefined;
  private readonly waiting = new Map<number, (reply: Reply) => void>();
  private callCount = 0;
  /** What the user has named or chosen, for the next host. */
  private readonly granted = new Set<string>();
  private closing: Promise<void> | undefined;

  constructor(
    private readonly launch: Launch,
    private readonly window: Window,
  ) {
    this.start();
  }

  call(name: unknown, input: unknown): Promise<Reply> {
    if (this.closing) return Promise.resolve(stoppedWith(0));
    if (!this.child) this.start();
    const id = this.callCount++;
    this.send({ type: 'call', id, name, input });
    return new Promise((resolve) => this.waiting.set(id, resolve));
  }

  grant(folder: string): void {
    this.granted.add(folder);
    this.send({ type: 'grant', folder });
  }

  /** Resolves when the host has finished the saves that it was sent, and is gone. */
  close(): Promise<void> {
    return (this.closing ??= new Promise((resolve) => {
      if (!this.child) return resolve();
      this.child.once('exit', () => resolve());
      this.send({ type: 'close' });
    }));
  }

  private send(message: ToHost): void {
    this.child?.postMessage(message);
  }

  private start(): void {
    const child = utilityProcess.fork(join(productFolder, 'dist', 'app', 'host.cjs'), [], {
      serviceName: 'Cardwright host',
      ...(process.platform === 'darwin' && { env: { ...process.env, PATH: withMacFolders(process.env.PATH) } }),
    });
    let hasRun = false;
    child.on('message', (message: FromHost) => {
      hasRun = true;
      this.receive(message, child);
    });
    child.once('exit', (code) => {
      this.child = undefined;
      for (const answer of this.waiting.values()) answer(stoppedWith(code));
      this.waiting.clear();
      if (hasRun && !this.closing) setTimeout(() => this.window.tell(hostRestarted), restartMs);
    });
    this.child = child;
    this.send({ type: 'start', launch: this.launch });
    for (const folder of this.granted) this.send({ type: 'grant', folder });
  }

  private receive(message: FromHost, from: UtilityProcess): void {
    switch (message.type) {
      case 'reply':
        this.waiting.get(message.id)?.(message.reply);
        return void this.waiting.delete(message.id);
      case 'event':
        return this.window.tell(message.event);
      case 'settingsChanged':
        return this.window.settingsChanged();
      case 'chooseFolder':
        return void this.chooseFolder(message.id, message.startAt, from);
    }
  }

  private async chooseFolder(id: number, startAt: string, asker: UtilityProcess): Promise<void> {
    const folder = await this.window.chooseFolder(startAt).catch(() => null);
    if (folder !== null) this.grant(folder);
    if (asker === this.child) this.send({ type: 'chosen', id, folder });
  }
}

const stoppedWith = (code: number): Reply => failureReply(new Failure('io', desktopText.hostGone(code)));
