// What the steps of a merge that look at whole workspaces have in common.
import type { MergeSide } from '../../base/json/merge';
import type { Committed } from '../../workspace/changes/against-head';
import type { Workspace } from '../../workspace/workspace';
import type { UpdateConflict } from './merge-report';

export type Versions = Record<MergeSide | 'base', Workspace>;

/** A choice about a record, which no one file's text could put. */
export type MergeQuestion = Pick<UpdateConflict, 'id' | 'path' | 'deletedBy'> & {
  question: NonNullable<UpdateConflict['question']>;
};

/** Undefined until the user has answered. */
export type Ask = (question: MergeQuestion) => MergeSide | undefined;

export const mergeSides: readonly MergeSide[] = ['mine', 'theirs'];
export const otherSide = (side: MergeSide): MergeSide => (side === 'mine' ? 'theirs' : 'mine');

/** `own` for `side`, and `other` for the other. */
export const bySide = <Value>(side: MergeSide, own: Value, other: Value): Record<MergeSide, Value> =>
  side === 'mine' ? { mine: own, theirs: other } : { mine: other, theirs: own };

export const asCommitted = ({ files }: Workspace): Committed =>
  new Map(Array.from(files, ([path, { text }]) => [path, { path, text }]));

/** More files than this are settled a page at a time. */
export const mostAtOnce = 30;
