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

/** What the steps come to now is the expectation. Steps from an illegal one on are left out. */
export const saveScenario =
  (name: string, setup: Setup, steps: readonly Step[]): Command =>
  (workspace) => {
    const { battle, taken } = replay(gameDataOf(workspace), setup, steps);
    const [fault] = battle.plan.faults;
    if (fault) throw new Failure('invalid', wrongShape(fault.path.join('.'), fault.message));
    const stated = Object.entries(setupSchema.parse(setup)).filter(([, value]) => !sameJson(value, []));
    const played = [...taken.map(({ step }) => step), { expect: expectationsOf(battleViewOf(battle)) }];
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
