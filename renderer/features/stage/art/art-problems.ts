// The problems that take an image's pixels to find, and so come when it is decoded.
import { checkArt, judgedImages } from '#shared/checks/stage-art';
import { inBackground } from '../../../kit/app-state';
import { reportProblems } from '../../../session/other-problems';
import { savedWorkspace, useSession } from '../../../session/session-state';
import { loadImages } from '../images';

const checkDelay = 150;

let nextCheck: ReturnType<typeof setTimeout> | undefined;

async function check(): Promise<void> {
  const images = await loadImages(judgedImages(savedWorkspace()));
  reportProblems('art', checkArt(savedWorkspace(), images));
}

useSession.subscribe(({ root, workspace, artVersions }, before) => {
  if (root !== before.root) reportProblems('art', []);
  if (workspace === before.workspace && artVersions === before.artVersions) return;
  clearTimeout(nextCheck);
  nextCheck = setTimeout(() => inBackground(check()), checkDelay);
});
