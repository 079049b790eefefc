// What the words of the rules language do, beyond those that the sample and the reference game use.
import { describe, expect, test } from 'vitest';
import type { JsonObject } from '#shared/base/json/value';
import { applyStep } from '#shared/battle/act';
import { playOut } from '#shared/battle/ai/policies';
import { describeArithmetic, describeEvent } from '#shared/battle/describe';
import { aiSteps, withSteps } from '#shared/battle/replay';
import { planRun } from '#shared/battle/run/run-plan';
import { battleOf, enterNode, finishBattle, leave, startRun, takeCard } from '#shared/battle/run/run-steps';
import { copyBattle, startBattle } from '#shared/battle/start';
import type { Step } from '#shared/battle/steps';
import { battleViewOf } from '#shared/battle/view';
import { entry, having } from '../support';
import { enemy, fighter, game, inLane, reference } from './game';
import { end, fight, planOf, replayOf } from './support';

const strike = { play: 'strike', target: 'a' };
const play = { play: 'it' };
const laneOf = (units: JsonObject[], more: JsonObject = {}) => ({ mode: 'lane', dice: 'max', units, ...more });

describe('a card', () => {
  const deck = 'it strike defend wound bash anger cleave flex';
  test.for<[string, JsonObject[], JsonObject]>([
    [
      'DISCARD 2 chosen card in hand',
      [{ ...play, choose: ['wound', 'bash'] }],
      { 'h.discard': ['wound', 'bash', 'it'] },
    ],
    ['EXHAUST up to 3 chosen card in hand', [{ ...play, choose: ['wound', null] }], { 'h.exhaust': ['wound'] }],
    [
      'PUT 1 chosen among top 2 card of draw pile into hand',
      [{ ...play, choose: ['cleave'] }, end],
      { 'h.hand': ['anger', 'flex', 'it', 'strike', 'defend'] },
    ],
    [
      'COPY random card named bludgeon in library into hand + SET cost of those cards to 0 this turn',
      [play, { play: 'bludgeon', target: 'a' }],
      { 'a.hp': 68, 'h.energy': 3 },
    ],
    [
      'LOWER cost of every card in hand by 1 this turn',
      [play, end, end, { play: 'bash', target: 'a' }],
      { 'h.energy': 1 },
    ],
    ['GIVE ethereal to every attack card in hand', [play, end], { 'h.exhaust': ['strike', 'bash'] }],
    ['NEXT TURN: GAIN 2 energy', [play, end, { expect: { 'h.energy': 5 } }, end], { 'h.energy': 3 }],
    [
      'THIS TURN: when self plays attack card: SHIELD 3',
      [play, strike, { expect: { 'h.status.SHIELD': 3 } }, end, { play: 'cleave' }],
      { 'h.status.SHIELD': 0 },
    ],
    ['THIS BATTLE: multiply damage dealt by 2 (once)', [play, strike, { play: 'bash', target: 'a' }], { 'a.hp': 80 }],
    [
      'CHOOSE one of: GAIN 1 STRENGTH + GAIN 2 DEXTERITY',
      [{ ...play, choose: ['2'] }],
      { 'h.status.STRENGTH': 0, 'h.status.DEXTERITY': 2 },
    ],
    ['COPY last played attack card into hand', [strike, play], { 'h.hand': ['defend', 'wound', 'bash', 'strike'] }],
    ['FOR EACH of every attack card in hand: SHIELD cost of that card', [play], { 'h.status.SHIELD': 3 }],
    [
      'APPLY 4 WEAK to all enemies + REMOVE WEAK from all enemies + SHIELD stacks removed',
      [play],
      { 'h.status.SHIELD': 8, 'a.status.WEAK': 0 },
    ],
    [
      'GAIN 2 WEAK + GAIN -1 STRENGTH + GAIN 1 DEXTERITY + REMOVE every debuff',
      [play],
      { 'h.status.WEAK': 0, 'h.status.STRENGTH': 0, 'h.status.DEXTERITY': 1 },
    ],
    ['KILL lowest of all enemies by HP of that unit', [play], { 'a.hp': 100, 'b.hp': 0 }],
    ['END TURN', [play], { 'h.hand': ['anger', 'cleave', 'flex', 'it', 'strike'] }],
    ['SPAWN cultist with 7 HP', [play, end, end], { 'h:1.hp': 7, 'a.hp': 100 }],
  ])('%s', ([effects, steps, expected]) => {
    inLane(
      game({ cards: { it: { effects } } }),
      [fighter(deck), enemy(), enemy('dummy', 'b', { hp: 30 })],
      [...steps, { expect: expected }],
    );
  });

  test('an extra turn comes before the enemies move', () => {
    const workspace = game({ cards: { it: { effects: 'EXTRA TURN' } } });
    inLane(
      workspace,
      [fighter('it'), enemy('sentry_beam')],
      [play, { ...end, expect: { 'h.hp': 80 } }, { ...end, expect: { 'h.hp': 70 } }],
    );
  });

  test('listens from the pile that it lies in', () => {
    const abilities = 'when self plays attack card if this card is in hand: LOSE 1 HP';
    const units = [fighter('it it strike defend defend it'), enemy()];
    inLane(game({ cards: { it: { abilities } } }), units, [strike, { expect: { 'h.hp': 78 } }]);
  });
});

