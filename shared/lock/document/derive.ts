// The SOT document of a workspace: the committed one, and the export.
import { withoutBom } from '../../base/json/read';
import { sotDocumentFile, sotProseFile } from '../../base/paths';
import { fingerprinted } from '../../storage/fingerprint';
import type { Command } from '../../workspace/commands/command';
import { findEntry, textOf, type Workspace } from '../../workspace/workspace';
import type { HistoryRow, LogEntry } from '../entries';
import { shortHash } from '../hash';
import { nameIn } from '../locked';
import { everyLineage, logOf, signerName, stepsOfDecision, type Log } from '../log';
import { summaryOf, titleOf } from '../summary';
import { latestValues, type SkillStep } from '../versions';
import { proseOf, type SotDocument } from './shape';
import { writeSotDocument } from './write';

/** The short hash of the commit that brought each entry in, by the entry's path. */
export type Stamps = Readonly<Partial<Record<string, string | null>>>;

function rowWriter(
  log: Log,
  stamps: Stamps,
): (approval: LogEntry<'decision'>, steps: readonly SkillStep[]) => HistoryRow {
  const proposals = new Map(log.items.map(({ id, proposal }) => [id, proposal]));
  return (approval, steps) => {
    const id = shortHash(approval.proposal);
    const proposal = proposals.get(id);
    const parts = [
      summaryOf(steps).ko,
      proposal && `제안 ${proposal.author}: ${proposal.reason}`,
      `승인 ${signerName(log, approval)}${approval.comment && `: ${approval.comment}`}`,
    ];
    const stamp = stamps[approval.path] ?? null;
    const change = parts.filter(Boolean).join(' — ').replace(/\s+/g, ' ').trim();
    return { date: approval.date.slice(0, 10), change, commit: stamp ?? `제안 ${id}`, stamp };
  };
}

/** Every change by date: what was logged before the lock, then each approval. */
export function historyRows(log: Log, stamps: Stamps): HistoryRow[] {
  const rowOf = rowWriter(log, stamps);
  const approvals = log.decisions.filter(({ verdict }) => verdict === 'approved');
  return [
    ...(log.baseline?.history ?? []),
    ...approvals.map((approval) => rowOf(approval, stepsOfDecision(log, approval))),
  ];
}

function approvedParts(workspace: Workspace, notesOf: (skill: string) => string): Omit<SotDocument, 'history'> {
  const skills = [...logOf(workspace).lineages.values()].flatMap((lineage) => {
    const values = latestValues(lineage);
    return values ? [{ skill: lineage.skill, values, notes: notesOf(lineage.skill) }] : [];
  });
  return { prose: proseOf(workspace.files.get(sotProseFile)?.document), skills };
}

/** With the skills' notes, and the log by date with its stamps. It holds approved values, whatever has drifted. */
export function exportedDocument(workspace: Workspace, stamps: Stamps): string {
  const parts = approvedParts(workspace, (skill) => findEntry(workspace, 'skills', skill)?.value.notes ?? '');
  return fingerprinted(writeSotDocument({ ...parts, history: historyRows(logOf(workspace), stamps) }), 'markup');
}

function derive(workspace: Workspace): string | undefined {
  const log = logOf(workspace);
  if (!log.usable || workspace.files.get(sotProseFile)?.fault) return undefined;
  const rowOf = rowWriter(log, {});
  const bySkill = everyLineage(log).map(({ skill, versions }) => {
    const all = [...versions.values()];
    const stepsOf = (approval: LogEntry<'decision'>) =>
      stepsOfDecision(log, approval).filter((step) => step.skill === skill);
    return {
      title: titleOf({ skill, name: nameIn(all.findLast(({ values }) => values)?.values) }),
      rows: all.flatMap(({ approval }) => (approval ? [rowOf(approval, stepsOf(approval))] : [])),
    };
  });
  return writeSotDocument({ ...approvedParts(workspace, () => ''), history: log.baseline?.history ?? [] }, bySkill);
}

const derived = new WeakMap<Workspace['lockFiles'], string | undefined>();

/**
 * What sot/SOT.md should hold. It follows from sot/ alone, and an approval touches only its own skills' lines, so
 * branches merge. Undefined while the log is unusable.
 */
export function derivedDocument(workspace: Workspace): string | undefined {
  if (!derived.has(workspace.lockFiles)) derived.set(workspace.lockFiles, derive(workspace));
  return derived.get(workspace.lockFiles);
}

export const sameDocument = (stored: string | null, wanted: string | undefined): boolean =>
  stored !== null && withoutBom(stored).replaceAll('\r\n', '\n') === wanted;

export const regenerateDocument: Command = (workspace) => {
  const [from, wanted] = [textOf(workspace, sotDocumentFile), derivedDocument(workspace)];
  if (wanted === undefined || sameDocument(from, wanted)) return [];
  return [{ path: sotDocumentFile, from, to: from?.includes('\r\n') ? wanted.replaceAll('\n', '\r\n') : wanted }];
};
