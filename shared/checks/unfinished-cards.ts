import { faultOf } from '../schema/read-record';
import { goesToGame } from '../schema/tables/cards';
import { problemMessages as messages } from '../workspace/messages';
import { eachRecord } from './parts/records';
import { inRecord } from './problem';

/** A cleared or cut row still goes to the game, unless someone is told. */
export const unfinishedCards = eachRecord(['cards'], (workspace, card) => {
  const { name, nameKo, effects, element, tags, keywords, abilities, cardType } = card.value;
  const lacking = [
    (name + nameKo).trim() === '' && ({ key: 'name', message: messages.noName } as const),
    // Gaining stacks or setting up a combo is something to do too. Where no battle plays it, its text may say all.
    workspace.schema.uses.has('battles') &&
      effects.length + tags.length + keywords.length + abilities.length === 0 &&
      cardType === undefined &&
      element === undefined &&
      ({ key: 'effects', message: messages.noEffects } as const),
  ];
  const gist = lacking.flatMap((lack) => (lack ? lack.key : [])).join();
  return lacking.flatMap((lack) =>
    lack && goesToGame(card.value) && !faultOf(card, lack.key)
      ? [
          inRecord(workspace, card, [lack.key], {
            severity: 'warning',
            rule: 'unfinished-card',
            gist,
            message: lack.message,
          }),
        ]
      : [],
  );
});