describe('a status', () => {
  const gain = (stacks: number) => ({ effects: `GAIN ${stacks} S` });
  test.for<[JsonObject, number[]]>([
    [{ stacking: 'highest' }, [9, 9]],
    [{ stacking: 'replace' }, [4, 4]],
    [{ maxStacks: 10, decay: 'half', countdown: 'turnEnd' }, [10, 5]],
    [{ decay: 'one', countdown: 'roundEnd' }, [13, 12]],
    [{ decay: 'turns', duration: 2, countdown: 'turnEnd' }, [13, 13]],
  ])('with %j', ([record, [now = 0, later = 0]]) => {
    const workspace = game({ statuses: { S: record }, cards: { nine: gain(9), four: gain(4) } });
    inLane(
      workspace,
      [fighter('nine four'), enemy()],
      [{ play: 'nine' }, { play: 'four', expect: { 'h.status.S': now } }, { ...end, expect: { 'h.status.S': later } }],
    );
  });

  test('of a group ends the others, and a counter is no debuff', () => {
    const workspace = game({
      statuses: {
        CALM: { group: 'stance', abilities: 'when CALM ends: GAIN 2 energy' },
        WRATH: { group: 'stance' },
        HEAT: { kind: 'counter', helpful: false },
      },
      cards: { it: { effects: 'GAIN 1 CALM + GAIN 1 WRATH + GAIN 3 HEAT' } },
    });
    const expected = {
      'h.status.CALM': 0,
      'h.status.WRATH': 1,
      'h.energy': 5,
      'h.status.HEAT': 3,
      'h.status.ARTIFACT': 1,
    };
    inLane(workspace, [fighter('it', { relics: ['clockwork_souvenir'] }), enemy()], [play, { expect: expected }]);
  });

  test('works, and remembers who gave it, past 32 statuses and 30 classes', () => {
    const many = (prefix: string, record: JsonObject) =>
      Object.fromEntries(Array.from({ length: 70 }, (_, at) => [prefix + at, record]));
    const workspace = game({
      classes: many('c', {}),
      statuses: { ...many('S', {}), S69: { abilities: 'add 10 to damage taken if S69 on self came from c65' } },
      cards: { it: { effects: 'APPLY 1 S69 to all enemies' } },
    });
    for (const [id, hp] of [
      ['c65', 84],
      ['c1', 94],
      ['c33', 94],
    ] as const)
      inLane(workspace, [fighter('it strike', { class: id }), enemy()], [play, strike, { expect: { 'a.hp': hp } }]);
  });

  test('whose rules cannot be read is named, and not played as if it had none', () => {
    const workspace = game({
      statuses: { S: { abilities: [{ type: 'trigger', event: { type: 'sneezes' }, do: [] }] } },
      cards: { it: gain(1) },
    });
    expect(planOf(laneOf([fighter('it'), enemy()]), workspace).faults.map(({ message }) => message.en)).toEqual([
      'The rules of the status "S" cannot be read. See Problems.',
    ]);
  });

  test('with no hint is given by greedy before the attack that it helps, and to the enemy if it harms', () => {
    const workspace = game({
      statuses: { MARK: { helpful: false, abilities: 'multiply damage taken by 2' }, ODD: { helpful: false } },
      cards: {
        mark: { effects: 'APPLY 1 MARK', target: 'enemy', cost: 1 },
        odd: { effects: 'APPLY 1 ODD', target: 'enemy' },
        oops: { effects: 'GAIN 1 ODD' },
      },
    });
    const { battle } = replayOf(laneOf([fighter('oops strike strike mark odd'), enemy()]), [], workspace);
    const played = aiSteps(battle, 'turn').flatMap((step) => ('play' in step ? step.play : []));
    expect([played[0], played.toSorted()]).toEqual(['mark', ['mark', 'odd', 'strike', 'strike']]);
  });
});

