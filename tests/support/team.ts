// Two clones of one bare repository: one under a host in this process, and a teammate's that plain git works in.
import { onTestFinished } from 'vitest';
import type { UpdateChoices } from '#shared/transfer/git/merge-report';
import { enterSandbox, startHost } from './host';
import { director, Sandbox } from './sandbox';

export const asJson = (value: object): string => `${JSON.stringify(value, null, 2)}\n`;

export const strikeCard = { id: 'strike', name: 'Strike', pool: 'shared', cost: 1, rarity: 'common' };
export const guardCard = { id: 'guard', name: 'Guard', pool: 'shared', cost: 1, rarity: 'common' };

/** The workspace is `design/` in a repository that holds the whole game. */
export const strike = 'design/cards/shared/strike.json';
export const guard = 'design/cards/shared/guard.json';
export const script = 'game/main.gd';

const gameFiles = {
  'design/cardwright.json': asJson({ format: 1, name: '시험' }),
  [strike]: asJson(strikeCard),
  [guard]: asJson(guardCard),
  [script]: 'one\ntwo\nthree\nfour\nfive\n',
};

export const valuesIn = (sandbox: Sandbox, path: string): object => JSON.parse(sandbox.read(path)) as object;

export const edit = (sandbox: Sandbox, path: string, values: object): void =>
  sandbox.write(path, asJson({ ...valuesIn(sandbox, path), ...values }));

export function commitAll(sandbox: Sandbox): void {
  sandbox.git('add', '--all');
  sandbox.git('commit', '-m', 'Edit');
}

export function share(sandbox: Sandbox): void {
  commitAll(sandbox);
  sandbox.git('push');
}

/** Everything that git knows of a clone, to show that nothing has changed. */
export const stateOf = ({ git }: Sandbox): string[] => [
  git('rev-parse', 'HEAD'),
  git('status', '--porcelain'),
  git('diff'),
  git('diff', '--cached'),
];

export async function team(files: Record<string, string | Buffer> = {}) {
  const me = enterSandbox({ ...gameFiles, ...files });
  me.git('init');
  commitAll(me);
  const mate = new Sandbox(director);
  onTestFinished(() => mate.dispose());
  mate.cloneFrom(me.publish());

  const started = startHost(me.inRoot('design'));
  const { client } = started;
  const { root } = client;
  await client.call('git.trust', { root });
  async function getUpdates(choices: UpdateChoices = {}) {
    await client.call('remote.fetch', { root });
    return client.call('remote.update', { root, choices });
  }
  return { me, mate, root, getUpdates, ...started };
}
