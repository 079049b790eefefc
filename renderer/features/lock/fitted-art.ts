// Art is not locked, and so is no part of a proposal. But a box is judged against it, so it has to reach the PD too.
import { stageFileOf } from '#shared/base/paths';
import { imagePathsOf, stageOf } from '#shared/stage/stage-files';
import { suggestCommitMessage } from '#shared/transfer/git/commit-message';
import { currentLanguage } from '../../kit/use-language';
import { changeItems, type ChangeItem } from '../../session/change-items';
import { savedWorkspace, useSession } from '../../session/session-state';
import { requestCommit } from '../changes/git-actions';

/** The uncommitted changes to these skills' stage files and images. */
export function uncommittedArtOf(skills: readonly string[]): ChangeItem[] {
  const { git, head, workspace } = useSession.getState();
  if (git?.status !== 'ready' || !head) return [];
  const used = new Set([...skills.map(stageFileOf), ...imagePathsOf(skills.map((id) => stageOf(workspace, id)))]);
  const otherFiles = skills.map(stageFileOf);
  return changeItems({ otherFiles }, git, { head, workspace }).filter(
    ({ key, stage, isArt }) => used.has(key) && (stage ?? isArt),
  );
}

export async function commitArtOf(skills: readonly string[]): Promise<void> {
  const items = uncommittedArtOf(skills);
  if (items.length === 0) return;
  const images = items.flatMap(({ isArt, files }) => (isArt ? files : []));
  const stages = items.flatMap(({ stage }) => stage ?? []);
  const message = suggestCommitMessage(savedWorkspace(), [], images, currentLanguage(), stages);
  await requestCommit([...new Set(items.flatMap(({ files }) => files))], message);
}
