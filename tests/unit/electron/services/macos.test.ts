// macOS's Hangul names, acted out on real files: the disk lists them decomposed and finds them by either spelling,
// while git reports them composed.
import type fs from 'node:fs';
import { expect, test, vi } from 'vitest';
import { composeName } from '#shared/base/composed';
import { enterSandbox, startHost, textsOf } from '../../../support/host';
import { picture } from '../../../support/pictures';

const { asOnMac, decomposed } = vi.hoisted(() => {
  const decomposed = (path: string): string => path.replace(/기획|불꽃|전사/g, (name) => name.normalize('NFD'));
  const composed = (value: unknown) => (typeof value === 'string' && value.startsWith('/') ? value.normalize() : value);
  const takingEither = (call: (...args: unknown[]) => unknown) =>
    Object.assign((...args: unknown[]) => call(...args.map(composed)), call);
  const asOnMac = <Module extends object>(real: Module) =>
    Object.fromEntries(
      Object.entries(real).map(([name, value]) => [
        name,
        typeof value === 'function' && /^[a-z]/.test(name) ? takingEither(value as () => unknown) : value,
      ]),
    );
  return { asOnMac, decomposed };
});

vi.mock('node:fs/promises', async (original) => asOnMac(await original<object>()));
vi.mock('node:fs', async (original) => {
  const real = await original<typeof fs>();
  const realpath = (path: string) => decomposed(real.realpathSync.native(path.normalize()));
  return {
    ...asOnMac(real),
    realpathSync: Object.assign(realpath, { native: realpath }),
    readdirSync: (path: string, options?: { withFileTypes: true }) =>
      (real.readdirSync(path.normalize(), options as { withFileTypes: true }) as (string | fs.Dirent)[]).map((entry) =>
        typeof entry === 'string' ? decomposed(entry) : entry,
      ),
  };
});

test.runIf(process.platform === 'linux')(
  'a workspace under 기획/ sees its commits, and commits a replaced image',
  async () => {
    const [card, image] = ['cards/전사/strike.json', 'art/불꽃.png'];
    const pc = enterSandbox({
      '기획/cardwright.json': '{ "format": 1, "name": "시험" }\n',
      [`기획/${card}`]: 'strike 1\n',
      [`기획/${image}`]: picture(2, 2),
    });
    pc.git('init');
    pc.git('add', '.');
    pc.git('commit', '-m', 'Start');
    const { client } = startHost(decomposed(pc.inRoot('기획')));
    const { root } = client;
    await client.call('git.trust', { root });
    const files = await client.call('git.files', { root, commit: pc.git('rev-parse', 'HEAD') });
    const onDisk = await client.exchange();
    expect(textsOf({ files })).toMatchObject({ [card]: 'strike 1\n' });
    expect(textsOf(onDisk)).toEqual(textsOf({ files }));
    expect(onDisk.art).toMatchObject([{ path: image }]);

    pc.write(`기획/${image}`, picture(3, 3));
    expect(await client.call('git.state', { root })).toMatchObject({
      artChanges: [{ path: image, change: 'changed' }],
    });
    await client.call('git.commit', { root, message: 'Redraw', paths: [image] });
    expect(pc.git('show', '--name-status', '--format=')).toBe(`M\t기획/${image}`);
  },
);

test('a Hanja of the compatibility block is left as it is, as git leaves it', () => {
  expect(composeName(`\uf90a${'불꽃'.normalize('NFD')}`)).toBe('\uf90a불꽃');
});
