import { limits } from '#shared/base/limits';
import { lockedValuesOfEntry } from '#shared/lock/locked';
import { specOf } from '#shared/lock/read-values';
import type { Vector } from '#shared/schema/tables/skills';
import type { Facing } from '#shared/stage/geometry';
import { figureText, numbersOf } from '#shared/stage/numbers';
import { longestSeconds, simulateCast } from '#shared/stage/simulate';
import type { Spec } from '#shared/stage/spec';
import { stageSettingsOf } from '#shared/stage/stage-files';
import { traceOf } from '#shared/stage/trace';
import { findRecord } from '#shared/workspace/commands/find-record';
import type { Workspace } from '#shared/workspace/workspace';
import { warn } from '../services/locale';
import { misuse } from './arguments';
import { exitCodes, type CliCommand } from './command';
import { cliText } from './messages';
import { print, outputJson, say } from './output';
import { traceText } from './trace-messages';
import { traceTable } from './trace-table';
import { readWorkspace } from './workspace';

function facingNamed(word = 'right'): Facing {
  if (!/^(?:left|right)$/i.test(word)) throw misuse(traceText.badFacing(word));
  return word.toLowerCase() === 'left' ? -1 : 1;
}

/** `-3,0`, or as the SOT document writes it, `(−3, 0)`. */
function placeOf(word: string): Vector {
  const parts = word
    .replace(/^\s*\((.*)\)\s*$/, '$1')
    .replaceAll('−', '-')
    .split(',');
  const [x = NaN, y = NaN] = parts.map((part) => (/^[\d\s.e+-]+$/i.test(part) && part.trim() ? Number(part) : NaN));
  if (parts.length === 2 && Math.max(Math.abs(x), Math.abs(y)) <= limits.magnitude) return [x, y];
  throw misuse(traceText.badEnemy(word));
}

/** A value with a fault counts as unset, which must not pass unsaid. */
function specNamed(workspace: Workspace, id: string): Spec {
  const entry = findRecord(workspace, 'skills', id);
  for (const { path, message } of entry.faults) warn(cliText.invalidValue(entry.file, path.join('.'), message));
  return specOf(workspace, entry.id, lockedValuesOfEntry(entry));
}

export const trace: CliCommand = {
  usage: 'trace SKILL [--facing left] [--enemy X,Y]… [--with SKILL] [--json]',
  options: ['facing', 'enemy', 'with', 'json'],
  operands: { least: 1, most: 1 },
  async run({ folder, operands: [id = ''], options, valuesOf }) {
    const [facing, dummies] = [facingNamed(options.get('facing')), valuesOf('enemy').map(placeOf)];
    const workspace = await readWorkspace(folder);
    const run = simulateCast({
      spec: specNamed(workspace, id),
      alongside: valuesOf('with').map((other) => specNamed(workspace, other)),
      keepsOrder: true,
      scene: { dummies, walls: [] },
      facing,
      frameRate: stageSettingsOf(workspace).frameRate,
    });
    if (run.isCut) warn(traceText.cut(longestSeconds));
    if (options.has('json')) {
      outputJson(traceOf(run));
    } else {
      const { hits, ticks, total } = numbersOf(run);
      print(`${traceTable(traceOf(run)).join('\n')}\n`);
      say(dummies.length > 0 ? traceText.summary(hits, ticks, figureText(total), run.actionLength) : traceText.noEnemy);
    }
    return exitCodes.success;
  },
};
