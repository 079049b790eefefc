import { readdirSync } from 'node:fs';
import { expect, onTestFinished, vi } from 'vitest';
import { Failure } from '#shared/base/failure';
import {
  calls,
  replySchema,
  type CallInput,
  type CallName,
  type CallOutput,
  type ExchangeCursor,
  type HostEvent,
  type ExchangeResult,
} from '#shared/contract/calls';
import type { FileChange } from '#shared/storage/files';
import { Host } from '../../electron/services/host';
import { Sandbox } from './sandbox';

export const strike = 'cards/shared/strike.json';
export const guard = 'cards/shared/guard.json';

/** The hosts treat data files as mere text, so these need not be real cards. */
export const startingFiles = {
  'cardwright.json': '{ "format": 1, "name": "시험" }\n',
  [strike]: 'strike 1\n',
  [guard]: 'guard 1\n',
};

/** A sandbox whose environment this process takes on, until the test ends. */
export function enterSandbox(files: Record<string, string | Buffer> = startingFiles): Sandbox {
  const sandbox = new Sandbox();
  for (const name of Object.keys(process.env)) if (name.startsWith('GIT_')) vi.stubEnv(name, undefined);
  for (const [name, value] of Object.entries(sandbox.env)) vi.stubEnv(name, value);
  for (const [path, content] of Object.entries(files)) sandbox.write(path, content);
  onTestFinished(() => sandbox.dispose());
  return sandbox;
}

export const change = (path: string, from: string | null, to: string | null): FileChange => ({ path, from, to });

export const textsOf = ({ files }: Pick<ExchangeResult, 'files'>): Record<string, string | null> =>
  Object.fromEntries(files.map(({ path, text }) => [path, text]));

export const temporaryFilesIn = (folder: string): string[] =>
  readdirSync(folder, { recursive: true, encoding: 'utf8' }).filter((path) => path.endsWith('.tmp'));

type Transport = (name: CallName, input: unknown) => Promise<unknown>;

/** A window as a host sees it. Every answer is checked against the contract. */
export class Client {
  cursor: ExchangeCursor | null = null;

  constructor(
    private readonly transport: Transport,
    readonly root: string,
  ) {}

  async call<Name extends CallName>(name: Name, input: CallInput<Name>): Promise<CallOutput<Name>> {
    const reply = replySchema.parse(await this.transport(name, input));
    if (!reply.ok) throw new Failure(reply.failure.code, reply.failure.text, reply.failure.remedy);
    return calls[name].output.parse(reply.value) as CallOutput<Name>;
  }

  async exchange(changes: FileChange[] = [], rescan = false): Promise<ExchangeResult> {
    const result = await this.call('workspace.exchange', { root: this.root, cursor: this.cursor, changes, rescan });
    this.cursor = result.cursor;
    return result;
  }
}

/** A host in this process, launched on `root`, and one window of it. */
export function startHost(root: string) {
  const host = new Host({ startFolder: root });
  const events: HostEvent['type'][] = [];
  host.subscribe(({ type }) => events.push(type));
  onTestFinished(() => host.close());
  const newWindow = () => new Client((name, input) => host.call(name, input), root);
  return { host, events, client: newWindow(), newWindow };
}

/** A window of the server at `url`. */
export function connect(url: string, root: string): Client {
  const headers = { Authorization: `Bearer ${new URL(url).searchParams.get('token')}` };
  return new Client(async (name, input) => {
    const response = await fetch(new URL(`/api/${name}`, url), {
      method: 'POST',
      headers,
      body: JSON.stringify(input),
    });
    return response.json();
  }, root);
}

/** A workspace that a window has opened and read. */
export async function openedWorkspace(files?: Record<string, string | Buffer>) {
  const sandbox = enterSandbox(files);
  const started = startHost(sandbox.root);
  return { sandbox, root: sandbox.root, ...started, first: await started.client.exchange() };
}

/** The same, in a trusted repository with one commit. */
export async function openedRepository(files?: Record<string, string | Buffer>) {
  const opened = await openedWorkspace(files);
  const { sandbox, client, root } = opened;
  sandbox.git('init');
  sandbox.git('add', '.');
  sandbox.git('commit', '-m', 'Start');
  await client.call('git.trust', { root });
  return opened;
}

/** Matches a `Failure`. */
export const failure = (code: string, words: string) => ({ code, message: expect.stringContaining(words) });

/** The header of a PNG, which is all that is read of it. */
export function png(width: number, height: number): Buffer {
  const bytes = Buffer.from('89504e470d0a1a0a0000000d49484452' + '0'.repeat(16) + '0806000000', 'hex');
  bytes.writeUInt32BE(width, 16);
  bytes.writeUInt32BE(height, 20);
  return bytes;
}
