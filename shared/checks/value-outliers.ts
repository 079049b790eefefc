import { remembering } from '../base/remember';
import { nameOfId } from '../workspace/workspace';
import { findingText as messages } from './finding-messages';
import { eachPool, rulesOf } from './parts/scope';
import { valuesOf } from './pools/values';
import { inRecord, type Problem } from './problem';

/** So far above the usual that it is more likely a slip than a choice. */
const glaring = 3;
const problems = remembering<Problem>();

export const valueOutliers = eachPool((workspace, pool) => {
  const { cards, median } = valuesOf(workspace, pool);
  return cards.flatMap(({ entry, perEnergy, isOutlier }) =>
    isOutlier
      ? problems(entry, [rulesOf(workspace), perEnergy, median], () =>
          inRecord(workspace, entry, ['cost'], {
            severity: perEnergy >= glaring * median ? 'warning' : 'note',
            rule: 'value-outlier',
            gist: `${perEnergy > median ? 'above' : 'below'} at ${JSON.stringify([entry.value.cost, entry.value.effects])}`,
            message: messages.outlier(perEnergy, median, nameOfId(workspace, 'pools', pool.id)),
          }),
        )
      : [],
  );
});