test.for([
  [{ rounding: 'atEnd', round: 'down' }, 7],
  [{ rounding: 'atEnd', round: 'nearest' }, 8],
  [{ rounding: 'eachStep', round: 'down' }, 7],
  [{ rounding: 'eachStep', round: 'up' }, 9],
] as const)('7 × 0.75 × 1.5 under %j is %i', ([battle, damage]) => {
  const units = [
    fighter('strike', { statuses: [{ status: 'WEAK' }, { status: 'STRENGTH' }] }),
    enemy('dummy', 'a', { statuses: [{ status: 'VULNERABLE' }] }),
  ];
  inLane(game({ battleSettings: { battle } }), units, [strike, { expect: { 'a.hp': 100 - damage } }]);
});

test('a number has its working, and an event its trigger', () => {
  const held = (status: string, stacks: number) => ({ statuses: [{ status, stacks }], relics: ['charons_ashes'] });
  const units = [fighter('strike slimed', held('STRENGTH', 2)), enemy('cultist', 'a', held('VULNERABLE', 1))];
  const { battle, taken } = replayOf(laneOf(units), [strike, { play: 'slimed' }], reference);
  const hits = taken.flatMap(({ frames }) => frames.flatMap(({ event }) => (event.type === 'damage' ? event : [])));
  expect(hits.map((event) => [describeArithmetic(battle, event)?.en, event.trigger?.id])).toEqual([
    ['6 base + 2 Strength, ×1.5 Vulnerable = 12', undefined],
    ['3 base = 3', 'charons_ashes'],
  ]);
});

describe('a relic', () => {
  const lives = (abilities: string, steps: JsonObject[], more: JsonObject = {}) =>
    inLane(
      game({ relics: { it: { abilities } } }),
      [fighter('strike strike', { relics: ['it'] }), enemy('dummy', 'a', { hp: 6, ...more }), enemy('dummy', 'b')],
      steps,
    );

  test('that gives block and energy as the battle starts gives them for the first turn', () => {
    const first = { expect: { 'h.energy': 4, 'h.status.SHIELD': 10 } };
    lives('when battle starts: GAIN 1 energy + SHIELD 10', [
      first,
      { ...end, expect: { 'h.energy': 3, 'h.status.SHIELD': 0 } },
    ]);
  });

  test('reads the statuses that a unit died with', () => {
    const statuses = [{ status: 'STRENGTH', stacks: -2 }];
    const expected = { 'h.status.STRENGTH': -2, 'a.status.STRENGTH': 0 };
    lives('when enemy dies: GAIN STRENGTH of that unit STRENGTH', [{ ...strike, expect: expected }], { statuses });
  });

  test('hears of block that is broken', () => {
    const statuses = [{ status: 'SHIELD', stacks: 8 }];
    const after = (energy: number) => ({ ...strike, expect: { 'h.energy': energy } });
    lives('when SHIELD ends on enemy: GAIN 5 energy', [after(2), after(6)], { statuses });
  });

  test('changes all gold gained', () => {
    lives('multiply gold gained by 2; when self kills: GAIN 4 gold', [
      strike,
      { setHp: 0, unit: 'b', expect: { gold: 38 } },
    ]);
  });
});

describe('a loop', () => {
  test.for(['at once', 'queued'])('of triggers that are %s stops and names itself', (timing) => {
    const relics = {
      ping: { name: 'Ping', abilities: `when self gains shield (${timing}): GAIN 1 STRENGTH + GAIN 1 STRENGTH` },
      pong: { name: 'Pong', abilities: `when self receives STRENGTH (${timing}): SHIELD 1` },
    };
    const { battle, taken } = replayOf(
      laneOf([fighter('defend strike', { relics: ['ping', 'pong'] }), enemy()]),
      [],
      game({ relics }),
    );
    const copy = copyBattle(battle);
    const lines: string[] = [];
    copy.emit = (event) => event.type === 'loopStopped' && lines.push(describeEvent(copy, event).en);
    expect([taken, applyStep(copy, { play: 'defend' }), applyStep(copy, strike)]).toEqual([[], undefined, undefined]);
    expect(lines).toEqual([expect.stringMatching(/at most 50 deep\): (Ping → Pong|Pong → Ping)$/)]);
  });

  test.for([
    { effects: 'REPEAT 1000000 times: REPEAT 1000000 times: CREATE 1000 wound in discard pile' },
    { effects: 'REPEAT 1000 times: SPAWN dummy' },
    { exhaust: true, abilities: 'when self exhausts this card: PLAY this card (exhaust)' },
  ])('in %j ends', (it) => {
    const battle = startBattle(planOf(laneOf([fighter('it'), enemy()]), game({ cards: { it } })));
    expect(applyStep(battle, play)).toBeUndefined();
    expect(battle.units.length + (battle.units[0]?.copies.length ?? 0)).toBeLessThan(3300);
  });
});

