// A large workspace has thousands of problems, so what the table and the panel ask of them is prepared with the checks.
import { differences } from '#shared/base/lists';
import { inOrder } from '#shared/checks/check';
import { isDesignFinding, isFault } from '#shared/checks/groups';
import type { Problem } from '#shared/checks/problem';
import type { Kind } from '#shared/schema/kind';
import { inBatches } from './background';

export interface ProblemIndex {
  /** What the table marks, by kind and key. */
  marked: ReadonlyMap<Kind | null, ReadonlyMap<string | undefined, readonly Problem[]>>;
  faults: readonly Problem[];
  /** How many of the problems are not faults. */
  findings: number;
}

export const emptyIndex: ProblemIndex = { marked: new Map(), faults: [], findings: 0 };

type Marked = Map<Kind | null, Map<string | undefined, Problem[]>>;

/** Design notes are many, and a mark on every other row would say nothing. */
const isMarked = (problem: Problem): boolean => problem.severity !== 'note' || !isDesignFinding(problem);

function mark(marked: Marked, problem: Problem): void {
  if (!isMarked(problem)) return;
  const byKey = marked.get(problem.kind) ?? new Map<string | undefined, Problem[]>();
  marked.set(problem.kind, byKey);
  if (!byKey.get(problem.key)?.push(problem)) byKey.set(problem.key, [problem]);
}

const mostPatched = 500;
let last: { problems: readonly Problem[]; marked: Marked } = { problems: [], marked: new Map() };

/** The marks are patched in place, since making them anew after every edit fills the heap. Only the last index is good. */
export function* indexProblems(problems: readonly Problem[]): Generator<undefined, ProblemIndex> {
  const { gone, come } = differences(last.problems, problems);
  let { marked } = last;
  if (gone.length + come.length > mostPatched) {
    marked = new Map();
    yield* inBatches(problems, 1000, (problem) => mark(marked, problem));
  } else if (gone.length + come.length > 0) {
    const keys = new Set([...gone, ...come].map(({ key }) => key));
    for (const byKey of marked.values()) for (const key of keys) byKey.delete(key);
    for (const problem of problems) if (keys.has(problem.key)) mark(marked, problem);
  }
  last = { problems, marked };
  const faults = problems.filter(isFault);
  return { marked, faults, findings: problems.length - faults.length };
}

/** What `inOrder` makes of both, where the many are in order already. */
export function mergedIn(many: Problem[], few: readonly Problem[]): Problem[] {
  if (few.length === 0) return many;
  const parts: Problem[][] = [];
  let low = 0;
  for (const problem of inOrder(few)) {
    const start = low;
    for (let high = many.length; low < high;) {
      const middle = (low + high) >> 1;
      if (inOrder([...many.slice(middle, middle + 1), problem])[0] === problem) high = middle;
      else low = middle + 1;
    }
    parts.push(many.slice(start, low), [problem]);
  }
  return new Array<Problem>().concat(...parts, many.slice(low));
}
