import { describe, expect, test } from 'vitest';
import { printJson } from '#shared/base/json/print';
import type { JsonObject } from '#shared/base/json/value';
import { verbatim } from '#shared/base/text';
import { checkArt, judgedImages } from '#shared/checks/stage-art';
import { stageValues } from '#shared/checks/stage-values';
import { readSchema } from '#shared/schema/schema';
import { pngMask } from '#shared/stage/art/png-mask';
import { setArtValue, setPivot } from '#shared/stage/art/put-art';
import { describeStageChange, revertStageValue, stageChangeOf } from '#shared/stage/stage-change';
import { stageOf } from '#shared/stage/stage-files';
import { recordHistory, withStageHistory } from '#shared/transfer/git/history';
import { collisionsOf, mergeFile } from '#shared/transfer/git/merge-file';
import { textOf } from '#shared/workspace/workspace';
import { discs } from '../../../../support/pictures';
import { having, headOf, run, sample } from '../../support';

const file = 'stage/skills/A_Laser.json';
const images = ['art/beam.png'];
const bare = having(
  Object.fromEntries([...sample.files.keys()].filter((path) => path.startsWith('stage/')).map((path) => [path, null])),
);
const staged = (document: JsonObject | string, path = file) => ({
  ...having({ [path]: document }, bare),
  art: new Set(images),
});
const withHit = (art: JsonObject) => staged({ art: { hit: { images, ...art } } });
const hitOf = (workspace: typeof sample) => stageOf(workspace, 'A_Laser').art.hit;

describe('editing art', () => {
  test('frames with their own pivots move with the pivot', () => {
    const frames = [{ rect: [0, 0, 8, 8] }, { rect: [8, 0, 8, 8], pivot: [0.6, 0.5] }];
    const art = hitOf(run(setPivot('A_Laser', 'hit', [0, 0.25]), withHit({ frames })));
    expect([art?.pivot, art?.frames?.[1]?.pivot]).toEqual([
      [0, 0.25],
      [0.1, 0.25],
    ]);
  });
});

describe('problems', () => {
  test.for<[JsonObject, string, string]>([
    [{ preview: { tickShare: -1 } }, 'invalid-value', "A tick's share"],
    [{ art: { hit: { images, frameRate: 0 } } }, 'invalid-value', 'Hit art · Frame rate'],
    [{ art: { hit: { images: ['../x.png'] } } }, 'invalid-value', 'images.0'],
    [{ art: { hit: { images, clip: 'gone' } } }, 'invalid-value', 'no such image, frame or animation'],
    [{ art: { dot: { images: ['art/a.png', 'art/b.png'] } } }, 'missing-art', 'art/a.png and 1 more'],
  ])('a bad value is named (%#)', ([document, rule, words]) => {
    expect(stageValues(staged(document))).toMatchObject([
      { rule, file, id: 'A_Laser', message: { en: expect.stringContaining(words) } },
    ]);
  });

  test('the settings, and a file of no skill', () => {
    expect(stageValues(staged('{\n"frameRate": 0}', 'stage/settings.json'))).toMatchObject([
      { rule: 'invalid-value', line: 2 },
    ]);
    expect(stageValues(staged({}, 'stage/skills/A99.json'))).toMatchObject([
      { rule: 'unused-stage-file', stageTab: undefined },
    ]);
  });

  // Three drawn cells and an empty one, each for 10 frames. The laser hits on 10, 20 … 70.
  const decoded = new Map([['art/beam.png', { mask: pngMask('beam.png', discs(4, 1, 16, 3))! }]]);
  const sheet = { grid: { columns: 4, rows: 1 }, frameRate: 6 };
  const found = (art: JsonObject) => checkArt(withHit({ ...sheet, ...art }), decoded).map(({ message }) => message.en);

  test('a hit on an empty frame, or after the art is over, is flagged', () => {
    expect(found({})).toEqual([expect.stringContaining('on frames 30, 40, 50, 60, 70 with no visible effect')]);
    expect(found({ loop: true })).toEqual([expect.stringContaining('on frames 30, 70 with')]);
    expect(found({ loop: true, grid: { ...sheet.grid, count: 3 } })).toEqual([]);
  });

  test('stand-in art is never judged, nor art that is not decoded', () => {
    expect(found({ standIn: true })).toEqual([]);
    expect([true, false].map((standIn) => judgedImages(withHit({ standIn })))).toEqual([[], images]);
    expect(checkArt(withHit(sheet), new Map())).toEqual([]);
    expect(checkArt(withHit(sheet), new Map([['art/beam.png', { fault: verbatim('x') }]]))).toMatchObject([
      { rule: 'unreadable-art' },
    ]);
  });
});

