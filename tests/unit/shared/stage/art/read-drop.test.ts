import { existsSync, readdirSync, readFileSync } from 'node:fs';
import { join } from 'node:path';
import { fileURLToPath } from 'node:url';
import { encode } from 'fast-png';
import { describe, expect, test } from 'vitest';
import { artSchema, frameAt, imageOfFrame, playOrderOf, spriteOf, type Art } from '#shared/stage/art/art';
import { alphaAt } from '#shared/stage/art/mask';
import { pngMask } from '#shared/stage/art/png-mask';
import { readDrop } from '#shared/stage/art/read-drop';
import { png } from '../../../../support/host';
import { discs, picture } from '../../../../support/pictures';

type Files = Record<string, Buffer | string | object>;

async function read(files: Files) {
  const dropped = Object.entries(files).map(([name, content]) => {
    const bytes = Buffer.from(
      typeof content === 'string' || Buffer.isBuffer(content) ? content : JSON.stringify(content),
    );
    return { name, bytes, text: () => bytes.toString() };
  });
  return (await readDrop(dropped, ({ name, bytes }) => pngMask(name, bytes)!)).art;
}

const playable = async (files: Files) => artSchema.parse({ ...(await read(files)), images: ['art/a.png'] });
const cell = (x: number, more = {}) => ({ frame: { x, y: 0, w: 16, h: 16 }, ...more });
const strip = discs(4, 1, 16);

test.for([
  ['a strip', 'fx.png', discs(6, 1, 32), { columns: 6, rows: 1 }],
  ['a column', 'fx.png', discs(1, 5, 24), { columns: 1, rows: 5 }],
  ['empty cells at the end', 'fx.png', discs(4, 3, 48, 10), { columns: 4, rows: 3, count: 10 }],
  ['a name that gives the whole size', 'fx_128x32.png', discs(4, 1, 32), { columns: 4, rows: 1 }],
  ['a name that gives the cell', 'fx (16 x 16).png', picture(64, 32), { columns: 4, rows: 2 }],
  ['a name that gives the grid', 'fx_4x2.png', picture(128, 64), { columns: 4, rows: 2 }],
  ['a name that gives the strip', 'fx_strip3.png', picture(60, 32), { columns: 3, rows: 1 }],
  ['long cells', 'fx.png', picture(200, 120, (x, y) => x % 100 > 4 && y % 20 > 4), { columns: 2, rows: 6 }],
  ['split drawings', 'fx.png', picture(128, 32, (x, y) => x % 16 > 2 && y > 2), { columns: 4, rows: 1 }],
  ['one disc', 'fx.png', discs(1, 1, 96), undefined],
  ['a small dot', 'fx.png', picture(96, 96, (x, y) => Math.hypot(x - 48, y - 48) < 6), undefined],
  ['a ring', 'fx.png', picture(96, 96, (x, y) => Math.abs(Math.hypot(x - 48, y - 48) - 40) < 3), undefined],
  ['a beam', 'fx.png', picture(256, 32, (_, y) => y > 8 && y < 24), undefined],
  ['nothing drawn', 'fx.png', picture(64, 16, () => false), undefined],
] as const)('the grid of %s', async ([, name, bytes, grid]) => {
  expect((await read({ [name]: bytes })).grid).toEqual(grid);
});

test('a sequence plays in natural order', async () => {
  const art = await read({ 'fx_10.png': strip, 'fx_2.png': strip, 'fx_1.png': strip });
  expect(art).toEqual({ images: ['fx_1.png', 'fx_2.png', 'fx_10.png'] });
});

