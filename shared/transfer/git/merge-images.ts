// An image that one side deleted may be one that the other side has begun to use.
import { manifestFile } from '../../base/paths';
import { entriesInFile, type Workspace } from '../../workspace/workspace';
import { imagesOfRecord, imagesOfStage } from './file-references';
import { openTexts, type Texts } from './merge-texts';

const imagesInFile = (workspace: Workspace, path: string): string[] => [
  ...entriesInFile(workspace, path).flatMap(imagesOfRecord),
  ...imagesOfStage(workspace.files.get(path)?.document ?? {}),
];

/** What the files in `edits` name, once `merged` is laid over them, and did not name in `base`. */
export function newlyUsedImages(base: Texts, edits: Texts, merged: Texts): Set<string> {
  const paths = [...new Set([manifestFile, ...edits.keys()])];
  const opened = (texts: Texts) => openTexts(paths.map((path) => [path, texts.get(path) ?? null]));
  const [before, after] = [opened(base), opened(new Map([...base, ...edits, ...merged]))];
  return new Set(
    paths.flatMap((path) => {
      const old = imagesInFile(before, path);
      return imagesInFile(after, path).filter((image) => !old.includes(image));
    }),
  );
}
