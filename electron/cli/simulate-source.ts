// What `simulate` is asked to play: an encounter or a run of the workspace, or a file.
import { basename, resolve } from 'node:path';
import { locate, readJson, type Place } from '#shared/base/json/read';
import { asObject } from '#shared/base/json/value';
import { joinTexts, verbatim, type Text } from '#shared/base/text';
import { gameDataOf } from '#shared/battle/data';
import { planBattle } from '#shared/battle/plan';
import { setupOfEncounter } from '#shared/battle/sandbox/encounter-setup';
import { readSetup } from '#shared/battle/scenario';
import type { Preset, Setup } from '#shared/battle/setup';
import { hasBothSides } from '#shared/lab/battle-player';
import { decksOf, earlierMatchup, matchupOf } from '#shared/lab/matchup';
import { balanceText, simulateText } from '#shared/lab/messages';
import { runArmOf } from '#shared/lab/run-player';
import type { Arm } from '#shared/lab/study';
import type { Fault } from '#shared/rules/faults';
import { builtIn } from '#shared/schema/built-in';
import { readRecord } from '#shared/schema/read-record';
import { wrongShape } from '#shared/storage/parse-file';
import { findRecord } from '#shared/workspace/commands/find-record';
import { holderOfId } from '#shared/workspace/lookup';
import type { Workspace } from '#shared/workspace/workspace';
import { isFile } from '../services/disk/paths';
import { warn } from '../services/locale';
import { importedText } from '../services/lock/import';
import { misuse } from './arguments';
import { readSource } from './import-source';

export interface SimulationSource {
  title: Text;
  arm: Arm;
  /** The same in another version of the workspace, if that has it. */
  armIn(workspace: Workspace): Arm | undefined;
  /** A file's own. */
  seed?: number;
}

export interface SimulationOptions {
  preset?: Preset;
  deck?: string;
}

const placed = (file: string, { line, column }: Place, message: Text): Text =>
  joinTexts([verbatim(`${file}:${line}:${column}`), message], ': ');

function refuseFaults(file: string, source: string, faults: readonly Fault[]): void {
  const lines = faults
    .slice(0, 10)
    .map(({ path, message }) => placed(file, locate(source, path), wrongShape(path.join('.'), message)));
  if (lines.length > 0) throw misuse(joinTexts(lines, '\n'));
}

/** A figure for half a battle would mislead, so what cannot be set up is refused. `partySize` is an encounter's. */
function checked(workspace: Workspace, setup: Setup, file: string, source: string, partySize?: number): Arm {
  const data = gameDataOf(workspace);
  const plan = planBattle(data, setup);
  const inFile = ({ path, message }: Fault): Fault => {
    const [key, index, ...rest] = path;
    if (partySize === undefined || key !== 'units' || typeof index !== 'number') return { path, message };
    return { path: index < partySize ? ['party', index, ...rest] : ['enemies', index - partySize, ...rest], message };
  };
  refuseFaults(file, source, plan.faults.map(inFile));
  if (!hasBothSides(plan)) throw misuse(joinTexts([verbatim(file), balanceText.oneSided], ': '));
  return { data, setup };
}

/** A scenario or a set-up, whose steps are not played, or an encounter's file. */
function fromFile(workspace: Workspace, file: string, { preset, deck }: SimulationOptions): SimulationSource {
  if (deck !== undefined) throw misuse(simulateText.deckNeedsEncounter);
  const source = importedText(file, readSource(file).bytes);
  const reading = readJson(source);
  if ('fault' in reading) throw misuse(placed(file, reading.fault, reading.fault.message));
  const json = asObject(reading.value);
  const title = verbatim(basename(file));
  if (json.enemies !== undefined && json.units === undefined) {
    const { value, faults } = readRecord(builtIn.encounters, basename(file), json);
    refuseFaults(file, source, faults);
    const setupIn = (version: Workspace): Setup => setupOfEncounter(version, value, { preset });
    const arm = checked(workspace, setupIn(workspace), file, source, value.party.length);
    return { title, arm, armIn: (version) => ({ data: gameDataOf(version), setup: setupIn(version) }) };
  }
  const { value, faults } = readSetup(reading.value);
  refuseFaults(file, source, faults ?? []);
  const setup = { ...(value as Setup), ...(preset && { preset }) };
  const arm = checked(workspace, setup, file, source);
  return { title, arm, seed: setup.seed, armIn: (version) => ({ data: gameDataOf(version), setup }) };
}

function deckNamed(workspace: Workspace, id: string): string {
  const decks = decksOf(workspace);
  const known = [`decks/${id}`, `units/${id}`].find((wanted) => decks.some(({ key }) => key === wanted));
  return known ?? `decks/${findRecord(workspace, 'decks', id).key}`;
}

function fromEncounter(
  workspace: Workspace,
  id: string,
  { preset = 'designed', deck }: SimulationOptions,
): SimulationSource {
  const { key, file, faults, value } = findRecord(workspace, 'encounters', id);
  const choice = { encounter: key, preset, deck: deck === undefined ? undefined : deckNamed(workspace, deck) };
  const source = workspace.files.get(file)?.text ?? '';
  refuseFaults(file, source, faults);
  const matchup = matchupOf(workspace, choice);
  if (!matchup) throw misuse(balanceText.oneSided);
  const enemies = 'enemies' in value ? value.enemies : [];
  return {
    title: matchup.title,
    arm: checked(workspace, matchup.setup, file, source, matchup.setup.units.length - enemies.length),
    armIn(version) {
      const earlier = earlierMatchup(version, workspace, choice);
      if (earlier?.note) warn(earlier.note);
      return earlier && { data: gameDataOf(version), setup: earlier.setup };
    },
  };
}

function fromRun(workspace: Workspace, id: string, { preset = 'designed', deck }: SimulationOptions): SimulationSource {
  const { key, file, faults } = findRecord(workspace, 'runs', id);
  refuseFaults(file, workspace.files.get(file)?.text ?? '', faults);
  const deckKey = deck === undefined ? undefined : deckNamed(workspace, deck);
  const found = runArmOf(workspace, key, deckKey, preset);
  if (!found) throw misuse(joinTexts([verbatim(file), balanceText.noHero], ': '));
  return { ...found, armIn: (version) => runArmOf(version, key, deckKey, preset)?.arm };
}

export function simulationSourceOf(
  workspace: Workspace,
  folder: string,
  operand: string,
  wishes: SimulationOptions,
): SimulationSource {
  const file = resolve(folder, operand);
  if (holderOfId(workspace, 'encounters', operand)) return fromEncounter(workspace, operand, wishes);
  if (holderOfId(workspace, 'runs', operand)) return fromRun(workspace, operand, wishes);
  if (isFile(file) || /[\\/]|\.json$/i.test(operand)) return fromFile(workspace, file, wishes);
  // This throws, with the closest encounter's id.
  return fromEncounter(workspace, operand, wishes);
}
