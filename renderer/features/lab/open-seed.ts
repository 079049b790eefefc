import type { Text } from '#shared/base/text';
import type { Policy } from '#shared/battle/ai/policies';
import type { MatchupChoice, SeatedAddition } from '#shared/lab/matchup';
import { openBattle } from '../sandbox/battle/opening';

/** Opens in the sandbox the very battle that a study played on this seed. */
export const openSeed = (
  { choice, added }: { choice: MatchupChoice; added?: SeatedAddition },
  policy: Policy,
  seed: number,
  what: Text,
): void => openBattle({ is: 'study', choice, added, policy }, { seed }, what);
