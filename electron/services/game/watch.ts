import { fileSignatureOf } from '../disk/version';

const pollMs = 250;
/** A large project is looked at less often. */
const msPerFile = 0.5;

/**
 * Tells once when any of a few files or folders changes. It polls, since the project may be missing, be replaced whole,
 * or lie on a network drive, and a system's watch is lost in each case.
 */
export class GameWatch {
  private timer: NodeJS.Timeout | undefined;

  constructor(
    private readonly onChange: () => void,
    private readonly closed: AbortSignal,
  ) {
    closed.addEventListener('abort', () => this.stop());
  }

  /** `versions` were taken before the files were read, so that no change falls between the two. */
  follow(versions: ReadonlyMap<string, string>): void {
    this.stop();
    if (versions.size === 0 || this.closed.aborted) return;
    this.timer = setInterval(
      () => {
        if ([...versions].every(([path, version]) => fileSignatureOf(path) === version)) return;
        this.stop();
        this.onChange();
      },
      Math.max(pollMs, versions.size * msPerFile),
    ).unref();
  }

  private stop(): void {
    clearInterval(this.timer);
  }
}
