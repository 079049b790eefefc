// Teams have files like these. If a change fails here it needs a new format number, not a new fixture.
import { expect, test } from 'vitest';
import { scenarioReports } from '#shared/battle/sandbox/scenario-reports';
import { checkWorkspace } from '#shared/checks/check';
import { builtIn } from '#shared/schema/built-in';
import { builtInKinds, type BuiltInKind } from '#shared/schema/kind';
import { stageOf, stageSettingsOf } from '#shared/stage/stage-files';
import { listRecords } from '#shared/workspace/listing';
import { entriesOf, openWorkspace, workspaceName } from '#shared/workspace/workspace';
import { filesIn } from '../support';

const workspace = openWorkspace(filesIn('tests/fixtures/format-1'), ['art/charge.png']);

const bare = { id: 'bare', name: '', nameKo: '', notes: '' };
const bareCard = {
  ...bare,
  pool: 'shared',
  rarity: 'common',
  state: 'ready',
  cost: 1,
  range: [1, 1],
  target: 'enemy',
  tags: [],
  elementCount: 1,
  elementCost: 0,
  consumes: false,
  exhaust: false,
  text: '',
  textKo: '',
  effects: [],
};
const bareStats = { ...bare, hp: 50, speed: 100, energy: 3, move: 3, deck: [] };
const bareEncounter = { ...bare, tier: 'easy', mode: 'grid', party: [], enemies: [], walls: [], pits: [], hazards: [] };
const noCombos = { combos: [], comboOnly: false };
const once = { stacks: 1, turns: 1 };
const status = (id: string, name: string, nameKo: string, helpful: boolean, countdown: string, value?: number) => ({
  id,
  name,
  nameKo,
  helpful,
  countdown,
  value,
  notes: '',
});