describe('JSON', () => {
  test("Aseprite's durations, tags and slice pivot", async () => {
    const frames = [50, 50, 150, 50].map((duration, at) => cell(at * 16, { duration }));
    const meta = {
      image: 'C:\\out\\FX.png',
      frameTags: [
        { name: 'all', from: 0, to: 3, direction: 'forward' },
        { name: 'back', from: 0, to: 1, direction: 'reverse' },
        { name: 'swing', from: 1, to: 3, direction: 'pingpong' },
      ],
      slices: [{ keys: [{ frame: 0, bounds: { x: 2, y: 2, w: 8, h: 8 }, pivot: { x: 2, y: 10 } }] }],
    };
    const files = { 'fx.png': strip, 'other.png': strip, 'data.json': { frames, meta } };
    const art = await playable(files);
    expect(art).toMatchObject({ frameRate: 20, pivot: [0.25, 0.25], clip: 'all' });
    expect(art.clips?.map((clip) => clip.frames)).toEqual([
      [0, 1, 2, 3],
      [1, 0],
      [1, 2, 3, 2],
    ]);
    expect([0, 0.05, 0.1, 0.24, 0.25, 0.3].map((time) => frameAt(art, time))).toEqual([0, 1, 2, 2, 3, undefined]);
    const back = { ...art, clip: 'back' };
    expect([0, 0.05, 0.1].map((time) => frameAt(back, time))).toEqual([1, 0, undefined]);
    const hash = Object.fromEntries(frames.map((frame, at) => [`fx ${at}.aseprite`, frame]));
    expect(await read({ ...files, 'data.json': { frames: hash, meta } })).toEqual(await read(files));
    expect((await read(files)).images).toEqual(['fx.png']);
  });

  test("TexturePacker's turned and trimmed frame stands where it was drawn", async () => {
    const turned = {
      frame: { x: 20, y: 0, w: 10, h: 30 },
      rotated: true,
      spriteSourceSize: { x: 5, y: 8, w: 10, h: 30 },
      sourceSize: { w: 40, h: 40 },
      pivot: { x: 0.5, y: 1 },
    };
    const art = await playable({ 'fx.png': strip, 'fx.json': { frames: { 'a10.png': cell(0), 'a9.png': turned } } });
    const quad = { left: -0.15, top: 0.32, width: 0.1, height: 0.3 };
    expect(spriteOf(art, 0, { width: 64, height: 16 })).toEqual({
      cels: [{ source: { x: 20, y: 0, width: 30, height: 10 }, rotated: true, quad }],
      quad,
      whole: { left: -0.2, top: 0.4, width: 0.4, height: 0.4 },
    });
  });

  test('an atlas of several pages and animations', async () => {
    const page = (image: string, names: string[]) => ({
      image,
      frames: names.map((filename, at) => cell(at * 16, { filename })),
    });
    const textures = [page('p0.png', ['smoke/1', 'burn/2']), page('p1.png', ['burn/1', 'smoke/2'])];
    const art = await read({ 'p0.png': strip, 'p1.png': strip, 'p.json': { textures } });
    expect(art).toMatchObject({
      images: ['p1.png', 'p0.png'],
      clip: 'burn',
      clips: [{ frames: [0, 1] }, { name: 'smoke' }],
    });
    expect(art.frames?.[1]).toEqual({ image: 1, rect: [16, 0, 16, 16] });
  });
});

/** Each clip's frames, as the cells of the sheet that they show. */
const cellsShown = (art: Art, side = 16): string =>
  (art.clips ?? [undefined])
    .map((clip) =>
      playOrderOf({ ...art, clip: clip?.name })
        .map((index) =>
          imageOfFrame(art, index) === undefined
            ? '_'
            : spriteOf(art, index, { width: 0, height: 0 })
                .cels.map(({ source }) => source.x / side)
                .join('+'),
        )
        .join(' '),
    )
    .join(' | ');

