// The problems of all the checks in one order, with the dismissed ones set aside.
import { differences, joined, placeIn } from '../base/lists';
import type { Steps } from '../base/steps';
import type { Workspace } from '../workspace/workspace';
import { reasonFor, type Dismissed } from './dismissal';
import { isDesignFinding } from './groups';
import { severities, type Problem } from './problem';

export interface Review {
  open: Problem[];
  dismissed: Dismissed[];
}

/** Findings about a design follow the file's faults, and need no line to be put in order. */
const placeInFile = (problem: Problem): number => (isDesignFinding(problem) ? Number.MAX_SAFE_INTEGER : problem.line);

const byPlace = (a: Problem, b: Problem): number =>
  a.file === b.file ? placeInFile(a) - placeInFile(b) : a.file < b.file ? -1 : 1;

export const inOrder = (problems: readonly Problem[]): Problem[] =>
  severities.flatMap((wanted) => problems.filter(({ severity }) => severity === wanted).sort(byPlace));

/** One list for each check. */
type Found = readonly (readonly Problem[])[];

interface Placed {
  problem: Problem;
  check: number;
}

const byRank = ({ problem: a, check }: Placed, { problem: b, check: other }: Placed): number =>
  severities.indexOf(a.severity) - severities.indexOf(b.severity) ||
  byPlace(a, b) ||
  check - other ||
  a.line - b.line ||
  a.column - b.column;

class Sorted<Item> {
  private readonly places: Placed[] = [];
  readonly items: Item[] = [];

  add(placed: Placed, item: Item): void {
    const isBelow = (other: Placed): boolean => byRank(other, placed) <= 0;
    const at = isBelow(this.places.at(-1) ?? placed) ? this.places.length : placeIn(this.places, isBelow);
    this.places.splice(at, 0, placed);
    this.items.splice(at, 0, item);
  }

  remove(placed: Placed): void {
    let at = placeIn(this.places, (other) => byRank(other, placed) < 0);
    for (let other = this.places[at]; other && byRank(other, placed) === 0; other = this.places[++at]) {
      if (other.problem !== placed.problem) continue;
      this.places.splice(at, 1);
      this.items.splice(at, 1);
      return;
    }
  }
}

const emptyReview = () => ({ found: [] as Found, open: new Sorted<Problem>(), dismissed: new Sorted<Dismissed>() });
let last = emptyReview();

/** With more changes than this, the review is made anew, in steps. */
const mostChanges = 500;

/**
 * Patches the last review, whichever workspace that was of. A dismissal is part of its record, and an edited record's
 * problems are new objects, so the others stay dismissed or open as they were.
 */
export function* reviewOf(workspace: Workspace, found: Found): Steps<Review> {
  let review = last;
  const add = (placed: Placed): void => {
    const reason = reasonFor(workspace, placed.problem);
    if (reason === undefined) review.open.add(placed, placed.problem);
    else review.dismissed.add(placed, { ...placed.problem, reason });
  };
  const changes = found.map((problems, check) => differences(review.found[check] ?? [], problems));
  if (changes.reduce((count, { gone, come }) => count + gone.length + come.length, 0) <= mostChanges) {
    changes.forEach(({ gone, come }, check) => {
      for (const problem of gone) for (const list of [review.open, review.dismissed]) list.remove({ problem, check });
      for (const problem of come) add({ problem, check });
    });
  } else {
    review = emptyReview();
    yield;
    const all = joined(found.map((problems, check) => problems.map((problem) => ({ problem, check })))).sort(byRank);
    for (const [at, placed] of all.entries()) {
      if (at % mostChanges === 0) yield;
      add(placed);
    }
  }
  last = { ...review, found };
  return { open: [...review.open.items], dismissed: [...review.dismissed.items] };
}
