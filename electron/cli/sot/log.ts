import type { Stamps } from '#shared/lock/document/derive';
import { closingEntry, isAmended, isUnsent, lastDate, statusText, type Item } from '#shared/lock/items';
import { logOf, signerName, wordOf, type Log } from '#shared/lock/log';
import { statusNames } from '#shared/lock/messages';
import { summaryOf } from '#shared/lock/summary';
import type { SkillStep } from '#shared/lock/versions';
import { appliedAtText, progressNames } from '#shared/transfer/unity/messages';
import type { ApprovalProgress } from '#shared/transfer/unity/progress';
import { lookAtGame } from '../../services/game/scan';
import { consented } from '../../services/git/repository';
import { warn } from '../../services/locale';
import { unsentEntries } from '../../services/lock/incoming';
import { exitCodes, type CliCommand } from '../command';
import { localized, oneLine, outputJson, print, say } from '../output';
import { storeAround } from '../workspace';
import { repositoryIfAny, stampsIfAny } from './git';
import { logText } from './messages';

const stampOf = (item: Item, stamps: Stamps): string | null => stamps[closingEntry(item)?.path ?? ''] ?? null;

/** A row for each field. An unset value is left out, since null is a value that a prefab can have. */
const changesOf = (steps: readonly SkillStep[]) =>
  steps.flatMap(({ skill, action, fields }): object[] =>
    fields.length === 0
      ? [{ skill, action, field: null }]
      : fields.map(({ field, olds, new: next }) => {
          return { skill, action, field, old: olds[0], new: next, ...(olds.length > 1 && { olds }) };
        }),
  );

/** By proposal. Undefined without a linked game within reach. */
type InGame = Partial<Record<string, ApprovalProgress>> | undefined;

/** What git and the game know of the entries. */
interface Context {
  stamps: Stamps;
  unsent: readonly string[];
  inGame: InGame;
}

function asJson(logCommand: Log, item: Item, { stamps, unsent, inGame }: Context) {
  const { id, status, proposal, decision } = item;
  return {
    id,
    status,
    stamp: stampOf(item, stamps),
    unsent: isUnsent(item, unsent),
    ...(inGame && { game: inGame[id]?.state ?? null, appliedAt: inGame[id]?.appliedAt ?? null }),
    author: proposal.author,
    email: proposal.email,
    proposedAt: proposal.date,
    closedAt: closingEntry(item)?.date ?? null,
    reason: proposal.reason,
    approver: decision ? signerName(logCommand, decision) : null,
    comment: decision?.comment ?? null,
    crossed: item.crossed.map((entry) => ({ ...wordOf(logCommand, entry), date: entry.date })),
    replacedBy: item.replacedBy ?? null,
    changes: changesOf(item.outcome),
    proposed: isAmended(item) ? changesOf(item.proposed) : undefined,
  };
}

function linesOf(logCommand: Log, item: Item, { stamps, unsent, inGame }: Context): string[] {
  const { state, appliedAt } = inGame?.[item.id] ?? {};
  const { id, proposal, decision, replacedBy } = item;
  const heading = [lastDate(item).slice(0, 10), stampOf(item, stamps) ?? '-', localized(statusText(item, unsent)), id];
  const details = [
    summaryOf(item.outcome),
    ...(isAmended(item) ? [logText.asProposed(summaryOf(item.proposed))] : []),
    logText.proposedBy(proposal.author, proposal.reason),
    ...(decision ? [logText.decidedBy(signerName(logCommand, decision), decision.comment)] : []),
    ...item.crossed
      .map((entry) => wordOf(logCommand, entry))
      .map(({ status, name, comment }) => logText.crossed(statusNames[status], name, comment)),
    ...(replacedBy ? [logText.replacedBy(replacedBy)] : []),
    ...(state ? [appliedAt ? appliedAtText(appliedAt) : progressNames[state]] : []),
  ];
  return [heading.join('  '), ...details.map((detail) => `    ${localized(detail)}`)];
}

function printLog(logCommand: Log, context: Context): void {
  const earlier = (logCommand.baseline?.history ?? []).flatMap(({ date, commit, change }) => [
    [date, commit, localized(logText.earlier)].join('  '),
    `    ${change}`,
  ]);
  const items = logCommand.items.toSorted((a, b) => Date.parse(lastDate(a)) - Date.parse(lastDate(b)));
  for (const line of [...earlier, ...items.flatMap((item) => linesOf(logCommand, item, context))]) print(oneLine(line));
  if (items.length === 0) say(logText.empty);
}

export const logCommand: CliCommand = {
  usage: 'sot log [--json]',
  options: ['json'],
  operands: { least: 0, most: 0 },
  async run({ folder, options }) {
    const store = await storeAround(folder);
    const workspace = await store.skillsAndLog();
    const [found, stamps] = [logOf(workspace), await stampsIfAny(store)];
    const inGame = (await lookAtGame(store.root, workspace, consented)).seen?.progress;
    const repository = await repositoryIfAny(store);
    const context = { stamps, inGame, unsent: repository ? await unsentEntries(repository) : [] };
    if (found.faults.length > 0) warn(logText.faulty);
    if (options.has('json')) outputJson(found.items.map((item) => asJson(found, item, context)));
    else printLog(found, context);
    return exitCodes.success;
  },
};
