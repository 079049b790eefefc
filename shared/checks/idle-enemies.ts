import { encounterText as messages } from '../battle/sandbox/messages';
import { eachRecord } from './parts/records';
import { inRecord } from './problem';

/** One that has only a deck, or only intents, is reported by the encounter that puts it in the other kind of battle. */
export const idleEnemies = eachRecord(['units'], (workspace, unit) => {
  const { side, deck, intents, moves } = unit.value;
  if (unit.faults.length > 0 || side !== 'enemy' || deck.length + intents.length + moves.length > 0) return [];
  return [
    inRecord(workspace, unit, ['deck'], { severity: 'warning', rule: 'idle-enemy', message: messages.idleEnemy }),
  ];
});
