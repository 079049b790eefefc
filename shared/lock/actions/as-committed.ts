// An action's commit holds what the action did, and none of the unlocked text that is being worked on in its files.
import { isSkillFile, sotDocumentFile, sotProseFile } from '../../base/paths';
import type { FileState } from '../../storage/files';
import { entriesInFile, textOf, withFiles, type Workspace } from '../../workspace/workspace';
import { derivedDocument } from '../document/derive';
import { lockedValuesOfEntry } from '../locked';
import { skillText } from '../skill-files';
import { sameText } from './mend';
import type { Plan } from './plan';

/**
 * The texts to commit in place of some of `paths`: a skill with its new values and its committed notes, and the document
 * with its committed prose. `head` has the skills and the prose of the last commit.
 */
export function textsToCommit(after: Workspace, head: Workspace, { changes }: Plan, paths: readonly string[]) {
  const created = new Set(changes.flatMap(({ path, from }) => (from === null ? path : [])));
  const texts = paths.filter(isSkillFile).flatMap((path): FileState[] => {
    const [skill, committed] = [after, head].map((workspace) => entriesInFile(workspace, path)[0]);
    if (!skill || !committed || created.has(path)) return [];
    return [{ path, text: skillText(skill.id, lockedValuesOfEntry(skill), textOf(head, path)) }];
  });
  const prose = { path: sotProseFile, text: textOf(head, sotProseFile) };
  const isProseEdited = !changes.some(({ path }) => path === sotProseFile) && differs(prose);
  const document = isProseEdited && prose.text !== null ? derivedDocument(withFiles(after, [prose])) : undefined;
  if (document !== undefined) texts.push(prose, { path: sotDocumentFile, text: document });
  return texts.filter((file) => paths.includes(file.path) && differs(file));

  function differs({ path, text }: FileState): boolean {
    return !sameText(text, textOf(after, path));
  }
}
