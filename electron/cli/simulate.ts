import { availableParallelism } from 'node:os';
import { resolve } from 'node:path';
import { manifestFile } from '#shared/base/paths';
import { joinTexts, type Text } from '#shared/base/text';
import { policies } from '#shared/battle/ai/policies';
import { gameDataOf, recordIn } from '#shared/battle/data';
import { presetNames } from '#shared/battle/messages';
import { nameOfRecord } from '#shared/battle/names';
import { underIdsOf } from '#shared/battle/sandbox/renames';
import { presets } from '#shared/battle/setup';
import { csvOf, type Namer } from '#shared/lab/csv';
import { sampleCountOf } from '#shared/lab/histogram';
import { withNewRecords } from '#shared/lab/matchup';
import { balanceText, simulateText as words } from '#shared/lab/messages';
import { mostRuns, pairOf, studyOf } from '#shared/lab/study';
import { comparisonOf } from '#shared/lab/summary';
import type { Sums } from '#shared/lab/sums';
import { cautionTexts, verdictOf } from '#shared/lab/wording';
import { nameOfId, openWorkspace, type Workspace } from '#shared/workspace/workspace';
import { isFile } from '../services/disk/paths';
import { filesAt } from '../services/git/files';
import { consented, requireRepository } from '../services/git/repository';
import { warn } from '../services/locale';
import { sampleFolder } from '../services/product';
import { commitNamed } from '../services/simulation/commits';
import { enclosingWorkspace } from '../services/workspace/manifest';
import { misuse } from './arguments';
import { exitCodes, type CliCommand, type Invocation, type OptionName } from './command';
import { localized, oneLine, print, outputJson, say } from './output';
import { playWithProgress } from './simulate-progress';
import { comparisonJson, detailJson, resultJson, resultLines, roundedForJson } from './simulate-report';
import { simulationSourceOf, type SimulationSource } from './simulate-source';
import { readWorkspace, rootAround } from './workspace';

const usualRuns = 10_000;
const mostJobs = 64;

function settingsOf(options: Invocation['options']) {
  const whole = (name: OptionName, least: number, most: number): number | undefined => {
    const given = options.get(name);
    if (given === undefined) return undefined;
    const number = /^-?\d[\d,_]*$/.test(given) ? Number(given.replace(/[,_](?=\d{3})/g, '')) : NaN;
    if (!(number >= least && number <= most)) throw misuse(words.notWhole(`--${name}`, given, least, most));
    return number;
  };
  const among = <Word extends string>(name: OptionName, choices: readonly Word[]): Word | undefined => {
    const given = options.get(name);
    const found = choices.find((choice) => choice === given);
    if (given !== undefined && !found) throw misuse(words.notAmong(`--${name}`, given, choices));
    return found;
  };
  return {
    runs: whole('runs', 1, mostRuns) ?? usualRuns,
    jobs: whole('jobs', 1, mostJobs) ?? Math.min(availableParallelism(), 8),
    seed: whole('seed', Number.MIN_SAFE_INTEGER, Number.MAX_SAFE_INTEGER),
    policy: among('policy', policies) ?? 'greedy',
    preset: among('preset', presets),
    deck: options.get('deck'),
  };
}

/** A file can be played from anywhere: outside a workspace, on the sample. */
function rootFor(folder: string, operand: string): string {
  if (enclosingWorkspace(folder) !== null || !isFile(resolve(folder, operand))) return rootAround(folder);
  const around = enclosingWorkspace(resolve(folder, operand, '..'));
  if (around === null) warn(words.onSample);
  return around ?? sampleFolder;
}

async function versionAt(root: string, now: Workspace, ref: string, source: SimulationSource) {
  const repository = await requireRepository(root, consented);
  const { commit } = await commitNamed(repository, ref);
  const workspace = underIdsOf(now, openWorkspace(await filesAt(repository, commit)));
  if (!workspace.files.has(manifestFile)) throw misuse(balanceText.noWorkspaceAt(ref));
  const arm = source.armIn(workspace);
  if (!arm) warn(balanceText.notThere(ref));
  return { ref, commit, arm: arm ?? { ...source.arm, data: withNewRecords(gameDataOf(workspace), source.arm.data) } };
}

export const simulate: CliCommand = {
  usage:
    'simulate ENCOUNTER|RUN|FILE [--runs N] [--seed S] [--policy P] [--preset P] [--deck D] [--jobs J] [--against REF] [--json | --csv]',
  options: ['runs', 'seed', 'policy', 'preset', 'deck', 'jobs', 'against', 'json', 'csv'],
  exclusive: ['json', 'csv'],
  operands: { least: 1, most: 1 },
  async run({ folder, operands: [operand = ''], options }) {
    const { runs, jobs, policy, ...wishes } = settingsOf(options);
    const root = rootFor(folder, operand);
    const workspace = await readWorkspace(root);
    const source = simulationSourceOf(workspace, folder, operand, wishes);
    const { preset, dice, cards } = source.arm.setup;
    const ref = options.get('against');
    const version = ref === undefined ? undefined : await versionAt(root, workspace, ref, source);

    const seed = wishes.seed ?? source.seed ?? 1;
    const arm = { ...source.arm, detailed: true };
    const study = studyOf({ policy, seed }, version ? pairOf(version.arm, arm) : [arm]);
    const playing = playWithProgress(study, runs, jobs);
    if (dice !== 'seeded') warn(words.fixedDice(dice));
    const sums = await playing;
    const [before, now] = [sums[0] as Sums, sums.at(-1) as Sums];
    const comparison = comparisonOf(before, now, true);

    const named = (...[kind, id]: Parameters<Namer>): Text => {
      const own = kind === 'cards' && recordIn(cards, id);
      return own ? nameOfRecord(own) : nameOfId(workspace, kind, id);
    };
    const nameOf: Namer = (kind, id) => localized(named(kind, id));
    const cautionsIn = ({ cautions }: Sums): Text[] => cautionTexts(cautions, named);
    const stopped = sampleCountOf(now.turns.stopped);
    const cautions = [...cautionsIn(now), ...(stopped > 0 ? [balanceText.stopped(stopped)] : [])];
    for (const caution of cautions) warn(caution);
    for (const caution of version ? cautionsIn(before) : [])
      if (!cautions.some(({ en }) => en === caution.en)) warn(words.inVersion(ref ?? '', caution));

    if (options.has('json')) {
      const against = version && {
        ref,
        commit: version.commit,
        ...comparisonJson(comparison),
        before: resultJson(before),
      };
      outputJson(roundedForJson({ ...resultJson(now), preset, policy, seed, against, ...detailJson(now) }));
    } else if (options.has('csv')) {
      process.stdout.write(csvOf(study, sums, [...(version ? [version.ref] : []), localized(source.title)], nameOf));
    } else {
      const method = [
        (now.ofRuns ? balanceText.runs : balanceText.battles)(runs),
        balanceText.method(presetNames[preset], policy, seed),
      ];
      print(oneLine(localized(source.title)));
      say(joinTexts([joinTexts(method, ' · '), words.intervals], '. '));
      for (const line of resultLines(now, nameOf)) print(line);
      if (version) print(`\n${oneLine(localized(words.against(version.ref, verdictOf(comparison))))}`);
    }
    return exitCodes.success;
  },
};