const expected: Record<Exclude<BuiltInKind, 'constants' | 'battleMechanics' | 'battleSettings'>, object[]> = {
  battlePotions: [],
  cardTypes: [],
  cardKeywords: [],
  wordings: [],
  encounters: [
    bareEncounter,
    {
      id: 'ford',
      name: 'The Ford',
      nameKo: '여울',
      tier: 'boss',
      mode: 'grid',
      width: 6,
      height: 4,
      notes: 'e',
      party: [{ unit: 'squire', readyDeck: 'wall', at: [0, 1] }],
      enemies: [
        {
          id: 'chief',
          unit: 'squire',
          at: [5, 2],
          class: null,
          hp: 10,
          maxHp: 20,
          speed: 90,
          energy: 1,
          move: 2,
          deck: ['bare'],
          intents: [{ kind: 'Defend', value: 3 }],
          gauge: 7,
          relics: ['oldCoin'],
          statuses: [
            { status: 'SLOW', stacks: 2, turns: 3, by: 'knight' },
            { status: 'HASTE', ...once },
          ],
        },
      ],
      walls: [[2, 0]],
      pits: [[2, 3]],
      hazards: [[3, 1]],
    },
    {
      ...bareEncounter,
      id: 'road',
      tier: 'elite',
      mode: 'lane',
      party: [{ unit: 'squire' }],
      enemies: [{ unit: 'bare' }],
    },
  ],
  decks: [
    { ...bare, deck: [] },
    {
      id: 'wall',
      name: 'Wall',
      nameKo: '벽',
      hero: 'squire',
      archetype: 'wall',
      notes: 'd',
      deck: ['bare', 'defaults', 'bare'],
    },
  ],
  runs: [
    { ...bare, gold: 0, pools: [], map: [] },
    {
      id: 'march',
      name: 'The March',
      nameKo: '행군',
      hero: 'squire',
      gold: 12,
      pools: ['shared'],
      notes: 'r',
      map: [
        [{ node: 'combat', encounter: 'road' }, { node: 'elite' }],
        [{ node: 'shop' }, { node: 'rest' }],
        [{ node: 'boss', encounter: 'road' }],
      ],
    },
  ],
  cards: [
    {
      id: '돌격',
      name: 'Charge',
      nameKo: '돌격',
      pool: 'knight',
      rarity: 'rare',
      archetype: 'wall',
      state: 'draft',
      cost: 0,
      range: [0, 2],
      target: 'allEnemies',
      tags: ['open'],
      element: 'wind',
      elementCount: 0,
      elementCost: 2,
      consumes: true,
      requires: 'HASTE',
      exhaust: true,
      art: 'art/charge.png',
      text: 'Go.',
      textKo: '간다.',
      notes: 'n',
      effects: [
        {
          type: 'DAMAGE',
          amount: '2d6-1',
          scale: { element: 'all', perStack: -1, multiply: true },
          combos: [{ tag: 'open', bonus: 3 }],
          comboOnly: true,
          lowHp: { percent: 25, multiplier: 1.5 },
        },
        { type: 'AREA_DAMAGE', amount: 0, radius: 0, ...noCombos },
        { type: 'SHIELD', amount: 4, turns: 99, ...noCombos },
        { type: 'SHIELD_STRIKE', multiplier: 0.5, ...noCombos },
        { type: 'DEBUFF', status: 'POISON', stacks: 2, turns: 3, self: true },
        { type: 'PUSH', amount: 2, aroundCaster: 1 },
      ],
    },
    bareCard,
    {
      ...bareCard,
      id: 'defaults',
      target: 'area',
      effects: [
        {
          type: 'DAMAGE',
          amount: 1,
          scale: { element: 'wind', perStack: 0, multiply: false },
          combos: [{ tag: 'open', bonus: 0 }],
          comboOnly: false,
          lowHp: { percent: 50, multiplier: 2 },
        },
        { type: 'AREA_DAMAGE', amount: 1, ...noCombos },
        { type: 'SHIELD', amount: 1, turns: 1, ...noCombos },
        { type: 'SHIELD_STRIKE', multiplier: 1, ...noCombos },
        { type: 'HEAL', amount: 'd4' },
        { type: 'BUFF', status: 'HASTE', ...once },
        { type: 'DEBUFF', status: 'SLOW', ...once, self: false },
        { type: 'AREA_BUFF', status: 'HASTE', ...once },
        { type: 'AREA_DEBUFF', status: 'SLOW', ...once },
        ...['DRAW', 'PUSH', 'PULL', 'MOVE'].map((type) => ({ type, amount: 1 })),
        { type: 'SUMMON', summon: 'hawk' },
        { type: 'SACRIFICE', amount: 2 },
        { type: 'NEEDS_CODE', text: 'Swap places' },
      ],
    },
  ],
  relics: [
    {
      id: 'oldCoin',
      name: '옛 동전',
      desc: '골드 -2',
      hook: 'combatReward',
      effect: 'gold',
      value: -2,
      starting: true,
      inPool: true,
    },
    { id: 'bare', name: '', desc: '', hook: 'turnStart', effect: 'energy', value: 0, starting: false, inPool: false },
  ],
  summons: [
    bareStats,
    {
      id: 'hawk',
      name: 'Hawk',
      nameKo: '매',
      hp: 5,
      speed: 60,
      energy: 0,
      move: 6,
      notes: 'h',
      deck: ['bare', 'bare'],
    },
  ],
  units: [
    { ...bareStats, side: 'enemy', rank: 'normal', intents: [] },
    {
      id: 'squire',
      name: 'Squire',
      nameKo: '종자',
      side: 'hero',
      rank: 'elite',
      class: 'knight',
      hp: 33,
      speed: 70,
      energy: 2,
      move: 0,
      notes: 'u',
      intents: [
        { kind: 'Attack', value: 4 },
        { kind: 'Defend', value: 0 },
      ],
      deck: ['defaults'],
    },
  ],
  // A workspace needs no skills, and no lock.
  skills: [],
  pools: [
    { id: 'knight', name: 'Knights', nameKo: '기사단', color: '#AA0011', notes: 'p' },
    { ...bare, id: 'shared' },
  ],
  classes: [{ id: 'knight', name: 'Knight', nameKo: '기사', pool: 'knight', color: '#112233', notes: 'c' }, bare],
  archetypes: [
    {
      id: 'wall',
      name: 'Wall',
      nameKo: '벽',
      class: 'knight',
      synergies: ['bare'],
      conflicts: ['wall'],
      tagOrder: ['open', 'bare'],
      notes: 'a',
      notesKo: '가',
    },
    { ...bare, synergies: [], conflicts: [], tagOrder: [], notesKo: '' },
  ],
  elements: [{ id: 'wind', name: 'Wind', nameKo: '바람', color: '#00ff00', notes: 'e' }, bare],
  tags: [{ id: 'open', name: 'Opener', nameKo: '시작', notes: 't' }, bare],
  statuses: [
    status('STRENGTH', 'Strength', '힘', true, 'turnEnd', 1),
    status('WEAKNESS', 'Weakness', '약화', false, 'turnEnd', 0.75),
    status('HASTE', 'Haste', '가속', true, 'turnEnd', 0.75),
    status('SLOW', 'Slow', '둔화', false, 'turnEnd', 1.5),
    status('SHIELD', 'Shield', '방어도', true, 'turnStart', 1),
    status('POISON', 'Poison', '독', false, 'turnStart', 1),
    status('REGEN', 'Regen', '재생', true, 'turnStart', 1),
    status('STUN', 'Stun', '기절', false, 'never'),
    status('ROOT', 'Root', '속박', false, 'turnEnd'),
    status('BERSERK', 'Berserk', '광폭화', true, 'turnEnd', 2),
    { ...status('EVASION', 'Blur', '잔상', false, 'never', 0), cap: 50, notes: 's' },
    status('UNHEALABLE', 'Unhealable', '치유 불가', false, 'turnStart'),
  ],
  classCombos: [
    {
      id: 'relay',
      name: 'Relay',
      nameKo: '연계',
      setupClass: 'knight',
      status: 'SLOW',
      exploitClass: 'bare',
      trigger: 'areaHit',
      payoff: 'freeAction',
      multiplier: 2.5,
      notes: 'k',
    },
    { ...bare, setupClass: 'any', status: 'WEAKNESS', trigger: 'hit', payoff: 'multiplyDamage', multiplier: 1.5 },
  ],
};