describe('changes', () => {
  test('are told by skill and field, and taken back one by one', () => {
    const committed = staged('{ "art": { "hit": { "images": ["art/beam.png"], "loop": true } } } // tuned\n');
    let working = run(
      setArtValue('A_Laser', 'hit', 'loop', undefined),
      run(setArtValue('A_Laser', 'hit', 'frameRate', 30), committed),
    );
    const change = stageChangeOf(file, textOf(committed, file), textOf(working, file))!;
    expect(describeStageChange(working, change, 'en')).toMatch(
      / \(stage\): Hit art · Frame rate 24 → 30, Hit art · Loop on → off$/,
    );
    working = run(revertStageValue(headOf(committed), change, ['art', 'hit', 'loop']), working);
    expect(hitOf(working)).toMatchObject({ loop: true, frameRate: 30 });
    working = run(revertStageValue(headOf(committed), change, ['art', 'hit', 'frameRate']), working);
    expect(textOf(working, file)).toBe(textOf(committed, file));
  });

  test("join the skill's history by date, apart from the commit that made the skill", () => {
    const revision = (day: number, path: string, ...texts: (string | null)[]) => {
      const [before = null, after = null] = texts.map((text) => (text === null ? null : { path, text }));
      return { stamp: `day ${day}`, author: '', subject: '', date: `2024-06-0${day}T09:00:00+09:00`, before, after };
    };
    const skill = (day: number, from: string | null, name: string) =>
      revision(day, 'skills/A_Laser.json', from && printJson({ name: from }), printJson({ name }));
    const range = (value: number) => printJson({ preview: { range: value } });
    const own = recordHistory(readSchema(undefined), 'skills', 'A_Laser', [skill(3, 'a', 'b'), skill(1, null, 'a')]);
    const ofStage = [
      revision(4, file, range(2), range(3)),
      revision(2, file, range(1), range(2)),
      revision(1, file, null, range(1)),
    ];
    expect(withStageHistory(own, file, ofStage).map((item) => item.revision.stamp)).toEqual([
      'day 4',
      'day 3',
      'day 2',
      'day 1',
    ]);
  });

  const divergence = (...versions: (JsonObject | null)[]) => {
    const [base = null, mine = null, theirs = null] = versions.map((version) => version && printJson(version));
    return { path: file, base, mine, theirs };
  };
  const hit = (more = {}) => ({ art: { hit: { images, ...more } } });
  const preview = { preview: { range: 3 } };

  test.for<[string, (JsonObject | null)[], JsonObject]>([
    ['both began the file', [null, hit(), preview], { ...hit(), ...preview }],
    ['one emptied it', [hit(), null, { ...hit(), ...preview }], preview],
    [
      'one removed the only slot',
      [hit(), null, { art: { ...hit().art, dot: { images } } }],
      { art: { dot: { images } } },
    ],
    ['each tuned one slot', [hit(), hit({ loop: true }), hit({ frameRate: 9 })], hit({ loop: true, frameRate: 9 })],
  ])('merge where %s', ([, versions, merged]) => {
    expect(collisionsOf(divergence(...versions))).toEqual([]);
    expect(JSON.parse(mergeFile(divergence(...versions), () => 'mine')!)).toEqual(merged);
  });

  test("one's grid is never laid over the other's new image", () => {
    const replaced = hit({ images: ['art/new.png'] });
    const both = divergence(hit(), replaced, hit({ grid: { columns: 2, rows: 2 } }));
    expect(collisionsOf(both)).toMatchObject([{ path: ['art', 'hit'] }]);
    expect(JSON.parse(mergeFile(both, () => 'mine')!)).toEqual(replaced);
  });
});
