import { resolve } from 'node:path';
import type { ImportSummary } from '#shared/contract/sot';
import { carryOutImport, type ImportSteps } from '#shared/transfer/import/apply';
import { planImport } from '#shared/transfer/import/plan';
import { importMessages } from '#shared/transfer/messages';
import { textOf, withFiles, type Workspace } from '#shared/workspace/workspace';
import { isFolder } from '../services/disk/paths';
import { consented } from '../services/git/repository';
import { saveWhole } from '../services/lock/save';
import { fetchSheet, isAddress } from '../services/transfer/address';
import { readSources, type Source } from '../services/transfer/read-sources';
import { fileOnDisk, folderOnDisk, sourceOf } from '../services/transfer/sources';
import type { Contents } from '../services/workspace/store';
import { misuse } from './arguments';
import { exitCodes, type CliCommand } from './command';
import { answersBy, heldAsJson, isConflict, reportHeld, reportReturns, returnText } from './import-held';
import { planAsJson, reportPlan, reportRemarks, sheetsAsJson } from './import-report';
import { usageText } from './messages';
import { outputJson, say } from './output';
import { commit } from './sot/git';
import { reportLockedImport } from './sot/import';
import { importText } from './sot/messages';
import { storeAround, warnOfWaitingEdits, workspaceOf } from './workspace';

async function sourceAt(folder: string, name: string): Promise<Source> {
  if (isAddress(name)) {
    const fetched = await fetchSheet(name);
    return sourceOf(fetched.name, fetched.bytes);
  }
  const path = resolve(folder, name);
  return isFolder(path) ? { ...folderOnDisk(path), name } : fileOnDisk(path, name.replaceAll('\\', '/'));
}

/** A header may hold an equals sign, and a field's name cannot. */
function mappingEntry(word: string): [string, string] {
  const at = word.lastIndexOf('=');
  if (at < 1) throw misuse(importMessages.badMapping(word));
  return [word.slice(0, at), word.slice(at + 1)];
}

function turnsEntry(word: string): [string, number] {
  const [, status, turns] = /^(.+)=(\d{1,6})$/.exec(word) ?? [];
  if (status === undefined) throw misuse(importMessages.badTurns(word));
  return [status, Number(turns)];
}

/** Parses again only what another process has changed meanwhile. */
function caughtUp(workspace: Workspace, { files }: Contents): Workspace {
  const changed = [...files.values()].filter(({ path, text }) => textOf(workspace, path) !== text);
  const gone = [...workspace.files.keys()].filter((path) => !files.has(path)).map((path) => ({ path, text: null }));
  return withFiles(workspace, [...changed, ...gone]);
}

const takeChoices = ['edits', 'whole'] as const;

export const importFiles: CliCommand = {
  usage:
    'import PATH|ADDRESS… [--table NAME] [--encoding NAME] [--overwrite | --keep] [--delete] [--take edits|whole] [--dry-run] [--pool P] [--map COLUMN=FIELD]… [--turns STATUS=N]… [--json]',
  exclusive: ['overwrite', 'keep'],
  options: ['table', 'encoding', 'overwrite', 'keep', 'delete', 'take', 'dry-run', 'pool', 'map', 'turns', 'json'],
  operands: { least: 1, most: Infinity },
  async run({ folder, operands, options, valuesOf }) {
    const [dryRun, pool] = [options.has('dry-run'), options.get('pool')?.trim()];
    const mapping = Object.fromEntries(valuesOf('map').map(mappingEntry));
    const turns = Object.fromEntries(valuesOf('turns').map(turnsEntry));
    const table = options.get('table')?.normalize('NFC').trim();
    if (table === '') throw misuse(usageText.needsValue('--table'));
    const takes = takeChoices.find((word) => word === options.get('take'));
    if (options.has('take') && !takes) throw misuse(usageText.chooseFrom('--take', takeChoices.join(', ')));
    const store = await storeAround(folder);
    const sources = await Promise.all(operands.map((operand) => sourceAt(folder, operand)));
    let workspace = await store.read(workspaceOf);
    const { reading, encodings, takeSkills, afterwards } = await readSources(sources, {
      workspace,
      root: store.root,
      trusts: consented,
      mapping,
      turns,
      pool,
      table,
      takes,
      encoding: options.get('encoding'),
      answerTo: answersBy(options),
    });

    let [skills, isWaiting]: [ImportSummary[], boolean] = [[], false];
    const steps: ImportSteps = {
      takeSkills: async () =>
        (skills = await takeSkills(store, { dryRun, commit: (planner) => commit(store, planner) })),
      save: (command) =>
        store.write(async ({ contents, save }) => {
          workspace = caughtUp(workspace, contents());
          await saveWhole(save, command(workspace));
          const after = contents();
          warnOfWaitingEdits(after);
          isWaiting = after.unwritten !== null;
          if (reading.returns.length > 0) workspace = caughtUp(workspace, after);
        }),
      afterwards: () => afterwards(workspace),
    };
    if (dryRun) await steps.takeSkills();
    const saved = dryRun ? undefined : await carryOutImport(reading, { pool }, steps);
    const plan = saved ?? planImport(workspace, reading, { pool });

    if (options.has('json'))
      outputJson({
        dryRun,
        ...planAsJson(plan, skills),
        ...heldAsJson(reading.held),
        sheets: sheetsAsJson(reading),
        encodings,
      });
    else {
      for (const summary of skills) reportLockedImport(summary, dryRun);
      if (reading.held.length + plan.changed.length > 0) reportReturns(reading.returns);
      reportHeld(reading.held);
      if (skills.length === 0 || reading.records.length > 0) reportPlan(plan);
      else reportRemarks(plan);
      if (encodings.length > 0 && !options.has('encoding')) say(returnText.otherEncoding);
      if (dryRun) say(importText.dryRun);
    }
    const isUndecided = reading.held.some(isConflict);
    return isWaiting || isUndecided || plan.notUnderstood.length > 0 ? exitCodes.finding : exitCodes.success;
  },
};
