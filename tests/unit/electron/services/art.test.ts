import { mkdirSync, readdirSync, symlinkSync } from 'node:fs';
import { join } from 'node:path';
import { expect, test } from 'vitest';
import { limits } from '#shared/base/limits';
import { isUsableName } from '../../../../electron/services/disk/names';
import { failure, openedWorkspace, png } from '../../../support/host';

async function withArt() {
  const opened = await openedWorkspace();
  const { client, root } = opened;
  const add = (name: string, bytes: Buffer) => client.call('art.add', { root, name, base64: bytes.toString('base64') });
  return { ...opened, add };
}

test('an image is stored under its real type, listed and read back', async () => {
  const { add, client, root } = await withArt();
  const path = await add('불 꽃.jpg', png(4, 4));
  expect(path).toBe('art/불 꽃.png');
  expect((await client.exchange()).art).toMatchObject([{ path }]);
  expect(await client.call('art.read', { root, path })).toBe(`data:image/png;base64,${png(4, 4).toString('base64')}`);
});

test('the same image is reused, and another of the same name is numbered', async () => {
  const { add } = await withArt();
  await add('fire.png', png(4, 4));
  expect(await add('copy.png', png(4, 4))).toBe('art/fire.png');
  expect(await add('Fire.png', png(5, 5))).toBe('art/Fire-2.png');
});

test.for([
  ['..\\..\\up.png', 'art/up.png'],
  ['con.png', 'art/_con.png'],
  ['what?: "x".png', 'art/what__ _x_.png'],
  ['...png', 'art/image.png'],
  [`${'가'.repeat(200)}.png`, `art/${'가'.repeat(60)}.png`],
] as const)('an unsafe name is mended (%#)', async ([name, path]) => {
  expect(await (await withArt()).add(name, png(1, 1))).toBe(path);
  expect(isUsableName(path.slice('art/'.length), 'win32')).toBe(true);
});

test.for([
  ['SVG', () => Buffer.from('<svg width="1" height="1"></svg>'), 'not a PNG'],
  ['an empty file', () => Buffer.alloc(0), 'not a PNG'],
  ['too many pixels', () => png(limits.imageSide + 1, 1), '16,384'],
  ['too many bytes', () => Buffer.concat([png(1, 1)], limits.fileBytes + 1), '32 MB'],
] as const)('%s is refused', async ([, bytes, words]) => {
  await expect((await withArt()).add('a.png', bytes())).rejects.toMatchObject(failure('invalid', words));
});

test('nothing is written through a linked art folder', async () => {
  const { add, root, sandbox } = await withArt();
  const outside = join(sandbox.folder, 'outside');
  mkdirSync(outside);
  symlinkSync(outside, join(root, 'art'), 'junction');
  await expect(add('a.png', png(1, 1))).rejects.toMatchObject(failure('invalid', 'link'));
  expect(readdirSync(outside)).toEqual([]);
});
