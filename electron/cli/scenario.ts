import { resolve } from 'node:path';
import { locate, readJson, type Place } from '#shared/base/json/read';
import { joinTexts, verbatim, type Text } from '#shared/base/text';
import { gameDataOf, type GameData } from '#shared/battle/data';
import { presetNames, scenarioText } from '#shared/battle/messages';
import { runScenario } from '#shared/battle/run-scenario';
import { readScenario } from '#shared/battle/scenario';
import type { Fault } from '#shared/rules/faults';
import { wrongShape } from '#shared/storage/parse-file';
import { asFailure } from '../services/disk/errors';
import { isFolder } from '../services/disk/paths';
import { warn } from '../services/locale';
import { importedText } from '../services/lock/import';
import { misuse } from './arguments';
import { exitCodes, type CliCommand } from './command';
import { filesIn, readSource } from './import-source';
import { localized, oneLine, print, outputJson, say } from './output';
import { readWorkspace } from './workspace';

const placed = (file: string, { line, column }: Place, message: Text): Text =>
  joinTexts([verbatim(`${file}:${line}:${column}`), message], ': ');

/** Throws if the file cannot be read, or names what the workspace does not have. */
function play(data: GameData, file: string) {
  const source = importedText(file, readSource(file).bytes);
  const faulty = (faults: readonly Fault[]) =>
    misuse(
      joinTexts(
        faults
          .slice(0, 10)
          .map(({ path, message }) => placed(file, locate(source, path), wrongShape(path.join('.'), message))),
        '\n',
      ),
    );
  const reading = readJson(source);
  if ('fault' in reading) throw misuse(placed(file, reading.fault, reading.fault.message));
  const { value, faults } = readScenario(reading.value);
  if (!value) throw faulty(faults);
  const result = runScenario(data, value);
  if (result.faults.length > 0) throw faulty(result.faults);
  return {
    file,
    name: value.name,
    preset: value.preset,
    passed: result.passed,
    result: result.battle.result,
    needsCode: result.battle.plan.needsCode,
    loops: result.loops.map((loop) => localized(loop)),
    failures: result.failures.map(({ step, key, expected, actual, message }) => {
      const place = locate(source, ['steps', step, 'expect', key]);
      return { step: step + 1, key, expected, actual, message: localized(message), ...place };
    }),
  };
}

function show({ file, name, preset, passed, needsCode, loops, failures }: ReturnType<typeof play>): void {
  const verdict = localized(passed ? scenarioText.passed : scenarioText.failed);
  print(oneLine(`${verdict}  ${name || file} (${localized(presetNames[preset])})`));
  for (const { line, column, message } of failures) print(oneLine(`  ${file}:${line}:${column}: ${message}`));
  for (const loop of loops) print(oneLine(`  ${loop}`));
  if (needsCode.length > 0) print(oneLine(`  ${localized(scenarioText.needsCode(needsCode.join(', ')))}`));
}

/** A folder stands for its JSON files, since a Windows shell does not expand `*`. */
function filesAt(path: string): string[] {
  const files = isFolder(path) ? filesIn(path).filter((file) => /\.json$/i.test(file)) : [path];
  if (files.length === 0) throw misuse(scenarioText.noFiles(path));
  return files;
}

export const scenario: CliCommand = {
  usage: 'scenario FILE… [--json]',
  options: ['json'],
  operands: { least: 1, most: Infinity },
  async run({ folder, operands, options }) {
    const data = gameDataOf(await readWorkspace(folder));
    const reports = operands
      .flatMap((operand) => filesAt(resolve(folder, operand)))
      .map((file) => {
        try {
          const report = play(data, file);
          if (!options.has('json')) show(report);
          return report;
        } catch (error) {
          const { code, text } = asFailure(error);
          warn(text);
          return { file, passed: false, error: { code, message: localized(text) } };
        }
      });
    const passed = reports.filter((report) => report.passed).length;
    if (options.has('json')) outputJson(reports);
    else say(scenarioText.summary(passed, reports.length));
    if (reports.some((report) => 'error' in report)) return exitCodes.misuse;
    return passed === reports.length ? exitCodes.success : exitCodes.finding;
  },
};