test.for(
  builtInKinds.filter((kind) => kind !== 'constants' && kind !== 'battleMechanics' && kind !== 'battleSettings'),
)('the %s open to their exact values', (kind) => {
  const later = builtIn[kind].columns.flatMap(({ key, isNew }) => (isNew ? key : []));
  const values = entriesOf(workspace, kind).map(({ value }) =>
    Object.entries(value).filter(([key]) => !later.includes(key)),
  );
  expect(values.map((value) => Object.fromEntries(value))).toEqual(expected[kind]);
});

test('the constants have their stored values, and their defaults without them', () => {
  const defaults = entriesOf(openWorkspace([]), 'constants');
  const found = entriesOf(workspace, 'constants').map(({ id, value }, index) => [
    id,
    [value.value, defaults[index]?.value.value],
  ]);
  expect(Object.fromEntries(found)).toEqual({
    'gauge.max': [80, 100],
    'gauge.perCard': [0, 10],
    'gauge.perHpLost': [2, 1],
    'battle.heroDraw': [6, 5],
    'battle.otherDraw': [4, 3],
    'battle.maxSummons': [1, 2],
    'battle.hazardDamage': [7, 5],
    'battle.boardWidth': [12, 10],
    'battle.boardHeight': [9, 8],
    'run.victoryGold': [20, 15],
    'run.cardChoices': [2, 3],
    'run.shopCards': [5, 3],
    'run.shopCardPrice': [35, 30],
    'run.shopRelicPrice': [65, 60],
    'run.restHeal': [25, 30],
  });
});

test('its scenario, with every kind of step, passes', () => {
  expect(scenarioReports(workspace)).toMatchObject([{ name: 'Every kind of step', verdict: 'passed', troubles: [] }]);
});

test('the stage files open to their exact values', () => {
  const images = ['art/charge.png'];
  const plain = {
    images,
    pixelsPerUnit: 100,
    pivot: [0.5, 0.5],
    frameRate: 24,
    loop: false,
    smooth: true,
    standIn: false,
    scale: 1,
  };
  expect(stageSettingsOf(workspace)).toEqual({ frameRate: 30, benchKeys: ['S01'] });
  expect(stageOf(workspace, 'S01')).toEqual({
    preview: {
      effectOrigin: 'anchor',
      impactAt: 'dummy',
      lightningAt: 'caster',
      laserBox: 'centred',
      firstPulse: 'interval',
      spiritSeconds: 4,
      tickShare: 0.5,
      range: 7,
      speed: 12,
      hitCount: 3,
      delayFrames: 2,
    },
    art: {
      projectile: plain,
      cast: {
        images,
        grid: { columns: 4, rows: 2, count: 6, skip: 1 },
        pixelsPerUnit: 64,
        pivot: [0.25, 0],
        frameRate: 12,
        loop: true,
        smooth: false,
        standIn: true,
        scale: 1,
      },
      hit: {
        ...plain,
        frames: [
          { image: 0, rect: [0, 0, 8, 8], rotated: false, hold: 1 },
          { image: 0, rect: [8, 0, 4, 6], rotated: true, trim: [1, 2, 8, 8], pivot: [0, 1], hold: 3 },
        ],
        clips: [{ name: 'back', frames: [1, 0] }],
        clip: 'back',
      },
    },
  });
  expect(stageOf(workspace, 'S02').preview).toEqual({
    effectOrigin: 'box',
    impactAt: 'projectile',
    lightningAt: 'dummy',
    laserBox: 'forward',
    firstPulse: 'cast',
    spiritSeconds: 8,
    tickShare: 0.25,
    range: 10,
    speed: 6,
    hitCount: 1,
    delayFrames: 0,
  });
});

test('it has its name, its unknown key and no fault', () => {
  expect(workspaceName(workspace)).toBe('Format 1');
  expect(listRecords(workspace, 'cards')[0]).toHaveProperty('sfx');
  expect(checkWorkspace(workspace).filter(({ severity }) => severity === 'error')).toEqual([]);
});
