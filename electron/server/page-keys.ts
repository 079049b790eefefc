// How an open page gets the token of a host that has restarted. A token dies with its host, since the page may have
// sent it to whatever took the port next. Each host also gives its pages a key, which they never send anywhere, and
// leaves it in a file for the next host on that port, which seals its own token with it.
import { createCipheriv, randomBytes } from 'node:crypto';
import { mkdirSync, readdirSync, readFileSync, rmSync, statSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { z } from 'zod';
import { configFolder } from '../services/config/locations';
import { ifPossible } from '../services/disk/errors';

const hourMs = 60 * 60_000;
/** From when its host was last alive. Long enough for a weekend. */
export const keyLifeMs = 72 * hourMs;
const mostKeys = 32;

const keptSchema = z.object({ port: z.number(), folder: z.string().nullable(), key: z.hex().length(64) });
type Kept = z.infer<typeof keptSchema>;

const keysFolder = (): string => join(configFolder(), 'pages');

/** Newest first. Those that have expired are removed. */
function keptKeys(): Kept[] {
  const files = (ifPossible(() => readdirSync(keysFolder())) ?? [])
    .map((name) => join(keysFolder(), name))
    .map((file) => ({ file, time: ifPossible(() => statSync(file).mtimeMs) ?? 0 }))
    .sort((a, b) => b.time - a.time);
  return files.flatMap(({ file, time }, index) => {
    if (index < mostKeys && Math.abs(Date.now() - time) < keyLifeMs) {
      return ifPossible(() => keptSchema.parse(JSON.parse(readFileSync(file, 'utf8')))) ?? [];
    }
    ifPossible(() => rmSync(file));
    return [];
  });
}

/** Where pages may be waiting for a host that was started on `folder`. */
export const earlierPorts = (folder: string | null): number[] => [
  ...new Set(keptKeys().flatMap((kept) => (kept.folder === folder ? kept.port : []))),
];

/** AES-256-GCM, as nonce, text and tag in hex. The challenge shows that it was made just now. */
function seal(token: string, key: string, challenge: string): string {
  const nonce = randomBytes(12);
  const cipher = createCipheriv('aes-256-gcm', Buffer.from(key, 'hex'), nonce).setAAD(Buffer.from(challenge));
  return Buffer.concat([nonce, cipher.update(token), cipher.final(), cipher.getAuthTag()]).toString('hex');
}

export class PageKeys {
  private readonly own = randomBytes(32).toString('hex');
  private readonly file = join(keysFolder(), `${randomBytes(8).toString('hex')}.json`);
  private renewal: NodeJS.Timeout | undefined;

  constructor(private readonly folder: string | null) {}

  /** For a page that has shown the token. If the settings folder refuses the key, only a restart is not survived. */
  handOut(port: number): string {
    const keep = () =>
      ifPossible(() => {
        mkdirSync(keysFolder(), { recursive: true, mode: 0o700 });
        writeFileSync(this.file, JSON.stringify({ port, folder: this.folder, key: this.own }), { mode: 0o600 });
      });
    keep();
    this.renewal ??= setInterval(keep, hourMs).unref();
    return this.own;
  }

  /** Only this port's keys are used, or a program on another port could pass the answer off as its own. */
  sealed(token: string, port: number, challenge: string): string[] {
    const keys = new Set([this.own, ...keptKeys().flatMap((kept) => (kept.port === port ? kept.key : []))]);
    return Array.from(keys, (key) => seal(token, key, challenge));
  }

  close(): void {
    clearInterval(this.renewal);
  }
}