describe('a choice', () => {
  const setup = laneOf([fighter('burning_pact strike defend bash wound anger cleave'), enemy('cultist')]);

  test('waits for its answer, and the two steps tell what the one would', () => {
    const waiting = replayOf(setup, [{ play: 'burning_pact' }], reference);
    const { question } = battleViewOf(waiting.battle);
    expect(question?.options.map(({ id }) => id)).toEqual(['strike', 'defend', 'bash', 'wound']);
    expect(withSteps(waiting, [end]).stopped?.refusal.code).toBe('answerFirst');
    const [apart, together] = [
      withSteps(waiting, [{ choose: [4] }]),
      replayOf(setup, [{ play: 'burning_pact', choose: ['wound'] }], reference),
    ];
    expect(apart.taken.flatMap(({ frames }) => frames)).toEqual(together.taken[0]?.frames);
  });

  test.for([
    [['anger'], 'wrongAnswer'],
    [[null], 'wrongAnswer'],
    [['wound', 'bash'], 'noChoice'],
  ] as const)('answered %j is refused, and nothing changes', ([choose, code]) => {
    const battle = startBattle(planOf(setup, reference));
    const before = battleViewOf(battle);
    expect(applyStep(battle, { play: 'burning_pact', choose: [...choose] })?.code).toBe(code);
    expect(battleViewOf(battle)).toEqual(before);
  });

  test('can come before the first step', () => {
    const workspace = game({
      relics: { chip: { abilities: 'when hand is drawn (once): DISCARD chosen card in hand' } },
    });
    inLane(
      workspace,
      [fighter('strike defend', { relics: ['chip'] }), enemy()],
      [{ choose: ['defend'] }, { expect: { 'h.hand': ['strike'] } }],
    );
  });
});

describe('an enemy', () => {
  test('keeps to its weights, its limit on repeats and its range of HP', () => {
    const moves =
      'one of (weight 3 (at most 2 in row): DAMAGE 1 | weight 1: SHIELD 1 | weight 9 if my HP < 0: DAMAGE 50)';
    const plan = planOf(
      laneOf([fighter(''), enemy('slug')], { dice: 'seeded' }),
      game({ units: { slug: { hp: 10, hpUpTo: 13, moves } } }),
    );
    const hps = new Set<number>();
    const orders = Array.from({ length: 300 }, (_, seed) => {
      const battle = startBattle(plan, seed);
      hps.add(battle.units[1]?.maxHp ?? 0);
      return Array.from({ length: 6 }, () => {
        const letter = battle.units[1]?.move?.does[0]?.[0] ?? '';
        applyStep(battle, end);
        return letter;
      }).join('');
    });
    expect([...hps].sort((a, b) => a - b)).toEqual([10, 11, 12, 13]);
    expect(orders.filter((order) => order.includes('aaa'))).toEqual([]);
    expect(orders.filter((order) => order.startsWith('a')).length / 300).toBeCloseTo(0.75, 1);
  });

  test("can end the hero's turn", () => {
    const workspace = game({
      units: { dummy: { moves: 'DAMAGE 1', abilities: 'when enemy has played card (every 2): END TURN' } },
    });
    const after = (hp: number) => ({ ...strike, expect: { 'h.hp': hp } });
    inLane(workspace, [fighter('strike strike'), enemy()], [after(80), after(79)]);
  });

  test('shows the hits that it will deal', () => {
    const units = [fighter('berserk'), enemy('dummy', 'a', { statuses: [{ status: 'STRENGTH', stacks: 2 }] })];
    const { taken } = replayOf(
      laneOf(units),
      [{ play: 'berserk' }, end],
      game({ units: { dummy: { moves: 'REPEAT 3 times: DAMAGE 5' } } }),
    );
    expect([taken[0]?.view.units[1]?.intent?.hits, taken[1]?.view.units[0]?.hp]).toEqual([[10, 10, 10], 50]);
  });

  test('on the grid walks up to the hero before it attacks', () => {
    const units = [
      { ...fighter(''), at: [0, 0] },
      { ...enemy('sentry_beam'), at: [7, 0] },
    ];
    const after = (x: number, hp: number) => ({ ...end, expect: { 'a.at': [x, 0], 'h.hp': hp } });
    fight(units, [after(4, 80), after(1, 70)], {}, game({}));
  });
});