describe("Aseprite's timeline", () => {
  const tag = (name: string, from: number, to: number) => ({ name, from, to });
  const two = { frameTags: [tag('a', 0, 2), tag('b', 3, 4)] };
  const layers = [{ name: 'core' }, { name: 'glow 2' }];
  const usual = (...names: (string | number)[]) => names.map((name) => `fx ${name}.aseprite`);

  test.for<[string, string[], object, string]>([
    ['a dropped frame', usual(0, 2, 3, 4), two, '0 _ 1 | 2 3'],
    ['dropped first and last frames', usual(1, 2, 3), two, '_ 0 1 | 2 _'],
    ['a dropped frame and no tags', usual(0, 1, 3), {}, '0 1 _ 2'],
    ['a tag that is all empty', usual(3, 4), two, '0 1'],
    ['split layers', usual('(core) 0', '(core) 1', '(glow 2) 0', '(glow 2) 1'), { layers }, '0+2 1+3'],
    ['split layers that are not listed, with gaps', usual('(a) 0', '(a) 3', '(b) 0', '(b) 1'), {}, '0+2 3 _ 1'],
    ['split tags', usual('#a 0', '#a 2', '#b 0', '#b 1'), two, '0 _ 1 | 2 3'],
    ['split tags and layers', usual('(x) #a 1', '(y) #a 1', '(x) #b 0', '(y) #b 1'), two, '_ 0+1 _ | 2 3'],
    ['tags that overlap', usual('#a 0', '#a 1', '#b 0'), { frameTags: [tag('a', 0, 1), tag('b', 1, 1)] }, '0 1 | 1'],
    ['brackets in the title', ['fx (1) 0.ase', 'fx (2) 0.ase'], { layers }, '0 1'],
    ['one frame, with a number in its title', usual(3), {}, '0'],
    ['numbers from 1', usual(1, 2, 3), { frameTags: [tag('a', 0, 0), tag('b', 1, 2)] }, '0 | 1 2'],
    ['a format with layers', ['core_01', 'core_02', 'glow 2_01', 'glow 2_02'], { layers }, '0+2 1+3'],
    ['a format that counts in each tag', ['a-0', 'a-2', 'b-0', 'b-1'], two, '0 _ 1 | 2 3'],
    ['a format that counts through', ['a-0', 'a-2', 'b-3', 'b-4'], two, '0 _ 1 | 2 3'],
    ['numbers that are no places', ['fx10', 'fx20', 'fx30'], {}, '0 1 2'],
    ['a number past any timeline', usual(0, 99_999_999_999), {}, '0 1'],
    ['one name for all', ['fx.ase', 'fx.ase'], {}, '0 1'],
  ])('with %s', async ([, names, meta, shown]) => {
    const frames = names.map((filename, at) => cell(at * 16, { filename, duration: 100 }));
    expect(cellsShown(await playable({ 'fx.png': strip, 'fx.json': { frames, meta } }))).toBe(shown);
  });

  test('a slice’s pivot counts the dropped frames', async () => {
    const frames = usual(0, 2, 3).map((filename, at) => cell(at * 16, { filename, duration: 100 }));
    const keys = [0, 2].map((frame) => ({ frame, bounds: { x: 0, y: 0 }, pivot: { x: frame * 4, y: 0 } }));
    const art = await playable({ 'fx.png': strip, 'fx.json': { frames, meta: { slices: [{ keys }] } } });
    expect([art.pivot, art.frames?.map(({ pivot }) => pivot)]).toEqual([
      [0.5, 1],
      [[0, 1], undefined, undefined, undefined],
    ]);
  });

  test('trimmed layers are measured together, each in its place', async () => {
    const layer = (name: string, x: number) =>
      cell(x, {
        filename: `fx (${name}).ase`,
        duration: 9,
        spriteSourceSize: { x: x * 2, y: 0 },
        sourceSize: { w: 48, h: 16 },
      });
    const sheet = picture(32, 16);
    const art = await playable({ 'fx.png': sheet, 'fx.json': { frames: [layer('left', 0), layer('right', 16)] } });
    const [mask, drawn] = [pngMask('fx.png', sheet)!, spriteOf(art, 0, { width: 32, height: 16 })];
    expect(drawn.quad).toMatchObject({ left: -0.24, width: expect.closeTo(0.48) });
    expect([-0.16, 0, 0.16].map((x) => alphaAt(mask, drawn, x, 0))).toEqual([1, 0, 1]);
  });
});

test('a sheet that was packed smaller measures as it was drawn, unless Unity gives its size', async () => {
  const widthOf = async (files: Files) =>
    spriteOf(await playable({ 'fx.png': strip, ...files }), 0, { width: 64, height: 16 }).quad.width;
  const half = { 'fx.json': { frames: [cell(0)], meta: { scale: '0.5' } } };
  expect(await widthOf(half)).toBe(0.32);
  expect(await widthOf({ 'fx.json': { textures: [{ scale: 2, frames: [cell(0)] }] } })).toBe(0.08);
  expect(await widthOf({ ...half, 'fx.png.meta': meta(1) })).toBe(0.5);
});

