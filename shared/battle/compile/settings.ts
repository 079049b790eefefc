import { builtIn } from '../../schema/built-in';
import { readRecord } from '../../schema/read-record';
import type { BattleSettings } from '../../schema/tables/settings';
import type { GameSettings, TurnStep } from '../compiled';
import { constantOf, type GameData } from '../data';
import { interned, type ValueSlots } from './scope';

type Steps = Record<string, TurnStep['does']>;
const opening: Steps = { turnOpens: 'turnOpens', countdown: 'startCountdown', energy: 'energy', draw: 'draw' };
const closing: Steps = {
  turnEnd: 'turnEnd',
  heldCards: 'heldCards',
  discard: 'discard',
  countdown: 'endCountdown',
  turnCloses: 'turnCloses',
};

/** A name of the game's own is a signal. A step that is not listed comes last, so that no list can break a battle. */
const stepsOf = (listed: BattleSettings['turnStart'], known: Steps, slots: ValueSlots): TurnStep[] =>
  [...new Set([...listed, ...Object.keys(known)])].map((name) => {
    const does = Object.hasOwn(known, name) ? known[name] : undefined;
    return does ? { does, signal: 0 } : { does: 'signal', signal: slots.numberOf(name) };
  });

export function compileSettings(data: GameData, slots: ValueSlots): GameSettings {
  const settings = data.battleSettings[0] ?? readRecord(builtIn.battleSettings, 'battle', {}).value;
  const start = stepsOf(settings.turnStart, opening, slots);
  const ready = start.findIndex(({ does }) => does === 'energy' || does === 'draw');
  return {
    queuesTriggers: settings.triggers === 'queued',
    roundsEachStep: settings.rounding === 'eachStep',
    round: interned(settings.round),
    fixesAmounts: settings.amounts === 'atPlay',
    endsAtOnce: settings.battleEnds === 'atOnce',
    sidesTakeTurns: settings.turnOrder === 'sides',
    handLimit: settings.handLimit ?? 1_000_000,
    potionSlots: settings.potionSlots,
    readySteps: start.slice(0, ready),
    startSteps: start.slice(ready),
    endSteps: stepsOf(settings.turnEnd, closing, slots),
    heroDraw: constantOf(data, 'battle.heroDraw'),
    otherDraw: constantOf(data, 'battle.otherDraw'),
    maxSummons: constantOf(data, 'battle.maxSummons'),
    hazardDamage: constantOf(data, 'battle.hazardDamage'),
    victoryGold: constantOf(data, 'run.victoryGold'),
  };
}
