import { existsSync, mkdirSync, readFileSync, rmSync, symlinkSync } from 'node:fs';
import { join } from 'node:path';
import { expect, onTestFinished, test } from 'vitest';
import { imageAt, revertImage } from '../../../../electron/services/git/art';
import { consented, requireRepository } from '../../../../electron/services/git/repository';
import { picture } from '../../../support/pictures';
import { Sandbox } from '../../../support/sandbox';

test('an image that is changed, deleted or new is reverted, staged or not, and never through a link', async () => {
  const pc = new Sandbox();
  onTestFinished(() => pc.dispose());
  const [root, old, fresh] = [pc.inRoot('데이터'), picture(2, 2), picture(3, 3)];
  const write = (name: string, bytes: Buffer) => pc.write(`데이터/art/${name}`, bytes);
  for (const name of ['[a].png', 'a.png', 'gone.png']) write(name, old);
  pc.git('init');
  pc.git('add', '.');
  pc.git('commit', '-m', 'Art');
  for (const name of ['[a].png', 'a.png', 'staged.png']) write(name, fresh);
  pc.git('add', '.');
  write('new.png', fresh);
  rmSync(join(root, 'art/gone.png'));
  const repository = await requireRepository(root, consented);

  expect(await imageAt(repository, pc.git('rev-parse', 'HEAD'), 'art/a.png')).toEqual(old);
  for (const name of ['[a].png', 'gone.png', 'staged.png', 'new.png'])
    await revertImage(repository, root, `art/${name}`);
  expect(pc.git('status', '--porcelain')).toBe('M  데이터/art/a.png');
  expect(readFileSync(join(root, 'art/[a].png'))).toEqual(old);

  mkdirSync(pc.inRoot('elsewhere'));
  pc.write('elsewhere/b.png', old);
  symlinkSync(pc.inRoot('elsewhere'), join(root, 'art/link'), 'junction');
  await expect(revertImage(repository, root, 'art/link/b.png')).rejects.toThrow(/link/);
  expect(existsSync(pc.inRoot('elsewhere/b.png'))).toBe(true);
});

test('an image that a filter such as Git LFS keeps elsewhere is read as the picture', async () => {
  const pc = new Sandbox();
  onTestFinished(() => pc.dispose());
  pc.git('init');
  pc.git('config', 'filter.elsewhere.clean', 'cat > .git/kept; echo note');
  pc.git('config', 'filter.elsewhere.smudge', 'cat .git/kept');
  pc.write('.gitattributes', '*.png filter=elsewhere\n');
  pc.write('art/a.png', picture(2, 2));
  pc.git('add', '.');
  pc.git('commit', '-m', 'Art');
  expect(pc.git('show', 'HEAD:art/a.png')).toBe('note');
  expect(await imageAt(await requireRepository(pc.root, consented), 'HEAD', 'art/a.png')).toEqual(picture(2, 2));
});
