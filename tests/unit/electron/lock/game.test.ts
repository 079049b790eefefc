import { cpSync, renameSync } from 'node:fs';
import { join } from 'node:path';
import { describe, expect, it, vi } from 'vitest';
import { gameCode } from '#shared/lock/game-code';
import { logOf } from '#shared/lock/log';
import { proposalReport } from '#shared/lock/report/report';
import { changesOfPlan } from '#shared/transfer/import/apply';
import { planImport } from '#shared/transfer/import/plan';
import { syncText } from '#shared/transfer/sync/messages';
import { gameEditsOf } from '../../../../electron/cli/sot/game-edits';
import { gameProblems, lookAtGame } from '../../../../electron/services/game/scan';
import { consented } from '../../../../electron/services/git/repository';
import { linkOf } from '../../../../electron/services/links/links';
import { writeUpdate } from '../../../../electron/services/sync/pushes';
import { readSources, type Source } from '../../../../electron/services/transfer/read-sources';
import { sotExport } from '../../../../electron/services/transfer/sot';
import { fileOnDisk, folderOnDisk } from '../../../../electron/services/transfer/sources';
import { unityExport } from '../../../../electron/services/transfer/unity';
import { Store } from '../../../../electron/services/workspace/store';
import { failure } from '../../../support/host';
import { assetOf, assetText, dataScript, debugScript, effector, UnityProject } from '../../../support/unity';
import { damage, edit, enrolledSample, fireball, lockedSample, newSkill, type Locked } from './support';

const a02 = assetOf('A02');

/** A workspace and a game beside it, with the services called in this process. */
function beside(locked: Locked) {
  const { root, sandbox } = locked;
  const game = new UnityProject(join(root, '..', '으스스 마을'), sandbox.childEnv());
  const workspace = () => new Store(root).skillsAndLog();

  async function take(...sources: Source[]) {
    const [store, before] = [new Store(root), await workspace()];
    const { reading, takeSkills, afterwards } = await readSources(sources, { workspace: before, root, mapping: {} });
    const [summary] = await takeSkills(store, { dryRun: false, commit: locked.act });
    await store.write(({ save }) => save(changesOfPlan(planImport(before, reading))));
    await afterwards(before);
    return { ...summary, id: summary?.id ?? '', remarks: reading.notUnderstood.map(({ cause }) => cause.en) };
  }

  return {
    locked,
    game,
    workspace,
    take,
    takeProject: () => take({ ...folderOnDisk(game.folder), name: 'game' }),
    problems: async () =>
      (await gameProblems(root, await workspace(), consented)).map(
        ({ severity, rule, message }) => `${severity} ${rule} ${message.en}`,
      ),
    progress: async (id: string) => (await lookAtGame(root, await workspace(), consented)).seen?.progress[id],
    async push(...agreed: string[]) {
      const context = {
        workspace: await workspace(),
        root,
        language: 'en',
        stamps: () => Promise.resolve({}),
        trusts: consented,
      } as const;
      const update = await unityExport.update(folderOnDisk(game.folder), context);
      const written = await writeUpdate(root, game.folder, update, new Set(agreed));
      return { written: written.map(({ path }) => path), skipped: update.skipped?.map(({ en }) => en), update };
    },
  };
}

async function linked() {
  const pair = beside(await enrolledSample());
  await pair.locked.decide((await pair.takeProject()).id);
  return pair;
}

const saying = (...patterns: RegExp[]) => patterns.map((pattern): unknown => expect.stringMatching(pattern));

