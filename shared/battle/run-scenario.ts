import { printInline } from '../base/json/print';
import type { Json } from '../base/json/value';
import type { Text } from '../base/text';
import { applyStep, isAnswer, stepRefusalOf } from './act';
import type { SetupFault } from './compiled';
import { recordIn, type GameData } from './data';
import { describeEvent } from './describe';
import type { BattleEvent } from './events';
import { actualValue, meets, parseKey, type Expectations } from './expectations';
import { scenarioText as words, setupText } from './messages';
import { planBattle } from './plan';
import type { Scenario, ScenarioStep } from './scenario';
import { newBattle, restart } from './start';
import type { Battle } from './state';
import type { Step } from './steps';
import { battleViewOf } from './view';

export interface ScenarioFailure {
  /** The index in `steps`. */
  step: number;
  /** A key of `expect`, or "refused". */
  key: string;
  expected: Json;
  actual: Json;
  /** It counts steps from 1. */
  message: Text;
}

export interface ScenarioResult {
  passed: boolean;
  /** With any of these, no step is taken. */
  faults: readonly SetupFault[];
  failures: ScenarioFailure[];
  /** Each loop of triggers that was stopped, in words. */
  loops: Text[];
  /** As the scenario left it. */
  battle: Battle;
}

const actionOf = (step: ScenarioStep): Step | undefined =>
  Object.keys(step).every((key) => key === 'expect' || key === 'note') ? undefined : (step as Step);

/** The steps that change the battle, for `replay`. */
export const stepsOf = ({ steps }: Scenario): Step[] =>
  steps.flatMap((step) => ('refused' in step && step.refused ? [] : (actionOf(step) ?? [])));

/** A misspelt status or element would otherwise pass as 0. */
function unknownName({ rules: { data } }: Battle, key: string): Text | undefined {
  const { field, name } = parseKey(key) ?? {};
  const kind = field === 'element' ? 'elements' : 'statuses';
  return name === undefined || recordIn<{ id: string }>(data[kind], name) ? undefined : setupText.unknown(kind, name);
}

function unmet(battle: Battle, expectations: Expectations, step: number): ScenarioFailure[] {
  const view = battleViewOf(battle);
  return Object.entries(expectations).flatMap(([key, expected]) => {
    const actual = actualValue(view, key);
    const unknown =
      actual === undefined ? setupText.unknown('units', parseKey(key)?.unit ?? key) : unknownName(battle, key);
    if (unknown)
      return [
        { step, key, expected, actual: null, message: words.noValue(step + 1, key, printInline(expected), unknown) },
      ];
    if (meets(key, expected, actual)) return [];
    return [
      {
        step,
        key,
        expected,
        actual: actual ?? null,
        message: words.differs(step + 1, key, printInline(expected), printInline(actual ?? null)),
      },
    ];
  });
}

function wrongLegality(battle: Battle, action: Step, expected: boolean, step: number): ScenarioFailure | undefined {
  const refusal = expected ? stepRefusalOf(battle, action) : applyStep(battle, action);
  if ((refusal !== undefined) === expected) return undefined;
  const shown = JSON.stringify({ ...action, refused: undefined, expect: undefined });
  const message = refusal ? words.wasRefused(step + 1, shown, refusal.message) : words.wasLegal(step + 1, shown);
  return { step, key: 'refused', expected, actual: !expected, message };
}

/** It goes on after an unmet expectation, but stops at a step whose legality is not as written. */
export function runScenario(data: GameData, scenario: Scenario): ScenarioResult {
  const plan = planBattle(data, scenario);
  const [battle, stopped] = [newBattle(plan), new Map<string, BattleEvent>()];
  battle.emit = (event) => event.type === 'loopStopped' && stopped.set(JSON.stringify(event.loop), event);
  restart(battle);
  const failures: ScenarioFailure[] = [];
  for (const [index, step] of plan.faults.length > 0 ? [] : scenario.steps.entries()) {
    const action = actionOf(step);
    const failure = action && wrongLegality(battle, action, 'refused' in step && step.refused === true, index);
    if (failure) {
      failures.push(failure);
      break;
    }
    const next = scenario.steps[index + 1];
    if (battle.pending && (next ? !isAnswer(next) : step.expect)) {
      const options = battle.pending.question.options.map(({ id }) => id);
      failures.push({
        step: index,
        key: 'choose',
        expected: options,
        actual: null,
        message: words.unanswered(index + 1, options.join(', ')),
      });
      break;
    }
    if (step.expect) failures.push(...unmet(battle, step.expect, index));
  }
  battle.emit = undefined;
  const loops = [...stopped.values()].map((event) => describeEvent(battle, event));
  return { passed: plan.faults.length + failures.length === 0, faults: plan.faults, failures, loops, battle };
}
