// How each saved scenario fares with the workspace as it is now.
import { fileStem, rulesFile } from '../../base/paths';
import type { Fault } from '../../rules/faults';
import type { Kind } from '../../schema/kind';
import { wrongShape, type ParsedFile } from '../../storage/parse-file';
import type { Entry } from '../../workspace/entry';
import { referencesOf } from '../../workspace/references';
import type { Rows } from '../../workspace/rows';
import { scenarioFilesOf, scenarioReferences } from '../../workspace/scenario-references';
import { findEntry, rowsOf, type Workspace } from '../../workspace/workspace';
import { gameDataOf } from '../data';
import { runScenario, type ScenarioResult } from '../run-scenario';
import { readScenario, type Scenario } from '../scenario';

export interface ScenarioReport {
  file: string;
  name: string;
  /** With `invalid`, the file cannot be played as written. */
  verdict: 'passed' | 'failed' | 'invalid';
  /** By their place in the file. */
  troubles: Fault[];
  scenario?: Scenario;
  result?: ScenarioResult;
}

function play(workspace: Workspace, { path: file, document, fault }: ParsedFile): ScenarioReport {
  const name = (typeof document?.name === 'string' && document.name) || fileStem(file);
  if (fault) return { file, name, verdict: 'invalid', troubles: [{ path: [], message: fault.message }] };
  const { value: scenario, faults: misshapen } = readScenario(document ?? {});
  const result = scenario && runScenario(gameDataOf(workspace), scenario);
  const faults = misshapen ?? result?.faults ?? [];
  const troubles = [
    ...faults.map(({ path, message }) => ({ path, message: wrongShape(path.join('.'), message) })),
    ...(result?.failures ?? []).map(({ step, key, message }) => ({ path: ['steps', step, 'expect', key], message })),
  ];
  const verdict = faults.length > 0 ? 'invalid' : troubles.length > 0 ? 'failed' : 'passed';
  return { file, name, verdict, troubles, scenario, result };
}

const ultimates = new WeakMap<Rows, Entry<'cards'>[]>();

function ultimatesIn(cards: Rows<'cards'>): Entry<'cards'>[] {
  const found = ultimates.get(cards) ?? cards.entries.filter(({ value }) => value.rarity === 'ultimate');
  ultimates.set(cards, found);
  return found;
}

type Named = { to: Kind; id: string };

/** The rules, and every record that the battle can come to read. Each stays the same object until its file changes. */
function inputsOf(workspace: Workspace, named: readonly Named[]): unknown[] {
  const find = ({ to, id }: Named): Entry | undefined =>
    findEntry(workspace, to, id) ?? (to === 'units' ? findEntry(workspace, 'summons', id) : undefined);
  const reached = new Set(named.map(find));
  for (const entry of reached) {
    for (const reference of entry ? referencesOf(entry) : []) reached.add(find(reference));
    if (entry?.kind !== 'classes') continue;
    for (const card of ultimatesIn(rowsOf(workspace, 'cards')))
      if (card.value.pool === entry.value.pool) reached.add(card);
  }
  return [workspace.files.get(rulesFile), ...reached];
}

const known = new WeakMap<ParsedFile, { named: Named[]; inputs: unknown[]; report: ScenarioReport }>();

/** A scenario is played again only when something that it reads has changed. */
export const scenarioReports = (workspace: Workspace): ScenarioReport[] =>
  scenarioFilesOf(workspace).map((file) => {
    const last = known.get(file);
    const named = last?.named ?? scenarioReferences(file.document ?? {});
    const inputs = inputsOf(workspace, named);
    if (last?.inputs.length === inputs.length && last.inputs.every((input, at) => input === inputs[at]))
      return last.report;
    const report = play(workspace, file);
    known.set(file, { named, inputs, report });
    return report;
  });