test('a potion is used once, by hand or by its own ability', () => {
  const battlePotions = {
    fire: { effects: 'DAMAGE 20 (unmodified)' },
    fairy: { abilities: 'prevent self from dying, then SET HP to 5' },
  };
  const fire = { potion: 'fire', target: 'a' };
  inLane(
    game({ battlePotions, units: { dummy: { moves: 'DAMAGE 99' } } }),
    [fighter('', { potions: ['fire', 'fairy'] }), enemy()],
    [
      fire,
      { ...fire, refused: true },
      { ...end, expect: { 'a.hp': 80, 'h.hp': 5 } },
      { ...end, expect: { result: 'defeat' } },
    ],
  );
});

test('relics act in the rooms and rewards of a run, and count across its battles', () => {
  const abilities = [
    'when this is obtained: GAIN 7 max HP',
    'when shop room is entered: GAIN 11 gold',
    'multiply shop price by 0.5',
    'add 1 to card choices',
    'when attack card joins run deck: UPGRADE that card',
    'when battle starts (every 2, per run): GAIN 9 STRENGTH',
  ].join('; ');
  const base = game({ relics: { all: { abilities } } });
  const workspace = having(
    {
      'encounters/e.json': { id: 'e', mode: 'lane', tier: 'easy', enemies: [{ unit: 'dummy' }] },
      'runs/r.json': {
        id: 'r',
        hero: 'fighter',
        pools: ['shared'],
        map: ['combat', 'shop', 'combat'].map((node) => [{ node }]),
      },
    },
    base,
  );
  const planned = planRun(workspace, entry(workspace, 'runs', 'r').value) ?? expect.unreachable();
  const plan = { ...planned, relics: ['all'], cardPool: ['anger', 'bash', 'cleave', 'clash', 'feed'] };
  const strengthAndEnd = (run: ReturnType<typeof startRun>) => {
    const { battle, opening } = replayOf(
      battleOf(plan, run) as JsonObject,
      [{ setHp: 0, unit: battleOf(plan, run)?.units[1]?.id }],
      workspace,
    );
    return [opening.view.units[0]?.statuses.length, finishBattle(plan, run, battle)] as const;
  };
  const [first, won] = strengthAndEnd(enterNode(plan, startRun(plan, 1), 0));
  const cards = won.phase.is === 'reward' ? won.phase.cards : [];
  const shop = enterNode(plan, takeCard(plan, won, cards[0] ?? ''), 0);
  expect([won.maxHp, cards.length, shop.deck.at(-1), shop.gold - won.gold]).toEqual([87, 4, `${cards[0]}+`, 11]);
  expect(shop.phase.is === 'shop' && shop.phase.wares[0]?.price).toBe(15);
  expect([first, strengthAndEnd(enterNode(plan, leave(plan, shop), 0))[0]]).toEqual([0, 1]);
});

test('with every card and relic of the reference game, copies and replays play as the original does', () => {
  const ids = (kind: 'cards' | 'relics' | 'units') => planOf({}, reference).rules.data[kind].map(({ id }) => id);
  const foes = ids('units').filter((id) => id !== 'fighter');
  for (let seed = 0; seed < 40; seed++) {
    const some = (all: string[], every: number) => all.filter((_, at) => (at + seed) % every === 0);
    const units = [
      fighter(some(ids('cards'), 5).join(' '), { relics: some(ids('relics'), 3) }),
      ...some(foes, 5).map((unit) => enemy(unit, unit)),
    ];
    const plan = planOf({ mode: 'lane', seed, units }, reference);
    const [played, steps] = [startBattle(plan), [] as Step[]];
    playOut(played, seed % 2 ? 'random' : 'greedy', 'greedy', steps);
    let again = startBattle(plan);
    for (const step of steps) expect(applyStep((again = copyBattle(again)), step), `seed ${seed}`).toBeUndefined();
    expect(battleViewOf(again), `seed ${seed}`).toEqual(battleViewOf(played));
  }
});
