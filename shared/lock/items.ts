// What became of each proposal.
import { own, sameJson } from '../base/json/value';
import { fileStem } from '../base/paths';
import type { Text } from '../base/text';
import type { LogEntry, ProposedSkill } from './entries';
import { shortHash } from './hash';
import { withEdits, type LockedValues } from './locked';
import { statusNames } from './messages';
import { byDate, distinct, type Entries } from './read-entries';
import { headHashes, present, stepOf, skillValuesAt, type SkillHistory, type SkillStep } from './versions';

/** `stale`: what it changes has moved on since. `altered`: the file no longer says what was proposed under its id. */
export type ProposalStatus = 'pending' | 'stale' | 'altered' | 'withdrawn' | 'rejected' | 'approved';

export type Closing = LogEntry<'decision' | 'withdrawal'>;

export interface Item {
  id: string;
  proposal: LogEntry<'proposal'>;
  status: ProposalStatus;
  decision?: LogEntry<'decision'>;
  withdrawal?: LogEntry<'withdrawal'>;
  /** Decisions and withdrawals that were made unaware of the one that holds, oldest first. */
  crossed: Closing[];
  /** The id of the proposal that it was withdrawn for. */
  replacedBy?: string;
  /**
   * Worked out from the log, so the old values are true whatever the proposal claims them to be. They are today's while
   * it is pending, and those that it was signed over once it is approved.
   */
  proposed: SkillStep[];
  /** What was approved, which may be other values. Otherwise the same as `proposed`. */
  outcome: SkillStep[];
}

export const isOpen = ({ status }: Item): boolean => status === 'pending' || status === 'stale';

export const isAmended = ({ proposed, outcome }: Item): boolean =>
  !sameJson(
    proposed.map(({ after }) => after),
    outcome.map(({ after }) => after),
  );

/** The entry that gave the proposal its status, whose commit is its stamp. */
export const closingEntry = ({ decision, withdrawal }: Item): Closing | undefined => decision ?? withdrawal;

/** Whether its latest entry is among the `unsent` paths, so that the team has not heard of it. */
export const isUnsent = (item: Item, unsent: readonly string[]): boolean =>
  unsent.includes((closingEntry(item) ?? item.proposal).path);

/** Its status as people are told it. Against a damaged log a proposal may only seem out of date. */
export function statusText(item: Item, unsent: readonly string[] = [], isLogSound = true): Text {
  if (item.status === 'stale' && !item.replacedBy && !isLogSound) return statusNames.unchecked;
  if (item.status === 'pending' && isUnsent(item, unsent)) return statusNames.unsent;
  return item.replacedBy ? statusNames.replaced : statusNames[item.status];
}

export const lastDate = (item: Item): string => (closingEntry(item) ?? item.proposal).date;

export function proposedStep(lineage: SkillHistory, { skill, parents, retire, changes }: ProposedSkill): SkillStep {
  const known = skillValuesAt(lineage, parents);
  const claimed = (): LockedValues =>
    withEdits(
      {},
      changes.map(({ field, old }) => ({ field, new: old })),
    );
  const before = known.length > 0 ? known : [claimed()];
  return stepOf(skill, before, retire ? null : withEdits(present(before)[0] ?? {}, changes));
}

/** Whether it still means what its author saw: later approvals have left alone each field that it changes. */
function stillApplies(lineage: SkillHistory, { parents, retire, changes }: ProposedSkill): boolean {
  const heads = headHashes(lineage);
  if (sameJson(heads.toSorted(), parents.toSorted())) return true;
  const [[then], [now]] = [skillValuesAt(lineage, parents), skillValuesAt(lineage, heads)];
  if (retire || !then || !now || parents.length > 1 || heads.length > 1) return false;
  return changes.every(({ field }) => sameJson(own(then, field), own(now, field)));
}

const rankOf = (entry: Closing): number => (entry.type === 'withdrawal' ? 2 : Number(entry.verdict === 'rejected'));

/** For each proposal, the one that holds comes first: an approval, else a rejection, and of those the earliest. */
function byProposal(entries: readonly Closing[]): Map<string, Closing[]> {
  const closings = new Map<string, Closing[]>();
  for (const entry of entries.toSorted((a, b) => rankOf(a) - rankOf(b) || byDate(a, b))) {
    const id = shortHash(entry.proposal);
    closings.set(id, [...(closings.get(id) ?? []), entry]);
  }
  return closings;
}

export function readItems(
  { ofType }: Entries,
  validDecisions: readonly LogEntry<'decision'>[],
  lineage: (skill: string) => SkillHistory,
): Item[] {
  const closings = byProposal([...validDecisions, ...distinct(ofType('withdrawal'))]);
  const proposals = ofType('proposal').sort(byDate);
  const successors = new Map(proposals.map(({ replaces, path }) => [replaces, fileStem(path)]));
  return proposals.map((proposal) => {
    const id = fileStem(proposal.path);
    const [closing, ...crossed] = closings.get(id) ?? [];
    const decision = closing?.type === 'decision' ? closing : undefined;
    const withdrawal = closing?.type === 'withdrawal' ? closing : undefined;
    const isFresh = proposal.skills.every((wanted) => stillApplies(lineage(wanted.skill), wanted));
    const undecided =
      id !== shortHash(proposal.hash) ? 'altered' : withdrawal ? 'withdrawn' : isFresh ? 'pending' : 'stale';
    const status = decision?.verdict ?? undecided;
    const parentsOf = ({ skill, parents }: ProposedSkill): string[] =>
      status === 'pending'
        ? headHashes(lineage(skill))
        : (decision?.skills.find((signed) => signed.skill === skill)?.parents ?? parents);
    const proposed = proposal.skills.map((wanted) =>
      proposedStep(lineage(wanted.skill), { ...wanted, parents: parentsOf(wanted) }),
    );
    const outcome =
      decision?.verdict === 'approved'
        ? decision.skills.map(({ skill, parents, values }) =>
            stepOf(skill, skillValuesAt(lineage(skill), parents), values),
          )
        : proposed;
    const replacedBy = withdrawal && successors.get(proposal.hash);
    const others = crossed.sort(byDate);
    return { id, proposal, status, decision, withdrawal, crossed: others, replacedBy, proposed, outcome };
  });
}