describe('importing', () => {
  it('makes a project the baseline of a workspace without skills, scripts and all', async () => {
    const locked = lockedSample();
    for (const folder of ['skills', 'sot']) locked.remove(folder);
    const { game, takeProject, problems } = beside(locked);
    game.replace(assetOf('A04'), 'HitFxScale: 0.2', 'HitFxScale: 0.200000003');
    expect(await takeProject()).toMatchObject({ outcome: 'baseline', changes: { length: 14 }, remarks: [] });
    expect(JSON.parse(locked.read('skills/A04.json'))).toMatchObject({
      name: '불꽃',
      kind: 'melee',
      fields: { HitFxScale: 0.2 },
    });
    expect(JSON.parse(locked.read('skills/A10.json'))).toMatchObject({ kind: 'clone', fields: { CastFxPrefab: null } });
    expect(locked.read('skills/A_Laser.json')).not.toContain('DotInterval');
    expect(JSON.parse(locked.read('cardwright.json'))).toMatchObject({ links: { unity: '../으스스 마을' } });
    expect([await locked.errors(), await problems(), (await takeProject()).outcome]).toEqual(['', [], 'unchanged']);
    game.replace(effector, '1f', '2f');
    expect(await problems()).toEqual(saying(/^error game-drift .*Projectile.cs was changed/));
  });

  it('takes a value that an asset leaves out from the script, and writes it only where that differs', async () => {
    const locked = lockedSample();
    for (const folder of ['skills', 'sot']) locked.remove(folder);
    const { game, takeProject, problems, push } = beside(locked);
    game.write(a02, game.read(a02).replace(/ {2}(?:BaseCooldown|HitboxSize): .*\n/g, ''));
    await takeProject();
    expect(JSON.parse(locked.read(fireball))).toMatchObject({ fields: { BaseCooldown: 1.5, HitboxSize: [1, 1] } });
    expect([await problems(), (await push()).written]).toEqual([[], []]);
    game.replace(dataScript, 'new Vector2(1, 1)', 'Vector2.up');
    expect(await problems()).toEqual(saying(/^error game-drift .*HitboxSize/));
    await push(a02);
    expect(game.read(a02)).toMatch(/\n {2}HitboxSize: \{x: 1, y: 1\}\n$/);
  });

  it('takes a value that an asset leaves out from the script’s base classes', async () => {
    const locked = lockedSample();
    for (const folder of ['skills', 'sot']) locked.remove(folder);
    const { game, takeProject, problems } = beside(locked);
    game.write(a02, game.read(a02).replace(/ {2}(?:BaseCooldown|HitboxSize): .*\n/g, ''));
    game.write(dataScript, 'public class ActiveSkillData : SkillData { public int BaseDamage; }');
    game.write('Assets/SkillData.cs', 'public class SkillData : Timed { public Vector2 HitboxSize = new(3, 4); }');
    game.write('Assets/Bases.cs', 'public class Timed : ScriptableObject { public float BaseCooldown = 2.5f; }');
    await takeProject();
    expect(JSON.parse(locked.read(fireball))).toMatchObject({ fields: { BaseCooldown: 2.5, HitboxSize: [3, 4] } });
    expect(await problems()).toEqual([]);
    game.replace('Assets/Bases.cs', '2.5f', '4f');
    expect(await problems()).toEqual(saying(/^error game-drift .*BaseCooldown/));
  });

  it('takes nothing from another game that happens to have a BaseDamage, and points to opening it', async () => {
    const { game, takeProject } = beside(lockedSample());
    game.remove('Assets/Resources');
    game.write('Assets/Sword1.asset', assetText('Sword1', { BaseDamage: 3, Price: 10, Weight: 2 }));
    await expect(takeProject()).rejects.toMatchObject(failure('invalid', 'Open a game'));
  });

  it('proposes only true differences, once, and takes in the rest of what it is given', async () => {
    const { locked, game, take } = beside(await enrolledSample());
    game.replace(a02, 'BaseDamage: 12', 'BaseDamage: 13');
    game.replace(a02, 'HitFxScale: 0.5', 'HitFxScale: 0.50000001');
    game.replace(assetOf('A03'), 'BaseDamage: 3', 'BaseDamage: lots');
    game.write('renamed.asset', assetText('A20_Gust', { Category: 2, BaseDamage: 1 }));
    game.write(assetOf('A05'), game.read(assetOf('A05')).replace(/(?<=HitboxSize: \{x)[^]*/, ''));
    const files = () =>
      [assetOf('A01'), a02, assetOf('A03'), assetOf('A05'), 'renamed.asset'].map((path) =>
        fileOnDisk(join(game.folder, path)),
      );
    const first = await take(...files());
    expect(first.changes?.map(({ en }) => en)).toEqual(['A02 파이어볼: BaseDamage 12 → 13', 'A20 불꽃: new skill']);
    expect(first.remarks).toEqual(saying(/never closed/, /^BaseDamage: /));
    expect(await take(...files())).toMatchObject({ outcome: 'pending', id: first.id });
    expect(locked.read(fireball)).toContain('"BaseDamage": 12');
    expect(locked.read('cardwright.json')).not.toContain('links');
    game.write('binary.asset', Buffer.from([0, 1, 2]));
    await expect(take(fileOnDisk(join(game.folder, 'binary.asset')))).rejects.toMatchObject(
      failure('invalid', 'Force Text'),
    );
  });
});

it('names a team’s own values on skills, which neither the Unity export nor the SOT document holds', async () => {
  const { locked, push, workspace } = beside(lockedSample());
  locked.replace(fireball, '"name":', '"owner": "Min",\n  "name":');
  const context = {
    workspace: await workspace(),
    root: locked.root,
    language: 'en',
    stamps: async () => ({}),
  } as const;
  const { notes = [], skipped } = await sotExport.write(context);
  expect([notes.map(({ en }) => en), skipped]).toEqual([saying(/leaves out owner\.$/), []]);
  expect((await push()).skipped).toEqual(saying(/leaves out owner\.$/));
});

describe('a linked project', () => {
  it('holds scripts to the first proposal, and then to what is approved', async () => {
    const { locked, game, takeProject, problems } = beside(await enrolledSample());
    const { id } = await takeProject();
    expect(await problems()).toEqual(saying(/^warning game-unlocked .*held to proposal/));
    game.write(effector, `\ufeff${game.read(effector).replaceAll('\n', '\r\n')}`);
    game.replace(dataScript, 'public int BaseDamage;', 'public int Added;\n public  int BaseDamage = 3;');
    game.replace(debugScript, '판정', '히트');
    await locked.decide(id);
    expect([await problems(), await locked.errors(), (await takeProject()).outcome]).toEqual([[], '', 'unchanged']);

    game.replace(effector, '1f', '2f');
    game.replace(dataScript, 'public float MinionLifetime', '// public float MinionLifetime');
    game.replace(dataScript, 'float BaseCooldown', 'int BaseCooldown');
    game.replace(debugScript, '= true', '= false; // ShowDebugVisuals = true');
    expect(await problems()).toEqual(
      saying(
        /BaseCooldown is int .* float/,
        /MinionLifetime is locked, but is gone/,
        /Projectile.cs was changed/,
        /^error .*ShowDebugVisuals is false .* true/,
      ),
    );
    await locked.decide((await takeProject()).id);
    expect(await problems()).toEqual([]);
    expect(locked.read('sot/SOT.md')).toContain('HitboxDebug.ShowDebugVisuals true → false');

    await locked.enrol('newRoot');
    game.remove(effector);
    expect([await locked.errors(), ...(await problems())]).toEqual([
      '',
      ...saying(/Projectile.cs is locked, but is gone/),
    ]);
  });

  it('follows an approval from awaited to applied, after which going back is drift', async () => {
    const { locked, game, problems, progress, push, takeProject } = await linked();
    game.write(a02, game.read(a02).replaceAll('\n', '\r\n'));
    game.commit();
    const before = game.read(a02);
    const skipped = (await locked.change(damage(14))).id;
    const { id } = await locked.change(damage(15));
    await locked.propose(damage(99, 'A05'));
    locked.replace('skills/A06.json', '"BaseDamage": 10', '"BaseDamage": 77');
    expect(await problems()).toEqual(saying(/^warning game-awaiting .*BaseDamage 15 .* still has 12/));
    expect([await progress(id), (await takeProject()).outcome]).toEqual([
      { state: 'awaiting', appliedAt: null },
      'unchanged',
    ]);

    expect(await push()).toMatchObject({ written: [a02], skipped: [] });
    expect(game.read(a02)).toBe(before.replace('BaseDamage: 12', 'BaseDamage: 15'));
    expect(await progress(id)).toEqual({ state: 'written', appliedAt: null });
    const stamp = game.commit();
    game.replace(a02, 'm_EditorClassIdentifier: ', 'm_EditorClassIdentifier: X');
    game.commit();
    expect([await progress(id), await progress(skipped)]).toEqual([
      { state: 'applied', appliedAt: stamp },
      { state: 'superseded', appliedAt: null },
    ]);

    game.write(a02, before);
    expect(await problems()).toEqual(saying(/^error game-drift .*BaseDamage is 12/));
    expect([(await push()).written, (await push(a02)).written, await problems()]).toEqual([[], [a02], []]);
  });

  it('does not take a value that the game had long ago for the approval being applied', async () => {
    const { locked, game, progress } = await linked();
    const old = new UnityProject(game.folder, locked.sandbox.childEnv({ GIT_COMMITTER_DATE: '2020-01-01T00:00:00Z' }));
    for (const [from, to] of [
      [12, 30],
      [30, 12],
    ]) {
      old.replace(a02, `BaseDamage: ${from}`, `BaseDamage: ${to}`);
      old.commit();
    }
    expect(await progress((await locked.change(damage(30))).id)).toEqual({ state: 'awaiting', appliedAt: null });
  });

  it('writes only what an asset can hold, and names the rest', async () => {
    const { locked, game, push } = await linked();
    const [a01, a10] = [game.read(assetOf('A01')), game.read(assetOf('A10'))];
    await locked.change(edit('A01', { OffsetDistance: 0.7, MaxRange: 7, MinionLifetime: 2, Unheard: 1 }));
    await locked.change(edit('A10', { kind: 'spirit', 'code.CloneAlpha': 0.3, CastFxPrefab: 'Smoke' }));
    await locked.change(newSkill('A30'));
    const { skipped, update } = await push();
    expect(game.read(assetOf('A01'))).toBe(
      `${a01.replace('x: 0.5', 'x: 0.7').replace('MaxRange: 10', 'MaxRange: 7')}  MinionLifetime: 2\n`,
    );
    expect(game.read(assetOf('A10'))).toBe(a10);
    expect(skipped).toEqual(saying(/no field Unheard/, /A10: CastFxPrefab = Smoke/, /A30 has no asset/));
    expect(update.notes?.map(({ en }) => en)).toEqual(saying(/A10: kind, code.CloneAlpha/));
  });

  it('reports assets that are missing, broken, doubled or not under the lock', async () => {
    const { game, problems } = await linked();
    game.remove(assetOf('A01'));
    game.write(a02, '<<<<<<< HEAD\n');
    game.write(assetOf('A03_Copy'), game.read(assetOf('A03')));
    game.write(assetOf('A050'), assetText('A050_Skill', { BaseDamage: 1 }));
    game.replace(assetOf('A06'), '  DotDuration: 5\n', '');
    expect(await problems()).toEqual(
      saying(
        /^error .*A06.* no DotDuration/,
        /^error .*A02.*conflict/,
        /^error .*has the id A03 too/,
        /^error .*A01.* no asset/,
        /^warning .*A050.* not under the lock/,
      ),
    );
  });

  it('reports a fork of the scripts, which approving the game as it is settles', async () => {
    const { locked, game, takeProject, problems, workspace } = await linked();
    locked.commitAll();
    for (const [branch, from, to] of [
      ['one', '1f', '2f'],
      ['other', '2f', '3f'],
    ] as const) {
      locked.git('switch', '--create', branch, 'main');
      game.replace(effector, from, to);
      await locked.decide((await takeProject()).id);
    }
    locked.git('merge', 'one');
    expect(await locked.errors()).toMatch(/^\[sot-fork\] Unity C#/);
    const invocation = { folder: locked.root, operands: [], options: new Map(), valuesOf: () => [] };
    const [settling = damage(0)] = await gameEditsOf(new Store(locked.root), invocation);
    const { id } = await locked.change(settling);
    expect([await locked.errors(), await problems()]).toEqual(['', []]);
    expect(proposalReport(await workspace(), id, {}, 'en')).toMatch(/<h2>Unity C#<[^]*Projectile\.cs/);
  });

  it('refuses a proposal that reaches outside the project', async () => {
    const { locked } = await linked();
    await expect(locked.propose(edit(gameCode, { 'file:../secret.cs': 'x' }))).rejects.toMatchObject({
      code: 'invalid',
    });
    await expect(locked.propose({ skill: gameCode, retire: true, changes: [] })).rejects.toMatchObject({
      code: 'invalid',
    });
  });
});

describe('links', () => {
  it("reads a teammate's link without counting it as chosen, and never follows an absolute one", async () => {
    const { locked, game, workspace, problems } = await linked();
    expect(linkOf(locked.root, await workspace(), 'unity')).toEqual({
      kind: 'unity',
      path: game.folder,
      isReachable: true,
      isChosen: true,
    });
    const copy = join(locked.root, '..', 'copy');
    cpSync(locked.root, copy, { recursive: true });
    expect(linkOf(copy, await workspace(), 'unity')).toMatchObject({ path: game.folder, isChosen: false });
    locked.write('cardwright.json', JSON.stringify({ links: { unity: game.folder } }));
    expect(await problems()).toEqual(saying(/^error game-link .*not been told/));
    locked.write('cardwright.json', '{}');
    expect(await problems()).toEqual(saying(/^error game-link .*no Unity project is linked/));
  });

  it('tells a window of a change in the game, and writes only what it was shown', async () => {
    const { locked, game } = await linked();
    const { root } = locked;
    const { client, events } = await locked.openEditor();
    await client.call('game.state', { root });
    game.replace(a02, 'BaseDamage: 12', 'BaseDamage: 40');
    await vi.waitFor(() => expect(events).toContain('gameChanged'), 10_000);
    const request = { root, language: 'en', kind: 'unity', confirmed: true } as const;
    const { version } = (await client.call('sync.state', { root, language: 'en' }))[0]!;
    const picks = [{ record: 'skills/A02', field: 'BaseDamage' }];
    game.replace(a02, 'BaseDamage: 40', 'BaseDamage: 41');
    await expect(client.call('sync.push', { ...request, version, picks })).rejects.toMatchObject(
      failure('refused', syncText.movedOn.en),
    );

    const moved = join(locked.sandbox.folder, 'elsewhere');
    renameSync(game.folder, moved);
    expect((await client.call('game.state', { root })).link?.isReachable).toBe(false);
    await expect(client.call('sync.link', { root, kind: 'unity', path: moved, forTeam: false })).rejects.toMatchObject({
      code: 'refused',
    });
    await client.call('folders.choose', { path: moved });
    await client.call('sync.link', { root, kind: 'unity', path: moved, forTeam: false });
    expect((await client.call('game.state', { root })).link).toMatchObject({ path: moved, isReachable: true });
    expect(locked.read('cardwright.json')).not.toContain('elsewhere');
  });
});

it('runs from the command line', async () => {
  const { locked, game, workspace } = beside(await enrolledSample());
  const { cli } = locked;
  expect(cli('import', game.folder)).toMatchObject({ status: 0, stderr: '' });
  await locked.decide(logOf(await workspace()).items[0]?.id ?? '');
  game.replace(a02, 'BaseDamage: 12', 'BaseDamage: 40');
  expect(cli('sot', 'verify')).toMatchObject({
    status: 1,
    stdout: expect.stringContaining(`../으스스 마을/${a02}:12:1: error`),
  });
  expect(cli('check').stdout).toContain('[game-drift]');
  expect(cli('export', 'unity', '--out', game.folder).status).toBe(1);
  expect(cli('export', 'unity', '--out', game.folder, '--overwrite').status).toBe(0);

  game.write('Assets/Clone.cs', 'class Clone { const float Alpha = 0.5f; }');
  const stamp = game.commit();
  const id = cli('sot', 'propose', '--game', 'Assets\\Clone.cs#Alpha', '--reason', 'Pin it').stdout.trim();
  await locked.decide(id);
  expect(JSON.parse(cli('sot', 'log', '--json').stdout)).toMatchObject([{}, { id, game: 'applied', appliedAt: stamp }]);
  game.remove('Assets');
  expect([cli('sot', 'verify').status, cli('sot', 'verify', '--no-game').status]).toEqual([1, 0]);
}, 120_000);
