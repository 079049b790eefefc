// Kills one victim after another in one workspace. Each first recovers from the last kill, and is then checked.
import { spawn } from 'node:child_process';
import { once } from 'node:events';
import { existsSync, readFileSync } from 'node:fs';
import { join } from 'node:path';
import { createInterface } from 'node:readline';
import type { Readable } from 'node:stream';
import { setTimeout as sleep } from 'node:timers/promises';
import { expect, onTestFinished } from 'vitest';
import { stateFolderOf } from '../../../../electron/services/config/locations';
import { lockedSample, passphrase, type Locked } from '../lock/support';
import { Expectation } from './kill-check';
import { filesAfterEdit, perKind, type Kind, type Order } from './kill-work';

export interface Kill {
  kind: Kind;
  /** The moment lies this share of the way from the mark to the usual end of such a step. */
  from: 'begun' | 'started to write';
  share: number;
  /** Git too, as in a power cut. Otherwise git outlives the victim. */
  withGit: boolean;
}

export class Trial {
  /** `inside`: begun and not acknowledged. `unfinished`: of those, the ones that left recovery work to do. */
  readonly counts = perKind(() => ({ kills: 0, inside: 0, unfinished: 0 }));
  readonly stateFolder: string;
  private readonly takesMs = perKind(() => ({ begun: 0, 'started to write': 0 }));
  private readonly expectation: Expectation;

  private constructor(
    private readonly locked: Locked,
    private readonly victim: string[],
  ) {
    this.stateFolder = stateFolderOf(locked.root);
    this.expectation = new Expectation(locked);
  }

  static async begin(victim: string[]): Promise<Trial> {
    const locked = lockedSample();
    await locked.enrol();
    for (const [path, text] of Object.entries(filesAfterEdit(0))) locked.write(path, text);
    locked.write('game.cs', 'code 2');
    locked.git('add', 'game.cs');
    locked.write('game.cs', 'code 3');
    return new Trial(locked, victim);
  }

  /** Without a kill, the step is only timed. */
  async round(kind: Kind, kill?: Omit<Kill, 'kind'>): Promise<void> {
    const { child, next, closed } = await this.recovered();
    const { keyFile, sandbox } = this.locked;
    const { expectation } = this;
    const sheet = join(sandbox.folder, 'cards.csv');
    child.stdin?.write(
      JSON.stringify({ kind, after: expectation.done[kind], sheet, keyFile, passphrase } satisfies Order),
    );

    const [takesMs, reached] = [this.takesMs[kind], new Map<Kill['from'], number>()];
    const begun = next('begun').then(() => reached.set('begun', performance.now()));
    const writing = begun
      .then(() => next('started to write'))
      .then(() => reached.set('started to write', performance.now()));
    const acknowledged = writing
      .then(() => next('acknowledged'))
      .then(
        () => {
          for (const [mark, time] of reached) takesMs[mark] = performance.now() - time;
          return true;
        },
        (error: unknown) => (child.signalCode === 'SIGKILL' ? false : Promise.reject(error)),
      );
    if (kill) {
      const moment = (kill.from === 'begun' ? begun : writing).then(() => sleep(kill.share * takesMs[kill.from]));
      await Promise.race([moment, acknowledged]);
    } else {
      await acknowledged;
    }
    // On Windows a process takes its children with it in any case.
    if (kill?.withGit && process.platform !== 'win32') process.kill(-Number(child.pid), 'SIGKILL');
    else child.kill('SIGKILL');
    const [hasEnded] = await Promise.all([acknowledged, closed]);

    if (hasEnded) expectation.done[kind]++;
    else expectation.doubtful = kind;
    if (!kill) return;
    expect(child.signalCode).toBe('SIGKILL');
    const left = join(this.stateFolder, kind === 'approval' ? 'action.json' : 'journal.json');
    const isUnfinished = existsSync(left) && !readFileSync(left, 'utf8').includes('undoneAt');
    this.counts[kind].kills++;
    if (!hasEnded) this.counts[kind].inside++;
    if (!hasEnded && isUnfinished) this.counts[kind].unfinished++;
    // The machine may have slowed since the last step that was timed to its end.
    if (!hasEnded) takesMs[kill.from] *= 1.03;
  }

  /** Starts a victim, and checks what its recovery has left. */
  async recovered() {
    const { root, sandbox } = this.locked;
    const child = spawn(process.execPath, this.victim, {
      cwd: root,
      env: { ...sandbox.childEnv(), NODE_EXTRA_CA_CERTS: undefined },
      stdio: ['pipe', 'ignore', 'pipe', 'pipe'],
      detached: process.platform !== 'win32',
    });
    onTestFinished(() => void child.kill('SIGKILL'));
    let complaints = '';
    child.stderr?.on('data', (chunk: Buffer) => (complaints += chunk.toString()));
    const closed = once(child, 'close');
    const lines = createInterface(child.stdio[3] as Readable)[Symbol.asyncIterator]();
    const next = async (word: string): Promise<void> => {
      if ((await lines.next()).value === word) return;
      await closed;
      throw new Error(`The victim ended before it had ${word}. ${complaints}`);
    };
    await next('recovered');
    this.expectation.check();
    return { child, next, closed };
  }
}
