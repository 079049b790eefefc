import fc from 'fast-check';
import { expect, test } from 'vitest';
import { gameDataOf } from '#shared/battle/data';
import { setupSchema } from '#shared/battle/setup';
import { heroHp } from '#shared/battle/start';
import { csvOf } from '#shared/lab/csv';
import { decksOf } from '#shared/lab/matchup';
import { pairOf, studyOf } from '#shared/lab/study';
import { StudyRunner, WorkerChannel } from '#shared/lab/study-runner';
import { cardsOf, comparisonOf, outliersOf, studyFiguresOf, triggersOf } from '#shared/lab/summary';
import { mergeSums, noSums } from '#shared/lab/sums';
import { verdictOf } from '#shared/lab/wording';
import { jobOf, newRequestHandler } from '#shared/lab/worker-requests';
import { entriesOf } from '#shared/workspace/workspace';
import { laneStarter } from '../../../support/lane-starter';
import { replacing, sample, seeded } from '../support';
import { armOf, openedBattle, play } from './support';

const method = { policy: 'greedy', seed: 1 } as const;
const strike = 'cards/warrior/warrior_strike.json';
const buffed = replacing(strike, '1d6+2', '2d6+2');
const compare = (before = sample, after = sample, runs = 250, isFinal = true) => {
  const [was, is] = play(pairOf(armOf('dragons_peak', before), armOf('dragons_peak', after)), runs);
  return comparisonOf(was!, is!, isFinal);
};

test('the starter fight agrees with the hard-coded one, and its damage adds up to the monster', () => {
  const [sums] = play(
    [{ data: gameDataOf(sample), setup: setupSchema.parse(laneStarter), detailed: true }],
    5000,
    'random',
  );
  const figures = studyFiguresOf(sums!);
  for (const [measure, mean] of [
    ['plays', 14.41],
    ['turns', 5.43],
    ['hpLeft', 67.6],
    ['winRate', 1],
  ] as const) {
    expect(figures[measure].low, measure).toBeLessThanOrEqual(mean);
    expect(figures[measure].high, measure).toBeGreaterThanOrEqual(mean);
  }
  const total = (what: 'damage' | 'played') => cardsOf(sums!).reduce((sum, card) => sum + card[what].value, 0);
  expect([total('damage'), total('played')]).toEqual([expect.closeTo(44), expect.closeTo(figures.plays.value)]);
});

test('an unchanged workspace shows no difference, and a real buff or nerf shows one', () => {
  const [unchanged, buff] = [compare(sample, sample, 50), compare(sample, buffed)];
  expect([unchanged.identical, verdictOf(unchanged).en]).toEqual([true, 'no detectable difference']);
  expect(verdictOf(compare(sample, buffed, 12, false)).en).toBe('no detectable difference so far');
  const { changes, before, after } = buff;
  expect(changes.winRate).toMatchObject({
    detectable: true,
    value: expect.closeTo(after.winRate.value - before.winRate.value),
  });
  expect(changes.winRate.low).toBeGreaterThan(0);
  expect(verdictOf(buff).en).toMatch(/^win rate \d+% → \d+% \(±\d\), HP left/);
  expect(compare(buffed, sample).changes.winRate.high).toBeCloseTo(-changes.winRate.low);
});

test('the sums do not depend on how the seeds are cut or in what order they come back', () => {
  const study = studyOf(method, pairOf(armOf('goblin_ambush'), { ...armOf('goblin_ambush', buffed), detailed: true }));
  const whole = noSums();
  mergeSums(whole, jobOf(study)(0, 12)[1]!);
  fc.assert(
    fc.property(fc.uniqueArray(fc.integer({ min: 1, max: 11 })), (cuts) => {
      const sums = noSums();
      for (const from of [...cuts, 0]) {
        const to = Math.min(12, ...cuts.filter((cut) => cut > from));
        mergeSums(sums, jobOf(study)(from, to - from)[1]!);
      }
      expect(sums).toEqual(whole);
    }),
    seeded(3),
  );
});

