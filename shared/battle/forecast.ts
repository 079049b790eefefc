// What a play would do, worked out on copies of the battle. It never looks at the real dice.
import type { Tile } from '../schema/types/tiles';
import { aimCard, stepRefusalOf, slotOf } from './act';
import { castCard, drinkPotion } from './core/play';
import { copyBattle } from './start';
import type { Battle, FixedDice } from './state';
import type { AimedStep } from './steps';
import { tryDice } from './trials';

export interface Spread {
  min: number;
  mean: number;
  max: number;
}

export interface UnitForecast {
  unit: string;
  /** Of the hits that are not prevented, before shield. */
  damage: Spread;
  hpLost: Spread;
  healing: Spread;
  shield: Spread;
  killChance: number;
  /** Where it would be pushed or pulled to, or walk to, or appear. */
  to: Tile | undefined;
}

export interface Forecast {
  /** Only those that it affects. */
  units: UnitForecast[];
  /** False where there were too many outcomes to try each, so that the means are estimates. */
  exact: boolean;
}

type Measure = 'damage' | 'hpLost' | 'healing' | 'shield';
type Outcome = Record<Measure, number> & { dies: boolean; to?: Tile };
const nothing = (): Outcome => ({ damage: 0, hpLost: 0, healing: 0, shield: 0, dies: false });

function outcomesOf(copy: Battle, step: AimedStep, fixedDice: FixedDice | undefined): Map<string, Outcome> {
  const outcomes = new Map<string, Outcome>();
  const of = (unit: string): Outcome => outcomes.get(unit) ?? outcomes.set(unit, nothing()).get(unit) ?? nothing();
  copy.fixedDice = fixedDice;
  // A choice is the player's to make, so the forecast takes the first of each.
  copy.chooser = () => 0;
  copy.emit = (event) => {
    if (event.type === 'damage') {
      of(event.unit).damage += event.preventedBy ? 0 : event.amount;
      of(event.unit).hpLost += event.hpLost;
    } else if (event.type === 'healed') of(event.unit).healing += event.amount;
    else if (event.type === 'statusGained')
      of(event.unit).shield += copy.rules.status(event.status)?.absorbs ? event.stacks : 0;
    else if (event.type === 'moved') of(event.unit).to = event.path.at(-1);
    else if (event.type === 'summoned') of(event.unit).to = event.at;
    else if (event.type === 'died') of(event.unit).dies = true;
  };
  const { active } = copy;
  const card = 'play' in step ? copy.rules.card(step.play) : copy.rules.potion(step.potion);
  if (!active || !card || aimCard(copy, active, card, step.target)) return outcomes;
  if ('play' in step) castCard(copy, active, slotOf(active, step));
  else drinkPotion(copy, active, card);
  return outcomes;
}

/** Undefined for an illegal play. */
export function forecast(battle: Battle, step: AimedStep): Forecast | undefined {
  if (stepRefusalOf(battle, step)) return undefined;
  const copy = copyBattle(battle);
  const run = (fixedDice?: FixedDice) => outcomesOf(copyBattle(battle, copy), step, fixedDice);
  const { trials, exact } =
    battle.dice === 'seeded' ? tryDice(run) : { trials: [{ weight: 1, outcomes: run() }], exact: true };
  const units = [...new Set(trials.flatMap(({ outcomes }) => [...outcomes.keys()]))].map((unit): UnitForecast => {
    const outcomes = trials.map((trial) => trial.outcomes.get(unit) ?? nothing());
    const meanOf = (of: (outcome: Outcome) => number): number =>
      Number(outcomes.reduce((sum, outcome, index) => sum + of(outcome) * (trials[index]?.weight ?? 0), 0).toFixed(9));
    const spreadOf = (measure: Measure): Spread => {
      const values = outcomes.map((outcome) => outcome[measure]);
      return { min: Math.min(...values), mean: meanOf((outcome) => outcome[measure]), max: Math.max(...values) };
    };
    return {
      unit,
      damage: spreadOf('damage'),
      hpLost: spreadOf('hpLost'),
      healing: spreadOf('healing'),
      shield: spreadOf('shield'),
      killChance: meanOf(({ dies }) => Number(dies)),
      to: outcomes.find(({ to }) => to)?.to,
    };
  });
  return { units, exact };
}
