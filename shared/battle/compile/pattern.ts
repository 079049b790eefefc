// A unit's moves, as a flat list of instructions. The unit's `place` is the next one.
import { cardRadius } from '../../rules/effects';
import type { Action, MoveChance, MoveStep } from '../../rules/tree';
import type { Intent } from '../../schema/types/intents';
import type { CompiledMove, MovePattern, Reckoning, Test, Traits } from '../compiled';
import { openFrame, type RuleFrame } from '../core/frame';
import { isSameMove, victimOf } from '../core/moves';
import { pickAtRandom } from '../core/numbers';
import type { Intention } from '../events';
import type { Battle, Fighter } from '../state';
import { compileScript } from './actions';
import { compileCondition } from './conditions';
import type { RuleScope } from './scope';
import { compileValue, signOf } from './values';

/** A move, after which the next instruction follows, or else what gives the instruction to go on from. */
type Instruction = { move: CompiledMove; jump: undefined } | { move: undefined; jump: Reckoning };

const isOnOpponent = ({ landing: { on } }: Traits): boolean => on !== 'caster' && on !== 'allies';

function intentionOf(traits: Traits): Intention[] {
  const { hit, gives } = traits;
  if (hit !== undefined) return isOnOpponent(traits) ? ['attack'] : [];
  if (gives?.status.absorbs) return ['defend'];
  const sign = gives && signOf(gives.status, gives.stacks);
  return sign && isOnOpponent(traits) === (sign === 'debuff') ? [sign] : [];
}

function compileMove(
  name: string | undefined,
  actions: readonly Action[],
  scope: RuleScope,
  threat?: number,
): CompiledMove {
  const aim: RuleScope['aim'] = { target: 'enemy', range: [1, 1], radius: cardRadius(actions), by: 'intent' };
  const { run, worth, preview, traits, fix } = compileScript(actions, { ...scope, aim });
  const does = [
    ...new Set([
      ...traits.flatMap(intentionOf),
      ...(actions.some(({ type }) => type === 'CREATE') ? ['debuff' as const] : []),
    ]),
  ];
  return { run, worth, preview, traits, fix, name, does, isAimed: traits.some(isOnOpponent), threat };
}

interface Option {
  start: number;
  /** Its last move, and whether that is its only one. */
  last: CompiledMove | undefined;
  isSingle: boolean;
  weight: Reckoning;
  test: Test | undefined;
  node: MoveChance;
  /** How often it has been picked, and after it how often in a row. */
  slot: number;
}

const weightSteps = 1 << 20;

/** Where nothing else may be picked, the limits on repeats give way. -1 if nothing may be even then. */
function pickOption(frame: RuleFrame, options: readonly Option[]): number {
  const { battle, self } = frame;
  const { values } = self;
  const streakOf = ({ last, isSingle, slot }: Option): number =>
    !last || !isSameMove(last, self.lastMove) ? 0 : isSingle ? self.streak : (values[slot + 1] ?? 0);
  const open = options.map(({ weight, test, node, slot }) =>
    (values[slot] ?? 0) < (node.limit ?? Infinity) && test?.(frame) !== false ? Math.max(0, weight(frame)) : 0,
  );
  const fresh = options.map((option, at) =>
    streakOf(option) < (option.node.inARow ?? Infinity) ? (open[at] ?? 0) : 0,
  );
  const weights = fresh.some((weight) => weight > 0) ? fresh : open;
  let left = (weights.reduce((sum, weight) => sum + weight, 0) * pickAtRandom(battle, self, weightSteps)) / weightSteps;
  const picked = options.find((_, at) => (left -= weights[at] ?? 0) < 0);
  if (!picked) return -1;
  values[picked.slot + 1] = streakOf(picked) + 1;
  values[picked.slot] = (values[picked.slot] ?? 0) + 1;
  return picked.start;
}

/** A pattern that has passed this many instructions without a move has none to make. */
const mostInstructions = 1000;

function patternOf(program: readonly Instruction[], labels: ReadonlyMap<string, number>): MovePattern {
  function advance(battle: Battle, unit: Fighter): void {
    unit.move = undefined;
    for (let passed = 0; passed < mostInstructions && program.length > 0; passed++) {
      if (unit.place >= program.length) unit.place = 0;
      const { move, jump } = program[unit.place++] as Instruction;
      if (move) return void (unit.move = move);
      unit.place = jump(openFrame(battle, unit, victimOf(battle, unit)));
      battle.open--;
    }
  }
  return {
    moves: program.flatMap(({ move }) => move ?? []),
    advance,
    goTo(battle, unit, name) {
      const place = labels.get(name);
      if (place === undefined) return false;
      unit.place = place;
      advance(battle, unit);
      return true;
    },
  };
}

export function compilePattern(steps: readonly MoveStep[], scope: RuleScope): MovePattern {
  const program: Instruction[] = [];
  const labels = new Map<string, number>();
  const addJump = (jump: Reckoning) => program.push({ move: undefined, jump });
  const addAll = (each: readonly MoveStep[]) => each.forEach(add);

  function addPick(among: readonly MoveChance[]): void {
    const options: Option[] = [];
    let end = 0;
    addJump((frame) => {
      const start = pickOption(frame, options);
      return start < 0 ? end : start;
    });
    for (const node of among) {
      const start = program.length;
      addAll(node.steps);
      const moves = program.slice(start).flatMap(({ move }) => move ?? []);
      addJump(() => end);
      options.push({
        start,
        last: moves.at(-1),
        isSingle: moves.length === 1,
        weight: compileValue(node.weight, scope).run,
        test: node.if && compileCondition(node.if, scope).test,
        node,
        slot: scope.rules.slots.of(`${scope.key}/pick/${start}`, 2),
      });
    }
    end = program.length;
  }

  function add(step: MoveStep): void {
    const start = program.length;
    if (step.type !== 'goTo' && 'name' in step && step.name !== undefined && !labels.has(step.name))
      labels.set(step.name, start);
    switch (step.type) {
      case 'move':
        return void program.push({ move: compileMove(step.name, step.do, scope), jump: undefined });
      case 'loop':
        addAll(step.steps);
        return void addJump(() => start);
      case 'pick':
        return addPick(step.among);
      case 'goTo':
        return void addJump(() => labels.get(step.name) ?? start + 1);
      case 'branch': {
        const { test } = compileCondition(step.if, scope);
        let [otherwise, end] = [0, 0];
        addJump((frame) => (test(frame) ? start + 1 : otherwise));
        addAll(step.steps);
        otherwise = addJump(() => end);
        addAll(step.else);
        end = program.length;
      }
    }
  }

  addAll(steps);
  return patternOf(program, labels);
}

/** A cycle of plain attacks and blocks. */
export function compileIntents(intents: readonly Intent[], scope: RuleScope): MovePattern {
  const program = intents.map(({ kind, value: amount }): Instruction => {
    const plain = { amount, combos: [], comboOnly: false };
    const action: Action = kind === 'Attack' ? { type: 'DAMAGE', ...plain } : { type: 'SHIELD', turns: 1, ...plain };
    return { move: compileMove(undefined, [action], scope, kind === 'Attack' ? amount : 0), jump: undefined };
  });
  return patternOf(program, new Map());
}
