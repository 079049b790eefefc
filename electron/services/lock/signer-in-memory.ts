import type { Signer } from '#shared/lock/actions/plan';

export const idleMs = 30 * 60_000;

/** An unlocked key, which is only ever in the host's memory. */
export class SignerInMemory {
  private signer: Signer | undefined;
  private lastUse = 0;
  private timer: NodeJS.Timeout | undefined;

  constructor(private readonly onExpiry: () => void) {}

  /** Also starts the idle time again. */
  begin(signer: Signer): void {
    this.end();
    this.signer = signer;
    this.lastUse = Date.now();
    this.timer = setTimeout(() => {
      this.end();
      this.onExpiry();
    }, idleMs).unref();
  }

  end(): void {
    clearTimeout(this.timer);
    this.signer = undefined;
  }

  current(): Signer | undefined {
    // Timers stand still while a laptop sleeps.
    if (Date.now() - this.lastUse >= idleMs) this.end();
    return this.signer;
  }
}
