// Works out what joining two commits gives, in git's object store alone. It needs nothing of a recent git.
import { Failure } from '#shared/base/failure';
import { isLockFile, manifestFile, sotDocumentFile } from '#shared/base/paths';
import { remoteText } from '#shared/contract/remote-messages';
import type { Schema } from '#shared/schema/schema';
import { isLockedWhole } from '#shared/transfer/git/merge-file';
import { mergeFiles } from '#shared/transfer/git/merge-files';
import type { Adjustment, UpdateChoices, UpdateConflict } from '#shared/transfer/git/merge-report';
import { filesAt } from '../git/files';
import type { Repository } from '../git/repository';
import { derivedDocumentOf } from '../lock/signatures';
import { conflictsIn, imagesStillNeeded, readableTexts, readDataEdits, storeTexts, textHashOf } from './data-edits';
import { mergeGameBlobs } from './game-edits';
import { mergeLines } from './merge-lines';
import { compareTrees, editTree, sameVersion, type Differences, type GitBlob } from './trees';

export interface Parents {
  base: string;
  mine: string;
  theirs: string;
}

/** An index drops whatever stands in a new entry's way, without a word. */
function assertNoFileIsAFolder(mine: Differences, edits: ReadonlyMap<string, GitBlob>): void {
  const outcome = new Map([...Array.from(mine, ([path, { after }]) => [path, after] as const), ...edits]);
  const clashes = new Set<string>();
  for (const [path, version] of outcome) {
    for (let end = path.indexOf('/'); version && end >= 0; end = path.indexOf('/', end + 1)) {
      if (outcome.get(path.slice(0, end))) clashes.add(path.slice(0, end));
    }
  }
  if (clashes.size > 0) throw new Failure('refused', remoteText.fileAndFolder([...clashes]));
}

/** The SOT document follows from the log, and the merged log is neither side's. */
async function withDerivedDocument(repository: Repository, scratch: string, tree: string): Promise<string> {
  const document = derivedDocumentOf((await filesAt(repository, tree)).filter(({ path }) => isLockFile(path)));
  if (document === undefined) return tree;
  return editTree(repository, scratch, tree, await storeTexts(repository, new Map([[sotDocumentFile, document]])));
}

export async function mergeCommits(
  repository: Repository,
  scratch: string,
  parents: Parents,
  choices: UpdateChoices,
  schema: Schema,
): Promise<{ tree: string; adjustments: Adjustment[] } | { conflicts: UpdateConflict[] }> {
  const mine = await compareTrees(repository, parents.base, parents.mine);
  const theirs = await compareTrees(repository, parents.base, parents.theirs);
  const [myData, theirData] = [await readDataEdits(repository, mine), await readDataEdits(repository, theirs)];
  const bothEdited = myData.after.size > 0 && theirData.after.size > 0;
  const baseTexts = new Map([
    ...readableTexts(await filesAt(repository, parents.base, bothEdited ? undefined : [manifestFile])),
    ...myData.before,
    ...theirData.before,
  ]);
  const data = mergeFiles(
    baseTexts,
    { mine: myData.after, theirs: theirData.after },
    {
      picksFor: (divergence) => (isLockedWhole(divergence) ? { '': 'theirs' } : choices[textHashOf(divergence)]),
      answerTo: ({ id }) => choices[id]?.[''],
    },
  );
  const conflicts = conflictsIn(data, false);
  const edits = await storeTexts(repository, data.merged);
  for (const [deleter, user, { after }] of [
    [mine, theirs, theirData],
    [theirs, mine, myData],
  ] as const) {
    for (const path of imagesStillNeeded(repository, deleter, { base: baseTexts, edits: after, merged: data.merged }))
      edits.set(path, user.get(path)?.after ?? deleter.get(path)?.before ?? null);
  }

  for (const [path, { before: base, after }] of theirs) {
    if (edits.has(path)) continue;
    const own = mine.get(path)?.after;
    if (own === undefined || sameVersion(own, after)) {
      edits.set(path, after);
      continue;
    }
    const versions = { base, mine: own, theirs: after };
    const id = [path, own?.id, after?.id].join('\n');
    const side = choices[id]?.[''];
    const version = side ? versions[side] : await mergeLines(repository, path, versions);
    const byValue =
      version === undefined ? await mergeGameBlobs(repository, schema, path, versions, choices) : undefined;
    const deletedBy = own === null ? 'mine' : after === null ? 'theirs' : null;
    if (byValue && 'conflict' in byValue) conflicts.push(byValue.conflict);
    else if (byValue) edits.set(path, byValue.version);
    else if (version === undefined) conflicts.push({ id, path, texts: null, deletedBy, uncommitted: false });
    else edits.set(path, version);
  }
  if (conflicts.length > 0) return { conflicts };
  assertNoFileIsAFolder(mine, edits);
  const tree = await editTree(repository, scratch, parents.mine, edits);
  const bothTouchedLock = [myData, theirData].every(({ after }) => [...after.keys()].some(isLockFile));
  return {
    tree: bothTouchedLock ? await withDerivedDocument(repository, scratch, tree) : tree,
    adjustments: data.adjustments,
  };
}
