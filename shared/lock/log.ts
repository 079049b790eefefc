// Replays everything under sot/ into what is approved, what is waiting, and what cannot be trusted.
import { keysOf } from '../base/json/value';
import type { ParsedFile } from '../storage/parse-file';
import type { Workspace } from '../workspace/workspace';
import { readTrust, type Approver, type Trust } from './approvers';
import { baselineFile, entryPath, type LogEntry, type ProposedSkill } from './entries';
import { faultText } from './fault-messages';
import { gameCode } from './game-code';
import { shortHash } from './hash';
import { readItems, type Closing, type Item } from './items';
import { byDate, distinct, readLogEntries, type LogFault } from './read-entries';
import { subjectOf } from './summary';
import {
  absentValues,
  lineageOf,
  readLineages,
  stepOf,
  skillValuesAt,
  type SkillHistory,
  type SkillStep,
} from './versions';

export interface Log {
  baseline?: LogEntry<'baseline'>;
  /** False without a sound baseline and root. Then nothing can be said to be approved. */
  usable: boolean;
  trust: Trust;
  /** Every skill that has ever been in the log, by id. */
  lineages: ReadonlyMap<string, SkillHistory>;
  /** That of a skill which the log has never had is its absence from the baseline. `gameCode` has one too. */
  lineage(skill: string): SkillHistory;
  /** The valid ones, oldest first. */
  decisions: readonly LogEntry<'decision'>[];
  /** One for each proposal, oldest first. */
  items: readonly Item[];
  /** From those who are not approvers yet. */
  requests: readonly LogEntry<'request'>[];
  faults: readonly LogFault[];
}

type Lineages = Pick<Log, 'lineage'>;

export const stepsOfDecision = ({ lineage }: Lineages, { skills }: LogEntry<'decision'>): SkillStep[] =>
  skills.map(({ skill, parents, values }) => stepOf(skill, skillValuesAt(lineage(skill), parents), values));

const skillsOf = ({ skills }: { skills: readonly Pick<ProposedSkill, 'skill'>[] }): string[] =>
  skills.map(({ skill }) => skill);

function baselineFaults(baseline: Log['baseline'], { root }: Trust, hasEntries: boolean): LogFault[] {
  const fault = { rule: 'sot-baseline', file: baselineFile } as const;
  if (!baseline) return hasEntries ? [{ ...fault, message: faultText.noBaseline }] : [];
  return root && root.baseline !== baseline.hash ? [{ ...fault, message: faultText.baselineChanged }] : [];
}

function decisionFaults(log: Omit<Log, 'faults'>, found: readonly LogEntry<'decision'>[]): LogFault[] {
  const proposals = new Map(log.items.map((item) => [item.id, item]));
  return found.flatMap((decision): LogFault[] => {
    const proposal = proposals.get(shortHash(decision.proposal));
    const subject = () =>
      subjectOf(decision.verdict === 'approved' ? stepsOfDecision(log, decision) : (proposal?.proposed ?? []));
    const [file, skills] = [decision.path, skillsOf(decision)];
    const objection = log.trust.objectionTo(decision);
    if (objection) {
      const message = faultText.voidDecision(subject(), decision.verdict, objection);
      return [{ rule: 'sot-signature', file, skills, message, isVoid: log.usable }];
    }
    const faults: LogFault[] = [];
    if (proposal?.proposal.hash !== decision.proposal) {
      const message = (proposal ? faultText.alteredAfterSigning : faultText.proposalGone)(subject());
      faults.push({ rule: 'sot-proposal', file: entryPath('proposal', shortHash(decision.proposal)), skills, message });
    }
    for (const { skill, parents } of log.usable ? decision.skills : []) {
      if (parents.every((parent) => log.lineage(skill).versions.has(parent))) continue;
      faults.push({ rule: 'sot-gap', file, skills: [skill], message: faultText.gap(skill) });
    }
    return faults;
  });
}

function replay(files: readonly ParsedFile[]): Log {
  const entries = readLogEntries(files);
  const trust = readTrust(entries);
  const baseline = entries.ofType('baseline').find(({ path }) => path === baselineFile);
  const found = entries.ofType('decision');
  const decisions = distinct(found.filter((decision) => !trust.objectionTo(decision))).sort(byDate);
  const approvals = decisions.filter(({ verdict }) => verdict === 'approved');
  const all = baseline ? readLineages(baseline, approvals) : new Map<string, SkillHistory>();
  const lineage = (skill: string): SkillHistory =>
    all.get(skill) ?? lineageOf(skill, { hash: baseline?.hash ?? '', parents: [], values: absentValues(skill) }, []);
  const lineages = new Map([...all].filter(([skill]) => skill !== gameCode));

  const hasEntries = [...found, ...trust.chain, ...trust.faults, ...entries.ofType('proposal')].length > 0;
  const ofBaseline = baselineFaults(baseline, trust, hasEntries);
  const isRootless = !trust.root && (trust.faults.length > 0 || found.length > 0);
  const usable = baseline !== undefined && ofBaseline.length === 0 && !isRootless;

  const items = readItems(entries, decisions, lineage);
  const isKnown = (key: string): boolean => trust.approvers.some((approver) => approver.key === key);
  const requests = distinct(entries.ofType('request')).filter(({ key }) => !isKnown(key));
  const log = { baseline, usable, trust, lineages, lineage, decisions, items, requests };
  const altered = items
    .filter(({ status }) => status === 'altered')
    .map(({ proposal, proposed }): LogFault => {
      const message = faultText.alteredProposal(subjectOf(proposed));
      return { rule: 'sot-proposal', file: proposal.path, skills: [], message, isVoid: true };
    });
  return {
    ...log,
    faults: [...entries.faults, ...ofBaseline, ...trust.faults, ...decisionFaults(log, found), ...altered],
  };
}

const logs = new WeakMap<readonly ParsedFile[], Log>();

export function logOf({ lockFiles }: Workspace): Log {
  const log = logs.get(lockFiles) ?? replay(lockFiles);
  logs.set(lockFiles, log);
  return log;
}

export const currentApprovers = ({ trust }: Log): Approver[] => trust.approvers.filter(({ removed }) => !removed);

export const signerName = ({ trust }: Log, { signer }: { signer: string }): string =>
  trust.approvers.find(({ key }) => key === signer)?.name ?? '';

/** Who decided or withdrew, and what they said. */
export const wordOf = (log: Log, entry: Closing) =>
  entry.type === 'decision'
    ? { status: entry.verdict, name: signerName(log, entry), comment: entry.comment }
    : { status: 'withdrawn' as const, name: entry.author, comment: '' };

/** The skills' lineages, and after them that of the game's scripts if the log has ever covered any. */
export function everyLineage({ lineages, lineage }: Log): SkillHistory[] {
  const code = lineage(gameCode);
  const isCovered = [...code.versions.values()].some(({ values }) => keysOf(values ?? {}).length > 0);
  return [...lineages.values(), ...(isCovered ? [code] : [])];
}

/** A missing entry also leaves two heads, and is reported as what it is. */
export const forksOf = (log: Log): SkillHistory[] =>
  everyLineage(log).filter(
    ({ skill, heads }) =>
      heads.length > 1 && !log.faults.some(({ rule, skills }) => rule === 'sot-gap' && skills?.includes(skill)),
  );
