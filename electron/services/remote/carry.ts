// Works out how the user's uncommitted edits, staged or not, lie on top of the tree that is coming.
import { Failure } from '#shared/base/failure';
import { isArtFile, sotDocumentFile } from '#shared/base/paths';
import { remoteText } from '#shared/contract/remote-messages';
import type { FileChange, FileState } from '#shared/storage/files';
import { isLockedWhole } from '#shared/transfer/git/merge-file';
import { mergeFiles, type Chooser } from '#shared/transfer/git/merge-files';
import type { Adjustment, UpdateChoices, UpdateConflict } from '#shared/transfer/git/merge-report';
import type { Texts } from '#shared/transfer/git/merge-texts';
import { filesAt } from '../git/files';
import type { Repository } from '../git/repository';
import {
  conflictsIn,
  dataPathOf,
  textHashOf,
  imagesStillNeeded,
  readDataEdits,
  storeTexts,
  readableTexts,
  schemaOf,
  type DataEdits,
} from './data-edits';
import { mergeValues, readGameBlob, tablePathOf } from './game-edits';
import { compareTrees, sameVersion, stagedAgainst, type GitBlob } from './trees';
import { isOnDisk, uncommittedPaths } from './uncommitted';

/** The files that git cannot update by itself, because the user has changed them. */
export interface CarriedWork {
  changes: FileChange[];
  /** What the index is to hold for each. Git leaves these paths alone. */
  staged: [string, GitBlob][];
}

type Files = ReadonlyMap<string, FileState>;

const textsAt = (paths: readonly string[], files: Files): Texts =>
  new Map(paths.map((path) => [path, files.get(path)?.text ?? null]));

/** Git's texts have LF where a checkout on Windows has CRLF. */
const withLineEndsOf = (model: string | null, text: string | null): string | null =>
  text !== null && model?.includes('\r\n') ? text.replace(/\r?\n/g, '\r\n') : text;

/** `earlier` is what merging the commits did to the user's records. It is returned with what this adds to it. */
export async function carryEdits(
  repository: Repository,
  files: Files,
  { from, to }: { from: string; to: string },
  choices: UpdateChoices,
  earlier: readonly Adjustment[] = [],
): Promise<(CarriedWork & { adjustments: Adjustment[] }) | { conflicts: UpdateConflict[] }> {
  const incoming = await compareTrees(repository, from, to);
  const uncommitted = await uncommittedPaths(repository);
  const overlap = [...incoming].filter(([path]) => uncommitted.has(path));
  const dataIn = (paths: Iterable<string>): string[] =>
    [...paths].flatMap((path) => dataPathOf(repository, path) ?? []);
  // Edits to different files can still meet, through an id.
  const bothEdited = dataIn(uncommitted).length > 0 && dataIn(incoming.keys()).length > 0;
  const mayLoseImage =
    dataIn(uncommitted).length > 0 &&
    [...incoming].some(([path, { after }]) => after === null && isArtFile(path.slice(repository.prefix.length)));
  if (overlap.length === 0 && !bothEdited && !mayLoseImage)
    return { changes: [], staged: [], adjustments: [...earlier] };

  const theirs = await readDataEdits(repository, incoming);
  const committed: Files = new Map((await filesAt(repository, from)).map((file) => [file.path, file]));
  const mergeWith = (mine: DataEdits, chooser: Chooser) =>
    mergeFiles(
      new Map([...readableTexts(committed.values()), ...mine.before, ...theirs.before]),
      { mine: mine.after, theirs: theirs.after },
      chooser,
      earlier,
    );
  const edited = dataIn(uncommitted).filter((path) => !files.get(path)?.fault && !committed.get(path)?.fault);
  const working = mergeWith(
    { before: textsAt(edited, committed), after: textsAt(edited, files) },
    {
      picksFor: (divergence) =>
        divergence.path === sotDocumentFile ? { '': 'theirs' } : choices[textHashOf(divergence)],
      answerTo: ({ id }) => choices[id]?.[''],
    },
  );
  const { open } = working;
  // A file that could not be read had no say in the merge, so it is in the way.
  const merged = new Map([...working.merged].filter(([path]) => !files.get(path)?.fault));

  const inIndex = await stagedAgainst(repository, from);
  const carried = new Set(Array.from(merged.keys(), (path) => repository.prefix + path));
  // It stays on the disk as a new image, which the next commit of its record takes along.
  const texts = { base: readableTexts(committed.values()), edits: textsAt(edited, files), merged };
  for (const path of imagesStillNeeded(repository, incoming, texts)) carried.add(path);
  // Only theirs could be taken, and no commit would remember mine.
  const inTheWay = open.filter(isLockedWhole).map(({ path }) => repository.prefix + path);
  const [conflicts, schema] = [conflictsIn(working, true), schemaOf(files)];
  for (const [path, { before, after }] of overlap.filter(([other]) => !carried.has(other))) {
    const inTable = inIndex.has(path) ? undefined : tablePathOf(repository, schema, path);
    const file = files.get(inTable ?? '');
    const [base, incomingText] =
      file && !file.fault ? [await readGameBlob(repository, before), await readGameBlob(repository, after)] : [];
    if (file && base && incomingText && !(await isOnDisk(repository, path, after))) {
      const divergence = { path: file.path, base: base.text, mine: file.text, theirs: incomingText.text };
      const outcome = mergeValues(schema, divergence, choices, true);
      if ('conflict' in outcome) conflicts.push(outcome.conflict);
      else merged.set(file.path, outcome.text);
      carried.add(path);
      continue;
    }
    const isStagedOtherwise = inIndex.has(path) && !sameVersion(inIndex.get(path)?.after ?? null, after);
    if (!isStagedOtherwise && (await isOnDisk(repository, path, after))) carried.add(path);
    // Git brings back a file that is merely missing, as it must after a checkout that failed half way.
    else if (inIndex.has(path) || !(await isOnDisk(repository, path, null))) inTheWay.push(path);
  }
  if (inTheWay.length > 0) throw new Failure('refused', remoteText.inTheWay(inTheWay));
  if (conflicts.length > 0) return { conflicts };

  const stagedMerge = mergeWith(await readDataEdits(repository, inIndex), {
    picksFor: (divergence) => (isLockedWhole(divergence) ? { '': 'theirs' } : (choices[textHashOf(divergence)] ?? {})),
    answerTo: ({ id }) => choices[id]?.[''] ?? 'mine',
  });
  const arriving = [...incoming].filter(([path]) => carried.has(path));
  const changes = Array.from(merged, ([path, text]) => {
    const current = files.get(path)?.text ?? null;
    return { path, from: current, to: withLineEndsOf(current, text) };
  });
  const stagedTexts = [...(await storeTexts(repository, stagedMerge.merged))];
  return {
    adjustments: [...earlier, ...working.adjustments],
    changes: changes.filter((change) => change.from !== change.to),
    staged: [
      ...new Map([
        ...arriving.map(([path, { after }]) => [path, after] as const),
        ...stagedTexts.filter(([path]) => carried.has(path)),
      ]),
    ],
  };
}
