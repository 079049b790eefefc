import { withoutHidden } from '../../schema/table';
import { inSequence, type Command } from '../../workspace/commands/command';
import { createRecord } from '../../workspace/commands/create';
import { idFor } from '../../workspace/commands/new-ids';
import { tableOf } from '../../workspace/workspace';
import { gameDataOf } from '../data';
import { foesOf, heroesOf } from './cast';
import { addHero, addUnit, filledDeck } from './class-kit';
import { usualMode } from './encounter-setup';
import { firstEncounter } from './trial';

/** For a workspace that has cards but nobody to play them: a hero for each class, and something to hit. */
export const addStandIns: Command = (workspace) => {
  const data = gameDataOf(workspace);
  const heroes =
    data.classes.length > 0
      ? data.classes.map(addHero)
      : [addUnit({ name: 'Hero', nameKo: '영웅', side: 'hero', deck: filledDeck(workspace, [], data.cards) })];
  const dummy = { name: 'Training Dummy', nameKo: '훈련용 허수아비', intents: [{ kind: 'Attack', value: 5 }] };
  return inSequence(
    ...(heroesOf(data).length > 0 ? [] : heroes),
    ...(data.units.some(({ side }) => side === 'enemy') ? [] : [addUnit(dummy)]),
  )(workspace);
};

/** For a workspace without one. An enemy needs a deck to act on the grid, so one that has none fights in a lane. */
export const addFirstEncounter: Command = inSequence(addStandIns, (workspace) => {
  const mode = foesOf(gameDataOf(workspace))[0]?.deck.length ? usualMode(workspace) : 'lane';
  const { party, enemies } = firstEncounter(workspace, mode);
  const values = withoutHidden(tableOf(workspace, 'encounters'), {
    name: 'First Battle',
    nameKo: '첫 전투',
    mode,
    party,
    enemies,
  });
  return createRecord('encounters', idFor(workspace, 'encounters', values), values)(workspace);
});
