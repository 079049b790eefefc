// The problems that take an image's pixels to find, and so come when it is decoded.
import { useMemo } from 'react';
import { create } from 'zustand';
import type { Problem } from '#shared/checks/problem';
import { checkArt, judgedImages } from '#shared/checks/stage-art';
import { problemOfFinding } from '#shared/transfer/unity/findings';
import { inBackground } from '../../../kit/app-state';
import { useProblems } from '../../../session/derived';
import { mergedIn } from '../../../session/problem-index';
import { savedWorkspace, useSession } from '../../../session/session-state';
import { loadImages } from '../../stage/images';
import { useGame } from '../../transfer/game/game-state';

const checkDelay = 150;
const none: Problem[] = [];
const useArtProblems = create<Problem[]>(() => none);
let nextCheck: ReturnType<typeof setTimeout> | undefined;

async function check(): Promise<void> {
  const images = await loadImages(judgedImages(savedWorkspace()));
  const found = checkArt(savedWorkspace(), images);
  useArtProblems.setState(found.length > 0 ? found : none, true);
}

useSession.subscribe(({ root, workspace, artVersions }, before) => {
  if (root !== before.root) useArtProblems.setState(none, true);
  if (workspace === before.workspace && artVersions === before.artVersions) return;
  clearTimeout(nextCheck);
  nextCheck = setTimeout(() => inBackground(check()), checkDelay);
});

/** Those of the art and of the game. */
export function useOtherProblems(): Problem[] {
  const [ofArt, ofGame] = [useArtProblems(), useGame(({ findings }) => findings)];
  return useMemo(() => [...ofArt, ...ofGame.map((finding) => problemOfFinding(finding))], [ofArt, ofGame]);
}

export function useAllProblems(): Problem[] {
  const [problems, others] = [useProblems(), useOtherProblems()];
  return useMemo(() => mergedIn(problems, others), [problems, others]);
}