const sprite = (name: string, y: number, alignment: number) => `    - serializedVersion: 2
      name: ${name}
      rect: {serializedVersion: 2, x: 0, y: ${y}, width: 16, height: 8}
      alignment: ${alignment}
      pivot: {x: .25, y: -1e-1}
      internalID: -9876543210987654321
      indices: 
`;
const meta = (mode: number) => `fileFormatVersion: 2
guid: 0000000000000000e000000000000000
TextureImporter:
  textureSettings:
    filterMode: ${mode === 2 ? 0 : -1}
  spriteMode: ${mode}
  alignment: 4
  spritePivot: {x: 0.3, y: 0.3}
  spritePixelsToUnits: 32
  spriteSheet:
    sprites:
${sprite('"\\uBD88_10"', 0, 9)}${sprite('"\\uBD88_2"', 8, 7)}    nameFileIdTable:
      a: 1
      a: 2
`;

describe('a Unity .meta', () => {
  test.for([
    ['as saved', meta(2)],
    ['with a BOM and CRLF', `\uFEFF${meta(2).replaceAll('\n', '\r\n')}`],
  ] as const)('has rects from the bottom left, %s', async ([, text]) => {
    expect(await read({ 'fx.png': strip, 'fx.png.meta': text })).toEqual({
      images: ['fx.png'],
      pixelsPerUnit: 32,
      smooth: false,
      pivot: [0.5, 0],
      frames: [{ rect: [0, 0, 16, 8] }, { rect: [0, 8, 16, 8], pivot: [0.25, -0.1] }],
    });
  });

  test('of single sprites ignores old slices, and sets a whole sequence', async () => {
    const art = await read({
      'a1.png': strip,
      'a1.png.meta': meta(1),
      'a2.png': strip,
      'a2.png.meta': meta(1),
      'a3.png': strip,
    });
    expect(art).toEqual({ images: ['a1.png', 'a2.png', 'a3.png'], pixelsPerUnit: 32, smooth: true, pivot: [0, 0.5] });
  });
});

const endless = (side: number) => Buffer.concat([png(side, side), Buffer.alloc(4), strip.subarray(-12)]);

test.for<[Files, string]>([
  [{ 'fx.png': strip.subarray(0, -20) }, 'fx.png is damaged'],
  [{ 'a1.png': strip, 'a2.png': Buffer.from(strip).fill(7, 60, 70) }, 'a2.png is damaged'],
  [{ 'fx.png': 'words' }, 'fx.png: It is not a PNG'],
  [{ 'fx.png': png(16_385, 1) }, 'the limit is 16,384 px'],
  [{ 'a.png': endless(12_000), 'b.png': endless(12_000) }, 'more pixels than the limit'],
  [{ 'fx.prefab': 'x' }, 'fx.prefab: Art is made of images'],
  [{ 'fx.png.meta': meta(2) }, 'It only describes fx.png'],
  [{ 'fx.json': { frames: [cell(0)], meta: { image: 'sheet.png' } } }, 'It only describes sheet.png'],
  [{ 'fx.png': strip, 'fx.json': '{\n"frames": [' }, 'fx.json: line 2'],
  [{ 'fx.png': strip, 'fx.json': { name: 'x' } }, 'not a sheet’s JSON'],
  [{ 'fx.png': strip, 'fx.json': { frames: [] } }, 'It has no frames'],
  [{ 'fx.png': strip, 'fx.json': { frames: [cell(0), { frame: { x: 0 } }] } }, 'fx.json: frames.1.frame.y'],
  [{ 'fx.png': strip, 'fx.json': { frames: { far: cell(60) } } }, '“far” reaches outside fx.png (64×16 px)'],
  [{ 'fx.png': strip, 'fx.json': { frames: [cell(0)], meta: { scale: 'half' } } }, 'fx.json: meta.scale'],
  [
    {
      'a.png': strip,
      'a.json': { frames: [cell(0)] },
      'b.png': strip,
      'b.json': { frames: [cell(0)], meta: { scale: 2 } },
    },
    'b.json: It was exported at another scale',
  ],
  [
    {
      'fx.png': strip,
      'fx.json': { frames: { 'x (a).ase': cell(0, { duration: 1 }), 'x (b).ase': cell(60, { duration: 1 }) } },
    },
    'reaches outside fx.png',
  ],
  [{ 'fx.png': strip, 'fx.png.meta': 'folderAsset: yes' }, 'no TextureImporter'],
  [{ 'fx.png': strip, 'fx.png.meta': meta(2).replace('32', 'many') }, 'spritePixelsToUnits'],
])('a bad drop says what is wrong (%#)', async ([files, words]) => {
  await expect(read(files)).rejects.toThrow(words);
});

