import { Failure } from '../../base/failure';
import { foldId, freeId, snakeCase } from '../../base/ids';
import { printJson } from '../../base/json/print';
import { rewriteJson } from '../../base/json/rewrite';
import { asList, asObject, sameJson, withValueAt, type Json } from '../../base/json/value';
import { scenarioFolder } from '../../base/paths';
import { wrongShape } from '../../storage/parse-file';
import type { Command } from '../../workspace/commands/command';
import { assertWritable } from '../../workspace/commands/write-records';
import { scenarioFilesOf } from '../../workspace/scenario-references';
import { textOf, type Workspace } from '../../workspace/workspace';
import { isAnswer } from '../act';
import { gameDataOf } from '../data';
import { expectationsOf } from '../expectations';
import { replay } from '../replay';
import { setupSchema, type Setup } from '../setup';
import type { Step } from '../steps';
import { battleViewOf } from '../view';
import { encounterText as messages } from './messages';
import { scenarioReports } from './scenario-reports';

/** A file that no scenario has yet. */
export function scenarioFileFor(workspace: Workspace, name: string): string {
  const taken = new Set(scenarioFilesOf(workspace).map(({ path }) => foldId(path)));
  const fileOf = (stem: string): string => `${scenarioFolder}/${stem}.json`;
  const isTaken = (stem: string): boolean => taken.has(foldId(fileOf(stem)));
  return fileOf(freeId(snakeCase(name) || 'scenario', isTaken));
}

/** Each answer goes with the step that asked for it. */
function withAnswersJoined(steps: readonly Step[]): Step[] {
  const joined: Step[] = [];
  for (const step of steps) {
    const last = joined.at(-1);
    const asks = last && ('play' in last || 'potion' in last || 'endTurn' in last || 'choose' in last);
    if (asks && isAnswer(step) && 'choose' in step)
      joined[joined.length - 1] = { ...last, choose: [...(last.choose ?? []), ...(step.choose ?? [])] };
    else joined.push(step);
  }
  return joined;
}

/** What the steps come to now is the expectation. Steps from an illegal one on are left out, as is one that waits for a choice. */
export const saveScenario =
  (name: string, setup: Setup, steps: readonly Step[]): Command =>
  (workspace) => {
    const { battle, opening, taken } = replay(gameDataOf(workspace), setup, steps);
    const [fault] = battle.plan.faults;
    if (fault) throw new Failure('invalid', wrongShape(fault.path.join('.'), fault.message));
    const stated = Object.entries(setupSchema.parse(setup)).filter(([, value]) => !sameJson(value, []));
    const whole = taken.slice(0, taken.findLastIndex(({ view }) => !view.question) + 1);
    const { view } = whole.at(-1) ?? opening;
    const played = [
      ...withAnswersJoined(whole.map(({ step }) => step)),
      ...(view.question ? [] : [{ expect: expectationsOf(view) }]),
    ];
    const to = printJson({ name, ...Object.fromEntries(stated), steps: played });
    return [{ path: scenarioFileFor(workspace, name), from: null, to }];
  };

/** Each expectation becomes what happens now. At a step that is no longer as legal as it was, the scenario ends. */
export const acceptOutcome =
  (path: string): Command =>
  (workspace) => {
    const { text, document } = workspace.files.get(path) ?? {};
    const { verdict, result } = scenarioReports(workspace).find(({ file }) => file === path) ?? {};
    if (verdict === 'invalid' || !result || text === undefined) throw new Failure('refused', messages.noOutcome(path));
    const steps = result.failures.reduce<Json | undefined>(
      (sofar, { step, key, actual }) =>
        key === 'refused'
          ? [...asList(sofar).slice(0, step), { expect: expectationsOf(battleViewOf(result.battle)) }]
          : withValueAt(sofar, [step, 'expect', key], actual ?? undefined),
      document?.steps,
    );
    return result.passed ? [] : [{ path, from: text, to: rewriteJson(text, { ...asObject(document), steps }) }];
  };

export const deleteScenario =
  (path: string): Command =>
  (workspace) => {
    assertWritable(workspace, path);
    return [{ path, from: textOf(workspace, path), to: null }];
  };