test('a study that is stopped and taken up on more workers ends the same, and a failed worker fails it', async () => {
  const study = studyOf(method, [armOf('raiding_party')]);
  const newLine = (): WorkerChannel => {
    const work = newRequestHandler();
    const line: WorkerChannel = new WorkerChannel((order) =>
      queueMicrotask(() => line.receive(structuredClone(work(structuredClone(order))))),
    );
    return line;
  };
  const progress = new StudyRunner(study);
  await progress.runOn([newLine()], 200, { isStopped: () => progress.done > 2 });
  expect(progress.done).toBeLessThan(200);
  await progress.runOn([newLine(), newLine(), newLine()], 200);
  expect(progress.sums).toEqual(jobOf(study)(0, 200));

  const broken: WorkerChannel = new WorkerChannel(() => broken.fail(new Error('gone')));
  await expect(new StudyRunner(study).runOn([broken], 5)).rejects.toThrow('gone');
});

test('neighbouring seeds share no battle', () => {
  const seeds = [1, 2, -1].flatMap((seed) => outliersOf(play([armOf('goblin_scout')], 1, 'greedy', seed)[0]!)[0]!.seed);
  expect(seeds).toEqual([1e9, 2e9, 8_999_999e9]);
});

test('narrowing the data changes no battle of the sample, and an edit that no battle reads leaves the study equal', () => {
  const arms = entriesOf(sample, 'encounters').flatMap(({ id }, index) =>
    decksOf(sample).map(({ key }) => ({
      ...armOf(id, sample, { deck: key, preset: index % 3 === 2 ? 'shipped' : 'designed' }),
      detailed: true,
    })),
  );
  expect(play(arms, 1)).toEqual(jobOf({ ...method, arms })(0, 1));

  const studyIn = (workspace = sample) => JSON.stringify(studyOf(method, [armOf('dragons_peak', workspace)]));
  expect(
    studyIn(replacing(strike, '"Strike"', '"Whack"', replacing('cards/mage/mage_fireball.json', '1d6', '9d6'))),
  ).toBe(studyIn());
  expect(studyIn(buffed)).not.toBe(studyIn());
});

test.each(['greedy', 'random'] as const)('an outlier of the %s policy replays as that very battle', (policy) => {
  const arm = armOf('dragons_lair', sample, { deck: 'decks/summon' });
  const outliers = outliersOf(play([arm], 12, policy)[0]!);
  expect(outliers.length).toBeGreaterThan(2);
  for (const { kind, seed, value } of outliers) {
    const battle = openedBattle(arm, seed, policy);
    const found = /Win|Defeat/.test(kind) ? battle.heroTurns : kind === 'mostPlays' ? battle.heroPlays : heroHp(battle);
    expect(found, kind).toBe(value);
    if (/Win|Defeat/.test(kind)) expect(battle.result).toBe(/Win/.test(kind) ? 'victory' : 'defeat');
  }
});

test('a combo that never fires is listed, and unfinished, broken and endless things are flagged', () => {
  const fired = triggersOf(play([{ ...armOf('dragons_lair'), detailed: true }], 20)[0]!).filter(
    ({ kind }) => kind === 'classCombos',
  );
  expect([fired.length, fired.filter(({ times }) => times.value === 0).length]).toEqual([3, 1]);

  const unfinished = replacing(strike, '"effects": [', '"effects": [{ "type": "NEEDS_CODE", "text": "Bleed" },');
  const flawed = replacing('cards/warrior/warrior_cleave.json', '"cost": ', '"cost": -', unfinished);
  expect(play([armOf('goblin_scout', flawed)], 1)[0]!.cautions).toMatchObject({
    needsCode: ['warrior_strike'],
    brokenCards: ['warrior_cleave'],
  });

  const units = ['warrior', 'goblin'].map((id) => ({ id, unit: id, deck: [], intents: [] }));
  const [endless] = play([{ data: gameDataOf(sample), setup: setupSchema.parse({ mode: 'lane', units }) }], 2);
  expect([studyFiguresOf(endless!).winRate.value, endless!.turns.stopped.get(250)?.count]).toEqual([0, 2]);
});

test('in CSV, names stay text and numbers stay numbers', () => {
  const study = studyOf(method, pairOf(armOf('dragons_peak', buffed), { ...armOf('dragons_peak'), detailed: true }));
  const csv = csvOf(study, jobOf(study)(0, 40), ['=1+1', '3-4'], () => '@"베기", 강');
  expect(csv).toMatch(
    /^\ufeffvariant,measure,kind,id,name,value,low,high,runs,preset,policy,seed,needsCode\r\n'=1\+1,winRate,,,,[\d.,]+,40,designed,greedy,1,\r\n/,
  );
  expect(csv).toMatch(/\n'3-4,hpLeftChange,,,,-\d/);
  expect(csv).toContain(`\n'3-4,damage,cards,warrior_strike,"'@""베기"", 강",`);
});
