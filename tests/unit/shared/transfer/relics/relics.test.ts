import fc from 'fast-check';
import { expect, test } from 'vitest';
import { Failure } from '#shared/base/failure';
import { importReading } from '#shared/transfer/import/apply';
import { planImport } from '#shared/transfer/import/plan';
import { writeDesignDocument } from '#shared/transfer/markdown/write';
import { isRelicsFile, readRelics } from '#shared/transfer/relics/read';
import { writeRelics } from '#shared/transfer/relics/write';
import { exportOver } from '#shared/transfer/sync/export';
import { openRelics, relicsProject } from '#shared/transfer/sync/relics';
import { assign } from '#shared/workspace/commands/assign';
import { entriesOf, openWorkspace, textOf } from '#shared/workspace/workspace';
import { awkwardText, mutationsOf } from '../../../../support/awkward';
import { filesIn, refusal, replacing, run, sample, seeded } from '../../support';
import { empty, lines } from '../markdown/support';

const file = textOf(sample, 'relics.json') ?? '';

function imported(content: string, workspace = empty) {
  const reading = readRelics('game.json', content, workspace);
  const { notUnderstood, notes } = planImport(workspace, reading);
  return { after: run(importReading(reading), workspace), refused: lines(notUnderstood), notes: lines(notes) };
}

test("the game's file goes in and comes out byte for byte, however it was saved", () => {
  const saved = `\uFEFF// Relics\r\n${file.replaceAll('\n', '\r\n').replace('"goldIdol"]', '"goldIdol",]')}`;
  for (const content of [file, saved]) {
    const { after, refused, notes } = imported(content);
    expect([isRelicsFile(content), writeRelics(after), refused, notes]).toEqual([true, file, [], []]);
    expect(importReading(readRelics('game.json', content, after))(after)).toEqual([]);
  }
  expect(writeRelics(replacing('relics.json', '"value": 6', '"value": 6 /* was 5 */'))).toBe(file);
});

test('any relics come back equal, with the pool in its order', () => {
  const relic = fc.record({
    name: awkwardText,
    desc: awkwardText,
    hook: fc.constantFrom('combatStart', 'cardPlayed'),
    effect: fc.constantFrom('block', 'gold'),
    value: fc.integer({ min: -2, max: 2 }),
  });
  const ids = ['end', 'a-b', '강철', '__proto__'];
  const relics = fc.tuple(...ids.map((id) => fc.tuple(fc.constant(id), relic))).map((all) => Object.fromEntries(all));
  fc.assert(
    fc.property(
      fc.record({ relics, startingRelic: fc.constantFrom('', ...ids), relicPool: fc.shuffledSubarray(ids) }),
      (document) => {
        const content = JSON.stringify(document);
        expect(JSON.parse(writeRelics(imported(content).after))).toEqual(JSON.parse(content));
      },
    ),
    seeded(100),
  );
});

test('a new starting relic and a smaller pool replace the old', () => {
  const changed = file.replace('"startingRelic": "ironHeart"', '"startingRelic": "vampire"').replace('"vampire", ', '');
  expect(writeRelics(imported(changed, sample).after)).toBe(changed);
});

test('what cannot go in is named by its line, and the rest goes in', () => {
  const { after, refused, notes } = imported(
    file
      .replace('"turnStart"', '"never"')
      .replace('"effect": "healOnAttack", ', '')
      .replace('"value": 10', '"value": 10, "icon": "a.png"')
      .replace('"goldIdol"]', '"goldIdol", "goldIdol", "gone"]'),
  );
  expect(entriesOf(after, 'relics').map(({ id }) => id)).toEqual(['ironHeart', 'goldIdol']);
  expect(refused.toSorted()).toEqual([
    expect.stringMatching(/^4: Hook/),
    '5: The relic "vampire" lacks effect.',
    '9: The file has no relic "gone".',
  ]);
  expect(notes.toSorted()).toEqual(['6: The key "icon" was passed over.', expect.stringMatching(/^9: .*repeats/)]);
  expect(refusal(() => imported(file.slice(0, 60)))).toMatch(/^game.json:3: /);
});

test('a damaged file gives relics or a message', () => {
  fc.assert(
    fc.property(mutationsOf(file), (damaged) => {
      try {
        expect(entriesOf(imported(damaged).after, 'relics').flatMap(({ faults }) => faults)).toEqual([]);
      } catch (error) {
        if (!(error instanceof Failure)) throw error;
      }
    }),
    seeded(200),
  );
});

test('a dismissed finding stays out of the game’s file', () => {
  const noted = replacing('relics.json', '"hook"', '"dismissed": { "stale-text": "On purpose" }, "hook"');
  expect(writeRelics(noted)).toBe(file);
});

test('a broken relic is named, and neither its fault nor a made-up value goes to the game', () => {
  const written = (from: string, to: string) => () => writeRelics(replacing('relics.json', from, to));
  expect(written('"value": 6', '"value": "many"')).toThrow(/Nothing was exported.*\n강철 심장: Value: /);
  expect(written('"hook": "combatStart",', '')).toThrow('강철 심장: Hook: A value is required.');
});

const drawing = (workspace: typeof sample, id: string) =>
  run((current) => assign(current, 'relics', id, ['abilities=when turn starts: DRAW 7']), workspace);

function exportedOver(workspace: typeof sample, content: string) {
  const { files, broken } = exportOver(relicsProject(workspace, openRelics('game.json', content), 'game.json'), {
    records: {},
    undecided: [],
  });
  return { content: String(files.at(-1)?.content ?? content), broken: broken?.map(({ en }) => en) };
}

test('a relic with abilities is named where the game would play its hook instead', () => {
  const edited = drawing(sample, 'ironHeart');
  expect(() => writeRelics(edited)).toThrow('강철 심장: it has abilities');
  expect(exportedOver(edited, file)).toEqual({ content: file, broken: [expect.stringContaining('it has abilities')] });
  expect(writeDesignDocument(edited, 'en').content).toContain('when turn starts: DRAW 7');
});

test('a game without hooks gets its abilities, in a new file and in its own, and no made-up hook', () => {
  const game = openWorkspace(filesIn('data/deckbuilder'));
  const edited = drawing(game, entriesOf(game, 'relics')[0]!.id);
  expect(writeRelics(edited)).not.toContain('"hook"');
  for (const old of [writeRelics(game), '{ "relics": {} }']) {
    const { content } = exportedOver(edited, old);
    expect([content.includes('"amount": 7'), content.includes('"hook"')]).toEqual([true, false]);
  }
});
