import { allAtOnce, inSteps, type Steps } from '../base/steps';
import { isLockInForce } from '../lock/in-force';
import type { Workspace } from '../workspace/workspace';
import { allyOnlyCards } from './ally-only-cards';
import { backwardRanges } from './backward-ranges';
import { brokenFiles } from './broken-files';
import { brokenFormulas } from './broken-formulas';
import { brokenLock } from './broken-lock';
import { brokenScenarios } from './broken-scenarios';
import { danglingReferences } from './dangling-references';
import { deadClassCombos } from './dead-class-combos';
import { deadEffects } from './dead-effects';
import { deadTagCombos } from './dead-tag-combos';
import { duplicateIds } from './duplicate-ids';
import { earlierFolders, earlierNames } from './earlier-names';
import { freeLoops } from './free-loops';
import { identicalCards } from './identical-cards';
import { idleEnemies } from './idle-enemies';
import { idleRules } from './idle-rules';
import { placedInGame } from './in-game';
import { invalidValues } from './invalid-values';
import { misplacedFiles } from './misplaced-files';
import { cardsThatNeedCode, rowsThatDoNotPlay } from './needs-code';
import { reviewOf, type Review } from './order';
import type { Check, Problem } from './problem';
import { relicIds } from './relic-ids';
import { scalarOffsets } from './scalar-offsets';
import { sharedNames } from './shared-names';
import { shippedDifferences } from './shipped-differences';
import { stageValues } from './stage-values';
import { staleTexts } from './stale-texts';
import { unfinishedCards } from './unfinished-cards';
import { unmetRequirements } from './unmet-requirements';
import { unplayableEncounters } from './unplayable-encounters';
import { unreadTags } from './unread-tags';
import { unreadyCards } from './unready-cards';
import { unusableDecks } from './unusable-decks';
import { valueOutliers } from './value-outliers';
import { voidStatuses } from './void-statuses';
import { worseCards } from './worse-cards';

const checks: readonly Check[] = [
  brokenFiles,
  brokenFormulas,
  invalidValues,
  duplicateIds,
  sharedNames,
  danglingReferences,
  backwardRanges,
  voidStatuses,
  misplacedFiles,
  earlierNames,
  earlierFolders,
  unfinishedCards,
  unreadyCards,
  unplayableEncounters,
  idleEnemies,
  brokenScenarios,
  cardsThatNeedCode,
  rowsThatDoNotPlay,
  relicIds,
  scalarOffsets,
  stageValues,
  (workspace) => (isLockInForce(workspace) ? brokenLock(workspace) : []),
  allyOnlyCards,
  deadClassCombos,
  deadEffects,
  deadTagCombos,
  freeLoops,
  identicalCards,
  idleRules,
  shippedDifferences,
  staleTexts,
  unmetRequirements,
  unreadTags,
  unusableDecks,
  valueOutliers,
  worseCards,
];

export { inOrder, type Review } from './order';

/**
 * All but `checkArt`, which needs decoded images. It pauses every few milliseconds, so that a window can stay responsive,
 * and what it has worked out is kept even if it is never resumed.
 */
export function* reviewInSteps(workspace: Workspace): Steps<Review> {
  const found: (readonly Problem[])[] = [];
  for (const check of checks) {
    found.push(placedInGame(workspace, yield* inSteps(() => check(workspace))));
    yield;
  }
  return yield* reviewOf(workspace, found);
}

export const reviewWorkspace = (workspace: Workspace): Review =>
  allAtOnce(
    reviewOf(
      workspace,
      checks.map((check) => placedInGame(workspace, check(workspace))),
    ),
  );

export const checkWorkspace = (workspace: Workspace): Problem[] => reviewWorkspace(workspace).open;
