// Units that follow a pattern of moves, and play no cards.
import { distanceTo, Flood, indexAt, walkTo } from '../board';
import type { CompiledMove, MovePattern } from '../compiled';
import type { IntentView } from '../events';
import type { Battle, Fighter } from '../state';
import { heard, wouldPrevent } from './dispatch';
import { noCard, openFrame } from './frame';
import { Hook, Mood } from './hooks';
import { runScript, settle } from './play';

export const isSameMove = (move: CompiledMove, other: CompiledMove | undefined): boolean =>
  move === other || (move.name !== undefined && move.name === other?.name);

/** The nearest opponent. In a lane that is the first. */
export function victimOf(battle: Battle, mover: Fighter): Fighter | undefined {
  const { units } = battle;
  let victim: Fighter | undefined;
  for (let index = 0; index < units.length; index++) {
    const unit = units[index] as Fighter;
    if (unit.alive === false || unit.side === mover.side) continue;
    if (battle.isLane === true) return unit;
    if (!victim || distanceTo(unit, mover.x, mover.y) < distanceTo(victim, mover.x, mover.y)) victim = unit;
  }
  return victim;
}

/** What the move would do if it were made now. */
export function intentOf(battle: Battle, mover: Fighter, move: CompiledMove): IntentView {
  const intent: IntentView = { name: move.name, does: move.does, hits: [], block: 0 };
  const { mood, work } = battle;
  battle.mood = Mood.peek;
  move.preview(openFrame(battle, mover, victimOf(battle, mover)), intent);
  battle.open--;
  battle.mood = mood;
  battle.work = work;
  return intent;
}

const reachable = new Flood();
const fromVictim = new Flood();

/** Walks toward the victim, round the walls. False if it is then not next to it. */
function approach(battle: Battle, mover: Fighter, victim: Fighter): boolean {
  const { impassable, width } = battle.plan;
  if (distanceTo(mover, victim.x, victim.y) > 1 && !wouldPrevent(battle, heard(battle, Hook.toWalk), mover)) {
    fromVictim.clear();
    fromVictim.add(indexAt(battle, victim.x, victim.y));
    fromVictim.spread(impassable, width, impassable.length);
    reachable.walk(battle, mover, mover.blueprint.move);
    let best = reachable.tile(0);
    for (let at = 1; at < reachable.count; at++)
      if (fromVictim.stepsTo(reachable.tile(at)) < fromVictim.stepsTo(best)) best = reachable.tile(at);
    if (best !== reachable.tile(0)) walkTo(battle, mover, best % width, (best / width) | 0, mover.blueprint.move);
  }
  return distanceTo(mover, victim.x, victim.y) <= 1;
}

function perform(battle: Battle, mover: Fighter, move: CompiledMove, victim: Fighter): void {
  battle.emit?.({
    type: 'intent',
    unit: mover.id,
    intent: intentOf(battle, mover, move),
    target: move.isAimed ? victim.id : undefined,
  });
  mover.streak = isSameMove(move, mover.lastMove) ? mover.streak + 1 : 1;
  mover.lastMove = move;
  battle.aimX = victim.x;
  battle.aimY = victim.y;
  runScript(battle, mover, move, victim, noCard);
  settle(battle);
}

/** On the grid, a move that is aimed at an opponent waits until the mover has reached one. */
export function makeMove(battle: Battle, mover: Fighter, pattern: MovePattern): void {
  const { move } = mover;
  const victim = victimOf(battle, mover);
  mover.isRedirected = false;
  if (!victim || (move?.isAimed && battle.isLane === false && !approach(battle, mover, victim))) return;
  if (move) perform(battle, mover, move, victim);
  if (!mover.isRedirected && mover.alive === true) pattern.advance(battle, mover);
}
