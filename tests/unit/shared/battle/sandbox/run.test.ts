import { expect, test } from 'vitest';
import { replay } from '#shared/battle/replay';
import { aiRunStep, playRun } from '#shared/battle/run/play-run';
import { heroId, planRun, type RunPlan } from '#shared/battle/run/run-plan';
import { isOver, nextNodes, type Run } from '#shared/battle/run/run-state';
import {
  battleOf,
  buy,
  enterNode,
  finishBattle,
  leave,
  replanned,
  startRun,
  takeCard,
} from '#shared/battle/run/run-steps';
import { assign } from '#shared/workspace/commands/assign';
import { entry, run as edit, sample } from '../../support';

function planOf(map?: string, workspace = sample, options = {}): RunPlan {
  const edited = map ? edit((current) => assign(current, 'runs', 'the_spire', [`map=${map}`]), workspace) : workspace;
  return planRun(edited, entry(edited, 'runs', 'the_spire').value, options) ?? expect.unreachable();
}

const enter = (plan: RunPlan, changes: Partial<Run> = {}): Run =>
  enterNode(plan, { ...startRun(plan, 1), ...changes }, 0);

/** The hero ends with this much HP, and wins if any is left. */
function fight(plan: RunPlan, run: Run, hp: number): Run {
  const setup = battleOf(plan, run) ?? expect.unreachable();
  const kills = setup.units.slice(1).map(({ id }) => ({ setHp: 0, unit: id }));
  return finishBattle(plan, run, replay(plan.data, setup, [{ setHp: hp, unit: heroId }, ...kills]).battle);
}

test('a victory pays gold, offers three different cards, and everything carries into the next battle', () => {
  const plan = planOf('Combat > Combat > Boss');
  const won = fight(plan, enter(plan), 41);
  const cards = won.phase.is === 'reward' ? won.phase.cards : [];
  expect([won.hp, won.gold, won.relics, new Set(cards).size]).toEqual([41, 15, ['ironHeart'], 3]);
  expect(takeCard(plan, won, 'mage_meteor')).toBe(won);
  expect(leave(plan, won).deck).toEqual(plan.deck);
  const [hero] = battleOf(plan, enterNode(plan, takeCard(plan, won, cards[1] ?? ''), 0))?.units ?? [];
  expect(hero).toMatchObject({ hp: 41, maxHp: 60, relics: ['ironHeart'], deck: [...plan.deck, cards[1]] });
});

test('an elite gives a pool relic after the gold, so a new idol pays only from the next victory', () => {
  const plan = { ...planOf('Elite > Combat > Boss'), relicPool: ['goldIdol'] };
  const first = fight(plan, enter(plan), 50);
  expect(first).toMatchObject({ gold: 15, relics: ['ironHeart', 'goldIdol'], phase: { relic: 'goldIdol' } });
  expect(fight(plan, enterNode(plan, leave(plan, first), 0), 50)).toMatchObject({
    gold: 40,
    phase: { relic: undefined },
  });
});

test('a shop sells three cards at 30 and a pool relic at 60, each once, and gives no credit', () => {
  const plan = planOf('Shop > Boss');
  const shop = enter(plan, { gold: 140 });
  const wares = shop.phase.is === 'shop' ? shop.phase.wares : [];
  expect(wares.map(({ kind, price }) => `${kind} ${price}`)).toEqual(['cards 30', 'cards 30', 'cards 30', 'relics 60']);
  expect(plan.relicPool).toContain(wares[3]?.id);
  const bought = buy(plan, shop, 3);
  expect(bought).toMatchObject({ gold: 80, relics: ['ironHeart', wares[3]?.id] });
  expect(buy(plan, bought, 3)).toBe(bought);
  const poor = buy(plan, buy(plan, bought, 0), 1);
  expect([poor.gold, poor.deck.length, buy(plan, poor, 2) === poor]).toEqual([20, 12, true]);
});

test("resting heals the workspace's number, up to the max", () => {
  expect([10, 50].map((hp) => enter(planOf('Rest > Boss'), { hp }).hp)).toEqual([40, 60]);
  const stingy = edit((current) => assign(current, 'constants', 'run.restHeal', ['value=4']));
  expect(enter(planOf('Rest > Boss', stingy), { hp: 10 }).hp).toBe(14);
});

test('the boss clears the run, and a defeat ends it', () => {
  const plan = planOf('Boss > Rest');
  expect([1, 0].map((hp) => fight(plan, enter(plan), hp).phase.is)).toEqual(['clear', 'defeat']);
});

test('a node leads only to those near it', () => {
  const plan = planOf('Rest | Rest | Rest > Rest | Rest | Rest > Boss');
  const left = leave(plan, enter(plan));
  expect([nextNodes(plan, startRun(plan, 1)), nextNodes(plan, left)]).toEqual([
    [0, 1, 2],
    [0, 1],
  ]);
  expect(enterNode(plan, left, 2)).toBe(left);
});

test("rewards are the class's ready cards that work in a lane", () => {
  const { cardPool, deck } = planOf(undefined, sample, { readyDeck: 'element_stack' });
  expect(deck).toContain('mage_convergence');
  expect(cardPool).toEqual(expect.arrayContaining(['mage_meteor', 'bash']));
  for (const id of ['mage_arcane_cataclysm', 'mage_elemental_army', 'warrior_rage']) expect(cardPool).not.toContain(id);
});

test('the AI plays a seed the same way each time, within bounds, and clears more often when it is greedy', () => {
  const plan = planOf();
  const clears = (['greedy', 'random'] as const).map((policy) => {
    const ends = Array.from({ length: 40 }, (_, seed) => {
      let run = startRun(plan, seed);
      while (!isOver(run)) {
        run = aiRunStep(plan, run, policy);
        expect(run.hp >= 0 && run.hp <= run.maxHp && run.gold >= 0).toBe(true);
      }
      expect(playRun(structuredClone(plan), startRun(plan, seed), policy)).toEqual(run);
      return run.phase.is;
    });
    return ends.filter((end) => end === 'clear').length;
  });
  expect(clears[0]).toBeGreaterThan(Math.max(15, clears[1] ?? 0));
});

test('an edit of the hero reaches a run in progress, which keeps its wounds and what it has won', () => {
  const map = 'Combat > Combat (Goblin Scout) > Boss';
  const plan = planOf(map);
  const won = fight(plan, enter(plan), 41);
  const [prize = ''] = won.phase.is === 'reward' ? won.phase.cards : [];
  const fighting = enterNode(plan, takeCard(plan, won, prize), 0);
  const stronger = edit((current) => assign(current, 'units', 'warrior', ['hp=80', 'deck=strike']));
  const now = planOf(
    map,
    edit((current) => assign(current, 'encounters', 'goblin_scout', ['enemies=Slime ×2']), stronger),
  );
  expect(battleOf(now, replanned(now, fighting))?.units).toMatchObject([
    { hp: 61, maxHp: 80, deck: ['strike', prize] },
    { unit: 'slime' },
    { unit: 'slime' },
  ]);
  expect(replanned(plan, replanned(now, fighting))).toEqual(fighting);
});