test.for([
  ['grey with alpha', { channels: 2, data: Uint8Array.of(9, 0, 9, 128) }, [0, 128]],
  ['16 bits', { channels: 2, depth: 16, data: Uint16Array.of(9, 0xff00, 9, 0x00ff) }, [255, 0]],
  ['no alpha', { channels: 3, data: new Uint8Array(6) }, [255, 255]],
  [
    'a packed palette',
    {
      channels: 1,
      depth: 2,
      data: Uint8Array.of(0b01_00_0000),
      palette: [
        [0, 0, 0, 0],
        [9, 9, 9, 200],
      ],
    },
    [200, 0],
  ],
] as [string, Omit<Parameters<typeof encode>[0], 'width' | 'height'>, number[]][])(
  'the alpha of a PNG of %s',
  ([, image, alpha]) => {
    expect([...pngMask('a.png', encode({ width: 2, height: 1, ...image }))!.alpha]).toEqual(alpha);
  },
);

const sprites = fileURLToPath(new URL('../../../../../../shared/sprites', import.meta.url));

test.skipIf(!existsSync(sprites))('sheets as teams export them', async () => {
  const sheet = (name: string) =>
    playable(
      Object.fromEntries(
        ['png', 'json'].map((end) => [`${name}.${end}`, readFileSync(join(sprites, `${name}.${end}`))]),
      ),
    );
  expect(cellsShown(await sheet('gap'), 32)).toBe('0 _ 1 | 2 3 4');
  expect(cellsShown(await sheet('layers'), 32)).toBe('0+3 1+4 2+5');
  for (const name of ['full', 'half'])
    expect(spriteOf(await sheet(name), 0, { width: 0, height: 0 }).quad).toEqual({
      left: -1.28,
      top: 1.28,
      width: 2.56,
      height: 2.56,
    });
});

const corpus = fileURLToPath(new URL('../../../../../../shared/corpus/fx', import.meta.url));

describe.skipIf(!existsSync(corpus))('public effects', () => {
  const filesLike = (start: string): Record<string, Buffer> =>
    Object.fromEntries(
      readdirSync(corpus, { recursive: true, withFileTypes: true })
        .filter((file) => file.isFile() && file.name.startsWith(start))
        .map(({ name, parentPath }) => [name, readFileSync(join(parentPath, name))]),
    );

  test.for([
    ['Cloud_Poof', 8],
    ['Magical_Orbs', 4],
    ['ExplosiveGuy', 4],
    ['explosion', 4],
  ] as const)('%s is cut by its alpha alone', async ([start, columns]) => {
    const [, bytes] = Object.entries(filesLike(start)).find(([name]) => name.endsWith('.png'))!;
    expect((await read({ 'fx.png': bytes })).grid).toMatchObject({ columns, rows: 1 });
  });

  test('their metadata is read', async () => {
    const frames = (side: number) => [0, 1, 2, 3].map((at) => ({ rect: [at * side, 0, side, side] }));
    expect(await read(filesLike('explosion'))).toEqual({
      images: ['explosion.png'],
      frames: frames(16),
      frameRate: 13.3334,
    });
    expect(await read(filesLike('ExplosiveGuy'))).toMatchObject({
      frames: frames(24),
      pixelsPerUnit: 48,
      pivot: [0.5, 0],
      smooth: false,
    });
  });
});
